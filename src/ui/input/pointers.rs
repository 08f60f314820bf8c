//! Passes every finger and mouse to the one [`Pointers`], and does as that says.

use leptos::ev::{self, PointerEvent, TouchEvent};
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::prelude::*;

use crate::browser::now;
use crate::browser::page::closest;
use crate::engine::{Cell, Direction};
use crate::play::input::{Pointer, Pointers, Target};
use crate::play::{Command, Session};
use crate::ui::state::{Controller, Inputs};

pub fn listen(send: Callback<Command>) {
    let controller: Controller = expect_context();
    let Inputs { held_keys, .. } = expect_context();
    let pointers = StoredValue::new(Pointers::default());
    let follow = move |commands: &[Command]| {
        held_keys.set(pointers.read_value().held_keys());
        commands.iter().for_each(|&command| send.run(command));
    };
    let forget = move |event: PointerEvent| {
        pointers.write_value().forget(event.pointer_id());
        follow(&[]);
    };

    window_event_listener(ev::pointerdown, move |event| {
        if event.button() != 0 {
            return forget(event);
        }
        // A finger is captured by its first key unless let go, and could not roll on.
        if let Some(key) = closest(&event, ".pad-key") {
            let _ = key.release_pointer_capture(event.pointer_id());
        }
        let play = controller.read(Session::play_number);
        let command = pointers.write_value().press(pointer_of(&event, seat_at(&event)), play);
        follow(command.as_slice());
    });
    window_event_listener(ev::pointermove, move |event| {
        // Its button may have been released over another window.
        if event.pointer_type() == "mouse" && event.buttons() == 0 {
            return forget(event);
        }
        // A gesture stays with the person who began it.
        let commands = pointers.write_value().slide(pointer_of(&event, 0));
        follow(&commands);
    });
    window_event_listener(ev::pointerup, move |event| {
        let command = pointers.write_value().lift(event.pointer_id(), now());
        follow(command.as_slice());
        let is_tap = pointers.write_value().take_click(event.pointer_id());
        if let Some(button) = closest(&event, "button").filter(|_| is_tap) {
            button.unchecked_ref::<web_sys::HtmlElement>().click();
        }
    });
    window_event_listener(ev::pointercancel, forget);
    window_event_listener(ev::blur, move |_| {
        pointers.write_value().forget_all();
        follow(&[]);
    });
    stop_echoes(pointers);
    keep_browser_out_of_swipes(pointers);
}

fn pointer_of(event: &PointerEvent, seat: usize) -> Pointer {
    Pointer {
        id: event.pointer_id(),
        is_mouse: event.pointer_type() == "mouse",
        at: (event.client_x(), event.client_y()),
        over: target_of(event),
        time: now(),
        seat,
    }
}

/// Where two pads show, each person has the part of the screen that is nearer to their own.
fn seat_at(event: &PointerEvent) -> usize {
    let distance = |seat: usize| {
        let pad = document().query_selector(&format!(".pad[data-person='{seat}']")).ok()??;
        let room = pad.get_bounding_client_rect();
        let (x, y) = (room.x() + room.width() / 2.0, room.y() + room.height() / 2.0);
        Some((x - f64::from(event.client_x())).hypot(y - f64::from(event.client_y())))
    };
    distance(1).is_some_and(|second| Some(second) < distance(0)).into()
}

fn target_of(event: &PointerEvent) -> Target {
    if let Some(key) = closest(event, ".pad-key") {
        let action = key.get_attribute("data-action").unwrap_or_default();
        let direction = Direction::ALL.into_iter().find(|direction| direction.name() == action);
        let seat = closest(event, "[data-person='1']").is_some().into();
        let command = match direction {
            Some(direction) => Command::Steer(seat, direction),
            None if action == "boost" => Command::Boost(true),
            None => Command::Primary,
        };
        let painted = key.get_bounding_client_rect();
        let is_painted = (painted.left().floor()..=painted.right())
            .contains(&event.client_x().into())
            && (painted.top().floor()..=painted.bottom()).contains(&event.client_y().into());
        // A pointer that a screen reader makes up may have no place at all.
        let has_place = (event.client_x(), event.client_y()) != (0, 0);
        if is_painted || !has_place { Target::Key(command) } else { Target::Corner(command) }
    } else if closest(event, "dialog, input, label, .editor").is_some()
        || is_on_scrolling_card(event)
    {
        Target::Form
    } else if closest(event, "button").is_some() {
        Target::Button
    } else {
        cell_under(event).map_or(Target::Blank, Target::Cell)
    }
}

fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let room = closest(event, ".leads")?.get_bounding_client_rect();
    let board = document().get_element_by_id("board")?;
    let along = |attribute, px: i32, start: f64, length: f64| {
        let cells: u8 = board.get_attribute(attribute)?.parse().ok()?;
        Some(
            (((f64::from(px) - start) / length * f64::from(cells)) as u8)
                .min(cells.saturating_sub(1)),
        )
    };
    let x = along("data-cols", event.client_x(), room.left(), room.width())?;
    Some(Cell { x, y: along("data-rows", event.client_y(), room.top(), room.height())? })
}

fn is_on_scrolling_card(event: &PointerEvent) -> bool {
    let mut parts = [".card", "#friends"].into_iter().filter_map(|part| closest(event, part));
    parts.any(|part| part.scroll_height() > part.client_height())
}

fn stop_echoes(pointers: StoredValue<Pointers>) {
    let stop = move |event: ev::MouseEvent| {
        // A keyboard's click has no count. Nor has a screen reader's, but that may follow a press.
        let may_be_echo = event.detail() > 0 || closest(&event, ".pad-key").is_some();
        if may_be_echo && pointers.write_value().take_echo(now()) {
            event.stop_propagation();
            event.prevent_default();
        }
    };
    let first = UseEventListenerOptions::default().capture(true);
    let _ = use_event_listener_with_options(window(), ev::click, stop, first);
}

/// Otherwise Chromium takes a quick swipe for a fling, and the next tap for the end of that.
fn keep_browser_out_of_swipes(pointers: StoredValue<Pointers>) {
    let claim = move |event: TouchEvent| {
        let place = event.changed_touches().get(0).map(|at| (at.client_x(), at.client_y()));
        if event.cancelable() && place.is_some_and(|at| pointers.read_value().claims_move_to(at)) {
            event.prevent_default();
        }
    };
    let active = UseEventListenerOptions::default().passive(false);
    let _ = use_event_listener_with_options(window(), ev::touchmove, claim, active);

    // A swipe makes the card go, and its moves then reach only the element where it began.
    let claim = Closure::<dyn Fn(TouchEvent)>::new(claim).into_js_value();
    window_event_listener(ev::touchstart, move |event| {
        if let Some(touched) = closest(&event, ".card, .card *") {
            let _ = touched.add_event_listener_with_callback("touchmove", claim.unchecked_ref());
        }
    });
}
