//! The tail. Each of its cells is a window on one long tapered strip, which slides a cell along on
//! every step, or in a bend turns a quarter about the corner.

use leptos::html::Div;
use leptos::prelude::*;

use super::shape::{Pipe, transform};
use crate::browser::Animation;
use crate::engine::Direction;
use crate::ui::sprite::Sprite;

const SLIDE: &str = r#"{"transform": ["translate(-100%)", "none", "none"], "offset": [0, 0.1, 1]}"#;
const TURN: &str = r#"{"transform": ["rotate(-90deg)", "none", "none"], "offset": [0, 0.1, 1]}"#;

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
        if let Some(strip) = strip.get() {
            let glide_ms = cell.get().and_then(|(_, glide_ms)| glide_ms);
            slide.play(&strip, glide_ms.filter(|_| !is_bend()));
            turn.play(&strip, glide_ms.filter(|_| is_bend()));
        }
    });

    let classes = move |pipe: Pipe| {
        let (heading, turn) = (pipe.segment.entered.name(), pipe.turn().name());
        format!("{class} end heads-{heading} leads-{turn}{}", pipe.gap_class())
    };
    view! {
        <div
            class=move || pipe().map_or("absent".into(), &classes)
            data-x=move || pipe().map(|pipe| pipe.segment.cell.x)
            data-y=move || pipe().map(|pipe| pipe.segment.cell.y)
            style:transform=move || pipe().map(|pipe| transform(pipe.segment))
        >
            <div class="window">
                <div node_ref=strip class="strip">
                    // The styles show one. That is cheaper than building another at each bend.
                    <div class="shaded">
                        <Sprite href="#tail-straight" class="drawing straight" />
                        <Sprite href="#tail-bend" class="drawing bend" />
                    </div>
                </div>
            </div>
        </div>
    }
}
