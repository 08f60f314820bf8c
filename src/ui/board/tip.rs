//! The head and the tail: the only parts of the snake that glide.
//!
//! The `.segment` itself jumps from cell to cell. CSS animates what is inside it from the last cell
//! to this one, so no script runs between steps.

use leptos::prelude::*;
use snake::Direction;
use snake::engine::Segment;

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
    /// Words for the style sheet, all in one attribute so that every step changes the DOM alike.
    fn pose(self) -> String {
        let entered = self.segment.entered;
        let side = |other: Direction| match (4 + other as u8 - entered as u8) % 4 {
            1 => "right",
            3 => "left",
            _ => "ahead",
        };
        // An animation starts afresh only when its name changes, so steps take turns with two.
        let beat = match self.glides_after {
            None => "still",
            Some(_) if self.number.is_multiple_of(2) => "tick",
            Some(_) => "tock",
        };
        let (from, faces) = (side(self.glides_after.unwrap_or(entered)), side(self.faces));
        let body = if self.is_alone { "alone" } else { "joined" };
        format!("{} {beat} from-{from} faces-{faces} {body}", entered.name())
    }
}

#[component]
pub fn TipView(class: &'static str, tip: RwSignal<Option<Tip>>) -> Built {
    let text = move |of: fn(Tip) -> String| live(move || tip.get().map(of).unwrap_or_default());
    // A twin that stands beyond the top or left edge is at -1.
    let x: fn(Tip) -> String = |tip| tip.segment.cell.x.cast_signed().to_string();
    let y: fn(Tip) -> String = |tip| tip.segment.cell.y.cast_signed().to_string();
    let view = move || {
        view! {
            <div
                class=class
                data-x=text(x)
                data-y=text(y)
                data-pose=text(Tip::pose)
                data-leaps=text(|tip| tip.leaps.map_or("no", Direction::name).to_owned())
                style=("--x", text(x))
                style=("--y", text(y))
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
