//! How each kind of play is made. A session is handed these, and names no kind's type itself, so
//! that a kind's code can be loaded when it is first wanted.

use super::arena::Arena;
use super::autoplay::Autoplay;
use super::contract::{KindOfPlay, Provenance};
use super::invitation::Invitation;
use super::kind::Kind;
use super::little::Little;
use super::replay::Replay;
use super::solo::Solo;
use super::steps::Steps;
use super::versus::Versus;
use crate::play::attempt::Attempt;
use crate::replay::{CodeError, Recording, Stopwatch};

type OfAttempt = fn(Attempt) -> Box<dyn KindOfPlay>;
type OfRecording = fn(Recording, Provenance, Stopwatch) -> Result<Box<dyn KindOfPlay>, CodeError>;

#[derive(Clone, Copy)]
pub enum Maker {
    OfAttempt(Kind, OfAttempt),
    OfRecording(Kind, OfRecording),
}

impl Maker {
    pub const fn kind(self) -> Kind {
        match self {
            Self::OfAttempt(kind, _) | Self::OfRecording(kind, _) => kind,
        }
    }
}

/// The kind of a first game, which every session has.
pub fn solo(attempt: Attempt) -> Box<dyn KindOfPlay> {
    Box::new(Solo::new(attempt))
}

pub const LITTLE: Maker = Maker::OfAttempt(Kind::Little, |it| Box::new(Little::new(it)));
pub const STEPS: Maker = Maker::OfAttempt(Kind::Steps, |it| Box::new(Steps::new(it)));
pub const VERSUS: Maker = Maker::OfAttempt(Kind::Versus, |it| Box::new(Versus::new(it)));
pub const ARENA: Maker = Maker::OfAttempt(Kind::Arena, |it| Box::new(Arena::new(it)));
pub const AUTOPLAY: Maker = Maker::OfAttempt(Kind::Autoplay, |it| Box::new(Autoplay::new(it)));
pub const REPLAY: Maker = Maker::OfRecording(Kind::Replay, |recording, provenance, stopwatch| {
    Ok(Box::new(Replay::new(recording, provenance, stopwatch)?))
});
pub const INVITATION: Maker =
    Maker::OfRecording(Kind::Invitation, |recording, provenance, stopwatch| {
        Ok(Box::new(Invitation::new(recording, provenance, stopwatch)?))
    });

/// Those that have come. Where one has not, the error says which kind is lacking.
pub struct Makers(Vec<Maker>);

impl Default for Makers {
    fn default() -> Self {
        Self(vec![Maker::OfAttempt(Kind::Solo, solo)])
    }
}

impl Makers {
    pub fn add(&mut self, maker: Maker) {
        self.0.push(maker);
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.0.iter().any(|maker| maker.kind() == kind)
    }

    pub fn make(&self, kind: Kind, attempt: Attempt) -> Result<Box<dyn KindOfPlay>, Kind> {
        let make = self.0.iter().find_map(|maker| match *maker {
            Maker::OfAttempt(its_kind, make) if its_kind == kind => Some(make),
            _ => None,
        });
        Ok(make.ok_or(kind)?(attempt))
    }

    pub fn of_recordings(&self, kind: Kind) -> Result<OfRecording, Kind> {
        let make = self.0.iter().find_map(|maker| match *maker {
            Maker::OfRecording(its_kind, make) if its_kind == kind => Some(make),
            _ => None,
        });
        make.ok_or(kind)
    }
}
