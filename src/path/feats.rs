//! The feats. Each is a reason to try something, and leads to where it can be done.

use time::Date;

use super::{Career, Headway, Medal, ModeResult, Standard};
use crate::engine::twists::{Mode, maze};
use crate::engine::versus::Skill;
use crate::journey::{Challenge, MOST_STARS, STAGES_PER_WORLD};
use crate::link::{Choice, Link, Plan};
use crate::text::Text;

#[derive(Debug)]
pub struct Feat {
    pub line: Text,
    need: u32,
    count: fn(&Career) -> u32,
    venue: Venue,
}

#[derive(Clone, Copy, Debug)]
enum Venue {
    Journey,
    Puzzles,
    Daily,
    Editor,
    Mode(&'static str),
    /// The first of these that is short of this score.
    AnyOf(fn(&Mode) -> bool, u32),
    Query(&'static str),
}

const MAZE_SCORE: u32 = 10;
const TWIST_SCORE: u32 = 5;

const fn feat(line: Text, venue: Venue, need: u32, count: fn(&Career) -> u32) -> Feat {
    Feat { line, need, count, venue }
}

impl Feat {
    /// Roughly from the easiest.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        feat(Text::FeatStage, Venue::Journey, 1, |it| stages(it, 1, |_| true)),
        feat(Text::FeatDaily, Venue::Daily, 1, |it| it.dailies.best),
        feat(Text::FeatPuzzle, Venue::Puzzles, 1, |it| puzzles(it, 1)),
        feat(Text::FeatMatch, Venue::Mode("against-computer"), 1, |it| beat(it, "against-computer", Skill::Easy)),
        feat(Text::FeatFriend, Venue::Mode("two-players"), 1, |it| it.mode("two-players").map_or(0, |it| it.games)),
        feat(Text::FeatThreeStars, Venue::Journey, 1, |it| stages(it, MOST_STARS, |_| true)),
        feat(Text::FeatSprint, Venue::Mode("sprint-25"), 1, |it| it.mode("sprint-25").is_some_and(|it| it.best.is_some()).into()),
        feat(Text::FeatNoWalls, Venue::Query("size=15&speed=gentle&walls=off"), 20, |it| it.bests.without_walls),
        feat(Text::FeatByStep, Venue::Query("size=10&speed=step"), 20, |it| it.bests.by_step),
        feat(Text::FeatTwists, Venue::AnyOf(is_twist, TWIST_SCORE), 5, |it| modes(it, is_twist, TWIST_SCORE)),
        feat(Text::FeatMazes, Venue::AnyOf(is_maze, MAZE_SCORE), 3, |it| modes(it, is_maze, MAZE_SCORE)),
        feat(Text::FeatMap, Venue::Editor, 3, |it| it.bests.on_a_map),
        feat(Text::FeatStreak, Venue::Daily, 3, |it| it.dailies.longest_streak),
        feat(Text::FeatArcade, Venue::Mode("arcade"), 16, |it| score(it, "arcade")),
        feat(Text::FeatMix, Venue::Query("size=15&speed=gentle&portals=on&bonus=on&drift=on"), 10, |it| it.bests.with_three_twists),
        feat(Text::FeatDark, Venue::Mode("dark"), 15, |it| score(it, "dark")),
        feat(Text::FeatMirror, Venue::Mode("mirror"), 15, |it| score(it, "mirror")),
        feat(Text::FeatFewestSteps, Venue::Puzzles, 3, |it| puzzles(it, MOST_STARS)),
        feat(Text::FeatRival, Venue::Journey, 1, |it| stages(it, 1, |number| number.is_multiple_of(STAGES_PER_WORLD))),
        feat(Text::FeatMeadow, Venue::Journey, STAGES_PER_WORLD as u32, |it| stages(it, 1, |number| number <= STAGES_PER_WORLD)),
        feat(Text::FeatDailyScore, Venue::Daily, 20, |it| it.dailies.best),
        feat(Text::FeatFreeForAll, Venue::Mode("free-for-all"), 1, |it| beat(it, "free-for-all", Skill::Easy)),
        feat(Text::FeatSmallest, Venue::Query("size=4&speed=400"), 13, |it| it.bests.on_the_smallest_board),
        feat(Text::FeatFast, Venue::Query("size=15&speed=fast"), 15, |it| it.bests.fast),
        feat(Text::FeatHard, Venue::Query("size=15&speed=gentle&rivals=1&skill=hard"), 1, |it| beat(it, "against-computer", Skill::Hard)),
        feat(Text::FeatGold, Venue::Mode("sprint-25"), 1, |it| it.medals().any(|it| it == Medal::Gold).into()),
        feat(Text::FeatSpace, Venue::Journey, 1, |it| stages(it, 1, |number| number > 4 * STAGES_PER_WORLD)),
    ];

    pub fn done(career: &Career) -> impl Iterator<Item = &'static Self> {
        Self::ALL.iter().filter(|feat| feat.headway(career).is_done())
    }

    pub fn headway(&self, career: &Career) -> Headway {
        Headway::new((self.count)(career), self.need)
    }

    /// What to open for a go at it.
    pub fn link(&self, career: &Career, today: Date) -> Link {
        let of_mode = |result: &ModeResult| Plan::Choice(Choice::of(result.mode.params()));
        let plan = match self.venue {
            Venue::Editor => return Link::Editor,
            Venue::Daily => Some(Plan::Daily(today)),
            Venue::Journey => {
                let stage = career.next_stage().or(career.stage_to_better());
                Some(Plan::Challenge(stage.unwrap_or(Challenge::Stage(1))))
            }
            Venue::Puzzles => {
                let puzzle = career.puzzles().min_by_key(|it| (it.stars == MOST_STARS, it.games));
                puzzle.map(|result| Plan::Challenge(result.challenge))
            }
            Venue::Mode(id) => career.mode(id).map(of_mode),
            Venue::AnyOf(counts, score) => {
                let all = career.modes.iter().filter(|result| counts(result.mode));
                all.min_by_key(|result| result.score() >= score).map(of_mode)
            }
            Venue::Query(query) => Plan::from_stored(query),
        };
        plan.map_or(Link::Plain, Link::Game)
    }
}

impl PartialEq for Feat {
    fn eq(&self, other: &Self) -> bool {
        self.line == other.line
    }
}

impl Eq for Feat {}

fn stages(career: &Career, stars: u8, counts: fn(usize) -> bool) -> u32 {
    let earned = career.stages().filter(|result| result.stars >= stars);
    earned.filter(|result| counts(result.challenge.number().into())).count() as u32
}

fn puzzles(career: &Career, stars: u8) -> u32 {
    career.puzzles().filter(|result| result.stars >= stars).count() as u32
}

fn score(career: &Career, mode: &str) -> u32 {
    career.mode(mode).map_or(0, ModeResult::score)
}

fn beat(career: &Career, mode: &str, skill: Skill) -> u32 {
    career.mode(mode).is_some_and(|result| result.has_met(Standard::Rival(skill))).into()
}

fn modes(career: &Career, counts: fn(&Mode) -> bool, score: u32) -> u32 {
    career.modes.iter().filter(|it| it.score() >= score && counts(it.mode)).count() as u32
}

fn is_maze(mode: &Mode) -> bool {
    maze::TWIST.modes.contains(mode)
}

fn is_twist(mode: &Mode) -> bool {
    Mode::of_twists().any(|other| other == mode)
}
