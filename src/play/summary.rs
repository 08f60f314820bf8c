//! What the screen says about a session, apart from the board. It changes on a food or a phase,
//! never on a plain step.

use time::Date;

use super::live_game::LiveGame;
use super::{Phase, Rate, Session};
use crate::autopilot::Autopilot;
use crate::engine::{Setup, Status};
use crate::link::Plan;
use crate::replay::{SPLIT_FOODS, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Player,
    Autopilot,
    /// The player, in a game that the autopilot began.
    TakenOver,
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub ghost_score: u32,
    /// At the latest food; `None` before the first, and past the ghost's last.
    pub lead_ms: Option<i64>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub best: u32,
    pub attempts: u32,
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub foods: u32,
    pub time_ms: u64,
    /// Against the same split of the player's best.
    pub lead_ms: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub setup: Setup,
    pub who: Who,
    pub phase: Phase,
    pub status: Status,
    pub rate: Rate,
    pub score: u32,
    pub level: Option<u8>,
    pub best: u32,
    pub is_new_best: bool,
    pub has_chosen_seed: bool,
    pub is_win_certain: bool,
    pub can_continue: bool,
    /// A replay's length; 0 otherwise.
    pub replay_steps: u32,
    pub race: Option<Race>,
    pub daily: Option<Daily>,
    pub splits: [Option<Split>; SPLIT_FOODS.len()],
}

impl Session {
    pub fn summary(&self) -> Summary {
        let (round, live) = (self.round(), self.round().live());
        let game = round.game();
        let who = round.who();
        let key = live.map_or_else(|| game.setup().to_string(), LiveGame::record_key);
        let record = self.store().profile().record(&key);
        let holds_best = |live: &LiveGame| record.is_some_and(|r| r.best_game == Some(live.id));
        Summary {
            setup: game.setup(),
            who,
            phase: round.phase(),
            status: game.status(),
            rate: round.rate(),
            score: game.score(),
            level: game.level(),
            best: record.map_or(0, |record| record.best),
            is_new_best: live.is_some_and(holds_best),
            has_chosen_seed: live.is_some_and(|live| !live.plan.can_set_best()),
            is_win_certain: who == Who::Autopilot && Autopilot::always_wins(game.setup()),
            can_continue: self.saver.offer.is_some(),
            replay_steps: if who == Who::Replay { round.recording().steps() } else { 0 },
            race: live.and_then(race),
            daily: live.and_then(|live| live.plan.daily).map(|date| self.daily(date)),
            splits: live.map(|live| self.judge.splits(live)).unwrap_or_default(),
        }
    }

    pub fn daily(&self, date: Date) -> Daily {
        let profile = self.store().profile();
        let (best, attempts) = profile.daily(date).map_or((0, 0), |day| (day.best, day.games));
        Daily { date, best, attempts, streak: profile.streak(self.host().today()) }
    }

    /// What the menu starts from: the plan on screen if it is an ordinary one, or else the last.
    pub fn menu_plan(&self) -> Plan {
        let is_ordinary = |live: &&LiveGame| live.plan.daily.is_none() && live.ghost.is_none();
        let on_screen = self.round().live().filter(is_ordinary).map(|live| live.plan);
        let plan = on_screen.unwrap_or_else(|| self.store().profile().preferences.plan());
        Plan { autopilot: false, ..plan }
    }
}

fn race(live: &LiveGame) -> Option<Race> {
    let ghost = live.ghost.as_ref()?;
    let (lead_ms, verdict) = (ghost.lead_of(&live.run), ghost.verdict(&live.run));
    Some(Race { ghost_score: ghost.final_score(), lead_ms, verdict })
}
