//! Which effects a play's events call for.

use super::names::{Sound, TOP_RUNG};
use crate::engine::arena::Life;
use crate::engine::{CueSound, Direction, Game, GameEvent, Obstacle, Snake};
use crate::play::{COUNT_FROM, Play, PlayEvent};

/// A food within so many moves of the last carries a run on.
const QUICK_MOVES: u32 = 20;
const PODIUM: usize = 3;

/// It remembers what no event tells.
#[derive(Default)]
pub struct Witness {
    /// The latest bite's rung, and the move that it came on.
    bite: Option<(u8, u32)>,
    /// Of the people's snakes.
    headings: Vec<Direction>,
    was_boosting: bool,
}

impl Witness {
    pub fn hear(&mut self, event: PlayEvent, play: &Play) -> Vec<Sound> {
        match event {
            _ if play.is_rivals_doing(event) => Vec::new(),
            PlayEvent::NewPlay
            | PlayEvent::Loaded
            | PlayEvent::Jumped
            | PlayEvent::Game(GameEvent::NextRound) => {
                *self = Self { headings: headings_in(play.game()), ..Self::default() };
                Vec::new()
            }
            PlayEvent::Count(0) => vec![Sound::Go],
            PlayEvent::Count(left) => {
                let is_first = left == COUNT_FROM && play.game().steps() == 0;
                vec![play.plan().boss().filter(|_| is_first).map_or(Sound::Count, Sound::Entrance)]
            }
            PlayEvent::NewBest => vec![Sound::NewBest],
            PlayEvent::Game(GameEvent::Moved | GameEvent::Stayed) => self.hear_step(play),
            PlayEvent::Game(GameEvent::Ate(_)) => vec![self.bite(play.game().round_steps())],
            PlayEvent::Game(event) => sounds_of(event, play.game()),
            _ => Vec::new(),
        }
    }

    fn bite(&mut self, now: u32) -> Sound {
        let run = self.bite.filter(|&(_, then)| (then..=then + QUICK_MOVES).contains(&now));
        let rung = match run {
            None => 0,
            // At the top it goes to and fro.
            Some((TOP_RUNG, _)) => TOP_RUNG - 1,
            Some((rung, _)) => rung + 1,
        };
        self.bite = Some((rung, now));
        Sound::Bite(rung)
    }

    fn hear_step(&mut self, play: &Play) -> Vec<Sound> {
        let game = play.game();
        let before = std::mem::replace(&mut self.headings, headings_in(game));
        let is_boosting = game.arena().is_some_and(|arena| arena.entrants[0].is_boosting);
        let has_boosted = !std::mem::replace(&mut self.was_boosting, is_boosting) && is_boosting;
        let turn = |(snake, was): (&Snake, Direction)| match snake.heading {
            heading if heading == was || !game.events().contains(&GameEvent::Moved) => None,
            _ if game.had_near_miss(snake, 0) => Some(Sound::NearMiss),
            heading => play.is_steered_by_hand().then_some(Sound::Turn(heading)),
        };
        let turns = game.scene().snakes.iter().zip(before).filter_map(turn);
        turns.chain(has_boosted.then_some(Sound::Boost)).collect()
    }
}

fn headings_in(game: &Game) -> Vec<Direction> {
    game.scene().snakes[game.setup().lineup().people()].iter().map(|it| it.heading).collect()
}

fn sounds_of(event: GameEvent, game: &Game) -> Vec<Sound> {
    match event {
        GameEvent::Bonus(_) => vec![Sound::Bonus],
        GameEvent::Level(_) => vec![Sound::Level],
        GameEvent::Cue(cue) if cue.sound == CueSound::Out => {
            crash_of(0, game).map(Sound::Crash).into_iter().chain([Sound::Cue(cue.sound)]).collect()
        }
        GameEvent::Cue(cue) => vec![Sound::Cue(cue.sound)],
        GameEvent::Crashed(snake) => crash_of(snake, game).map(Sound::Crash).into_iter().collect(),
        GameEvent::RoundOver { is_won: true } => vec![Sound::RoundWon],
        GameEvent::Won => vec![Sound::Won],
        GameEvent::Died(obstacle) if game.setup().lineup().is_alone() => {
            vec![Sound::Crash(obstacle)]
        }
        GameEvent::Died(_) if game.arena().is_some() && game.scene().place_of(0) <= PODIUM => {
            vec![Sound::Podium]
        }
        GameEvent::Died(_) => vec![Sound::Lost],
        _ => Vec::new(),
    }
}

/// What a snake of a match or the arena has hit.
fn crash_of(snake: usize, game: &Game) -> Option<Obstacle> {
    match game.arena().map(|arena| arena.entrants[snake].life) {
        Some(Life::Out { obstacle, .. }) => Some(obstacle),
        _ => Some(game.versus()?.standing.crashes[snake]?.obstacle),
    }
}
