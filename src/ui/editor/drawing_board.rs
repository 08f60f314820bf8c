//! The map, drawn on by a pointer, or by a cursor that the arrow keys move.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::hooks::use_draft;
use crate::browser::page;
use crate::editor::{Draft, Symmetry, Tool};
use crate::engine::{Cell, Direction, Mark};
use crate::text::{Message, Text, phrase};
use crate::ui::board::{StillScene, Tile};
use crate::ui::state::{Controller, use_fruit};
use crate::ui::words::{say, text};

/// More would only bury the map.
const MOST_FAULTS: usize = 40;

#[component]
pub fn DrawingBoard(zoom: RwSignal<u8>) -> impl IntoView {
    let controller: Controller = expect_context();
    let [window, board] = [(); 2].map(|()| NodeRef::<Div>::new());
    let drawn = use_draft(|draft| (*draft.map(), draft.params()));
    let brush = use_draft(|draft| (draft.tool, draft.symmetry));
    let scene = Memo::new(move |_| drawn.with(|(map, params)| map.scene(params)));
    let faults = Memo::new(move |_| drawn.with(|(map, params)| map.faults(params)));
    let size = move || drawn.read().0.size();

    let wanted_cursor = RwSignal::new(drawn.read_untracked().0.head());
    let cursor = Memo::new(move |_| {
        let Cell { x, y } = wanted_cursor.get();
        Cell { x: x.min(size().cols - 1), y: y.min(size().rows - 1) }
    });
    let on_key = move |event: KeyboardEvent| {
        let (key, from) = (event.key().to_ascii_lowercase(), cursor.get());
        let way =
            Direction::ALL.into_iter().find(|way| key.strip_prefix("arrow") == Some(way.name()));
        let to = way.and_then(|way| size().inside(from, way)).unwrap_or(from);
        match (key.as_str(), way) {
            (_, Some(_)) if !event.shift_key() => {}
            (_, Some(_)) => {
                controller.edit(|draft| [from, to].into_iter().for_each(|it| draft.draw_to(it)))
            }
            (" " | "enter", _) if !event.repeat() => controller.edit(|draft| {
                draft.draw_to(from);
                draft.lift();
            }),
            _ => return,
        }
        event.prevent_default();
        wanted_cursor.set(to);
    };
    let lift = move || controller.edit(Draft::lift);
    let on_key_up = move |event: KeyboardEvent| {
        if event.key() == "Shift" {
            lift();
        }
    };

    // The pointer that draws, and where it last was.
    let held = StoredValue::new(None);
    let follow = move |event: &PointerEvent| {
        let at = (event.client_x(), event.client_y());
        let (Some((_, from)), Some(window), Some(board)) =
            (held.get_value(), window.get(), board.get())
        else {
            return;
        };
        held.set_value(Some((event.pointer_id(), at)));
        if brush.get().0 == Tool::Hand {
            let (x, y): (i32, i32) = from;
            return window.scroll_by_with_x_and_y((x - at.0).into(), (y - at.1).into());
        }
        let room = board.get_bounding_client_rect();
        let along = |at: i32, start: f64, span: f64, cells: u8| {
            (((f64::from(at) - start) / span * f64::from(cells)) as u8).min(cells - 1)
        };
        let x = along(at.0, room.x(), room.width(), size().cols);
        let cell = Cell { x, y: along(at.1, room.y(), room.height(), size().rows) };
        if cell != cursor.get() || from == at {
            wanted_cursor.set(cell);
            controller.edit(|draft| draft.draw_to(cell));
        }
    };
    let is_held = move |event: &PointerEvent| {
        held.get_value().is_some_and(|(id, _)| id == event.pointer_id())
    };
    let cancel = move || {
        held.set_value(None);
        controller.edit(Draft::cancel_stroke);
    };
    let is_by_finger = StoredValue::new(false);
    let on_down = move |event: PointerEvent| {
        let is_finger = event.pointer_type() == "touch";
        if held.get_value().is_some() {
            // A hand that rests on the board leaves a pen alone, and a pen takes over from it.
            if is_finger && !is_by_finger.get_value() {
                return;
            }
            cancel();
            // Two fingers mean to pinch or to pan, and not to draw.
            if is_finger {
                return;
            }
        }
        is_by_finger.set_value(is_finger);
        if let Some(board) = board.get().filter(|_| event.button() == 0) {
            let _ = board.set_pointer_capture(event.pointer_id());
            held.set_value(Some((event.pointer_id(), (event.client_x(), event.client_y()))));
            follow(&event);
        }
    };
    let on_move = move |event: PointerEvent| {
        if is_held(&event) {
            follow(&event);
        }
    };
    let on_up = move |event: PointerEvent| {
        if is_held(&event) {
            held.set_value(None);
            lift();
        }
    };
    // The browser has taken it for a palm, or for a gesture of its own.
    let on_cancel = move |event: PointerEvent| {
        if is_held(&event) {
            cancel();
        }
    };

    // The cursor stays in view, and a zoom closes in on it.
    Effect::new(move |zoom_before: Option<u8>| {
        cursor.track();
        if held.get_value().is_none() {
            page::scroll_to("#board .cursor", zoom_before != Some(zoom.get()));
        }
        zoom.get()
    });
    let axes = move || match brush.get().1 {
        Symmetry::Off => "",
        Symmetry::LeftAndRight => "across",
        Symmetry::TopAndBottom => "down",
        Symmetry::FourWays | Symmetry::HalfTurn => "across down",
    };
    let fault_cells = move || faults.get().into_iter().take(MOST_FAULTS).map(|fault| fault.cell);
    view! {
        <div node_ref=window class="stage" style=("--zoom", move || zoom.get().to_string())>
            <div
                node_ref=board
                id="board"
                class="board"
                role="application"
                tabindex="0"
                aria-label=say(Text::EditorKeys)
                data-cols=move || size().cols
                data-rows=move || size().rows
                data-walls=move || if drawn.read().1.walls { "on" } else { "off" }
                data-step="0"
                data-heading=move || drawn.read().0.heading().name()
                data-state="ready"
                data-axes=axes
                on:keydown=on_key
                on:keyup=on_key_up
                on:blur=move |_| lift()
                on:pointerdown=on_down
                on:pointermove=on_move
                on:pointerup=on_up
                on:pointercancel=on_cancel
            >
                <StillScene scene fruit=use_fruit().into() />
                <div class="layer">
                    <For each=fault_cells key=|cell| *cell let(cell)>
                        <Tile class="fault" cell />
                    </For>
                    <div class="tile cursor" style:translate=move || format!("{}00% {}00%", cursor.get().x, cursor.get().y)></div>
                </div>
            </div>
        </div>
        <p
            class="unseen"
            aria-live="polite"
            {..text(move || describe(cursor.get(), drawn.read().0.mark(cursor.get())))}
        ></p>
    }
}

fn describe(cell: Cell, mark: Mark) -> Message {
    let what = match mark {
        Mark::Open => Text::OpenCell,
        Mark::Wall => Text::WallTool,
        Mark::Food => Text::FoodTool,
        Mark::Head(_) => Text::StartTool,
        Mark::Portal(_) => Text::PortalTool,
    };
    phrase::at_row_and_column(cell.y + 1, cell.x + 1, what)
}
