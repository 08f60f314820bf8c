//! Bits packed six to a URL-safe character, most significant first.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_PER_SYMBOL: usize = 6;

const fn mask(position: usize) -> u8 {
    1 << (BITS_PER_SYMBOL - 1 - position % BITS_PER_SYMBOL)
}

#[derive(Default)]
pub struct Bits {
    symbols: Vec<u8>,
    position: usize,
}

impl Bits {
    pub fn from_text(text: &str) -> Option<Self> {
        let symbol = |byte| ALPHABET.iter().position(|&known| known == byte).map(|at| at as u8);
        Some(Self { symbols: text.bytes().map(symbol).collect::<Option<_>>()?, position: 0 })
    }

    pub fn to_text(&self) -> String {
        self.symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
    }

    pub fn write(&mut self, value: u64, width: u32) {
        for bit in (0..width).rev() {
            if self.position.is_multiple_of(BITS_PER_SYMBOL) {
                self.symbols.push(0);
            }
            if value >> bit & 1 == 1 {
                self.symbols[self.position / BITS_PER_SYMBOL] |= mask(self.position);
            }
            self.position += 1;
        }
    }

    /// Elias gamma of `number + 1`: small numbers, like the gaps between turns, take few bits.
    pub fn write_number(&mut self, number: u32) {
        let value = u64::from(number) + 1;
        self.write(0, value.ilog2());
        self.write(value, value.ilog2() + 1);
    }

    pub fn read(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| {
            let bit = self.symbols.get(self.position / BITS_PER_SYMBOL)? & mask(self.position);
            self.position += 1;
            Some(value << 1 | u64::from(bit != 0))
        })
    }

    pub fn read_number(&mut self) -> Option<u32> {
        let mut zeros = 0;
        while self.read(1)? == 0 && zeros <= u32::BITS {
            zeros += 1;
        }
        u32::try_from((1 << zeros | self.read(zeros)?) - 1).ok()
    }

    /// Whether only the last character's padding is left.
    pub fn is_finished(&self) -> bool {
        self.position.div_ceil(BITS_PER_SYMBOL) == self.symbols.len()
    }
}
