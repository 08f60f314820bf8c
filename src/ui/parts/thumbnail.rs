//! A small picture of a position. It has a few paths, however much is on the board.

use std::iter::repeat;

use leptos::prelude::*;

use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Cell, Role, Scene, Size};

/// Each of its paths has a class, and goes through the corners of cells.
#[derive(Clone, PartialEq, Eq)]
pub struct Sketch {
    size: Size,
    paths: Vec<(&'static str, String)>,
}

impl Sketch {
    pub fn of(scene: &Scene) -> Self {
        let fixtures = |is_solid: bool| {
            let all = scene.board.fixtures().iter();
            all.filter(move |it| (it.kind.role == Role::Solid) == is_solid).map(|it| it.cell)
        };
        let things = [
            ("walls", line(fixtures(true))),
            ("portals", dots(fixtures(false))),
            ("foods", dots(scene.foods.iter().copied())),
        ];
        let classes: &[&str] = match scene.snakes.len() {
            2..=MOST_SNAKES => &["snake first", "snake second", "snake third", "snake fourth"],
            _ => &["snake"],
        };
        let classes = classes.iter().chain(repeat(&"snake second"));
        let snakes = classes.zip(&scene.snakes).map(|(&class, it)| (class, line(it.cells())));
        Self { size: scene.board.size(), paths: things.into_iter().chain(snakes).collect() }
    }

    /// Its walls alone.
    pub fn of_ground(scene: &Scene) -> Self {
        let mut sketch = Self::of(scene);
        sketch.paths.retain(|&(class, _)| class == "walls");
        sketch
    }
}

pub fn dots(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|Cell { x, y }| format!("M{x} {y}h0")).collect()
}

/// It breaks between cells that do not touch.
fn line(cells: impl Iterator<Item = Cell>) -> String {
    let mut last = None::<Cell>;
    let leg = |cell: Cell| match last.replace(cell) {
        Some(last) if last.distance(cell) == 1 => format!("L{} {}", cell.x, cell.y),
        _ => format!("M{} {}h0", cell.x, cell.y),
    };
    cells.map(leg).collect()
}

#[component]
pub fn Thumbnail(#[prop(into)] sketch: Signal<Option<Sketch>>) -> impl IntoView {
    let drawing = |Sketch { size: Size { cols, rows }, paths }| {
        let path = |(class, d)| view! { <path class=class d=d /> };
        view! {
            <svg viewBox=format!("-.5 -.5 {cols} {rows}")>
                <path class="ground" d=format!("M-.5-.5h{cols}v{rows}h-{cols}z") />
                {paths.into_iter().map(path).collect_view()}
            </svg>
        }
    };
    view! {
        <span class="thumbnail" aria-hidden="true">
            {move || sketch.get().map(drawing)}
        </span>
    }
}
