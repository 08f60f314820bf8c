//! The one place where parameters are checked.

use std::fmt;
use std::str::FromStr;

use super::twists::SHORT_START;
use super::versus::{Lineup, Skill};
use super::{Board, Param, Params, Scene, SetupError, SetupProblem, start};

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
    pub(crate) fn new(mut params: Params) -> Result<Self, SetupProblem> {
        if let Some(param) = Param::all().find(|param| !param.is_in_range(&params)) {
            return Err(SetupProblem::BadValue(param));
        }
        if params.max_level < params.level {
            return Err(SetupProblem::TopLevelTooLow { level: params.level });
        }
        if let Some((one, other)) = params.twists.clash() {
            return Err(SetupProblem::Clash(Param::Twist(one), Param::Twist(other)));
        }
        params.check_lineup()?;
        let limits = params.twists.rules().map(|twist| twist.longest_start());
        let limits = limits.chain(params.lineup.is_versus().then_some(SHORT_START));
        let longest = limits.fold(params.size.area() / 2, u16::min);
        if params.length > longest {
            return Err(SetupProblem::TooLong { longest });
        }
        let start = start::usual_scene(&params, &lay_out(&params)?).ok_or(SetupProblem::NoStart)?;
        let Scene { board, snakes, .. } = params.twists.prepare(start);
        let quarters = board.open_count() * Self(params).quarters_to_win();
        let most = (quarters.div_ceil(4 * snakes.len()) as u16).saturating_sub(params.length);
        if params.goal > Some(most) {
            return Err(SetupProblem::GoalTooFar { most });
        }
        if !params.speed.has_levels() {
            // They have no effect, so they must not split one game's bests in two.
            let Params { level, max_level, per_level, .. } = Params::default();
            params = Params { level, max_level, per_level, ..params };
        }
        if params.lineup.rivals == 0 {
            params.lineup.skill = Skill::default();
        }
        Ok(Self(params))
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

    /// Whether only a full board wins, rather than three quarters.
    pub(crate) fn must_be_filled(&self) -> bool {
        !self.0.twists.rules().any(|twist| twist.obstructs())
    }

    pub(super) fn quarters_to_win(&self) -> usize {
        if self.must_be_filled() { 4 } else { 3 }
    }

    /// The board before the first step.
    pub(crate) fn board(&self) -> Board {
        // `new` has laid this board out once, so the fallback is never used.
        lay_out(&self.0).unwrap_or_else(|_| Board::new(self.0.size, !self.0.walls))
    }
}

fn lay_out(params: &Params) -> Result<Board, SetupProblem> {
    let mut board = Board::new(params.size, !params.walls);
    params.twists.rules().try_for_each(|twist| twist.lay_out(params, &mut board))?;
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
        write!(formatter, "size={}", Param::Size.text(&self.0))?;
        self.0.write_all_but_size(formatter)
    }
}
