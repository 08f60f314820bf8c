//! How a shared daily tells its result.

use crate::engine::{Game, Status};
use crate::link::daily_name;
use crate::path::Targets;
use crate::play::occasions::Daily;
use crate::play::session::Session;
use crate::replay::MealTimes;
use crate::text::{Joint, Message, Text, phrase};

const MOST_SQUARES: u32 = 10;

pub fn daily_lines(session: &Session, daily: Daily) -> Message {
    let (play, score) = (session.play(), session.play().game().tally());
    let medal = Targets::of(daily.date).medal_for(score).map(|it| it.emoji().to_string().into());
    let result = Joint::Mark(" ").join(medal.into_iter().chain([phrase::score_is(score)]));
    // A replay does not say which it was.
    let attempt = play.attempt().map(|_| phrase::share_attempt(daily.attempts));
    let is_in_streak = daily.streak > 1 && daily.date == session.host().today();
    let streak = is_in_streak.then(|| phrase::share_streak(daily.streak));
    let watched = daily.was_watched_first.then(|| Text::ShareWatchedFirst.into());
    Joint::LINE.join([
        phrase::share_daily(daily_name::describe(daily.date)),
        Joint::DOT.join([Some(result), attempt, streak, watched].into_iter().flatten()),
        strip_of(play.game(), play.meals()).into(),
    ])
}

/// A square stands for a food, or in a longer game for a tenth of them. Its colour is their pace
/// against that of the whole game, which tells nothing of their places.
fn strip_of(game: &Game, meals: &MealTimes) -> String {
    let (foods, time_of) = (game.eaten(), |food| meals.time_of(food).unwrap_or(0));
    let squares = foods.min(MOST_SQUARES);
    let square = |number: u32| {
        let (from, to) = (foods * number / squares, foods * (number + 1) / squares);
        let usual_ms = (time_of(foods) * u64::from(to - from) / u64::from(foods)).max(1);
        match (time_of(to) - time_of(from)) * 100 / usual_ms {
            ..=100 => '🟩',
            101..=140 => '🟨',
            _ => '🟥',
        }
    };
    let end = match game.status() {
        Status::Playing => '🐍',
        Status::Won => '🏆',
        Status::Lost(_) => '💥',
    };
    (0..squares).map(square).chain([end]).collect()
}
