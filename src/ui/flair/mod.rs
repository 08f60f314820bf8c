//! What a game can be played without: its sound, and what a meal looks like. `later` loads this.

mod bite;
mod lump;
mod orchestra;

use leptos::prelude::*;

pub use orchestra::Orchestra;

use crate::ui::state::Flourish;
use bite::LastBite;
use lump::Lump;

pub fn view(flourish: Flourish) -> AnyView {
    match flourish {
        Flourish::Bite => view! { <LastBite /> }.into_any(),
        Flourish::Lump(snake) => view! { <Lump snake /> }.into_any(),
    }
}
