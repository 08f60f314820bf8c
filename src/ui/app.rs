//! The whole page, and the contexts that its parts share.

use leptos::prelude::*;

use super::board::BoardState;
use super::game::{FlairSpot, GameScreen};
use super::input;
use super::later::{Part, fetch_what_is_wanted};
use super::menu::Menu;
use super::parts::{Button, Waiting, look_after_storage};
use super::state::{
    Announcements, Arrivals, Controller, Flourish, Inputs, MenuState, Notices, OpenDrawer,
    provide_summary, use_preferences, use_session,
};
use crate::browser::page;
use crate::play::{Notice, Screen, Session};
use crate::text::{Text, Words};
use crate::ui::words::Wording;

/// The session has opened the address already, with the `parts` that this needed.
#[component]
pub fn App(session: Session, words: Words, arrivals: Arrivals, parts: Vec<Part>) -> impl IntoView {
    let wording = Wording::new(words);
    provide_context(wording);
    provide_context(arrivals);
    provide_context(BoardState::new());
    provide_context(MenuState::default());
    provide_context(OpenDrawer::default());
    provide_context(Inputs::default());
    provide_context(Notices::default());
    provide_context(Announcements::default());
    let controller = Controller::new(session);
    provide_context(controller);
    provide_summary();

    controller.follow_events();
    page::remove_stand_in();
    let on_gamepad = input::listen();
    look_after_storage();
    fetch_what_is_wanted(parts);
    let has_no_records = controller.read(|session| session.store().profile().records.is_empty());
    if has_no_records && page::is_on_ios_home_screen() == Some(true) {
        expect_context::<Notices>().show(Notice::OwnStorage);
    }

    let (preferences, words) = (use_preferences(), wording.0.follow(Words::clone));
    let screen = use_session(Session::screen);
    let world = use_session(|session| {
        let stage = session.play().plan().challenge().filter(|_| session.screen() == Screen::Game);
        Some(stage?.world()?.palette())
    });
    Effect::new(move || page::apply(&preferences.read(), &words.read(), world.get()));
    let has_editor = arrivals.editor.follow(Option::is_some);
    let showing =
        Memo::new(move |_| (screen.get(), screen.get() == Screen::Editor && has_editor.get()));
    // What had the focus has gone with the last screen.
    Effect::watch(move || showing.get(), |_, _, _| queue_microtask(page::focus_board), false);

    let shown = move || {
        match (showing.get(), arrivals.editor.peek(|&it| it)) {
        ((Screen::Game, _), _) => view! { <GameScreen /> }.into_any(),
        ((Screen::Editor, _), Some(editor)) => editor(),
        ((Screen::Editor, _), None) => view! {
            <main class="no-editor">
                <Waiting class="pill" />
                <Button action="leave" label=Text::Leave on_press=move || controller.close_editor() />
            </main>
        }
        .into_any(),
    }
    };
    view! {
        {shown}
        <Menu />
        <FlairSpot at=Flourish::Gamepads(on_gamepad) />
    }
}
