//! The keys that steer, for each of two people, and the way to change them.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use crate::browser::language::in_capitals;
use crate::engine::Direction::{Down, Left, Right, Up};
use crate::play::input::{Key, Rebinding, label_of};
use crate::profile::{Control, KeyMap};
use crate::text::{Message, Text};
use crate::ui::form::Group;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, Inputs, use_preferences};
use crate::ui::words::{say, text};

#[derive(Clone, Default, PartialEq)]
enum Status {
    #[default]
    Idle,
    /// For a key. The words are why the last was refused.
    Waiting(Control, Option<Message>),
    /// With what the player should know of the change.
    Changed(Message),
}

fn change_keys(controller: Controller, change: impl Fn(&mut KeyMap)) {
    controller
        .update(|session| session.store_mut().change_preferences(|all| change(&mut all.keys)));
}

#[component]
pub fn SteeringKeys() -> impl IntoView {
    let controller: Controller = expect_context();
    let status = RwSignal::new(Status::Idle);
    let cluster = move |(person, name): (usize, Text)| {
        let key = |way| view! { <KeyButton control=(person, way) status /> };
        view! { <div class="cluster"><b>{say(name)}</b>{[Up, Left, Down, Right].map(key)}</div> }
    };
    let words = move || match status.get() {
        Status::Idle => Text::KeyboardLine.into(),
        Status::Waiting(_, None) => Text::PressAKey.into(),
        Status::Waiting(_, Some(words)) | Status::Changed(words) => words,
    };
    let reset = move || {
        change_keys(controller, |keys| *keys = KeyMap::default());
        status.set(Status::Idle);
    };
    view! {
        <Group label=Text::Keyboard class="steering-keys">
            {[(0, Text::BlueSnake), (1, Text::OrangeSnake)].map(cluster)}
            <p
                id="key-status"
                role="status"
                class:refused=move || matches!(*status.read(), Status::Waiting(_, Some(_)))
                {..text(words)}
            ></p>
            <Button action="reset-keys" label=Text::ResetKeys on_press=reset />
        </Group>
    }
}

#[component]
fn KeyButton(control: Control, status: RwSignal<Status>) -> impl IntoView {
    let controller: Controller = expect_context();
    let (caps, preferences) =
        (expect_context::<Inputs>().key_caps.follow(|&it| it), use_preferences());
    // A button that has the focus is blurred as it goes, when its signals have gone already.
    let is_waiting =
        move || matches!(status.try_get(), Some(Status::Waiting(it, _)) if it == control);
    let button = NodeRef::<html::Button>::new();
    let wait = move |_| {
        // Safari does not focus a button that is clicked.
        let _ = button.get().map(|button| button.focus());
        status.set(Status::Waiting(control, None));
    };
    let give_up = move || {
        if is_waiting() {
            status.set(Status::Idle);
        }
    };
    let take = move |event: KeyboardEvent| {
        let (place, label) = (event.code(), event.key());
        if !is_waiting() || label == "Tab" {
            return;
        }
        // Escape would close the menu too.
        event.prevent_default();
        let has_control = event.ctrl_key() || event.meta_key() || event.alt_key();
        let key = Key { place: &place, label: &label, has_control, ..Key::default() };
        let rebinding = key.rebinding(control, &preferences.read().keys);
        match rebinding {
            _ if label == "Escape" => give_up(),
            // The press that chose this button may still be held.
            _ if event.repeat() => {}
            Rebinding::Ignored => {}
            Rebinding::Refused(why) => status.set(Status::Waiting(control, Some(why))),
            Rebinding::Done(key, note) => {
                change_keys(controller, |keys| keys.set(control, key.clone()));
                status.set(note.map_or(Status::Idle, Status::Changed));
            }
        }
    };
    let name = move || in_capitals(&caps.get().name_of(&preferences.read().keys, control));
    view! {
        <button
            node_ref=button
            type="button"
            class="button"
            data-key=format!("{}-{}", control.0, control.1.name())
            aria-pressed=move || is_waiting().to_string()
            on:click=wait
            on:keydown=take
            on:blur=move |_| give_up()
        >
            <span class="unseen">{say(label_of(control))}</span>
            <span translate="no" {..text(move || if is_waiting() { "…".into() } else { name() })}></span>
        </button>
    }
}
