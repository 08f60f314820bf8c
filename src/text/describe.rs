//! Setups, results and times, put into words.

use super::Text;
use crate::engine::{Maze, Obstacle, Param, Params, Speed, Status};
use crate::link::Plan;
use crate::play::{Daily, Phase, Race, Split, Summary, Who};
use crate::profile::Language;
use crate::replay::Verdict;

/// Such as `1:05.3`.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

/// The size of a gap, such as `2.4`. Rounded up, so that no gap reads as none.
fn seconds(ms: i64) -> String {
    let tenths = ms.unsigned_abs().div_ceil(100);
    format!("{}.{}", tenths / 10, tenths % 10)
}

impl Text {
    pub const fn of_maze(maze: Maze) -> Self {
        match maze {
            Maze::Pillars => Self::Pillars,
            Maze::Corners => Self::Corners,
            Maze::Windmill => Self::Windmill,
            Maze::Lanes => Self::Lanes,
            Maze::Rooms => Self::Rooms,
            Maze::Combs => Self::Combs,
            Maze::Rings => Self::Rings,
        }
    }

    pub const fn of_param(param: Param) -> Self {
        match param {
            Param::Size => Self::Board,
            Param::Walls => Self::Walls,
            Param::Speed => Self::Speed,
            Param::Level => Self::StartLevel,
            Param::MaxLevel => Self::TopLevel,
            Param::PerLevel => Self::PerLevel,
            Param::Length => Self::StartLength,
            Param::Start => Self::RandomStart,
            Param::Maze => Self::Maze,
            Param::Foods => Self::Foods,
            Param::Bonus => Self::Bonus,
            Param::Portals => Self::Portals,
            Param::Rocks => Self::Rocks,
            Param::Peaceful => Self::Peaceful,
        }
    }

    /// The heading of the screen for this phase.
    pub fn of_phase(summary: &Summary) -> Self {
        match (summary.phase, summary.who, summary.status) {
            (Phase::Ready, ..) => Self::Ready,
            (Phase::Running, Who::Replay, _) => Self::Replay,
            (Phase::Running, Who::Autopilot, _) => Self::Autopilot,
            (Phase::Running, ..) => Self::Playing,
            (Phase::Paused, ..) => Self::Paused,
            (Phase::Ended, Who::Replay, _) => Self::ReplayEnded,
            (Phase::Ended, Who::Autopilot, Status::Won) => Self::Won,
            (Phase::Ended, _, Status::Won) => Self::YouWon,
            (Phase::Ended, ..) => Self::GameOver,
        }
    }

    /// Why the game ended, if it did.
    pub fn of_ending(summary: &Summary) -> Option<Self> {
        Some(match summary.status {
            Status::Playing => return None,
            Status::Won if summary.setup.must_be_filled() => Self::NoRoomLeft,
            Status::Won => Self::MostlyFull,
            Status::Lost(Obstacle::Edge) => Self::HitEdge,
            Status::Lost(Obstacle::Wall) => Self::HitWall,
            Status::Lost(Obstacle::Rock) => Self::HitRock,
            Status::Lost(Obstacle::Body) => Self::HitBody,
        })
    }
}

impl Language {
    /// Such as `20×20 · Fast · No walls`.
    pub fn plan(self, plan: &Plan) -> String {
        if let Some(date) = plan.daily {
            return self.fill(Text::DailyOf, &[&date]);
        }
        let params = &plan.params;
        let mut words = format!("{}×{}", params.size.cols, params.size.rows);
        for param in Param::changed(params).filter(|&param| param != Param::Size) {
            words += " · ";
            words += &self.choice(param, params);
        }
        words
    }

    fn choice(self, param: Param, params: &Params) -> String {
        let text = match (param, params.speed, params.maze) {
            (Param::Walls, ..) => Text::NoWalls,
            (Param::Speed, Speed::SLOW, _) => Text::Slow,
            (Param::Speed, Speed::NORMAL, _) => Text::Normal,
            (Param::Speed, Speed::FAST, _) => Text::Fast,
            (Param::Speed, ..) => Text::Milliseconds,
            (Param::Maze, _, Some(maze)) => Text::of_maze(maze),
            (
                Param::Level | Param::MaxLevel | Param::PerLevel | Param::Length | Param::Foods,
                ..,
            ) => {
                return format!("{} {}", self.say(Text::of_param(param)), param.get(params));
            }
            _ => Text::of_param(param),
        };
        self.fill(text, &[&param.get(params)])
    }

    pub fn daily_standing(self, daily: &Daily) -> String {
        self.fill(Text::DailyStanding, &[&daily.best, &daily.attempts, &daily.streak])
    }

    /// How a race stands, or how it came out.
    pub fn race(self, race: &Race, summary: &Summary) -> String {
        let on_time = summary.score == race.ghost_score;
        let text = match (summary.phase, race.verdict, race.lead_ms) {
            (Phase::Ended, Verdict::Won, _) if on_time => Text::RaceWonOnTime,
            (Phase::Ended, Verdict::Lost, _) if on_time => Text::RaceLostOnTime,
            (Phase::Ended, Verdict::Won, _) => Text::RaceWon,
            (Phase::Ended, Verdict::Lost, _) => Text::RaceLost,
            (Phase::Ended, Verdict::Tied, _) => Text::RaceTied,
            (.., Some(0)) => Text::NeckAndNeck,
            (.., Some(lead)) => {
                let text = if lead > 0 { Text::Ahead } else { Text::Behind };
                return self.fill(text, &[&seconds(lead)]);
            }
            (.., None) if summary.score > 0 => Text::PastGhost,
            (.., None) => return self.fill(Text::RaceTarget, &[&race.ghost_score]),
        };
        self.fill(text, &[&summary.score, &race.ghost_score])
    }

    /// Such as `25 foods: 1:05.3 (−2.4)`, where minus means sooner than the best.
    pub fn split(self, split: &Split) -> String {
        let line = self.fill(Text::SplitAt, &[&split.foods, &clock(split.time_ms)]);
        match split.lead_ms {
            Some(lead) => format!("{line} ({}{})", if lead > 0 { '−' } else { '+' }, seconds(lead)),
            None => line,
        }
    }

    /// What the card over the board says under its heading.
    pub fn card_lines(self, summary: &Summary) -> Vec<String> {
        let (is_ready, has_ended) = (summary.phase == Phase::Ready, summary.phase == Phase::Ended);
        let say_if = |applies: bool, text: Text| applies.then(|| self.say(text).to_owned());
        let plan = Plan { params: *summary.setup.params(), ..Plan::default() };
        let promise =
            if summary.is_win_certain { Text::AutopilotSure } else { Text::AutopilotUnsure };
        let daily = summary.daily.filter(|_| is_ready || has_ended);
        let lines = [
            Text::of_ending(summary).map(|ending| self.say(ending).into()),
            has_ended.then(|| self.fill(Text::ScoreIs, &[&summary.score])),
            say_if(has_ended && summary.is_new_best, Text::NewBest),
            summary.race.filter(|_| has_ended).map(|race| self.race(&race, summary)),
            daily.map(|daily| self.fill(Text::DailyOf, &[&daily.date])),
            (is_ready && daily.is_none() && plan != Plan::default()).then(|| self.plan(&plan)),
            daily.map(|daily| self.daily_standing(&daily)),
            say_if(!has_ended && summary.who == Who::Autopilot, promise),
            say_if(summary.who == Who::TakenOver, Text::TakenOver),
            say_if(
                is_ready && summary.has_chosen_seed && summary.who == Who::Player,
                Text::ChosenSeed,
            ),
        ];
        lines.into_iter().flatten().collect()
    }

    /// The line that goes with a shared link.
    pub fn share_line(self, summary: &Summary) -> String {
        match (summary.daily, summary.who) {
            (Some(daily), _) => {
                self.fill(Text::ShareDailyLine, &[&daily.date, &summary.score, &daily.streak])
            }
            (None, Who::Player) => self.fill(Text::ShareLine, &[&summary.score]),
            (None, _) => self.fill(Text::ShareWatchedLine, &[&summary.score]),
        }
    }

    /// What a screen reader hears when the phase changes.
    pub fn announcement(self, summary: &Summary) -> String {
        let has_ended = summary.phase == Phase::Ended;
        let parts = [
            Some(self.say(Text::of_phase(summary)).into()),
            Text::of_ending(summary).map(|ending| self.say(ending).into()),
            (summary.phase != Phase::Ready).then(|| self.fill(Text::ScoreIs, &[&summary.score])),
            (has_ended && summary.is_new_best).then(|| self.say(Text::NewBest).into()),
            summary.race.filter(|_| has_ended).map(|race| self.race(&race, summary)),
        ];
        parts.into_iter().flatten().collect::<Vec<String>>().join(". ")
    }
}
