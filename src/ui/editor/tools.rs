//! The tools, the mirror and the zoom.

use leptos::prelude::*;

use super::hooks::use_draft;
use crate::editor::{Symmetry, Tool};
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_language};

/// Each with its action, its label and its icon.
pub const TOOLS: [(Tool, &str, Text, &str); 5] = [
    (Tool::Wall, "wall", Text::WallTool, "#icon-wall"),
    (Tool::Eraser, "erase", Text::EraserTool, "#icon-eraser"),
    (Tool::Food, "food", Text::FoodTool, "#icon-food"),
    (Tool::Start, "start", Text::StartTool, "#icon-flag"),
    (Tool::Portal, "portal", Text::PortalTool, "#icon-portal"),
];
/// The closest zoom shows at least so many cells along the map's longer side.
const FEWEST_IN_VIEW: u8 = 7;

#[component]
pub fn Tools(zoom: RwSignal<u8>) -> impl IntoView {
    let controller: Controller = expect_context();
    let language = use_language();
    let in_hand = use_draft(|draft| draft.tool);
    let symmetry = use_draft(|draft| draft.symmetry);
    let size = use_draft(|draft| draft.map().size());
    let button = move |(tool, action, label, icon): (Tool, &'static str, Text, &'static str)| {
        let pressed = Signal::derive(move || in_hand.get() == tool);
        let on_press = move || controller.edit(|draft| draft.tool = tool);
        view! { <Button action class="tool" icon label=say(label) pressed on_press /> }
    };
    let mirror_label = Signal::derive(move || {
        language.get().say(match symmetry.get() {
            Symmetry::Off => Text::NoSymmetry,
            Symmetry::LeftAndRight => Text::LeftAndRight,
            Symmetry::TopAndBottom => Text::TopAndBottom,
            Symmetry::FourWays => Text::FourWays,
            Symmetry::HalfTurn => Text::HalfTurn,
        })
    });
    let zoom_on = move || {
        let closest = (size.get().cols.max(size.get().rows) / FEWEST_IN_VIEW).max(2);
        zoom.update(|zoom| *zoom = Some(*zoom * 2).filter(|&it| it <= closest).unwrap_or(1));
        if zoom.get() == 1 && in_hand.get() == Tool::Hand {
            controller.edit(|draft| draft.tool = Tool::Wall);
        }
    };
    view! {
        <div class="tool-row" role="group" aria-label=say(Text::Tools)>
            {TOOLS.map(button)}
        </div>
        <div class="tool-row slim">
            <Button
                action="mirror"
                class="tool"
                icon="#icon-mirror"
                label=mirror_label
                pressed=Signal::derive(move || symmetry.get() != Symmetry::Off)
                on_press=move || controller.edit(|draft| draft.symmetry = draft.symmetry.next())
            />
            <Button
                action="zoom"
                class="tool"
                icon="#icon-zoom"
                label=say(Text::Zoom)
                detail=Signal::derive(move || format!("{}×", zoom.get()))
                on_press=zoom_on
            />
            <Show when={move || zoom.get() > 1}>{button((Tool::Hand, "hand", Text::HandTool, "#icon-move"))}</Show>
        </div>
    }
}
