//! Solo play for a child who cannot read: a tap leads the snake, and the board shows what to do.

#[cfg(test)]
mod tests;

use super::contract::{KindOfPlay, Source};
use super::solo::Solo;
use super::summary::{KindSummary, LittleSummary};
use crate::engine::{Cell, Cue, CueSound, Direction, Effect, Game, GameEvent};
use crate::play::attempt::Attempt;
use crate::play::control::{Action, Command, Flow, Phase, PlayEvent, State};
use crate::text::Text;

const FOODS_PER_CHEER: u32 = 5;
const CHEER: Cue = Cue { words: Text::FiveMore, sound: CueSound::Cheer, effect: Effect::Neither };

pub struct Little {
    solo: Solo,
    /// Where the snake is being led.
    lead: Option<Cell>,
    /// While it stands against something.
    way_out: Option<(Direction, Cell)>,
    /// The foods that were last cheered, until the next is eaten.
    cheer: Option<u32>,
}

impl Little {
    pub const fn new(attempt: Attempt) -> Self {
        Self { solo: Solo::new(attempt), lead: None, way_out: None, cheer: None }
    }

    const fn game(&self) -> &Game {
        self.solo.attempt.game()
    }

    fn lead_to(&mut self, cell: Option<Cell>, flow: &mut Flow) {
        let lead = cell.filter(|&cell| !self.game().scene().has_head_on(cell));
        if std::mem::replace(&mut self.lead, lead) != lead {
            flow.report(PlayEvent::Led);
        }
    }

    fn look_for_way_out(&mut self, flow: &mut Flow) {
        let game = self.game();
        let is_stuck = game.events().is_empty() && game.scene().landing(None).is_err();
        let way_out = game.foods().next().filter(|_| is_stuck).and_then(|it| way_to(game, it));
        if std::mem::replace(&mut self.way_out, way_out) != way_out {
            flow.report(PlayEvent::Hinted);
        }
    }
}

/// The first turn of a short way there, and where it lands. With no way, the one that comes nearest.
fn way_to(game: &Game, goal: Cell) -> Option<(Direction, Cell)> {
    let (scene, snake) = (game.scene(), game.scene().snake());
    let distances = scene.board.distances(goal, &|cell| scene.covers(cell));
    let turns = Direction::ALL.into_iter().filter(|&turn| snake.can_turn(turn));
    let ways = turns.filter_map(|turn| Some((turn, scene.landing(Some(turn)).ok()?)));
    ways.min_by_key(|&(turn, cell)| {
        let steps = distances[scene.board.size().index(cell)].unwrap_or(u16::MAX);
        (steps, cell.distance(goal), turn != snake.heading)
    })
}

impl KindOfPlay for Little {
    fn source(&self) -> Source<'_> {
        self.solo.source()
    }

    fn summary(&self, phase: Phase) -> KindSummary {
        KindSummary::Little(match phase.state() {
            State::Ready | State::Paused => {
                LittleSummary { hand: self.game().foods().next(), ..LittleSummary::default() }
            }
            State::Running => {
                let Self { lead, way_out, cheer, .. } = *self;
                LittleSummary { hand: None, lead, way_out, cheer }
            }
            State::Ended => LittleSummary::default(),
        })
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        self.solo.attempt_mut()
    }

    fn period_ms(&self) -> Option<f64> {
        self.solo.period_ms()
    }

    fn start(&mut self, flow: &mut Flow) {
        self.solo.start(flow);
    }

    fn step(&mut self, flow: &mut Flow) {
        if let Some((turn, _)) = self.lead.and_then(|cell| way_to(self.game(), cell)) {
            self.solo.attempt.press(0, turn);
        }
        let before = self.game().eaten();
        self.solo.step(flow);
        let eaten = self.game().eaten();
        if eaten > before {
            self.cheer = Some(eaten).filter(|eaten| eaten.is_multiple_of(FOODS_PER_CHEER));
            self.cheer.iter().for_each(|_| flow.report(PlayEvent::Game(GameEvent::Cue(&CHEER))));
        }
        self.lead_to(self.lead, flow);
        self.look_for_way_out(flow);
    }

    fn steer(&mut self, seat: usize, turn: Direction, flow: &mut Flow) {
        self.lead_to(None, flow);
        self.solo.steer(seat, turn, flow);
    }

    fn sequel(&self) -> Action {
        self.solo.sequel()
    }

    fn pause(&mut self) {
        (self.lead, self.cheer) = (None, None);
        self.solo.pause();
    }

    fn obey(&mut self, command: Command, flow: &mut Flow) {
        let Command::Lead(cell) = command else { return };
        let size = self.game().scene().board.size();
        match flow.state() {
            _ if cell.x >= size.cols || cell.y >= size.rows => return,
            State::Ended => return,
            State::Ready | State::Paused => self.start(flow),
            State::Running => self.solo.attempt.seats.forget_presses(),
        }
        self.lead_to(Some(cell), flow);
    }
}
