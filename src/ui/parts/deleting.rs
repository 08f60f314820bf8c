//! Delete, and Undo. A deleted row keeps its place, so a second tap meets nothing.

use leptos::html::Div;
use leptos::prelude::*;

use crate::browser::page;
use crate::text::Text;
use crate::ui::parts::Button;

/// What has been deleted while a list is open, by id.
pub struct Deleted<T>(RwSignal<Vec<(u64, T)>>);

// A derive would ask the same of `T`.
impl<T> Clone for Deleted<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Deleted<T> {}

impl<T: Clone + Send + Sync + 'static> Deleted<T> {
    pub fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn all(self) -> Vec<T> {
        self.0.get().into_iter().map(|(_, thing)| thing).collect()
    }

    pub fn has(self, id: u64) -> bool {
        self.0.read().iter().any(|&(deleted, _)| deleted == id)
    }

    pub fn add(self, id: u64, thing: Option<T>) {
        self.0.write().extend(thing.map(|thing| (id, thing)));
    }

    pub fn take(self, id: u64) -> Option<T> {
        self.0.write().extract_if(.., |(deleted, _)| *deleted == id).next().map(|(_, thing)| thing)
    }
}

/// A row's buttons: Delete, and then its children.
#[component]
pub fn Deletable(
    #[prop(into)] is_deleted: Signal<bool>,
    #[prop(into)] on_delete: Callback<()>,
    #[prop(into)] on_undo: Callback<()>,
    children: Children,
) -> impl IntoView {
    let buttons = NodeRef::<Div>::new();
    let is_deleted = Memo::new(move |_| is_deleted.get());
    // The button that was pressed has gone, once the page has followed.
    let keep_focus = move || {
        if let Some(last) =
            buttons.try_get_untracked().flatten().and_then(|it| it.last_element_child())
        {
            page::focus(&last);
        }
    };
    Effect::watch(move || is_deleted.get(), move |_, _, _| queue_microtask(keep_focus), false);
    view! {
        <div node_ref=buttons class="row-buttons" class:deleted=is_deleted>
            <Button action="delete" label=Text::Delete icon="#icon-bin" on_press=on_delete />
            {children()}
            <Show when=move || is_deleted.get()>
                <Button
                    action="undo-delete"
                    class="button primary stacked"
                    label=Text::Undo
                    on_press=on_undo
                />
            </Show>
        </div>
    }
}
