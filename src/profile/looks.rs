//! The looks that a player can choose. The style sheets go by these names too.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Beach,
    Desert,
    Snow,
    Blossom,
    Candy,
    Reef,
    Volcano,
    Space,
    City,
    Lcd,
    Contrast,
}

/// The snake's colours. `Auto` leaves them to the theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Skin {
    #[default]
    Auto,
    Green,
    Lime,
    Teal,
    Ice,
    Blue,
    Purple,
    Pink,
    Coral,
    Tiger,
    Bee,
    Cocoa,
    Zebra,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Fruit {
    #[default]
    Apple,
    Cherries,
    Strawberry,
    Orange,
    Grapes,
    Melon,
}

impl Fruit {
    pub const fn sprite(self) -> &'static str {
        match self {
            Self::Apple => "#fruit-apple",
            Self::Cherries => "#fruit-cherries",
            Self::Strawberry => "#fruit-strawberry",
            Self::Orange => "#fruit-orange",
            Self::Grapes => "#fruit-grapes",
            Self::Melon => "#fruit-melon",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Hat {
    #[default]
    None,
    Party,
    Cap,
    Flower,
    Bow,
    Chef,
    Cowboy,
    Pirate,
    Viking,
    Top,
    Wizard,
    Scholar,
    Crown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Trail {
    #[default]
    None,
    Bubbles,
    Leaves,
    Hearts,
    Notes,
    Rainbow,
    Sparks,
    Snow,
    Flames,
}
