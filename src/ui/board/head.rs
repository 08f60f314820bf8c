//! The head. Its `.segment` jumps from cell to cell, and the browser slides the face in from the
//! last, so no script runs between steps. It is wide enough to hide the neck's end all the way.

use leptos::html::Div;
use leptos::prelude::*;

use super::face::Face;
use super::shape::{Head, transform, unturned};
use crate::browser::Animation;
use crate::engine::Direction;
use crate::ui::sprite::Sprite;

/// A double shows only while it glides.
const APPEAR: &str = r#"{"opacity": [1, 1]}"#;

/// In from the cell behind, for each way that it was heading. A turn takes half the step.
const SLIDES: [(Direction, &str); 3] = [
    (
        Direction::Right,
        r#"{"transform": ["translate(-100%) rotate(0)", "translate(-50%) rotate(0)", "none", "none"], "offset": [0, 0.05, 0.1, 1]}"#,
    ),
    (
        Direction::Up,
        r#"{"transform": ["translate(-100%) rotate(-90deg)", "translate(-50%) rotate(0)", "none", "none"], "offset": [0, 0.05, 0.1, 1]}"#,
    ),
    (
        Direction::Down,
        r#"{"transform": ["translate(-100%) rotate(90deg)", "translate(-50%) rotate(0)", "none", "none"], "offset": [0, 0.05, 0.1, 1]}"#,
    ),
];

#[component]
pub fn HeadView(
    head: Signal<Option<Head>>,
    face: Signal<Face>,
    class: &'static str,
    #[prop(optional)] is_double: bool,
) -> impl IntoView {
    let [whole, sliding] = [(); 2].map(|()| NodeRef::<Div>::new());
    let mut appear = Animation::new(APPEAR);
    let mut slides = SLIDES.map(|(heading, keyframes)| (heading, Animation::resting(keyframes)));
    Effect::new(move || {
        let (Some(whole), Some(sliding)) = (whole.get(), sliding.get()) else { return };
        // An absent head must stop too: the browser would run its animation on the main thread.
        let glide = head.get().and_then(|head| Some((head.glide?, head.segment.entered)));
        let duration_ms = glide.map(|(glide, _)| glide.duration_ms);
        let was_heading = match glide.map(|(glide, now)| unturned(glide.from.entered, now)) {
            Some(heading @ (Direction::Up | Direction::Down)) => heading,
            _ => Direction::Right,
        };
        appear.play(&whole, duration_ms.filter(|_| is_double));
        for (heading, slide) in &mut slides {
            slide.play(&sliding, duration_ms.filter(|_| *heading == was_heading));
        }
    });

    let classes = move |Head { segment, faces, .. }| {
        let (heading, faces) = (segment.entered.name(), unturned(faces, segment.entered).name());
        format!("{class} end heads-{heading} faces-{faces}")
    };
    let mood = move || <&str>::from(face.get().mood);
    let gaze = move || format!("rotate({0}deg) translate(8%) rotate(-{0}deg)", face.get().gaze);
    view! {
        <div
            node_ref=whole
            class=move || head.get().map_or("absent".into(), classes)
            data-x=move || head.get().map(|head| head.segment.cell.x)
            data-y=move || head.get().map(|head| head.segment.cell.y)
            style:transform=move || head.get().map(|head| transform(head.segment))
        >
            <div node_ref=sliding class="face" data-mood=mood>
                <div class="shaded">
                    <Sprite href="#snake-head" />
                </div>
                // Apart from the rest, which then need not be styled again when they move.
                <Sprite href="#snake-pupils" class="drawing pupils" style:transform=gaze />
            </div>
        </div>
    }
}
