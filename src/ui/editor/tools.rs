//! The tools, the mirror and the zoom.

use leptos::prelude::*;

use super::hooks::use_draft;
use crate::editor::{Symmetry, Tool};
use crate::text::{Joint, Text, phrase};
use crate::ui::parts::Button;
use crate::ui::state::Controller;
use crate::ui::words::{say, text};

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
    let in_hand = use_draft(|draft| draft.tool);
    let symmetry = use_draft(|draft| draft.symmetry);
    let size = use_draft(|draft| draft.map().size());
    let button = move |(tool, action, label, icon): (Tool, &'static str, Text, &'static str)| {
        let pressed = Signal::derive(move || in_hand.get() == tool);
        let on_press = move || controller.edit(|draft| draft.tool = tool);
        view! { <Button action class="tool" icon label pressed on_press /> }
    };
    let mirror_label = Signal::derive(move || label_of(symmetry.get()).into());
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
                label=Text::Zoom
                detail=Signal::derive(move || format!("{}×", zoom.get()).into())
                on_press=zoom_on
            />
            <Show when={move || zoom.get() > 1}>{button((Tool::Hand, "hand", Text::HandTool, "#icon-move"))}</Show>
        </div>
    }
}

/// How the tool in hand works, or the keys while they are in use.
#[component]
pub fn Tip() -> impl IntoView {
    let tool = use_draft(|draft| draft.tool);
    let has_portals_left = use_draft(|draft| draft.map().next_portal().is_some());
    let tip = move || match tool.get() {
        Tool::Wall => Text::WallTip,
        Tool::Eraser => Text::EraserTip,
        Tool::Food => Text::FoodTip,
        Tool::Start => Text::StartTip,
        Tool::Portal if !has_portals_left.get() => Text::PortalsUsedUp,
        Tool::Portal => Text::PortalTip,
        Tool::Hand => Text::HandTip,
    };
    view! {
        <p class="note for-pointer" class:urgent={move || tip() == Text::PortalsUsedUp} {..text(tip)}></p>
        <p class="note for-keys">{say(Text::EditorKeys)}</p>
    }
}

/// Tells a screen reader what the keys for a tool and for the mirror have done.
#[component]
pub fn BrushNews() -> impl IntoView {
    let brush = use_draft(|draft| (draft.tool, draft.symmetry));
    let words = move || {
        let (tool, symmetry) = brush.get();
        let name = TOOLS.iter().find(|it| it.0 == tool).map_or(Text::HandTool, |it| it.2);

        let mirror = (symmetry != Symmetry::Off)
            .then(|| phrase::rule_of(Text::NoSymmetry, label_of(symmetry)));
        Joint::Sentence.join([phrase::tool_in_hand(name)].into_iter().chain(mirror))
    };
    view! { <p class="spoken" aria-live="polite" {..text(words)}></p> }
}

const fn label_of(symmetry: Symmetry) -> Text {
    match symmetry {
        Symmetry::Off => Text::NoSymmetry,
        Symmetry::LeftAndRight => Text::LeftAndRight,
        Symmetry::TopAndBottom => Text::TopAndBottom,
        Symmetry::FourWays => Text::FourWays,
        Symmetry::HalfTurn => Text::HalfTurn,
    }
}
