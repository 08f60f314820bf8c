//! The wasm's static data, as far as it can be told apart into values that point at things.

use std::collections::BTreeSet;

const WORD: usize = 4;
/// A longer value is a table of plain numbers, such as Unicode's, that only look like places.
const MOST_WORDS: usize = 1000;

#[derive(Default)]
pub struct Data {
    /// From address 0, though the data begins only after the stack.
    memory: Vec<u8>,
    /// A value reaches from one address that something points at to the next.
    starts: BTreeSet<usize>,
}

impl Data {
    /// Takes a segment's line, which ends with its bytes in quotes.
    pub fn add(&mut self, address: usize, line: &str) {
        self.starts.insert(address);
        self.memory.resize(address, 0);
        let mut rest = line.split_once('"').map_or("", |(_, it)| &it[..it.len() - 2]);
        while !rest.is_empty() {
            let hex = rest.get(1..3).and_then(|digits| u8::from_str_radix(digits, 16).ok());
            let (byte, length) = match (rest.as_bytes(), hex) {
                ([b'\\', ..], Some(byte)) => (byte, 3),
                ([b'\\', b'n', ..], _) => (b'\n', 2),
                ([b'\\', b'r', ..], _) => (b'\r', 2),
                ([b'\\', b't', ..], _) => (b'\t', 2),
                ([b'\\', byte, ..], _) => (*byte, 2),
                (bytes, _) => (bytes[0], 1),
            };
            self.memory.push(byte);
            rest = &rest[length..];
        }
    }

    pub fn holds(&self, address: usize) -> bool {
        self.starts.first().is_some_and(|&first| (first..self.memory.len()).contains(&address))
    }

    /// Given the numbers in the code. Those in the data count too.
    pub fn cut_at(&mut self, numbers: impl Iterator<Item = usize>) {
        let numbers = numbers.chain(self.words(0, self.memory.len()));
        self.starts = numbers.filter(|&it| self.holds(it)).collect();
    }

    /// The addresses and the places in the table that the value at this address may hold.
    pub fn pointers_at(&self, address: usize) -> Vec<usize> {
        if !self.holds(address) || !address.is_multiple_of(WORD) {
            return Vec::new();
        }
        let end = self.starts.range(address + 1..).next().copied().unwrap_or(self.memory.len());
        let words = self.words(address, end);
        match words[..] {
            _ if words.len() > MOST_WORDS => Vec::new(),
            // A vtable: its destructor, a size, an alignment and its methods.
            [drop, _, 1 | 2 | 4 | 8 | 16, ref methods @ ..] if !self.holds(drop) => {
                [&[drop], methods].concat()
            }
            // The place of a panic: a file's name, a line and a column.
            [name, length, ..] if self.text(name, length).ends_with(b".rs") => Vec::new(),
            // What follows an address is a length.
            _ => ([0].iter().chain(&words).zip(&words))
                .filter(|&(&before, &word)| self.holds(word) || !self.holds(before))
                .map(|(_, &word)| word)
                .collect(),
        }
    }

    fn words(&self, start: usize, end: usize) -> Vec<usize> {
        let number = |bytes: &[u8]| bytes.iter().rev().fold(0, |sum, &it| sum << 8 | it as usize);
        self.memory[start..end].chunks(WORD).map(number).collect()
    }

    fn text(&self, address: usize, length: usize) -> &[u8] {
        self.memory.get(address..address + length).unwrap_or_default()
    }
}
