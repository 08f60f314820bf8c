//! The head and the tail: the only parts of the snake that glide.
//!
//! The `.segment` itself jumps from cell to cell. CSS animates what is inside it from the last cell
//! to this one, so no script runs between steps.

use leptos::prelude::*;
use snake::engine::Segment;
use snake::{Cell, Direction};

use crate::ui::built::Built;
use crate::ui::live::{live, when};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tip {
    pub segment: Segment,
    /// Its place in the order the head laid segments.
    pub number: u32,
    /// The way it came into the cell before, if it glides from there.
    pub glides_after: Option<Direction>,
    /// It differs from the way in only for a head that turned into what killed it.
    pub faces: Direction,
    /// The way the body goes on, if that is over an edge or into a portal.
    pub leaps: Option<Direction>,
    /// A snake of one cell has no neck.
    pub is_alone: bool,
}

impl Tip {
    /// As a translation, which needs no layout. A twin beyond the top or left edge is at -1.
    fn place(self) -> String {
        let Cell { x, y } = self.segment.cell;
        format!("{}00% {}00%", x.cast_signed(), y.cast_signed())
    }

    /// All in one attribute, so that every step changes the DOM alike.
    fn classes(self, kind: &str) -> String {
        let entered = self.segment.entered;
        let side = |other: Direction| match (4 + other as u8 - entered as u8) % 4 {
            1 => "right",
            3 => "left",
            _ => "ahead",
        };
        // An animation starts afresh only when its name changes, so steps take turns with two.
        let beat = if self.number.is_multiple_of(2) { "tick" } else { "tock" };
        let motion = if self.glides_after.is_some() { "glide" } else { "jump" };
        let (from, faces) = (side(self.glides_after.unwrap_or(entered)), side(self.faces));
        let body = if self.is_alone { "alone" } else { "joined" };
        let (goes, leaps) = (entered.name(), self.leaps.map_or("nowhere", Direction::name));
        format!(
            "{kind} tip goes-{goes} leaps-{leaps} {motion}-{beat} from-{from} faces-{faces} {body}"
        )
    }
}

#[component]
pub fn TipView(kind: &'static str, tip: RwSignal<Option<Tip>>) -> Built {
    let text = move |of: fn(Tip) -> String| live(move || tip.get().map(of).unwrap_or_default());
    let classes = move || tip.get().map(|tip| tip.classes(kind)).unwrap_or_default();
    let view = move || {
        view! {
            <div
                class=live(classes)
                data-x=text(|tip| tip.segment.cell.x.to_string())
                data-y=text(|tip| tip.segment.cell.y.to_string())
                style:translate=text(Tip::place)
            >
                <div class="aim">
                    <div class="link" />
                    <div class="face" />
                </div>
            </div>
        }
    };
    when(move || tip.read().is_some(), view)
}
