//! The line that goes with a shared link.

use super::Summary;
use crate::play::occasions::Occasion;
use crate::play::scoring::Figure;
use crate::text::{Language, Text};

pub fn share_line(summary: &Summary, language: Language) -> String {
    let figure = summary.scoring.figure();
    let result = match figure {
        Figure::Score(score) => language.fill(Text::Points, &[&score]),
        Figure::Time(..) | Figure::Rounds(..) => figure.with_unit(language),
    };
    let can_be_beaten = summary.kind.is_steered_by_hand() && !matches!(figure, Figure::Rounds(..));
    let (text, streak) = match summary.occasion {
        occasion if !can_be_beaten || occasion == Occasion::TakenOver => {
            (Text::ShareWatchedLine, 0)
        }
        Occasion::Daily(daily) if daily.streak > 1 => (Text::ShareStreakLine, daily.streak),
        _ => (Text::ShareLine, 0),
    };
    language.fill(text, &[&summary.name(language), &result, &streak])
}
