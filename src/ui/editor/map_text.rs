//! The map as text, to copy, or to change and apply.

use leptos::html::Textarea;
use leptos::prelude::*;

use super::hooks::use_draft;
use crate::engine::SetupProblem;
use crate::play::Notice;
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::controller::Controller;
use crate::ui::hooks::say;

#[component]
pub fn MapText(refusal: RwSignal<Option<Notice>>) -> impl IntoView {
    let controller: Controller = expect_context();
    let text = use_draft(|draft| draft.map().to_string());
    let field = NodeRef::<Textarea>::new();
    Effect::watch(move || text.track(), move |(), _, _| refusal.set(None), false);
    let apply = move || {
        let typed = field.get().map(|field| field.value()).unwrap_or_default();
        controller.edit(|draft| {
            let fault = draft.paste(&typed).err();
            refusal.set(fault.map(|fault| Notice::Form(SetupProblem::Map(fault).into())));
        });
    };
    view! {
        <div class="drawer map-text">
            <textarea
                node_ref=field
                id="map-text"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                aria-label=say(Text::Notation)
                prop:value=text
            ></textarea>
            <p class="hint">{say(Text::Legend)}</p>
            <Button action="map-apply" class="button primary" label=say(Text::Apply) on_press=apply />
        </div>
    }
}
