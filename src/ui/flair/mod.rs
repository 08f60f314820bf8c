//! What a game can be played without: its sound, what a meal looks like, and a boss's tell. `later` loads this.

mod bite;
mod lump;
mod orchestra;
mod tell;

use leptos::prelude::*;

pub use orchestra::Orchestra;

use crate::rival::Boss;
use crate::ui::state::Flourish;
use bite::LastBite;
use lump::Lump;
use tell::Tell;

pub fn view(flourish: Flourish) -> AnyView {
    match flourish {
        Flourish::Bite => view! { <LastBite /> }.into_any(),
        Flourish::OnBody(snake @ Boss::SNAKE) => view! { <Lump snake /> <Tell /> }.into_any(),
        Flourish::OnBody(snake) => view! { <Lump snake /> }.into_any(),
    }
}
