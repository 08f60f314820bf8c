//! Several foods at once.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::Demo;
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "foods",
    id: 9,
    label: Text::Foods,
    line: None,
    family: Family::Comfort,
    values: Values::UpTo(9),
    pieces: &[],
    modes: &[Mode {
        id: "feast",
        name: Text::Feast,
        line: Text::FeastLine,
        query: "size=15&speed=gentle&foods=5&bonus=on",
        picture: Demo {
            query: "size=7&foods=5&bonus=on&length=2",
            seed: 338,
            moves: "uldruurddrr",
        },
    }],
    rules: |count| Box::new(Foods { count }),
};

#[derive(Clone, Debug)]
struct Foods {
    count: u8,
}

impl Rules for Foods {
    fn leaves_moves_alone(&self) -> bool {
        true
    }

    fn foods_at_once(&self) -> usize {
        self.count.into()
    }
}
