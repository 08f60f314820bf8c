//! A crash that was avoided at the last moment. It changes nothing in the game.

use super::{Game, Snake, Status};

/// A snake that has come straight for fewer cells was only picking its way.
const RUN_UP: usize = 3;

impl Game {
    /// Whether, so many moves ago, this snake turned away from something that it was about to hit.
    pub(crate) fn had_near_miss(&self, snake: &Snake, moves_ago: usize) -> bool {
        let behind = |cells| snake.segment(moves_ago + cells);
        let (Some(after), Some(brink)) = (behind(0), behind(1)) else { return false };
        let came_straight =
            (2..=RUN_UP).all(|cells| behind(cells).is_none_or(|it| it.entered == brink.entered));
        let was_blocked = || {
            let ahead = self.scene().board.destination(brink.cell, brink.entered);
            !ahead.is_ok_and(|cell| self.scene().snakes.iter().all(|it| !it.bars(cell, true)))
        };
        let was_at_risk = || {
            let has_moved = self.round_steps() as usize > moves_ago && !snake.is_out();
            let is_hurried = !self.setup().is_by_step() && !self.forgives();
            has_moved && is_hurried && self.status() == Status::Playing
        };
        after.entered != brink.entered && came_straight && was_blocked() && was_at_risk()
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::picture::given;

    fn is_near_miss(query: &str, picture: &str, turns: &str) -> bool {
        let game = given(query, picture).after(turns).game.clone();
        game.had_near_miss(game.scene().snake(), 0)
    }

    #[test]
    fn a_turn_on_the_last_cell_before_an_edge_a_wall_or_a_body_is_one() {
        assert!(is_near_miss("", ">>>R. ..... ..... *....", ".D"));
        assert!(is_near_miss("", ">>>R# ..... ..... *....", "D"));
        assert!(is_near_miss("", "....v. >>>Rv. ^...v. ^<<<<*", "U"));
    }

    #[test]
    fn an_earlier_turn_is_not_nor_one_of_a_string_nor_one_with_nothing_at_stake() {
        assert!(!is_near_miss("", ">>>R. ..... ..... *....", "D"));
        assert!(!is_near_miss("", "...>R .>>^. ..... *....", "D"));
        for query in ["walls=off", "peaceful=on", "speed=step"] {
            assert!(!is_near_miss(query, ">>>R. ..... ..... *....", "RD"), "{query}");
        }
    }
}
