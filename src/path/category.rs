//! The categories of a sprint: its goal, its board, its speed and its foods.

use crate::engine::twists::{Mode, foods};
use crate::engine::{Params, Size, Speed};

/// One choice of a category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    Goal(u16),
    /// As many foods as fill the board.
    AllFoods,
    Board(Size),
    Speed(Speed),
    Foods(u8),
}

impl Chip {
    pub const GOALS: [Self; 4] = [Self::Goal(25), Self::Goal(50), Self::Goal(100), Self::AllFoods];
    pub const BOARDS: [Self; 3] = [Self::board(10, 9), Self::board(17, 15), Self::board(24, 21)];
    pub const SPEEDS: [Self; 3] =
        [Self::Speed(Speed::SLOW), Self::Speed(Speed::NORMAL), Self::Speed(Speed::FAST)];
    pub const FOODS: [Self; 3] = [Self::Foods(1), Self::Foods(3), Self::Foods(5)];

    const fn board(cols: u8, rows: u8) -> Self {
        Self::Board(Size { cols, rows })
    }

    /// The sprint with these choices. Any that is left out is as in the sprints that have medals.
    pub fn category(chips: impl IntoIterator<Item = Self>) -> Params {
        chips.into_iter().fold(Mode::SPRINTS[0].params(), |params, chip| chip.laid_on(params))
    }

    /// Whether chips alone make this setup.
    pub fn is_category(params: &Params) -> bool {
        let all = [&Self::BOARDS[..], &Self::SPEEDS, &Self::FOODS, &Self::GOALS].concat();
        Self::category(all.into_iter().filter(|chip| chip.is_in(params))) == *params
    }

    pub fn is_in(self, params: &Params) -> bool {
        self.fits(params) && self.laid_on(*params) == *params
    }

    /// Not so for a goal that the board is too small for.
    pub fn fits(self, params: &Params) -> bool {
        !matches!(self, Self::Goal(goal) if goal >= all_foods(params))
    }

    /// A board or a speed that is pressed again goes back to the one with medals.
    pub fn pressed_in(self, params: Params) -> Params {
        let usual = Self::category([]);
        match self {
            Self::Board(_) if self.is_in(&params) => Self::Board(usual.size),
            Self::Speed(_) if self.is_in(&params) => Self::Speed(usual.speed),
            _ => self,
        }
        .laid_on(params)
    }

    fn laid_on(self, mut params: Params) -> Params {
        let (mut goal, most) = (params.goal.unwrap_or(0), all_foods(&params));
        match self {
            Self::Goal(foods) => goal = foods,
            Self::AllFoods => goal = most,
            Self::Board(size) => params.size = size,
            Self::Speed(speed) => params.speed = speed,
            Self::Foods(count) => params.twists = params.twists.with(&foods::TWIST, count),
        }
        let goal = if goal == most { all_foods(&params) } else { goal.min(all_foods(&params)) };
        Params { goal: Some(goal), ..params }
    }
}

const fn all_foods(params: &Params) -> u16 {
    params.size.area().saturating_sub(params.length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Setup;
    use crate::testing::setup;

    fn after(chips: &[Chip]) -> String {
        let params = chips.iter().fold(Chip::category([]), |params, chip| chip.pressed_in(params));
        assert!(Chip::is_category(&params));
        Setup::new(params).unwrap().to_string()
    }

    #[test]
    fn each_chip_changes_its_own_part_and_a_second_press_takes_a_board_or_a_speed_back() {
        let ([_, fifty, ..], [_, middle, _], [.., fast]) =
            (Chip::GOALS, Chip::BOARDS, Chip::SPEEDS);
        assert_eq!(
            after(&[fifty, middle, fast, Chip::Foods(3)]),
            "size=17x15&speed=fast&foods=3&goal=50"
        );
        assert_eq!(
            after(&[fifty, middle, fast, middle, fast, fifty]),
            "size=15x15&speed=gentle&goal=50"
        );
    }

    #[test]
    fn all_follows_the_board_and_stands_in_for_a_goal_that_does_not_fit() {
        let [small, _, large] = Chip::BOARDS;
        assert!(after(&[Chip::AllFoods, small]).ends_with("goal=87"));
        assert!(after(&[small, Chip::AllFoods, large]).ends_with("goal=501"));
        assert!(after(&[Chip::Goal(100), small]).ends_with("goal=87"));
        assert!(!Chip::Goal(100).fits(&Chip::category([small])));
    }

    #[test]
    fn no_other_setup_is_a_category() {
        for query in ["goal=30", "goal=25&walls=off", "goal=25&foods=2", "goal=25&size=16", ""] {
            assert!(
                !Chip::is_category(setup(&format!("size=15&speed=gentle&{query}")).params()),
                "{query}"
            );
        }
    }
}
