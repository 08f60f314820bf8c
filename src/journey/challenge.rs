//! A stage or a puzzle, as its file describes it.

use super::files::{PUZZLES, RETIRED, STAGES};
use super::world::{STAGES_PER_WORLD, World};
use crate::engine::{Game, Map, Params, Setup, Status, pairs};
use crate::rival::Boss;
use crate::text::{Message, phrase};

pub const MOST_STARS: u8 = 3;
/// Finishing a stage opens so many after it.
const STAGES_OPENED: u8 = 3;

/// Each kind is numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Challenge {
    Stage(u8),
    Puzzle(u8),
    /// A world's last stage as it once was. Only an old replay or saved game leads to one.
    Retired(u8),
}

impl Challenge {
    pub fn stages() -> impl Iterator<Item = Self> {
        (1..=STAGES.len() as u8).map(Self::Stage)
    }

    pub fn puzzles() -> impl Iterator<Item = Self> {
        (1..=PUZZLES.len() as u8).map(Self::Puzzle)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::stages().chain(Self::puzzles())
    }

    /// This stage as it once was, if it has been replaced.
    pub fn retired(self) -> Option<Self> {
        let Self::Stage(number) = self else { return None };
        let mut replaced = (1..=RETIRED.len()).map(|world| world * STAGES_PER_WORLD);
        replaced.any(|it| it == usize::from(number)).then_some(Self::Retired(number))
    }

    /// The one that has its place today, and keeps its stars.
    pub const fn current(self) -> Self {
        if let Self::Retired(number) = self { Self::Stage(number) } else { self }
    }

    /// The one that is this very game. In older replays its map bears its English name.
    pub fn of(setup: &Setup, seed: u64) -> Option<Self> {
        let setup = setup.map().map(|_| setup.without_name())?;
        let mut all = Self::all().chain(Self::stages().filter_map(Self::retired));
        all.find(|it| it.seed() == seed && Setup::new(it.params()) == Ok(setup))
    }

    /// Its parameter in links.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::Stage(_) => "stage",
            Self::Puzzle(_) => "puzzle",
            Self::Retired(_) => "retired-stage",
        }
    }

    pub const fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    pub const fn number(self) -> u8 {
        let (Self::Stage(number) | Self::Puzzle(number) | Self::Retired(number)) = self;
        number
    }

    /// How many there are of its kind.
    pub const fn last_number(self) -> u8 {
        (if self.is_puzzle() { PUZZLES.len() } else { STAGES.len() }) as u8
    }

    /// Another of its kind.
    pub fn numbered(self, number: u8) -> Option<Self> {
        let other = if self.is_puzzle() { Self::Puzzle(number) } else { Self::Stage(number) };
        (1..=self.last_number()).contains(&number).then_some(other)
    }

    pub fn next(self) -> Option<Self> {
        self.numbered(self.number() + 1)
    }

    /// Its link's query. That of the [current](Self::current) one is the key of its record.
    pub fn query(self) -> String {
        format!("{}={}", self.kind(), self.number())
    }

    pub fn world(self) -> Option<World> {
        let Self::Stage(number) = self.current() else { return None };
        Some(World::ALL[usize::from(number - 1) / STAGES_PER_WORLD])
    }

    /// Whether the menu offers it yet. A link opens any.
    pub fn is_open(self, is_finished: &dyn Fn(Self) -> bool) -> bool {
        let Self::Stage(number) = self else { return true };
        number <= STAGES_OPENED
            || (number - STAGES_OPENED..=number).map(Self::Stage).any(is_finished)
    }

    /// Its fields, and after a blank line its drawing.
    pub(super) fn parts(self) -> (&'static str, &'static str) {
        let place = usize::from(self.number() - 1);
        let file = match self {
            Self::Stage(_) => STAGES[place],
            Self::Puzzle(_) => PUZZLES[place],
            Self::Retired(_) => RETIRED[place / STAGES_PER_WORLD],
        };
        file.split_once("\n\n").unwrap_or_default()
    }

    fn field(self, name: &str) -> Option<&'static str> {
        self.parts().0.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// Such as `stage_3_name`.
    fn phrase(self, part: &str) -> Message {
        let key = format!("{}_{}_{part}", self.current().kind(), self.number());
        Message::Phrase(key.into(), Vec::new())
    }

    pub fn name(self) -> Message {
        self.phrase("name")
    }

    /// Such as `Stage 3 · The pond`.
    pub fn describe(self) -> Message {
        let numbered = if self.is_puzzle() { phrase::puzzle_of } else { phrase::stage_of };
        numbered(self.number(), self.name())
    }

    pub fn tip(self) -> Option<Message> {
        (self.field("tip") != Some("none")).then(|| self.phrase("tip"))
    }

    /// It steers the second snake.
    pub fn boss(self) -> Option<Boss> {
        self.field("boss")?.parse().ok()
    }

    /// The tests see to it that every file reads, so the fallbacks are never used.
    pub fn params(self) -> Params {
        let params = Params::parse(self.field("setup").unwrap_or_default()).unwrap_or_default();
        let map = self.parts().1.parse().unwrap_or(Map::blank(params.size));
        params.on_map(map)
    }

    pub fn seed(self) -> u64 {
        let seed = pairs(self.field("setup").unwrap_or_default()).find(|(name, _)| name == "seed");
        seed.and_then(|(_, seed)| seed.parse().ok()).unwrap_or(0)
    }

    /// The most that may be spent for two stars and for three: a stage's seconds, a puzzle's steps,
    /// or the rounds that a match's rivals win.
    pub fn limits(self) -> [u64; 2] {
        let mut numbers = self.field("stars").unwrap_or_default().split(' ');
        [(); 2].map(|()| numbers.next().and_then(|number| number.parse().ok()).unwrap_or(0))
    }

    pub fn stars_for(self, game: &Game) -> u8 {
        if game.status() != Status::Won {
            return 0;
        }
        1 + self.limits().into_iter().filter(|&limit| Self::spent(game) <= limit).count() as u8
    }

    /// See [`Challenge::limits`]. Seconds are those that the clock shows, to a tenth, rounded up.
    pub fn spent(game: &Game) -> u64 {
        match game.versus() {
            Some(versus) => versus.standing.wins[1..].iter().map(|&wins| u64::from(wins)).sum(),
            None if game.setup().is_by_step() => game.steps().into(),
            None => (game.elapsed_ms() / 100).div_ceil(10),
        }
    }
}
