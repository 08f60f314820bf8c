//! What play without sight adds to a session: its pace, and when it speaks and sounds.

use super::{Command, Destination, Phase, PlayEvent, Session};
use crate::engine::{GameEvent, Params, Size, Speed};
use crate::guide::{Position, Tone};
use crate::link::Plan;
use crate::profile::{GuidedPace, PadSide};

const SLOW_MS: u16 = 500;
/// Small enough to keep in mind.
const FIRST_SIZE: Size = Size::square(10);

impl Session {
    /// At the pace that is nearest to that of the game on screen.
    pub fn start_guide(&mut self) {
        let is_slow = matches!(self.round().game().setup().params().speed, Speed::Fixed(SLOW_MS..));
        self.set_guide(Some(if is_slow { GuidedPace::Slow } else { GuidedPace::Step }));
    }

    /// The player's setup takes the new pace, and so does an ordinary game on screen.
    pub fn set_guide(&mut self, pace: Option<GuidedPace>) {
        self.store_mut().change_preferences(|all| {
            all.setup = paced(all.plan(), pace).to_string();
            all.guide = pace;
            if pace.is_some() {
                all.sound = true;
                // Its keys are all there is where a screen reader takes the swipes.
                all.pad = if all.pad == PadSide::Hidden { PadSide::Centre } else { all.pad };
            }
        });
        let origin = self.round().live().map(|live| &live.origin);
        let plan =
            origin.filter(|it| it.plan.is_ordinary() && !it.is_excursion()).map(|it| it.plan);
        if let Some(plan) = plan.filter(|&plan| paced(plan, pace) != plan) {
            // A game that it cannot replace stays, paused.
            let _ = self.go(&Destination::Chosen(paced(plan, pace)));
        }
        if pace.is_some() {
            self.report(PlayEvent::Guided);
        }
    }

    /// A mode of the gallery, at a pace that this player can follow.
    pub fn at_own_pace(&self, plan: Plan) -> Plan {
        self.guide().map_or(plan, |pace| paced(plan, Some(pace)))
    }

    /// What to sound after these events: the position, each time the snake is off from a new one.
    pub fn guiding_tones(&self, events: &[PlayEvent]) -> Vec<Tone> {
        let round = self.round();
        let is_cue = |event: &PlayEvent| {
            matches!(
                event,
                PlayEvent::Game(GameEvent::Moved) | PlayEvent::Phase(_) | PlayEvent::Count(_)
            )
        };
        if round.phase() != Phase::Running
            || !round.is_steered_by_hand()
            || !events.iter().any(is_cue)
        {
            return Vec::new();
        }
        let period_ms = if round.is_by_step() { SLOW_MS.into() } else { round.period_ms() };
        Position::of(round.game()).tones(period_ms)
    }

    /// The words take longer than a step, so a guided game waits for them.
    pub(super) fn describe(&mut self) {
        if self.guide().is_some() && !self.round().is_by_step() {
            self.command(Command::Pause);
        }
        self.report(PlayEvent::Described);
    }
}

fn paced(plan: Plan, pace: Option<GuidedPace>) -> Plan {
    let Params { size, speed, lineup, .. } = plan.params;
    let is_slow = matches!(speed, Speed::Fixed(SLOW_MS..));
    let speed = match pace {
        None if is_slow || speed == Speed::Step => Speed::Gentle,
        None => speed,
        Some(GuidedPace::Step) if !lineup.is_versus() => Speed::Step,
        Some(_) if is_slow => speed,
        Some(_) => Speed::Fixed(SLOW_MS),
    };
    let size = if pace.is_some() && plan == Plan::first_visit() { FIRST_SIZE } else { size };
    Plan { params: Params { size, speed, ..plan.params }, ..plan }
}
