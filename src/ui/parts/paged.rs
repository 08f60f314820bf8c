//! A list can hold thousands, so it starts with a few rows and grows on request.

use std::hash::Hash;

use leptos::prelude::*;

use crate::play::Session;
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::use_session;
use crate::ui::words::say;

const FIRST_ROWS: usize = 20;
const MORE_ROWS: usize = 100;

#[component]
pub fn PagedList<Row>(
    id: &'static str,
    heading: Text,
    /// At least so many from the top, if there are as many.
    first: impl Fn(&Session, usize) -> Vec<Row> + Send + Sync + 'static,
    row: impl Fn(Row) -> AnyView + Clone + Send + 'static,
) -> impl IntoView
where
    Row: Clone + Eq + Hash + Send + Sync + 'static,
{
    let (shown, set_shown) = signal(FIRST_ROWS);
    // One more than is shown, to know whether there are more.
    let rows = use_session(move |session| first(session, shown.get() + 1));
    let shown_rows = move || rows.get().into_iter().take(shown.get());
    let has_more = move || rows.read().len() > shown.get();
    view! {
        <section hidden=move || rows.read().is_empty()>
            <h2>{say(heading)}</h2>
            <ul id=id class="games">
                <For each=shown_rows key=Row::clone children=row />
            </ul>
            <Show when=has_more>
                <Button
                    action="more"
                    label=Text::ShowMore
                    on_press=move || *set_shown.write() += MORE_ROWS
                />
            </Show>
        </section>
    }
}
