//! A match, which is played for rounds.

use super::Figure;
use crate::engine::Contact;
use crate::engine::versus::{Crash, Lineup, MOST_SNAKES, Match, RoundResult, Standing};
use crate::play::attempt::Player;
use crate::play::session::Play;
use crate::rival::Boss;
use crate::text::{Joint, Message, Text, phrase};

const COLOURS: [Text; MOST_SNAKES] =
    [Text::BlueSnake, Text::OrangeSnake, Text::PinkSnake, Text::WhiteSnake];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds {
    pub standing: Standing,
    pub lineup: Lineup,
    /// A snake goes by its colour, unless it is the only person's, or a boss.
    pub names: [Text; MOST_SNAKES],
    is_out_of_time: bool,
    is_on_map: bool,
}

impl Rounds {
    pub fn of(versus: &Match, play: &Play) -> Self {
        let lineup = play.game().setup().lineup();
        let name = |seat| match play.player(seat).filter(|_| (seat, lineup.humans) == (0, 1)) {
            Some(Player::Person) => Text::You,
            Some(Player::Recording) => Text::RecordedPlayer,
            Some(Player::Rival | Player::Autopilot) | None => {
                play.plan().boss().filter(|_| seat == Boss::SNAKE).map_or(COLOURS[seat], Boss::name)
            }
        };
        let (standing, is_out_of_time) = (versus.standing, versus.is_out_of_time());
        let is_on_map = play.game().setup().map().is_some();
        Self { standing, lineup, names: std::array::from_fn(name), is_out_of_time, is_on_map }
    }

    pub const fn figure(&self) -> Figure {
        Figure::Rounds(self.standing.wins, self.lineup.count())
    }

    /// Whether a person has just taken the round.
    pub fn is_won(&self) -> bool {
        matches!(self.standing.result, Some(RoundResult::Winner(it)) if self.lineup.people().contains(&it))
    }

    /// Who took the round or the match, once that is settled.
    pub fn verdict(&self) -> Option<Message> {
        let RoundResult::Winner(winner) = self.standing.result? else {
            return Some(Text::Drawn.into());
        };
        Some(match (self.standing.champion().is_some(), self.names[winner]) {
            (true, Text::You) => Text::YouTakeMatch.into(),
            (true, name) => phrase::takes_match(name),
            (false, Text::You) => Text::YouTakeRound.into(),
            (false, name) => phrase::takes_round(name),
        })
    }

    /// Who hit what, and the rule that settled the round if that is not plain to see.
    pub fn story(&self) -> Vec<Message> {
        let Standing { crashes, result: Some(result), .. } = self.standing else {
            return Vec::new();
        };
        let has_outlived_it = |crash: &Crash| matches!(crash.contact, Some(Contact::Head(other)) if crashes[other].is_none());
        let rule = match self.lineup.count() - crashes.iter().flatten().count() {
            2.. if result == RoundResult::Draw => Some(Text::EquallyLong),
            2.. => Some(Text::LongestWins),
            _ => crashes.iter().flatten().any(has_outlived_it).then_some(Text::HeadOnRule),
        };
        let rules = self.is_out_of_time.then_some(Text::StepsAreUp).into_iter().chain(rule);
        let lines = (0..MOST_SNAKES).filter_map(|snake| self.crash_line(snake));
        lines.chain(rules.map(Message::from)).collect()
    }

    pub fn crash_line(&self, snake: usize) -> Option<Message> {
        let Crash { obstacle, contact, piece, .. } = self.standing.crashes[snake]?;
        let object = |other: usize| match self.names[other] {
            Text::You => Text::YouAsObject,
            name => name,
        };
        let what = match contact {
            Some(Contact::Body(other)) => phrase::ran_into(object(other)),
            Some(Contact::Head(other)) => phrase::head_on(object(other)),
            None => obstacle.words(piece, self.is_on_map),
        };
        Some(phrase::rule_of(self.names[snake], what))
    }

    /// Such as `Rounds won: You 1, Orange 2`.
    pub fn describe(&self) -> Message {
        let wins = |snake: usize| phrase::wins_of(self.names[snake], self.standing.wins[snake]);
        phrase::rule_of(Text::RoundsWon, Joint::Comma.join((0..self.lineup.count()).map(wins)))
    }
}
