//! The values that properties are checked on. Each shrinks towards the plainest.

use proptest::collection::vec;
use proptest::option::{self, weighted};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::forge::ALPHABET;
use super::players::{chase, play};
use crate::engine::twists::{NOT_IN_VERSUS, Twist, TwistSet, Values, foods, maze, portals};
use crate::engine::versus::{Lineup, Skill};
use crate::engine::{Direction, Game, Map, Mark, Params, Random, Setup, Size, Speed};
use crate::replay::Run;

pub fn direction() -> impl Strategy<Value = Direction> + Clone {
    select(&Direction::ALL[..])
}

/// Some of these twists, each with this chance.
fn twists(among: Vec<&'static Twist>, chance: f64) -> impl Strategy<Value = TwistSet> {
    let value = |twist: &Twist| {
        let most = match twist.values {
            Values::Switch => 1,
            Values::UpTo(most) => most,
            Values::OneOf(options) => options.len() as u8 - 1,
        };
        weighted(chance, twist.values.off() + 1..=most)
    };
    among.iter().copied().map(value).collect::<Vec<_>>().prop_map(move |values| {
        let on = among.iter().zip(values).filter_map(|(twist, value)| Some((twist, value?)));
        on.fold(TwistSet::NONE, |set, (twist, value)| set.with(twist, value))
    })
}

/// Any playable setup with sides up to this.
pub fn setup(max_side: u8) -> impl Strategy<Value = Setup> {
    setup_with(max_side, twists(Twist::all().collect(), 0.25))
}

/// The same, with only these twists, each as likely on as off.
pub fn setup_among(max_side: u8, among: &[&'static Twist]) -> impl Strategy<Value = Setup> + use<> {
    setup_with(max_side, twists(among.to_vec(), 0.5))
}

/// The twists that change only the board that a round begins with.
pub const GROUNDS: &[&Twist] = &[&maze::TWIST, &portals::TWIST, &foods::TWIST];

pub fn twists_in_versus() -> Vec<&'static Twist> {
    Twist::all().filter(|twist| !NOT_IN_VERSUS.contains(twist)).collect()
}

/// Any playable match with sides up to this.
pub fn versus(max_side: u8) -> impl Strategy<Value = Setup> {
    as_match(setup_with(max_side, twists(twists_in_versus(), 0.2)))
}

/// The same, with only these twists, each as likely on as off.
pub fn versus_among(
    max_side: u8,
    among: &[&'static Twist],
) -> impl Strategy<Value = Setup> + use<> {
    as_match(setup_among(max_side, among))
}

fn as_match(solo: impl Strategy<Value = Setup>) -> impl Strategy<Value = Setup> {
    let lineup = (1..=2_u8, 0..=3_u8, select(Skill::ALL));
    (solo, lineup).prop_filter_map("unplayable", |(solo, lineup)| {
        let ((humans, rivals, skill), solo) = (lineup, *solo.params());
        let (lineup, length) =
            (Lineup { humans, rivals, skill, is_arena: false }, 1 + (solo.length - 1) % 10);
        let params = Params { lineup, length, goal: None, random_start: false, ..solo };
        Setup::new(params).ok().filter(|_| lineup.is_versus())
    })
}

fn setup_with(
    max_side: u8,
    twists: impl Strategy<Value = TwistSet>,
) -> impl Strategy<Value = Setup> {
    let board = (4..=max_side, 4..=max_side, any::<bool>());
    let speed = prop_oneof![
        select(&[Speed::Levels, Speed::Gentle][..]),
        (20..=1000_u16).prop_map(Speed::Fixed)
    ];
    let pace = (speed, 1..=10_u8, 1..=10_u8, option::of(1..=100_u8));
    let start = (select(&[3, 10, u16::MAX][..]), any::<Index>(), any::<bool>());
    let rules = (weighted(0.2, 1..=40_u16), twists);
    (board, pace, start, rules).prop_filter_map("unplayable", |(board, pace, start, rules)| {
        let (goal, twists) = rules;
        let ((cols, rows, walls), (speed, one, other, per_level)) = (board, pace);
        let (size, (longest, length, random_start)) = (Size { cols, rows }, start);
        let params = Params {
            size,
            walls,
            speed,
            level: one.min(other),
            max_level: one.max(other),
            per_level,
            length: 1 + length.index(longest.min(size.area() / 2).into()) as u16,
            random_start,
            goal,
            twists,
            ..Params::default()
        };
        Setup::new(params).ok()
    })
}

/// A game and how it is played: chasing food, with a slip on one press in forty.
#[derive(Clone, Debug)]
pub struct Script {
    pub setup: Setup,
    pub seed: u64,
    pub slips: Vec<Option<Direction>>,
}

pub fn script(
    setups: impl Strategy<Value = Setup>,
    most_presses: usize,
) -> impl Strategy<Value = Script> {
    (setups, any::<u64>(), vec(weighted(1.0 / 40.0, direction()), 0..=most_presses))
        .prop_map(|(setup, seed, slips)| Script { setup, seed, slips })
}

impl Script {
    pub fn play(&self) -> Run {
        self.play_watched(|_| {})
    }

    /// Shows the game to `watch` before each press.
    pub fn play_watched(&self, mut watch: impl FnMut(&Game)) -> Run {
        let mut slips = self.slips.iter();
        play(self.setup, self.seed, self.slips.len() as u32, |game| {
            watch(game);
            slips.next().copied().flatten().unwrap_or_else(|| chase(game))
        })
    }
}

/// One or two splices: where, how many characters go, and what comes in their place.
#[derive(Clone, Debug)]
pub struct Damage(Vec<(Index, usize, String)>);

pub fn damage() -> impl Strategy<Value = Damage> {
    // The first is empty.
    const SCRAPS: &str = " 0 1 9 A _ AAAAAAAA - % %ff & = × 蛇 \" \\ \\ud800 { [ , null 1e999 \
        4294967295 18446744073709551615";
    let scrap = prop_oneof![
        select(SCRAPS.split(' ').map(str::to_owned).collect::<Vec<_>>()),
        select(&ALPHABET[..]).prop_map(|symbol| char::from(symbol).to_string()),
    ];
    vec((any::<Index>(), select(&[0, 1, 1, 1, 2, 9][..]), scrap), 1..=2).prop_map(Damage)
}

impl Damage {
    pub fn done_to(&self, text: &str) -> String {
        let mut chars: Vec<char> = text.chars().collect();
        for (place, lost, scrap) in &self.0 {
            let start = place.index(chars.len() + 1);
            chars.splice(start..chars.len().min(start + lost), scrap.chars());
        }
        chars.into_iter().collect()
    }
}

/// Any drawing at all, playable or not.
pub fn map(longest_side: u8) -> impl Strategy<Value = Map> {
    let sides = Size::MIN_SIDE..=longest_side;
    (sides.clone(), sides, 0..40_u16, 0..3_u16, 0..5_u8, proptest::num::u64::ANY, ".{0,40}")
        .prop_map(|(cols, rows, wall_percent, foods, pairs, seed, name)| {
            let (size, mut random) = (Size { cols, rows }, Random::new(seed));
            let mut map = Map::blank(size).named(&name);
            size.cells()
                .filter(|_| random.below(100) < wall_percent)
                .for_each(|it| map.draw(it, Mark::Wall));
            let portals = (1..=pairs).flat_map(|pair| [Mark::Portal(pair); 2]);
            let head = Mark::Head(random.pick(Direction::ALL));
            for mark in (0..foods * 2).map(|_| Mark::Food).chain(portals).chain([head]) {
                map.draw(size.cell(random.below(size.area())), mark);
            }
            map
        })
}
