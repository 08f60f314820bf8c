//! Controls that are tied to a preference. Each takes effect, and is kept, at once.

use leptos::prelude::*;

use crate::profile::Preferences;
use crate::text::Message;
use crate::ui::state::{Controller, use_preferences};

/// One field of the preferences.
pub type Field<T> = fn(&mut Preferences) -> &mut T;

/// One value that a preference can have.
#[derive(Clone)]
pub struct Choice {
    /// The `value` of its `<input>`.
    pub value: &'static str,
    pub label: Message,
    pub checked: Signal<bool>,
    pub on_pick: Callback<()>,
}

/// A preference's value, and the way to change it.
pub fn use_preference<T>(field: Field<T>) -> (impl Fn() -> T + Copy, impl Fn(T) + Copy)
where
    T: Copy,
{
    let controller: Controller = expect_context();
    let preferences = use_preferences();
    let set = move |value| {
        controller.update(|session| {
            session.store_mut().change_preferences(|all| *field(all) = value);
        });
    };
    (move || *field(&mut preferences.get()), set)
}

pub fn use_choices<T>(
    field: Field<T>,
    options: &[(T, impl Clone + Into<Message>)],
    word: fn(T) -> &'static str,
) -> Vec<Choice>
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let (chosen, choose) = use_preference(field);
    let choice = |option: T, label: Message| Choice {
        value: word(option),
        label,
        checked: Signal::derive(move || chosen() == option),
        on_pick: Callback::new(move |()| choose(option)),
    };
    options.iter().map(|(option, label)| choice(*option, label.clone().into())).collect()
}
