//! The page under the tabs.

use leptos::prelude::*;

use super::career::provide_career;
use super::friends::FriendsPage;
use super::home::HomePage;
use super::journey::JourneyPage;
use super::mixer::MixerPage;
use super::modes::ModesPage;
use super::prizes::PrizesPage;
use super::puzzles::PuzzlesPage;
use super::records::RecordsPage;
use super::settings::SettingsPage;
use super::versus::VersusPage;
use crate::play::Session;
use crate::ui::form::GameForm;
use crate::ui::parts::UnsavedWarning;
use crate::ui::state::{Controller, MenuState, Page};

#[component]
pub fn Pages() -> impl IntoView {
    let controller: Controller = expect_context();
    let menu: MenuState = expect_context();
    let page = menu.page.follow(|&page| page);
    provide_career();
    // Made here, so that it survives a look at another page.
    let form = GameForm::new(&controller.read(Session::menu_choice));
    let shown = move || match page.get() {
        Page::Home => view! { <HomePage /> }.into_any(),
        Page::Versus => view! { <VersusPage form /> }.into_any(),
        Page::Modes => view! { <ModesPage /> }.into_any(),
        Page::Prizes => view! { <PrizesPage /> }.into_any(),
        Page::Mixer => view! { <MixerPage form /> }.into_any(),
        Page::Journey => view! { <JourneyPage /> }.into_any(),
        Page::Puzzles => view! { <PuzzlesPage /> }.into_any(),
        Page::Friends => view! { <FriendsPage /> }.into_any(),
        Page::Records => view! { <RecordsPage /> }.into_any(),
        Page::Settings => view! { <SettingsPage /> }.into_any(),
    };
    view! {
        <UnsavedWarning />
        {shown}
    }
}
