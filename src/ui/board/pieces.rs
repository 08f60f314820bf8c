//! A list of pieces that reuses its elements.
//!
//! `<For>` would drop the tail's element and build one for the neck on every step. Moving the one
//! to the other's cell is cheaper, and since a piece is placed by its cell, order does not matter.

use leptos::prelude::*;
use web_sys::HtmlElement;

use super::Piece;
use super::shown::{Shown, div};

/// A view: one `<div class="pieces">`, with a `<div>` in it for each piece.
pub struct Pieces(pub Vec<Piece>);

impl Render for Pieces {
    type State = Shown<Vec<(Piece, HtmlElement)>>;

    fn build(self) -> Self::State {
        let mut shown = Shown { element: div("pieces", None), parts: Vec::new() };
        self.rebuild(&mut shown);
        shown
    }

    fn rebuild(self, Shown { element: parent, parts: children }: &mut Self::State) {
        let (mut wanted, mut spare) = (self.0, Vec::new());
        children.retain(|(piece, element)| {
            let place = wanted.iter().position(|other| other == piece);
            match place {
                Some(place) => _ = wanted.remove(place),
                None => spare.push(element.clone()),
            }
            place.is_some()
        });
        for piece in wanted {
            // Food and the like need a new element, since that is what starts their animation.
            let reused = piece.entered.and_then(|_| spare.pop());
            let element = reused.unwrap_or_else(|| div("", Some(parent)));
            piece.dress(&element);
            children.push((piece, element));
        }
        spare.iter().for_each(|element| element.remove());
    }
}
