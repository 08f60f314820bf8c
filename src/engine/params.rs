//! A value for every parameter.

use super::pace::{STEP_MS, TOP_LEVEL};
use super::twists::TwistSet;
use super::versus::Lineup;
use super::{Map, Size, Speed, arena};

const GENTLE_FOODS_PER_LEVEL: u8 = 4;

/// Unchecked, as a link, a save or the menu gives them. A [`Setup`](super::Setup) is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Params {
    pub size: Size,
    pub walls: bool,
    pub speed: Speed,
    pub level: u8,
    pub max_level: u8,
    /// Foods a level; `None` doubles the gap each level.
    pub per_level: Option<u8>,
    pub length: u16,
    pub random_start: bool,
    /// The foods that win, in a sprint.
    pub goal: Option<u16>,
    pub twists: TwistSet,
    pub lineup: Lineup,
    /// It decides the size.
    pub map: Option<Map>,
}

impl Default for Params {
    fn default() -> Self {
        Self {
            size: Size::square(20),
            walls: true,
            speed: Speed::Levels,
            level: 1,
            max_level: TOP_LEVEL,
            per_level: None,
            length: 3,
            random_start: false,
            goal: None,
            twists: TwistSet::NONE,
            lineup: Lineup::SOLO,
            map: None,
        }
    }
}

impl Params {
    pub const fn on_map(self, map: Map) -> Self {
        Self { size: map.size(), map: Some(map), ..self }
    }

    /// It has defaults of its own.
    pub fn enter_arena(&mut self) {
        let usual = Self::default();
        self.lineup.is_arena = true;
        if self.size == usual.size {
            self.size = arena::SIZE;
        }
        if self.speed == usual.speed {
            self.speed = arena::SPEED;
        }
    }

    /// How many foods its map places, if it places any.
    pub fn placed_foods(&self) -> Option<u16> {
        self.map.as_ref().filter(|map| map.has_food()).map(|map| map.foods().count() as u16)
    }

    /// The level after so many foods, or `None` at a fixed speed.
    pub fn level_after(&self, foods: u32) -> Option<u8> {
        let start = u32::from(self.level);
        let usual = (self.speed == Speed::Gentle).then_some(GENTLE_FOODS_PER_LEVEL);
        let level = match self.per_level.or(usual) {
            Some(per_level) => start.saturating_add(foods / u32::from(per_level)),
            // A new level at 1, 2, 4, 8 … foods.
            None => start.max(foods.checked_ilog2().map_or(1, |doublings| doublings + 2)),
        };
        self.speed.has_levels().then_some(level.min(self.max_level.into()) as u8)
    }

    pub fn delay_after(&self, foods: u32) -> u16 {
        let levels_gained = u16::from(self.level_after(foods).unwrap_or(1) - 1);
        match self.speed {
            Speed::Levels => 300 - 30 * levels_gained,
            Speed::Gentle => 230 - 10 * levels_gained,
            Speed::Fixed(delay) => delay,
            Speed::Step => STEP_MS,
        }
    }
}
