//! The parts of the game's screen. `style/game/layout.css` gives each its place.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::board::Board;
use super::card::{CardOverBoard, Stage};
use super::celebration::Celebration;
use super::guide::GuideOffer;
use super::hud::Hud;
use super::kinds::{ArenaSlot, KindSlot};
use super::pad::Pad;
use super::spot::FlairSpot;
use super::status_bar::StatusBar;
use crate::browser::page;
use crate::text::Text;
use crate::ui::parts::{LiveRegion, PageAlerts, Waiting};
use crate::ui::state::{Flourish, Slot, use_guided, use_session};
use crate::ui::words::say;

#[component]
pub fn GameScreen() -> impl IntoView {
    let (setup, is_guided) = (use_session(|session| session.play().game().setup()), use_guided());
    let has_two_pads =
        use_session(|session| session.play().people() > 1 && page::has_touch_screen());
    let boss = use_session(|session| session.play().plan().boss().map(<&str>::from));
    let stage = Stage::new();
    let transform = move || {
        stage
            .way_made
            .get()
            .map(|way| format!("translateY({}px) scale({})", way.down_px, way.scale()))
    };

    // A long press must not open the browser's menu, except where there is text to copy.
    let on_context_menu = |event: MouseEvent| {
        if page::closest(&event, "input").is_none() {
            event.prevent_default();
        }
    };

    view! {
        <main
            class="app"
            class:versus=move || setup.read().lineup().is_versus()
            class:arena=move || setup.read().lineup().is_arena
            data-boss=boss
            class:two-pads=has_two_pads
            style=("--cols", move || setup.read().cols().to_string())
            style=("--rows", move || setup.read().rows().to_string())
            on:contextmenu=on_context_menu
        >
            <h1 class="unseen">{say(Text::Title)}</h1>
            <Show when=move || !is_guided.get()>
                <GuideOffer />
            </Show>
            <Hud />
            <PageAlerts />
            <Waiting class="alert floating" />
            <div node_ref=stage.room class="stage">
                <div class="playfield" style:transform=transform>
                    <Board />
                    <div style=("--scale", move || stage.way_made.get().map(|way| way.scale()))>
                        <ArenaSlot at=Slot::OverBoard />
                        <KindSlot at=Slot::OverBoard />
                    </div>
                </div>
                <CardOverBoard stage />
                <Celebration />
            </div>
            <StatusBar />
            <FlairSpot at=Flourish::SidePanel />
            <ArenaSlot at=Slot::ByPad />
            <KindSlot at=Slot::ByPad />
            <Pad seat=0 />
            <Show when=move || has_two_pads.get()>
                <Pad seat=1 />
            </Show>
            <LiveRegion class="unseen" />
        </main>
    }
}
