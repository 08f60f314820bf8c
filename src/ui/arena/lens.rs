//! How many cells the board has room for. The style sheet decides their size.

use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_resize_observer::use_resize_observer;

use super::camera::Reach;

/// As much as any screen shows, for until the first frame.
const WIDEST: Reach = Reach { across: 14, down: 14 };

/// Given an element as large as the view, and one as large as a cell.
pub fn use_reach(view: NodeRef<Div>, cell: NodeRef<Div>) -> Memo<Reach> {
    let (reach, set_reach) = signal(WIDEST);
    use_resize_observer(view, move |_, _| {
        if let Some((view, cell)) = view.get_untracked().zip(cell.get_untracked()) {
            let cell_px = cell.offset_width().max(1);
            let cells =
                |px: i32| ((px + cell_px - 1) / cell_px / 2).min(WIDEST.across.into()) as u8;
            set_reach.set(Reach {
                across: cells(view.offset_width()),
                down: cells(view.offset_height()),
            });
        }
    });
    Memo::new(move |_| reach.get())
}
