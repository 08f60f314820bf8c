//! The map's name, undo and redo, and the way out.

use leptos::prelude::*;

use super::hooks::use_draft;
use crate::editor::Draft;
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::Controller;
use crate::ui::words::say;

#[component]
pub fn TitleBar() -> impl IntoView {
    let controller: Controller = expect_context();
    let name = use_draft(|draft| draft.map().name().to_owned());
    let history = use_draft(|draft| (draft.can_undo(), draft.can_redo()));
    let field = NodeRef::<leptos::html::Input>::new();
    // A name is kept trimmed, and must not take away the space that has just been typed.
    Effect::new(move || {
        let name = name.get();
        field
            .get()
            .filter(|it| it.value().trim() != name)
            .into_iter()
            .for_each(|it| it.set_value(&name));
    });
    view! {
        <div class="title-bar">
            <input
                node_ref=field
                type="text"
                name="map-name"
                maxlength="30"
                autocomplete="off"
                aria-label=say(Text::MapName)
                placeholder=say(Text::UnnamedMap)
                on:input=move |event| controller.edit(|draft| draft.rename(&event_target_value(&event)))
            />
            <Button
                action="undo"
                label=Text::Undo
                icon="#icon-undo"
                on_press=move || controller.edit(Draft::undo)
                attr:aria-disabled=move || (!history.get().0).to_string()
            />
            <Button
                action="redo"
                label=Text::Redo
                icon="#icon-undo"
                on_press=move || controller.edit(Draft::redo)
                attr:aria-disabled=move || (!history.get().1).to_string()
            />
            <Button action="leave" label=Text::Leave icon="#icon-close" on_press=move || controller.close_editor() />
        </div>
    }
}
