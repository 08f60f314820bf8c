//! The whole page, and the contexts that its parts share.

use crate::play::Session;
use crate::text::Text;
use leptos::prelude::*;

use super::alert::Alert;
use super::announcer::Announcer;
use super::board::{Board, Painter, Picture};
use super::card::Card;
use super::controller::Controller;
use super::hud::Hud;
use super::input;
use super::live::live;
use super::menu::Menu;
use super::pad::Pad;
use super::state::State;
use super::tray::Tray;
use super::words::say;
use crate::browser::{self, BrowserHost, page};

#[component]
pub fn App() -> impl IntoView {
    let session = Session::new(Box::new(BrowserHost), Box::new(browser::LocalStorage));
    let state = State::new(&session);
    let picture = Picture::new();
    let controller = Controller::new(session, state, Painter::new(picture));
    provide_context(state);
    provide_context(picture);
    provide_context(controller);

    // `size=fit` measures the stand-in from index.html, so that goes only afterwards.
    input::open_address(controller);
    page::tell("#stand-in", "remove");
    input::install(controller, state);

    view! {
        <main
            class="app"
            on:contextmenu=|event| page::forbid_outside_fields(&event)
            style=("--cols", live(move || state.summary.read().setup.cols()))
            style=("--rows", live(move || state.summary.read().setup.rows()))
        >
            <h1 class="unseen">{say(Text::Title)}</h1>
            <Hud />
            <Alert in_menu=false />
            <div class="stage">
                <Board />
                <Card />
            </div>
            <Tray />
            <Pad />
            <Announcer />
        </main>
        <Menu />
    }
}
