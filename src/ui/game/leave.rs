//! The way back from a replay, a race or the autopilot's game.

use leptos::prelude::*;

use crate::play::Destination;
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::Controller;

#[component]
pub fn LeaveButton() -> impl IntoView {
    let controller: Controller = expect_context();
    let on_press = move || controller.go(Destination::OwnGame);
    view! { <Button action="leave" label=Text::Leave icon="#icon-close" on_press /> }
}
