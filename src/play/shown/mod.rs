//! What the page shows and says of a session. None of it changes one.

mod announcer;
mod card;
mod card_place;
mod daily_lines;
mod invitation;
mod listed_game;
mod offer;
mod prospects;
mod share;
mod situation;
mod standings;
mod summary;
mod tones;

pub use announcer::{Announcement, Announcer};
pub use card::{Card, Outcome};
pub use card_place::{Room, is_tag_below, rows_in_use};
pub use daily_lines::daily_lines;
pub use listed_game::{ListedGame, Portrait};
pub use prospects::{
    category_on_offer, daily_at_stake, goal_after, goal_on_return, has_won_daily_medal, next_daily,
    prizes_won, series_on_offer,
};
pub use share::{DailyLines, Letter};
pub use standings::{Standing, standings};
pub use summary::Summary;
pub use tones::guiding_tones;
#[cfg(test)]
pub use {offer::Offer, situation::situation};
