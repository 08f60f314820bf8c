//! Where the card goes, by one rule.
//!
//! It lies in the tallest band of rows that hold nothing that matters. If it is too tall for that, it
//! shrinks to a strip. If even the strip is, that goes to the top, and the board makes way. Only the
//! browser knows how tall the words are, so each form is tried and measured.

use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_resize_observer::use_resize_observer;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ResizeObserverEntry};

use crate::play::{Room, rows_in_use};
use crate::ui::reactive::LastingSignal;
use crate::ui::state::{MenuState, use_session};

const FORMS: [&str; 2] = ["whole", "strip"];
/// Round the card, for its lip and a little air.
const MARGINS: f64 = 8.0;

/// How the board makes way. Whole numbers spare the wasm the 8 KB that printing a float takes.
#[derive(Clone, Copy)]
pub struct Way {
    pub down_px: u32,
    per_mille: u32,
}

impl Way {
    pub fn scale(self) -> String {
        format!("{}.{:03}", self.per_mille / 1000, self.per_mille % 1000)
    }
}

#[derive(Clone, Copy)]
pub struct Stage {
    pub room: NodeRef<Div>,
    pub way_made: RwSignal<Option<Way>>,
    /// None until the first frame. To measure sooner would add its layout to the task that starts the page.
    size: LastingSignal<Option<(f64, f64)>>,
}

impl Stage {
    pub fn new() -> Self {
        let (room, size) = (NodeRef::<Div>::new(), LastingSignal::default());
        use_resize_observer(room, move |entries, _| {
            let rect = entries.last().map(ResizeObserverEntry::content_rect);
            size.set(rect.map(|rect| (rect.width(), rect.height())));
        });
        Self { room, way_made: RwSignal::default(), size }
    }
}

/// Returns the card's element. `contents` reads all that its size depends on.
pub fn keep_placed<T>(stage: Stage, contents: impl Fn() -> T + 'static) -> NodeRef<Div> {
    let card = NodeRef::<Div>::new();
    let board = use_session(|session| rows_in_use(session.play().game(), session.play().state()));
    let place = move || {
        let Some((rows, in_use)) = board.try_get_untracked() else { return };
        if let Some((card, room)) = card.get_untracked().zip(measure(stage, rows)) {
            stage.way_made.set(place_in(room, &in_use, &card));
        }
    };
    // A theme has a font of its own, and is changed in the menu.
    let is_in_menu = expect_context::<MenuState>().is_open.follow(|&is_open| is_open);
    let size = stage.size.follow(|&size| size);
    Effect::new(move || {
        let _ = (contents(), board.get(), is_in_menu.get(), card.get());
        if size.get().is_some() {
            // Once the page has followed, and before it is painted.
            queue_microtask(place);
        }
    });
    on_cleanup(move || _ = stage.way_made.try_set(None));
    card
}

fn measure(stage: Stage, rows: u8) -> Option<Room> {
    let room = stage.room.get_untracked()?;
    let board: HtmlElement = room.query_selector("#board").ok()??.unchecked_into();
    Some(Room {
        stage_height: room.client_height().into(),
        board_height: board.offset_height().into(),
        rows,
    })
}

/// Says how the board must make way, if it must.
fn place_in(room: Room, rows_in_use: &[u8], card: &HtmlElement) -> Option<Way> {
    let height_as = |form| {
        let _ = (card.set_attribute("data-form", form), card.remove_attribute("data-tight"));
        if card.scroll_height() > card.client_height() {
            let _ = card.set_attribute("data-tight", "");
        }
        f64::from(card.offset_height()) + MARGINS
    };

    let top = FORMS.into_iter().find_map(|form| room.place(rows_in_use, height_as(form)));
    let _ = HtmlElement::style(card)
        .set_property("top", &format!("{}px", top.unwrap_or(0.0).round() as i32));
    let (down, scale) = top.is_none().then(|| room.make_way(height_as("strip")))?;
    Some(Way { down_px: down.round() as u32, per_mille: (scale * 1000.0) as u32 })
}
