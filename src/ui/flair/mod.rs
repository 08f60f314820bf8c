//! What a first game can begin without: sound, what a meal looks like, a boss's tell, the side panel
//! and gamepads. `later` loads this.

mod bite;
mod gamepads;
mod lump;
mod orchestra;
mod side_panel;
mod tell;

use leptos::prelude::*;

pub use orchestra::Orchestra;

use crate::rival::Boss;
use crate::ui::state::Flourish;
use bite::LastBite;
use lump::Lump;
use side_panel::SidePanel;
use tell::Tell;

pub fn view(flourish: Flourish) -> AnyView {
    match flourish {
        Flourish::Bite => view! { <LastBite /> }.into_any(),
        Flourish::OnBody(snake @ Boss::SNAKE) => view! { <Lump snake /> <Tell /> }.into_any(),
        Flourish::OnBody(snake) => view! { <Lump snake /> }.into_any(),
        Flourish::SidePanel => view! { <SidePanel /> }.into_any(),
        Flourish::Gamepads(send) => {
            gamepads::listen(send);
            ().into_any()
        }
    }
}
