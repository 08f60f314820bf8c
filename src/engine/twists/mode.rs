//! Named mixes of twists, as the menu offers them.

use super::Twist;
use crate::engine::{Param, Params, pairs};
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct Mode {
    pub id: &'static str,
    pub name: Text,
    /// How it is played.
    pub line: Text,
    /// The twists that it has on, as a link would ask for them.
    pub query: &'static str,
    /// Five cells by three: `-` and `>` are the snake, `*` is food, and a piece is its kind's mark.
    pub picture: [&'static str; 3],
}

const CLASSIC: Mode = Mode {
    id: "classic",
    name: Text::Classic,
    line: Text::ClassicLine,
    query: "",
    picture: [".....", "-->.*", "....."],
};

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(CLASSIC).chain(Twist::all().filter_map(|twist| twist.mode))
    }

    /// What it sets this twist to, as a link would write it.
    pub fn value_of(self, twist: &'static Twist) -> String {
        let own = pairs(self.query).find(|(name, _)| name == twist.name);
        own.map_or_else(|| Param::Twist(twist).text(&Params::default()), |(_, value)| value)
    }
}
