//! What the arena knows of a snake, beside its body.

use super::STEPS_PER_BEAT;
use crate::engine::{Contact, Obstacle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    pub life: Life,
    /// Whether it made the extra move of the latest beat that had one.
    pub is_boosting: bool,
    /// Extra moves made in all.
    pub boosts: u32,
    pub deaths: u32,
    /// How many others have crashed into it.
    pub cut_offs: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Life {
    #[default]
    Moving,
    Out {
        obstacle: Obstacle,
        contact: Option<Contact>,
        /// The beat on which it comes back.
        until: u32,
    },
    /// It is back, and lies still while its player finds it.
    Waking { until: u32 },
}

/// What the next step does with a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Rests,
    Moves,
    /// It moves only if it is given a direction.
    MayBoost,
}

impl Entrant {
    pub const fn steps_per_move(&self) -> u32 {
        if self.is_boosting { 1 } else { STEPS_PER_BEAT }
    }

    /// While it is out, the snake that it ran into.
    pub const fn beaten_by(&self) -> Option<usize> {
        match self.life {
            Life::Out { contact: Some(Contact::Body(other) | Contact::Head(other)), .. } => {
                Some(other)
            }
            _ => None,
        }
    }
}
