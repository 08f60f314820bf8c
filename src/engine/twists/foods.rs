//! Several foods at once.

use super::{Mode, Rules, Twist, Values};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "foods",
    id: 9,
    label: Text::Foods,
    values: Values::UpTo(9),
    pieces: &[],
    mode: Some(Mode {
        id: "feast",
        name: Text::Feast,
        line: Text::FeastLine,
        query: "foods=5&bonus=on",
        picture: ["..*.*", "->.$.", "..*.*"],
    }),
    rules: |count| Box::new(Foods { count }),
};

#[derive(Clone, Debug)]
struct Foods {
    count: u8,
}

impl Rules for Foods {
    fn foods_at_once(&self) -> usize {
        self.count.into()
    }
}
