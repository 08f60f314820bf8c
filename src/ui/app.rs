//! The whole page, and the contexts that its parts share.

use leptos::either::Either;
use leptos::prelude::*;

use super::board::BoardState;
use super::editor::Editor;
use super::game::GameScreen;
use super::input;
use super::menu::Menu;
use super::parts::look_after_storage;
use super::state::{
    Announcements, Controller, Inputs, MenuState, Notices, OpenDrawer, provide_common_memos,
    use_language, use_preferences, use_session,
};
use crate::browser::page;
use crate::play::{Notice, Screen, Session};

/// The session has opened the address already.
#[component]
pub fn App(session: Session) -> impl IntoView {
    provide_context(BoardState::new());
    provide_context(MenuState::default());
    provide_context(OpenDrawer::default());
    provide_context(Inputs::default());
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
    let screen = use_session(Session::screen);
    let world = use_session(|session| {
        session.play().plan().challenge().filter(|_| session.screen() == Screen::Game)?.palette()
    });
    Effect::new(move || page::apply(&preferences.read(), language.get(), world.get()));
    // What had the focus has gone with the last screen.
    Effect::watch(move || screen.get(), |_, _, _| queue_microtask(page::focus_board), false);

    let shown = move || match screen.get() {
        Screen::Game => Either::Left(view! { <GameScreen /> }),
        Screen::Editor => Either::Right(view! { <Editor /> }),
    };
    view! {
        {shown}
        <Menu />
    }
}
