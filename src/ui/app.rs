//! The whole page, and the contexts that its parts share.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::alert::{Notices, PageAlerts};
use super::board::{Board, BoardState};
use super::card::Card;
use super::celebration::Celebration;
use super::controller::Controller;
use super::editor::Editor;
use super::guide::GuideOffer;
use super::hooks::{
    provide_common_memos, say, use_guided, use_language, use_preferences, use_session, use_summary,
};
use super::hud::Hud;
use super::input;
use super::keeping::look_after_storage;
use super::live_region::{Announcements, LiveRegion};
use super::menu::{Menu, MenuState};
use super::pad::{HeldKeys, Pad};
use super::side_panel::SidePanel;
use super::status_bar::StatusBar;
use super::versus::Introductions;
use crate::browser::page;
use crate::play::{Notice, Session};
use crate::text::Text;

/// The session has opened the address already.
#[component]
pub fn App(session: Session) -> impl IntoView {
    provide_context(BoardState::new());
    provide_context(MenuState::default());
    provide_context(HeldKeys::default());
    provide_context(Notices::default());
    provide_context(Announcements::default());
    let controller = Controller::new(session);
    provide_context(controller);
    provide_common_memos();

    controller.follow_events();
    page::remove_stand_in();
    input::listen();
    look_after_storage();
    let has_no_records = controller.read(|session| session.store().profile().records.is_empty());
    if has_no_records && page::is_on_ios_home_screen() == Some(true) {
        expect_context::<Notices>().show(Notice::OwnStorage);
    }

    let (preferences, language) = (use_preferences(), use_language());
    let is_editing = use_session(Session::is_editing);
    let world =
        use_session(|session| session.challenge().filter(|_| !session.is_editing())?.palette());
    Effect::new(move || page::apply(&preferences.read(), language.get(), world.get()));

    view! {
        <Show when=move || is_editing.get() fallback=GameScreen>
            <Editor />
        </Show>
        <Menu />
    }
}

#[component]
fn GameScreen() -> impl IntoView {
    let (summary, is_guided) = (use_summary(), use_guided());
    let has_two_pads =
        use_session(|session| session.round().has_two_people() && page::has_touch_screen());

    // A long press must not open the browser's menu, except where there is text to copy.
    let on_context_menu = |event: MouseEvent| {
        if page::closest(&event, "input").is_none() {
            event.prevent_default();
        }
    };

    view! {
        <main
            class="app"
            class:versus=move || summary.read().standing.is_some()
            class:two-pads=has_two_pads
            style=("--cols", move || summary.read().setup.cols().to_string())
            style=("--rows", move || summary.read().setup.rows().to_string())
            on:contextmenu=on_context_menu
        >
            <h1 class="unseen">{say(Text::Title)}</h1>
            <Show when=move || !is_guided.get()>
                <GuideOffer />
            </Show>
            <Hud />
            <PageAlerts />
            <div class="stage">
                <Board />
                <Show when=move || summary.read().standing.is_some()>
                    <Introductions />
                </Show>
                <Card />
                <Celebration />
            </div>
            <StatusBar />
            <SidePanel />
            <Pad person=0 />
            <Show when=move || has_two_pads.get()>
                <Pad person=1 />
            </Show>
            <LiveRegion />
        </main>
    }
}
