//! Everything between the rules and the browser. Time comes from a `Host`, so all of it is tested
//! natively. Each folder imports only those above it:
//!
//! | folder | job |
//! | --- | --- |
//! | `control` | commands, events and phases |
//! | `attempt` | a run in the making, and who steers each snake |
//! | `kinds` | how each kind of play moves and answers |
//! | `session` | what is on screen, where a request leads, and what is saved |
//! | `scoring`, `occasions` | what a game is measured by, and what it is played for |
//! | `shown`, `input` | what the page says; what keys, fingers, gamepads and files mean |

pub mod input;

mod attempt;
mod control;
mod kinds;
mod occasions;
mod scoring;
mod session;
mod shown;

#[cfg(test)]
mod tests;

pub use control::{Action, COUNT_FROM, Command, PlayEvent, Rate, State};
pub use kinds::{
    AutoplaySummary, Kind, KindSummary, LittleSummary, Maker, ReplaySummary, StepsSummary, makers,
};
pub use occasions::{Daily, Occasion, Progress};
pub use scoring::{Figure, Rounds, Scoring, Split};
pub use session::{Destination, Editor, Host, Improvement, Notice, Play, Screen, Session};
pub use shown::{
    Announcement, Announcer, Card, DailyLines, Letter, ListedGame, Outcome, Portrait, Room,
    Standing, Summary, category_on_offer, daily_at_stake, daily_lines, goal_after, goal_on_return,
    guiding_tones, has_won_daily_medal, is_tag_below, next_daily, prizes_won, rows_in_use,
    series_on_offer, standings,
};
#[cfg(test)]
pub use shown::{Offer, situation};
