//! The one place where parameters are checked.

use std::fmt;
use std::str::FromStr;

use super::twists::{Misfit, SHORT_START, USUAL_QUARTERS};
use super::versus::{Lineup, MOST_SNAKES, Skill};
use super::{Board, Map, Param, Params, Scene, SetupError, SetupProblem, Speed, arena, start};

/// That a map may place, with a twist that gives each a piece.
const MOST_TENDED_FOODS: u16 = 256;
/// Several such twists share these.
const MOST_PIECES_FOR_FOODS: u16 = 600;

/// A playable combination of settings. Its text form is the query of a link.
///
/// ```
/// let setup: snake::Setup = "Walls=no & size=30".parse()?;
/// assert_eq!(setup.to_string(), "size=30x30&walls=off");
/// # Ok::<(), snake::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup(Params);

impl Setup {
    /// A map's name has no part in its game.
    pub(crate) fn without_name(self) -> Self {
        Self(Params { map: self.0.map.map(|map| map.named("")), ..self.0 })
    }

    pub(crate) fn new(mut params: Params) -> Result<Self, SetupProblem> {
        check_arena(&params)?;
        if let Some(param) = Param::all().find(|param| !param.is_in_range(&params)) {
            return Err(SetupProblem::BadValue(param));
        }
        if params.max_level < params.level {
            return Err(SetupProblem::TopLevelTooLow { level: params.level });
        }
        if let Some((one, other)) = params.twists.clash() {
            return Err(SetupProblem::Clash(Param::Twist(one), Param::Twist(other)));
        }
        check_lineup(&params)?;
        let limits = params.twists.rules().map(|twist| twist.longest_start());
        let limits = limits.chain(params.lineup.is_versus().then_some(SHORT_START));
        let longest = limits.fold(params.size.area() / 2, u16::min);
        if params.length > longest {
            return Err(SetupProblem::TooLong { longest });
        }
        check_map(&params)?;
        let start = start::usual_scene(&params, &lay_out(&params)?).ok_or(SetupProblem::NoStart)?;
        let Scene { board, snakes, .. } = params.twists.prepare(start);
        let quarters = board.open_count() * Self(params).quarters_to_win();
        let most = (quarters.div_ceil(4 * snakes.len()) as u16).saturating_sub(params.length);
        let most = params.placed_foods().unwrap_or(most);
        if most == 0 && Self(params).quarters_to_win() < USUAL_QUARTERS && params.lineup.is_alone()
        {
            return Err(SetupProblem::NoStart);
        }
        if params.goal > Some(most) {
            return Err(SetupProblem::GoalTooFar { most });
        }
        // Eating all of a map's food is a sprint.
        params.goal = params.goal.or(params.placed_foods());
        if !params.speed.has_levels() {
            // They have no effect, so they must not split one game's bests in two.
            let Params { level, max_level, per_level, .. } = Params::default();
            params = Params { level, max_level, per_level, ..params };
        }
        if !params.lineup.has_computers() {
            params.lineup.skill = Skill::default();
        }
        Ok(Self(params))
    }

    /// For a test's arena of any size.
    #[cfg(test)]
    pub(crate) const fn unchecked(params: Params) -> Self {
        Self(params)
    }

    /// Refuses what a page could not play without freezing. The library has no such limit.
    pub(crate) fn check_limits(self) -> Result<Self, SetupProblem> {
        let Params { twists, .. } = self.0;
        let tending = twists.iter().zip(twists.rules()).filter(|(_, it)| it.tends_each_food());
        let tending: Vec<_> = tending.map(|(twist, _)| twist).collect();
        let most = MOST_TENDED_FOODS.min(MOST_PIECES_FOR_FOODS / tending.len().max(1) as u16);
        match tending.first().filter(|_| self.0.placed_foods() > Some(most)) {
            Some(twist) => Err(SetupProblem::TooMuchFood { twist, most }),
            None => Ok(self),
        }
    }

    /// The board's width in cells.
    pub const fn cols(&self) -> u8 {
        self.0.size.cols
    }

    /// The board's height in cells.
    pub const fn rows(&self) -> u8 {
        self.0.size.rows
    }

    pub(crate) const fn params(&self) -> &Params {
        &self.0
    }

    pub(crate) const fn lineup(&self) -> Lineup {
        self.0.lineup
    }

    pub(crate) const fn map(&self) -> Option<&Map> {
        self.0.map.as_ref()
    }

    pub(crate) const fn is_by_step(&self) -> bool {
        matches!(self.0.speed, Speed::Step)
    }

    /// What its record is kept under. A map keeps its best under a new name.
    pub(crate) fn record_key(&self) -> String {
        self.without_name().to_string()
    }

    /// Of the open cells, that the snake must cover.
    pub(crate) fn quarters_to_win(&self) -> usize {
        let most = if self.0.map.is_some() { USUAL_QUARTERS } else { 4 };
        self.0.twists.rules().map(|twist| twist.quarters_to_win()).fold(most, usize::min)
    }

    /// The board before the first step.
    pub(crate) fn board(&self) -> Board {
        // `new` has laid this board out once, so the fallback is never used.
        lay_out(&self.0).unwrap_or_else(|_| Board::new(self.0.size, !self.0.walls))
    }
}

/// Its rules are tuned to one another. A fixed speed is allowed, for play without sight.
fn check_arena(params: &Params) -> Result<(), SetupProblem> {
    if !params.lineup.is_arena {
        return Ok(());
    }
    if params.map.is_some() {
        return Err(SetupProblem::NotOnAMap(Param::Arena));
    }
    let mut allowed = Params { size: arena::SIZE, speed: arena::SPEED, ..Params::default() };
    allowed.lineup = Lineup { skill: params.lineup.skill, is_arena: true, ..Lineup::SOLO };
    if let Speed::Fixed(_) = params.speed {
        allowed.speed = params.speed;
    }
    let other = params.differences(&allowed).next();
    other.map_or(Ok(()), |param| Err(SetupProblem::Clash(param, Param::Arena)))
}

fn check_lineup(params: &Params) -> Result<(), SetupProblem> {
    if params.lineup.is_versus() && params.lineup.count() > MOST_SNAKES {
        return Err(SetupProblem::TooManySnakes);
    }
    let cause = if params.lineup.rivals > 0 { Param::Rivals } else { Param::Humans };
    let by_step = (params.speed == Speed::Step).then_some(Param::Speed);
    match Param::changed(params).find(|param| !param.works_in_versus()).or(by_step) {
        Some(param) if params.lineup.is_versus() => Err(SetupProblem::Clash(param, cause)),
        _ => Ok(()),
    }
}

fn check_map(params: &Params) -> Result<(), SetupProblem> {
    let Some(map) = &params.map else { return Ok(()) };
    if let Some(param) = Param::changed(params).find(|param| !param.works_on_a_map()) {
        return Err(SetupProblem::NotOnAMap(param));
    }
    if map.has_food() && params.lineup.is_versus() {
        return Err(SetupProblem::PlacedFoodInMatch);
    }
    map.faults(params).first().map_or(Ok(()), |&fault| Err(SetupProblem::Map(fault)))
}

fn lay_out(params: &Params) -> Result<Board, SetupProblem> {
    let mut board = match &params.map {
        Some(map) => map.board(!params.walls),
        None => Board::new(params.size, !params.walls),
    };
    for (twist, rules) in params.twists.iter().zip(params.twists.rules()) {
        rules.lay_out(&mut board, params.length).map_err(|misfit| match misfit {
            Misfit::BoardTooSmall { option, side } => {
                SetupProblem::BoardTooSmall { twist, option, side }
            }
            Misfit::NoRoom => SetupProblem::NoRoom(twist),
            Misfit::NoStart => SetupProblem::NoStart,
        })?;
    }
    Ok(board)
}

impl FromStr for Setup {
    type Err = SetupError;

    fn from_str(query: &str) -> Result<Self, SetupError> {
        Params::parse(query).and_then(Self::new).map_err(SetupError::Problem)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(code) = self.0.map_code() {
            return write!(formatter, "map={code}");
        }
        write!(formatter, "size={}", Param::Size.text(&self.0))?;
        self.0.write_all_but_size(formatter)
    }
}
