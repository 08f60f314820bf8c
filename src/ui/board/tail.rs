//! The tail. Each of its cells is a window on one long tapered strip, which slides a cell along on
//! every step, or in a bend turns a quarter about the corner.

use leptos::html::Div;
use leptos::prelude::*;

use super::shape::{Pipe, transform};
use crate::browser::Animation;
use crate::engine::Direction;
use crate::ui::button::Sprite;

const SLIDE: &str = r#"{"transform": ["translate(-100%)", "none", "none"]}"#;
const TURN: &str = r#"{"transform": ["rotate(-90deg)", "none", "none"]}"#;

#[component]
pub fn TailCell(
    /// With how long it glides, if it does.
    cell: Memo<Option<(Pipe, Option<u32>)>>,
    class: String,
) -> impl IntoView {
    let pipe = move || cell.get().map(|(pipe, _)| pipe);
    let is_bend = move || pipe().is_some_and(|pipe| pipe.turn() != Direction::Right);

    let strip = NodeRef::<Div>::new();
    let (mut slide, mut turn) = (Animation::resting(SLIDE), Animation::resting(TURN));
    Effect::new(move || {
        if let (Some((_, glide_ms)), Some(strip)) = (cell.get(), strip.get()) {
            slide.play(&strip, glide_ms.filter(|_| !is_bend()));
            turn.play(&strip, glide_ms.filter(|_| is_bend()));
        }
    });

    let classes =
        move |pipe: Pipe| format!("{class} end leads-{}{}", pipe.turn().name(), pipe.gap_class());
    let href = Memo::new(move |_| if is_bend() { "#tail-bend" } else { "#tail-straight" });
    view! {
        <div
            class=move || pipe().map_or("absent".into(), &classes)
            data-x=move || pipe().map(|pipe| pipe.segment.cell.x)
            data-y=move || pipe().map(|pipe| pipe.segment.cell.y)
            style:transform=move || pipe().map(|pipe| transform(pipe.segment))
        >
            <div class="window">
                <div node_ref=strip class="strip">
                    <Sprite href />
                </div>
            </div>
        </div>
    }
}
