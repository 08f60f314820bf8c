//! The modes that are no one twist's, and which mode a setup is named after.

use std::sync::LazyLock;

use super::twists::{Mode, SHELVES, Shelf, Twist, maze};
use super::{Demo, Param, Params, Speed};
use crate::text::{Message, Text};

impl Mode {
    pub const BASICS: &[Self] = &[
        Mode {
            id: "classic",
            name: Text::Classic,
            line: Text::ClassicLine,
            query: "size=15&speed=gentle",
            picture: Demo { query: "size=6&length=10", seed: 35, moves: "dlldrrruulluurr" },
        },
        Mode {
            id: "arcade",
            name: Text::Arcade,
            line: Text::ArcadeLine,
            query: "size=20&speed=levels",
            picture: Demo { query: "size=9&length=24", seed: 168, moves: "ddlllldrrrrrruuuuulll" },
        },
        Mode {
            id: "little-ones",
            name: Text::LittleOnes,
            line: Text::LittleOnesLine,
            query: "size=8&speed=400&peaceful=on",
            picture: Demo { query: "size=4&length=4", seed: 23, moves: "" },
        },
    ];

    pub const SPRINTS: &[Self] = &[
        Mode {
            id: "sprint-25",
            name: Text::Sprint,
            line: Text::Sprint25Line,
            query: "size=15&speed=gentle&goal=25",
            picture: Demo { query: "size=6&length=5", seed: 45, moves: "dr" },
        },
        Mode {
            id: "sprint-50",
            name: Text::Sprint,
            line: Text::Sprint50Line,
            query: "size=15&speed=gentle&goal=50",
            picture: Demo { query: "size=6&length=9", seed: 45, moves: "dr" },
        },
        Mode {
            id: "sprint-100",
            name: Text::Sprint,
            line: Text::Sprint100Line,
            query: "size=15&speed=gentle&goal=100",
            picture: Demo { query: "size=6&length=14", seed: 45, moves: "dr" },
        },
    ];

    pub const VERSUS: &[Self] = &[
        Mode {
            id: "against-computer",
            name: Text::AgainstComputer,
            line: Text::AgainstComputerLine,
            query: "size=15&speed=gentle&rivals=1",
            picture: Demo { query: "size=7&length=7&rivals=1", seed: 3, moves: "r" },
        },
        Mode {
            id: "two-players",
            name: Text::TwoPlayers,
            line: Text::TwoPlayersLine,
            query: "size=15&speed=gentle&humans=2",
            picture: Demo { query: "size=6&length=5&humans=2", seed: 3, moves: "rd" },
        },
        Mode {
            id: "free-for-all",
            name: Text::FreeForAll,
            line: Text::FreeForAllLine,
            query: "size=20&speed=gentle&rivals=3",
            picture: Demo { query: "size=8&length=4&rivals=3", seed: 3, moves: "ur" },
        },
    ];

    pub const ARENA: &Self = &Mode {
        id: "arena",
        name: Text::Arena,
        line: Text::ArenaLine,
        query: "arena",
        picture: Demo { query: "size=8&length=7&rivals=3", seed: 3, moves: "dr" },
    };

    pub fn all() -> impl Iterator<Item = &'static Self> {
        let own = [Self::BASICS, Self::SPRINTS, Self::VERSUS].into_iter().flatten();
        own.chain([Self::ARENA]).chain(maze::TWIST.modes).chain(Self::of_twists())
    }

    /// Those of the twists that have just one, in the menu's order.
    pub fn of_twists() -> impl Iterator<Item = &'static Self> {
        SHELVES.into_iter().flat_map(Shelf::modes)
    }

    pub fn full_name(&self) -> Message {
        self.title(self.params().goal)
    }

    pub fn params(&self) -> Params {
        Params::parse(self.query).unwrap_or_default()
    }

    /// The one that a setup is named after: it has no rule that the setup lacks, and differs least,
    /// first in its rules and then in anything. In a tie, the usual pace wins, and then the same goal.
    pub fn nearest(params: &Params) -> &'static Self {
        // Every card and every row of Records asks, so the queries are read only once.
        static MODES: LazyLock<Vec<(&Mode, Params)>> =
            LazyLock::new(|| Mode::all().map(|mode| (mode, mode.params())).collect());
        let is_rule = |param: &Param| {
            matches!(
                param,
                Param::Goal | Param::Humans | Param::Rivals | Param::Arena | Param::Twist(_)
            )
        };
        let changed: Vec<_> = Param::changed(params).collect();
        let distance = |(_, own): &&(&Self, Params)| {
            let differences: Vec<_> = params.differences(own).collect();
            let rules = || differences.iter().copied().filter(is_rule);
            let lacks_a_rule = rules().any(|rule| !changed.contains(&rule));
            (
                lacks_a_rule,
                rules().count(),
                differences.len(),
                own.speed != Speed::Gentle,
                own.goal != params.goal,
            )
        };
        MODES.iter().min_by_key(distance).map_or(&Self::BASICS[0], |&(mode, _)| mode)
    }
}

impl Params {
    /// It goes by that mode's name, and is as slow.
    pub fn is_for_little_ones(&self) -> bool {
        matches!(self.speed, Speed::Fixed(400..)) && Mode::nearest(self).name == Text::LittleOnes
    }
}

impl Twist {
    /// That of the first mode that has it.
    pub fn picture(&self) -> Demo {
        let mode = self.modes.iter().chain(Mode::all()).find(|mode| mode.params().twists.has(self));
        mode.unwrap_or(&Mode::BASICS[0]).picture
    }
}
