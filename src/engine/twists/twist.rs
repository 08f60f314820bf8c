//! What a twist's file declares.

use std::fmt;

use dyn_clone::DynClone;

use super::{Mode, REGISTRY};
use crate::engine::{Board, Demo, GameState, Movement, Params, PieceKind, Scene, SetupProblem};
use crate::text::Text;

pub struct Twist {
    /// Its parameter in links.
    pub name: &'static str,
    /// Its parameter's number in replay codes: the next that is free, and then fixed for ever.
    pub id: u32,
    pub label: Text,
    /// Its rule, in a few words, unless the board speaks for itself.
    pub line: Option<Text>,
    pub family: Family,
    pub values: Values,
    pub pieces: &'static [&'static PieceKind],
    /// Its cards in the gallery. Several get a section of their own.
    pub modes: &'static [Mode],
    /// Makes its rules for one game, given any value but the one for off.
    pub rules: fn(u8) -> Box<dyn Rules>,
}

/// What it changes. A surprise mix has at most one twist of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Ground,
    Snake,
    /// What else there is to go for, or to keep off.
    Extras,
    /// What it takes to get the food.
    Errand,
    Sight,
    /// It is never in a surprise.
    Comfort,
}

/// What its parameter takes. The lowest value is the default, and means off.
#[derive(Clone, Copy)]
pub enum Values {
    Switch,
    /// A number from 1.
    UpTo(u8),
    /// Each option's word in links, and its label. Codes store its position.
    OneOf(&'static [(&'static str, Text)]),
}

/// How a twist departs from the plain game. Its fields are the twist's own state in one game.
pub trait Rules: DynClone + fmt::Debug + Send + Sync {
    /// The longest snake a game may start with.
    fn longest_start(&self) -> u16 {
        u16::MAX
    }

    /// Builds on the empty board, or says why it cannot.
    fn lay_out(&self, _params: &Params, _board: &mut Board) -> Result<(), SetupProblem> {
        Ok(())
    }

    /// How it changes the way that snakes move.
    fn movement(&self) -> Option<&'static dyn Movement> {
        None
    }

    /// Changes the snake, or adds another, before the game begins.
    fn prepare(&self, _scene: &mut Scene) {}

    /// Whether it makes food solid, which must then be served where that is fair.
    fn bars_food(&self) -> bool {
        false
    }

    /// Whether it gives each food a piece of its own.
    fn tends_each_food(&self) -> bool {
        self.bars_food()
    }

    /// Whether the snake moves, and gets its food, as in the plain game. If not, the autopilot must
    /// try each move to learn what it does.
    fn leaves_moves_alone(&self) -> bool {
        false
    }

    fn foods_at_once(&self) -> usize {
        1
    }

    /// Whether it can make a full board impossible, so that three quarters wins.
    fn obstructs(&self) -> bool {
        self.bars_food()
    }

    /// Whether a move that would kill is refused instead.
    fn forgives(&self) -> bool {
        false
    }

    /// Acts on where the snake has just moved to, before any new food is put down.
    fn before_food(&mut self, _game: &mut GameState) {}

    /// Acts at the end of each step, and once as the game or a round is set out.
    fn after_food(&mut self, _game: &mut GameState) {}
}

dyn_clone::clone_trait_object!(Rules);

impl Twist {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        REGISTRY.iter().copied()
    }

    pub fn switches() -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|twist| twist.is_switch())
    }

    pub const fn is_switch(&self) -> bool {
        matches!(self.values, Values::Switch)
    }

    /// That of the first mode that has it.
    pub fn picture(&self) -> Demo {
        let mode = self.modes.iter().chain(Mode::all()).find(|mode| mode.params().twists.has(self));
        mode.unwrap_or(&Mode::BASICS[0]).picture
    }

    /// The kind of piece that this character stands for in a picture.
    #[cfg(test)]
    pub fn piece_marked(mark: char) -> Option<&'static PieceKind> {
        REGISTRY.iter().flat_map(|twist| twist.pieces).copied().find(|kind| kind.mark == mark)
    }
}

impl Values {
    pub const fn off(self) -> u8 {
        match self {
            Self::Switch | Self::OneOf(_) => 0,
            Self::UpTo(_) => 1,
        }
    }
}

impl PartialEq for Twist {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Twist {}

impl fmt::Debug for Twist {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}
