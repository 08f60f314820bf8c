//! A link pasted into the open page, and Back, which closes one thing at a time before it leaves.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::{address, history};
use crate::play::Screen;
use crate::ui::state::{Controller, MenuState, OpenDrawer, use_session};

/// What lies over the player's own game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Editor,
    Drawer,
    TestGame,
    Menu,
}

/// From the lowest.
fn use_layers() -> Memo<Vec<Layer>> {
    let (menu, OpenDrawer(drawer)): (MenuState, _) = (expect_context(), expect_context());
    let (is_in_menu, has_drawer) = (menu.is_open.follow(|&it| it), drawer.follow(Option::is_some));
    use_session(move |session| {
        let mut layers = match session.screen() {
            Screen::Editor if has_drawer.get() => vec![Layer::Editor, Layer::Drawer],
            Screen::Editor => vec![Layer::Editor],
            Screen::Game if session.play().plan().is_trial() => {
                vec![Layer::Editor, Layer::TestGame]
            }
            Screen::Game => Vec::new(),
        };
        layers.extend(is_in_menu.get().then_some(Layer::Menu));
        layers
    })
}

pub fn listen() {
    let (controller, menu): (Controller, MenuState) = (expect_context(), expect_context());
    let OpenDrawer(drawer) = expect_context();
    let layers = use_layers();
    let depth = StoredValue::new(history::depth());
    Effect::new(move || {
        history::deepen_to(layers.read().len() as u8);
        depth.set_value(history::depth());
    });
    window_event_listener(ev::popstate, move |_| {
        let before = std::mem::replace(&mut *depth.write_value(), history::depth());
        if history::depth().is_none_or(|now| Some(now) >= before) {
            return menu.close();
        }
        // This entry still has the address of the time when it was left.
        controller.show_address();
        match layers.get_untracked().last() {
            Some(Layer::Menu) => menu.close(),
            Some(Layer::Drawer) => drawer.set(None),
            Some(Layer::TestGame) => controller.open_editor(|_| ()),
            Some(Layer::Editor) => controller.close_editor(),
            None => history::leave(),
        }
    });
    window_event_listener(ev::hashchange, move |event| {
        if event.new_url() == address::whole() {
            controller.open_address();
        }
    });
}
