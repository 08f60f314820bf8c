//! The simulated person in the arena, and what makes that fun, as figures.

use std::time::{Duration, Instant};

use super::person::Person;
use crate::engine::arena::{Arena, Gait, SNAKES};
use crate::engine::twists::Mode;
use crate::engine::versus::{Skill, Turns};
use crate::engine::{Direction, Game, Setup, Status};
use crate::replay::Run;
use crate::rival::arena::Contender;

/// A snake of this length is worth cutting off.
const LONG: usize = 30;
/// What a cut-off has paid is measured so many ms later.
const PAYDAY_MS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Boosting {
    Never,
    Always,
    /// For a row of scraps, or to cut off a long snake, and only straight on over clear ground.
    Chooses,
}

/// One game of the person's. `look` sees it after each step, with how long that took.
pub fn play(
    setup: Setup,
    seed: u64,
    boosting: Boosting,
    mut look: impl FnMut(&Game, Duration),
) -> Run {
    let mut run = Run::new(setup, seed);
    let (mut person, others) = (Person::new(run.game(), seed), Contender(setup.lineup().skill));
    while let Some(arena) = run.game().arena().filter(|_| run.game().status() == Status::Playing) {
        let own = turn_of(&mut person, boosting, run.game(), arena);
        let started = Instant::now();
        let turn = |snake| if snake == 0 { own } else { others.steer(run.game(), snake) };
        let turns: Turns = std::array::from_fn(turn);
        run.advance(&turns);
        look(run.game(), started.elapsed());
    }
    run
}

fn turn_of(
    person: &mut Person,
    boosting: Boosting,
    game: &Game,
    arena: &Arena,
) -> Option<Direction> {
    let half_beat_ms = i32::from(game.delay_ms());
    match (arena.gait(0), boosting) {
        (Gait::Rests, _) | (Gait::MayBoost, Boosting::Never) => None,
        (_, Boosting::Always) => Some(person.steer_at(game, half_beat_ms)),
        (Gait::Moves, _) => Some(person.steer_at(game, 2 * half_beat_ms)),
        (Gait::MayBoost, Boosting::Chooses) => {
            let runway = game.scene().runway(game.scene().snake()).take(2);
            let is_clear = runway.filter(|&cell| !game.scene().covers(cell)).count() == 2;
            Contender(Skill::Hard).steer(game, 0).filter(|&turn| turn == game.heading() && is_clear)
        }
    }
}

/// How one game went.
#[derive(Clone, Debug, Default)]
pub struct ArenaGame {
    /// The person's, at the end.
    pub place: usize,
    pub length: usize,
    pub deaths: u32,
    pub crashed_in_minute_two: bool,
    /// How much the person grew after each time that they cut off a long snake.
    pub paydays: Vec<i32>,
    /// The same for each ten seconds of the game.
    pub usual_gains: Vec<i32>,
    /// The number and the length of the longest snake at the end.
    pub winner: (usize, usize),
    /// Between one whole second and the next, after the first ten.
    pub lead_changes: u32,
    pub all_deaths: u32,
    pub deaths_by_others: u32,
    /// For the rules and the eleven computer snakes, in one beat.
    pub step_us: f64,
}

impl ArenaGame {
    pub fn play(seed: u64, skill: Skill, boosting: Boosting) -> Self {
        let mut params = Mode::ARENA.params();
        params.lineup.skill = skill;
        let (mut it, mut watch) = (Self::default(), Watch::default());
        let run = play(Setup::new(params).unwrap_or_default(), seed, boosting, |game, took| {
            it.step_us += took.as_secs_f64() * 1e6;
            game.arena().into_iter().for_each(|arena| watch.follow(game, arena, &mut it));
        });
        let (scene, beats) = (run.game().scene(), run.game().round_steps());
        let (place, length, step_us) =
            (scene.place_of(0), scene.length_of(0), it.step_us / f64::from(beats));
        let lengths = run
            .game()
            .arena()
            .iter()
            .flat_map(|it| it.lengths.iter().step_by(PAYDAY_MS as usize / 1000))
            .map(|&it| i32::from(it))
            .collect::<Vec<_>>();
        let usual_gains = lengths.windows(2).map(|pair| pair[1] - pair[0]).collect();
        Self {
            place,
            length,
            step_us,
            usual_gains,
            winner: (watch.leader, scene.length_of(watch.leader)),
            ..it
        }
    }
}

/// What must be kept from step to step to see what has changed.
#[derive(Default)]
struct Watch {
    deaths: [u32; SNAKES],
    seconds: usize,
    leader: usize,
    /// When each is due, and the person's length before.
    paydays: Vec<(u64, i32)>,
}

impl Watch {
    fn follow(&mut self, game: &Game, arena: &Arena, it: &mut ArenaGame) {
        let (scene, now, length) = (game.scene(), game.elapsed_ms(), game.score() as i32);
        for (snake, entrant) in arena.entrants.iter().enumerate() {
            if std::mem::replace(&mut self.deaths[snake], entrant.deaths) < entrant.deaths {
                it.all_deaths += 1;
                it.deaths_by_others += u32::from(entrant.beaten_by().is_some());
                if snake == 0 {
                    it.deaths = entrant.deaths;
                    it.crashed_in_minute_two |= now / 60_000 == 1;
                } else if entrant.beaten_by() == Some(0) && scene.snakes[snake].length() >= LONG {
                    self.paydays.push((now + PAYDAY_MS, length));
                }
            }
        }
        let due = self.paydays.extract_if(.., |&mut (due, _)| due <= now);
        it.paydays.extend(due.map(|(_, before)| length - before));
        let is_new_second =
            std::mem::replace(&mut self.seconds, arena.lengths.len()) < self.seconds;
        if is_new_second && scene.place_of(self.leader) > 1 {
            self.leader = (0..SNAKES).find(|&snake| scene.place_of(snake) == 1).unwrap_or(0);
            it.lead_changes += u32::from(self.seconds > 10);
        }
    }
}
