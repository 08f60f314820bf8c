//! SplitMix64, the only source of chance. Its output is part of the replay format.

use super::{Cell, Size};

#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub const fn new(state: u64) -> Self {
        Self(state)
    }

    /// The generator for the `n`-th use of one purpose. Purposes share no state, so a twist that
    /// draws numbers cannot move the food.
    pub fn stream(seed: u64, purpose: &str, n: u32) -> Self {
        let words = purpose.bytes().map(u64::from).chain([u64::from(n)]);
        words.fold(Self(seed), |mut random, word| Self(random.next_u64() ^ word))
    }

    pub const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..bound`. The remainder's bias is under 2⁻⁴⁸, and it takes bounded time.
    pub const fn below(&mut self, bound: u16) -> u16 {
        (self.next_u64() % bound as u64) as u16
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[usize::from(self.below(N as u16))]
    }

    /// The first acceptable cell in an order that only this generator decides.
    pub fn first_cell(mut self, size: Size, accept: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        // Independent draws nearly always hit; the shuffle makes sure on a crowded board.
        const QUICK_DRAWS: u8 = 32;
        let area = size.area();
        for _ in 0..QUICK_DRAWS {
            let cell = size.cell(self.below(area));
            if accept(cell) {
                return Some(cell);
            }
        }
        let mut untried: Vec<u16> = (0..area).collect();
        (1..=area)
            .rev()
            .map(|left| size.cell(untried.swap_remove(usize::from(self.below(left)))))
            .find(|&cell| accept(cell))
    }
}
