//! The page under the tabs.

use leptos::prelude::*;

use super::custom::CustomPage;
use super::gallery::Gallery;
use super::journey::JourneyPage;
use super::mixer::{MixerPage, mixer_form};
use super::puzzles::PuzzlesPage;
use super::records::RecordsPage;
use super::settings::SettingsPage;
use crate::play::Session;
use crate::ui::form::GameForm;
use crate::ui::parts::UnsavedWarning;
use crate::ui::state::{Controller, MenuState, Page};

#[component]
pub fn Pages() -> impl IntoView {
    let controller: Controller = expect_context();
    let menu: MenuState = expect_context();
    let page = menu.page.follow(|&page| page);
    // Made here, so that they survive a look at another page.
    let choice = controller.read(Session::menu_choice);
    let (form, mix) = (GameForm::new(&choice), mixer_form(choice.params.twists));
    let shown = move || match page.get() {
        Page::Game => view! { <Gallery /> }.into_any(),
        Page::Custom => view! { <CustomPage form /> }.into_any(),
        Page::Mixer => view! { <MixerPage form=mix /> }.into_any(),
        Page::Journey => view! { <JourneyPage /> }.into_any(),
        Page::Puzzles => view! { <PuzzlesPage /> }.into_any(),
        Page::Records => view! { <RecordsPage /> }.into_any(),
        Page::Settings => view! { <SettingsPage /> }.into_any(),
    };
    view! {
        <UnsavedWarning />
        {shown}
    }
}
