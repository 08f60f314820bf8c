//! The line that goes with a shared link.

use super::Summary;
use crate::play::occasions::Occasion;
use crate::play::scoring::Figure;
use crate::text::{Message, phrase};

pub fn share_line(summary: &Summary) -> Message {
    let figure = summary.scoring.figure();
    let result = match figure {
        Figure::Score(score) => phrase::points(score),
        Figure::Time(..) | Figure::Rounds(..) => figure.with_unit(),
    };
    let can_be_beaten = summary.kind.is_steered_by_hand() && !matches!(figure, Figure::Rounds(..));
    let name = summary.name();
    match summary.occasion {
        occasion if !can_be_beaten || occasion == Occasion::TakenOver => {
            phrase::share_watched_line(name, result)
        }
        Occasion::Daily(daily) if daily.streak > 1 => {
            phrase::share_streak_line(name, result, daily.streak)
        }
        _ => phrase::share_line(name, result),
    }
}
