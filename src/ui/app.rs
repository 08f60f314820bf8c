//! The whole page, and the contexts that its parts share.

use leptos::prelude::*;
use snake::play::Session;
use snake::text::Text;

use super::alert::Alert;
use super::announcer::Announcer;
use super::board::{Board, Painter, Picture};
use super::card::Card;
use super::controller::Controller;
use super::hud::Hud;
use super::input;
use super::menu::Menu;
use super::pad::Pad;
use super::state::State;
use super::tray::Tray;
use super::words::{Words, language, say};
use crate::browser::{self, BrowserHost, page};

#[component]
pub fn App() -> impl IntoView {
    let session = Session::new(Box::new(BrowserHost), Box::new(browser::LocalStorage));
    let state = State::new(&session);
    let picture = Picture::new(session.round().game());
    let controller = Controller::new(session, state, Painter::new(picture));
    let browser_language = page::language();
    let chosen_language = move || state.preferences.read().language.unwrap_or(browser_language);
    provide_context(state);
    provide_context(picture);
    provide_context(controller);
    provide_context(Words(Signal::derive(chosen_language)));

    // `size=fit` measures the stand-in from index.html, so that goes only afterwards.
    input::open_address(controller);
    page::tell("#stand-in", "remove");
    input::install(controller, state);

    Effect::new(move || {
        page::set_attribute("lang", language().tag());
        page::set_attribute("data-theme", state.preferences.read().theme.name());
        page::set_attribute("data-pad", state.preferences.read().pad.name());
        document().set_title(language().say(Text::Title));
    });

    view! {
        <main
            class="app"
            on:contextmenu=|event| page::forbid_outside_fields(&event)
            style=("--cols", move || state.summary.read().setup.cols().to_string())
            style=("--rows", move || state.summary.read().setup.rows().to_string())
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
