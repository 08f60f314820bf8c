//! How far the player has got towards something.

use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headway {
    pub have: u32,
    pub need: u32,
}

impl Headway {
    pub fn new(have: u32, need: u32) -> Self {
        Self { have: have.min(need), need }
    }

    pub const fn is_done(self) -> bool {
        self.have == self.need
    }

    pub const fn percent(self) -> u32 {
        self.have * 100 / self.need
    }

    /// Such as `3 / 8`.
    pub fn describe(self) -> Message {
        format!("{}\u{a0}/\u{a0}{}", self.have, self.need).into()
    }
}
