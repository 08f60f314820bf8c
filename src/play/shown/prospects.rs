//! What the path adds to a card.

use crate::engine::twists::Mode;
use crate::engine::{Params, Series};
use crate::link::{Plan, daily_name};
use crate::path::{Career, Chip, Goal, Prize, Targets, Today, comeback, next_goal};
use crate::play::control::{Action, State};
use crate::play::occasions::Daily;
use crate::play::session::Session;
use crate::text::{Message, phrase};

/// The game is over, and not merely a round of it.
fn is_over(session: &Session) -> bool {
    session.play().state() == State::Ended && session.play().primary_action() != Action::NextRound
}

fn today(session: &Session) -> Today {
    let Daily { date, streak, .. } = Daily::today(session);
    Today { date, streak }
}

/// What the game that has just ended has earned.
pub fn prizes_won(session: &Session) -> Vec<Prize> {
    let profile = session.store().profile();
    let before = || Career::with(profile, &session.judge().record_before);
    let earned = || Prize::earned_between(&before(), &Career::of(profile));
    if is_over(session) { earned() } else { Vec::new() }
}

/// Whether the daily that has just ended has brought a better medal.
pub fn has_won_daily_medal(session: &Session) -> bool {
    daily_at_stake(session).filter(|_| is_over(session)).is_some_and(|daily| {
        let before = session.judge().record_before.best;
        Targets::of(daily.date).iter().any(|(_, target)| before < target && target <= daily.best)
    })
}

pub fn goal_after(session: &Session) -> Option<Goal> {
    let profile = session.store().profile();
    is_over(session).then(|| next_goal(profile, session.play().plan(), today(session)))?
}

/// On the first card of a visit, unless that is a friend's game or is the very thing.
pub fn goal_on_return(session: &Session) -> Option<Goal> {
    let (play, store) = (session.play(), session.store());
    let is_at_hand = session.is_first_play() && play.state() == State::Ready;
    let origin = &play.attempt().filter(|it| is_at_hand && it.seats.has_people())?.origin;
    let last = Plan::from_stored(&store.replay_list().recent().next()?.setup)?;
    let is_own = session.choice_on_screen().is_some() || origin.plan == last && !origin.is_race;
    is_own
        .then(|| comeback(store.profile(), &last, today(session)))?
        .filter(|goal| goal.plan() != origin.plan)
}

/// The daily whose medals the card shows: one that people are about to play, or have played.
pub fn daily_at_stake(session: &Session) -> Option<Daily> {
    let play = session.play();
    let is_shown = play.is_steered_by_hand() && matches!(play.state(), State::Ready | State::Ended);
    Some(Daily::of(session, play.plan().daily().filter(|_| is_shown)?))
}

/// On a daily's end card. It is told in hours while it can be, since no timer keeps it up to date.
pub fn next_daily(session: &Session) -> Option<Message> {
    daily_at_stake(session).filter(|_| is_over(session))?;
    let wait = match session.host().minutes_to_midnight() {
        minutes @ ..60 => phrase::minutes(minutes),
        minutes => phrase::hours((minutes + 30) / 60),
    };
    Some(phrase::next_daily(wait, daily_name::name(session.host().today().next_day()?)))
}

/// The mode on screen and its fellows, while the game waits.
pub fn series_on_offer(session: &Session) -> Option<(Series, &'static Mode)> {
    let params = params_of_waiting_game(session).filter(|it| it.goal.is_none())?;
    let mode = Mode::nearest(&params);
    Some((Series::of(mode).filter(|_| mode.params() == params)?, mode))
}

/// The same for a sprint, which has more to choose.
pub fn category_on_offer(session: &Session) -> Option<Params> {
    params_of_waiting_game(session).filter(Chip::is_category)
}

fn params_of_waiting_game(session: &Session) -> Option<Params> {
    let is_waiting = matches!(session.play().state(), State::Ready | State::Paused);
    let choice = session.choice_on_screen().filter(|it| is_waiting && !it.autopilot && !it.fit)?;
    Some(choice.params)
}
