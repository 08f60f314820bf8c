//! A setup that the player or a link chose.

use crate::engine::Params;
use crate::engine::twists::{Mode, Twist, TwistSet};
use crate::engine::versus::Skill;
use crate::play::control::State;
use crate::play::session::Session;
use crate::text::{Joint, Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Free {
    /// Before the start, those that the player has not played with.
    pub new_twists: TwistSet,
    /// It costs the chance of a best.
    pub has_chosen_seed: bool,
}

impl Free {
    pub fn of(session: &Session) -> Self {
        let (play, records) = (session.play(), &session.store().profile().records);
        let is_about_to_play = play.state() == State::Ready && play.is_steered_by_hand();
        let twists =
            if is_about_to_play { play.game().setup().params().twists } else { TwistSet::NONE };
        let is_met = |name: String| records.setups().any(|record| record.setup.contains(&name));
        let met = twists.iter().filter(|twist| is_met(format!("&{}=", twist.name)));
        // Whoever takes up a friend's challenge has chosen no seed, and may never have heard of one.
        let solo =
            play.attempt().filter(|it| it.game().versus().is_none() && it.origin.sender.is_none());
        Self {
            new_twists: met.fold(twists, |twists, twist| twists.with(twist, twist.values.off())),
            has_chosen_seed: solo.is_some_and(|attempt| attempt.origin.has_chosen_seed()),
        }
    }

    pub fn fact(self, state: State) -> Option<Text> {
        (state == State::Ready && self.has_chosen_seed).then_some(Text::ChosenSeed)
    }

    /// Each with its name, unless it is the game's only twist.
    pub fn new_rules(self, params: &Params) -> Vec<Message> {
        let is_alone = params.twists.iter().count() == 1;
        let rule = |twist: &Twist| {
            let (name, line) = (twist.label, twist.line?);
            Some(if is_alone { line.into() } else { phrase::rule_of(name, line) })
        };
        self.new_twists.iter().filter_map(rule).collect()
    }
}

pub fn introduction(params: &Params) -> (Message, Message) {
    let mode = Mode::nearest(params);
    // No one of its twists should head the card.
    let is_mix = params.twists.iter().count() > mode.params().twists.iter().count().max(1)
        && params.lineup.is_alone();
    let mut plain = *params;
    // The card has buttons for it.
    plain.lineup.skill = Skill::default();
    let (name, details) = (params.name(), plain.details());
    match params.map {
        Some(_) => (name, Joint::DOT.join(params.aim().into_iter().chain(params.details()))),
        None if is_mix => (Text::Mix.into(), params.describe()),
        // Its line names its own goal.
        None if details.is_empty() && params.goal != mode.params().goal => {
            (name, params.aim().into())
        }
        None if details.is_empty() => (name, mode.line.into()),
        None => (name, Joint::DOT.join(details)),
    }
}
