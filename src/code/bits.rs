//! Bits packed six to a URL-safe character, most significant first.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_PER_SYMBOL: u32 = 6;
const SYMBOLS_PER_WORD: u32 = u64::BITS / BITS_PER_SYMBOL;
const TAG_BITS: u32 = 2;
const NO_SYMBOL: u8 = u8::MAX;
/// By character.
static SYMBOLS: [u8; 256] = {
    let (mut symbols, mut symbol) = ([NO_SYMBOL; 256], 0);
    while symbol < ALPHABET.len() {
        symbols[ALPHABET[symbol] as usize] = symbol as u8;
        symbol += 1;
    }
    symbols
};

/// The longest code has twelve million, so they are kept and moved by the word.
#[derive(Default)]
pub struct Bits {
    words: Vec<u64>,
    length: u32,
    /// Of the next to be read.
    position: u32,
}

impl Bits {
    pub fn from_text(text: &str) -> Option<Self> {
        let mut bits = Self::default();
        for letters in text.as_bytes().chunks(SYMBOLS_PER_WORD as usize) {
            let mut word = 0;
            for &letter in letters {
                match SYMBOLS[usize::from(letter)] {
                    NO_SYMBOL => return None,
                    symbol => word = word << BITS_PER_SYMBOL | u64::from(symbol),
                }
            }
            bits.write(word, letters.len() as u32 * BITS_PER_SYMBOL);
        }
        Some(bits)
    }

    pub fn to_text(&self) -> String {
        let (count, mut word) = (self.length.div_ceil(BITS_PER_SYMBOL), 0);
        let letter = |place: u32| {
            if place.is_multiple_of(SYMBOLS_PER_WORD) {
                word = self.word_at(place * BITS_PER_SYMBOL);
            }
            word = word.rotate_left(BITS_PER_SYMBOL);
            ALPHABET[word as usize % ALPHABET.len()]
        };
        String::from_utf8((0..count).map(letter).collect()).unwrap_or_default()
    }

    pub fn write(&mut self, value: u64, width: u32) {
        let (value, used) = (value.unbounded_shl(u64::BITS - width), self.length % u64::BITS);
        if let Some(last) = self.words.last_mut().filter(|_| used > 0) {
            *last |= value >> used;
        }
        self.length += width;
        if self.length > self.words.len() as u32 * u64::BITS {
            self.words.push(value << ((u64::BITS - used) % u64::BITS));
        }
    }

    /// Elias gamma of `number + 1`: small numbers, like the gaps between turns, take few bits.
    pub fn write_number(&mut self, number: u32) {
        let value = u64::from(number) + 1;
        self.write(0, value.ilog2());
        self.write(value, value.ilog2() + 1);
    }

    /// A number and then two bits. A code can hold millions, so they are moved together.
    pub fn write_pair(&mut self, number: u32, tag: u8) {
        let value = (u64::from(number) + 1) << TAG_BITS | u64::from(tag);
        let width = 2 * value.ilog2() + 1 - TAG_BITS;
        if width > u64::BITS {
            self.write(0, width - u64::BITS);
        }
        self.write(value, width.min(u64::BITS));
    }

    /// The number must be under a thousand million, as any count of steps is.
    pub fn read_pair(&mut self) -> Option<(u32, u8)> {
        let word = self.word_at(self.position);
        let width = 2 * word.leading_zeros() + 1 + TAG_BITS;
        let value = word >> u64::BITS.checked_sub(width)?;
        self.position += width;
        let pair = ((value >> TAG_BITS) as u32 - 1, (value % (1 << TAG_BITS)) as u8);
        (self.position <= self.length).then_some(pair)
    }

    /// The most pairs that can be left.
    pub const fn room_for_pairs(&self) -> u32 {
        self.length.saturating_sub(self.position) / (1 + TAG_BITS)
    }

    pub fn read(&mut self, width: u32) -> Option<u64> {
        let value = self.word_at(self.position).unbounded_shr(u64::BITS - width);
        self.position += width;
        (self.position <= self.length).then_some(value)
    }

    pub fn read_number(&mut self) -> Option<u32> {
        let zeros = self.word_at(self.position).leading_zeros();
        if zeros > u32::BITS {
            return None;
        }
        self.position += zeros;
        u32::try_from(self.read(zeros + 1)? - 1).ok()
    }

    /// Whether only the last character's padding is left.
    pub const fn is_finished(&self) -> bool {
        self.position.div_ceil(BITS_PER_SYMBOL) == self.length.div_ceil(BITS_PER_SYMBOL)
    }

    /// The bits from there on, and zeros past the end.
    fn word_at(&self, position: u32) -> u64 {
        let (index, skipped) = ((position / u64::BITS) as usize, position % u64::BITS);
        match self.words.get(index..) {
            Some([first, second, ..]) => {
                first << skipped | second >> 1 >> (u64::BITS - 1 - skipped)
            }
            Some([last]) => last << skipped,
            _ => 0,
        }
    }
}
