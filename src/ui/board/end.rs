//! The head and the tail: the only parts of the snake that glide.
//!
//! The `.segment` itself jumps from cell to cell. The browser animates what is inside it from the
//! last cell to this one, so no script runs between steps.

use leptos::html::Div;
use leptos::prelude::*;

use super::shape::End;
use crate::browser::Animation;
use crate::engine::Direction;
use crate::ui::hooks::owned_memo;

const STRETCH: &str = r#"{"transform": ["scaleX(0)", "scaleX(1)"]}"#;
const SHRINK: &str = r#"{"transform": ["scaleX(1)", "scaleX(0)"]}"#;
/// A twin shows only while it glides.
const APPEAR: &str = r#"{"opacity": [1, 1]}"#;

/// In from the cell behind, for each way that it was heading. A turn takes the first half.
const SLIDES: [(Direction, &str); 3] = [
    (
        Direction::Right,
        r#"{"transform": ["translate(-100%) rotate(0)", "translate(-50%) rotate(0)", "none"]}"#,
    ),
    (
        Direction::Up,
        r#"{"transform": ["translate(-100%) rotate(-90deg)", "translate(-50%) rotate(0)", "none"]}"#,
    ),
    (
        Direction::Down,
        r#"{"transform": ["translate(-100%) rotate(90deg)", "translate(-50%) rotate(0)", "none"]}"#,
    ),
];

#[component]
pub fn SnakeEnd(end: RwSignal<Option<End>>, #[prop(optional)] is_tail: bool) -> impl IntoView {
    view! {
        <Glider end=owned_memo(move || end.get()) is_tail is_twin=false />
        <Glider end=owned_memo(move || end.get()?.twin()) is_tail is_twin=true />
    }
}

#[component]
fn Glider(end: Memo<Option<End>>, is_tail: bool, is_twin: bool) -> impl IntoView {
    let [whole, link, face] = [(); 3].map(|()| NodeRef::<Div>::new());

    let mut appear = Animation::new(APPEAR);
    let mut reach = Animation::new(if is_tail { SHRINK } else { STRETCH });
    let mut slides = SLIDES.map(|(heading, keyframes)| (heading, Animation::new(keyframes)));
    Effect::new(move || {
        let (Some(end), Some(whole), Some(link), Some(face)) =
            (end.get(), whole.get(), link.get(), face.get())
        else {
            return;
        };
        let duration_ms = end.glide.map(|glide| glide.duration_ms);
        let was_heading = match end.glide.map(|glide| end.unturned(glide.from.entered)) {
            Some(heading @ (Direction::Up | Direction::Down)) => heading,
            _ => Direction::Right,
        };
        appear.play(&whole, duration_ms.filter(|_| is_twin));
        reach.play(&link, duration_ms);
        for (heading, slide) in &mut slides {
            slide.play(&face, duration_ms.filter(|_| *heading == was_heading));
        }
    });

    let role = match (is_tail, is_twin) {
        (false, false) => "segment head",
        (false, true) => "twin",
        (true, false) => "segment tail",
        (true, true) => "twin tail",
    };
    view! {
        <div
            node_ref=whole
            class=move || end.get().map_or("absent".into(), |end| classes(end, role))
            data-x=move || end.get().map(|end| end.segment.cell.x)
            data-y=move || end.get().map(|end| end.segment.cell.y)
            style:transform=move || end.get().map(transform)
        >
            <div node_ref=link class="link"></div>
            <div node_ref=face class="face"></div>
        </div>
    }
}

fn classes(end: End, role: &str) -> String {
    let faces = end.unturned(end.faces).name();
    let leaps = end.leaps.map_or("nowhere", |leaps| end.unturned(leaps).name());
    format!("{role} tip faces-{faces} leaps-{leaps}{}", if end.is_alone { " alone" } else { "" })
}

/// A transform needs no layout. A twin beyond the top or left edge is at -1.
fn transform(end: End) -> String {
    let (x, y) = (end.segment.cell.x.cast_signed(), end.segment.cell.y.cast_signed());
    format!("translate({x}00%, {y}00%) rotate(calc({} * var(--quarter-turn)))", end.quarter_turns())
}
