//! What the parts that load later bring, once they have come.

use leptos::prelude::*;

use super::audio::Audio;
use crate::play::{Command, DailyLines, KindSummary};
use crate::ui::reactive::LastingSignal;

pub type View = fn() -> AnyView;

/// What one kind of play puts in a slot. It puts nothing there for another kind.
pub type KindView = fn(Slot, KindSummary) -> Option<AnyView>;

/// What the arena puts in a slot, whoever steers there.
pub type ArenaView = fn(Slot) -> Option<AnyView>;

/// The places on the game's screen that a kind of play or the arena can fill.
#[derive(Clone, Copy)]
pub enum Slot {
    /// In place of the score and the best.
    Figures,
    /// In place of all that is on the board.
    Scene,
    UnderSnakes,
    OverSnakes,
    OverBoard,
    /// The strip beside the board.
    Controls,
    ByPad,
    Card,
    /// Among the buttons of an end card.
    Afterwards,
}

/// The places there that the player's path fills.
#[derive(Clone, Copy)]
pub enum Spot {
    Trail,
    /// The rest are on the card.
    Splits,
    Earned,
    Goal,
    /// Below the buttons.
    Onward,
    Signature,
}

/// What the flair adds to the page.
#[derive(Clone, Copy)]
pub enum Flourish {
    Bite,
    /// Of the snake with this number, under its head.
    OnBody(usize),
    SidePanel,
    /// Nothing to see: their presses go to this.
    Gamepads(Callback<Command>),
}

pub type FlairView = fn(Flourish) -> AnyView;

#[derive(Clone, Copy)]
pub struct PathCode {
    pub view: fn(Spot) -> AnyView,
    pub daily_lines: DailyLines,
}

/// How it stands with something that the player is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Coming,
    /// It is being tried again.
    Failed,
}

#[derive(Clone, Copy, Default)]
pub struct Arrivals {
    pub menu: LastingSignal<Option<View>>,
    pub editor: LastingSignal<Option<View>>,
    pub kinds: LastingSignal<Vec<KindView>>,
    pub arena: LastingSignal<Option<ArenaView>>,
    pub path: LastingSignal<Option<PathCode>>,
    pub flair: LastingSignal<Option<FlairView>>,
    pub audio: StoredValue<Option<Box<dyn Audio>>, LocalStorage>,
    pub wait: LastingSignal<Option<Wait>>,
}
