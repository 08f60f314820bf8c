//! The map as text, to copy, or to change and apply. What is typed stays with the draft.

use leptos::html::Textarea;
use leptos::prelude::*;

use super::hooks::use_draft;
use crate::editor::Draft;
use crate::play::Notice;
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::Controller;
use crate::ui::words::say;

#[component]
pub fn MapText(
    refusal: RwSignal<Option<Notice>>,
    #[prop(into)] on_apply: Callback<()>,
) -> impl IntoView {
    let controller: Controller = expect_context();
    let text = use_draft(|draft| draft.typed().map_or_else(|| draft.map().to_string(), Into::into));
    let field = NodeRef::<Textarea>::new();
    // Setting it as it is typed would move the caret, and break an input method's word.
    Effect::new(move || {
        if let Some(field) = field.get().filter(|field| field.value() != *text.read()) {
            field.set_value(&text.read());
        }
    });
    Effect::watch(move || text.track(), move |(), _, _| refusal.set(None), false);
    let has_typed = use_draft(|draft| draft.typed().is_some());
    view! {
        <div class="drawer map-text">
            <textarea
                node_ref=field
                id="map-text"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                aria-label=say(Text::Notation)
                on:input=move |event| controller.edit(|draft| draft.type_text(&event_target_value(&event)))
            ></textarea>
            <p class="hint">{say(Text::Legend)}</p>
            <Button
                action="map-discard"
                label=Text::DropTyped
                icon="#icon-bin"
                on_press=move || controller.edit(Draft::forget_text)
                attr:hidden=move || !has_typed.get()
            />
            <Button action="map-apply" class="button primary" label=Text::Apply on_press=on_apply />
        </div>
    }
}
