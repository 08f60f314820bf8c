//! A keyed list of pieces.
//!
//! `<For>` would do, but most of its code is for moving items into order, and it adds several KB to
//! the download. Pieces are placed by their cells, so their order in the DOM means nothing.

use leptos::prelude::*;
use web_sys::{Element, Node};

use super::Piece;
use crate::ui::built::{Built, IntoBuilt};

#[component]
pub fn Pieces(pieces: RwSignal<Vec<Piece>>) -> Built {
    (move || Wanted(pieces.get())).built()
}

struct Wanted(Vec<Piece>);

struct Shown {
    pieces: Vec<(Piece, Built)>,
    /// Holds the list's place in its parent.
    end: Built,
}

impl Render for Wanted {
    type State = Shown;

    fn build(self) -> Shown {
        let mut shown = Shown { pieces: Vec::new(), end: ().built() };
        self.rebuild(&mut shown);
        shown
    }

    fn rebuild(mut self, shown: &mut Shown) {
        shown.pieces.retain_mut(|(piece, view)| {
            let place = self.0.iter().position(|wanted| wanted == piece);
            match place {
                Some(place) => _ = self.0.remove(place),
                None => view.unmount(),
            }
            place.is_some()
        });
        for piece in self.0 {
            let mut view = piece.view();
            shown.end.insert_before_this(&mut view);
            shown.pieces.push((piece, view));
        }
    }
}

impl Mountable for Shown {
    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.pieces.iter_mut().for_each(|(_, view)| view.mount(parent, marker));
        self.end.mount(parent, marker);
    }

    fn unmount(&mut self) {
        self.pieces.iter_mut().for_each(|(_, view)| view.unmount());
        self.end.unmount();
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.pieces.first().map_or(&self.end, |(_, view)| view).insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        Vec::new()
    }
}
