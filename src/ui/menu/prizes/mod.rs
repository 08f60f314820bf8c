//! The page of medals, feats and things to wear.

mod medals;
mod page;
mod row;
mod wardrobe;

pub use page::PrizesPage;
