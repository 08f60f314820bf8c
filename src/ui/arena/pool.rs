//! The things that lie still on the cells in view.
//!
//! As in `board::body`, each `<div>` shows one slot. What leaves the view hands its slot to what
//! enters, so the elements depend on the size of the view alone.

use std::collections::HashSet;

use leptos::prelude::*;

use crate::engine::Cell;
use crate::ui::board::{Pipe, Tile};
use crate::ui::reactive::LastingSignal;
use crate::ui::sprite::Sprite;

const GROUP_SIZE: usize = 24;

/// A body and a scrap have the number of the snake that they are, or were, a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    Body(usize, Pipe),
    Scrap(usize, Cell),
    Crash(Cell),
    Fruit(Cell),
}

type Slot = ArcRwSignal<Option<Thing>>;

#[derive(Clone, Copy, Default)]
pub struct Pool(LastingSignal<Vec<Vec<Slot>>>);

impl Pool {
    /// Shows just these, and touches only those that came or went.
    pub fn show(self, mut wanted: HashSet<Thing>) {
        let is_stale =
            |slot: &&Slot| slot.get_untracked().is_none_or(|thing| !wanted.remove(&thing));
        let mut free: Vec<Slot> =
            self.0.peek(|groups| groups.iter().flatten().filter(is_stale).cloned().collect());
        // Those that must change anyway are filled first.
        free.sort_by_key(|slot| slot.get_untracked().is_none());
        while free.len() < wanted.len() {
            let group: Vec<Slot> = (0..GROUP_SIZE).map(|_| Slot::default()).collect();
            free.extend(group.clone());
            self.0.update(|groups| groups.push(group));
        }
        let mut wanted = wanted.into_iter();
        for slot in free {
            let thing = wanted.next();
            if slot.get_untracked() != thing {
                slot.set(thing);
            }
        }
    }
}

#[component]
pub fn PoolView(
    pool: Pool,
    /// Each `<div>` keeps this drawing, which is slow to make.
    #[prop(optional)]
    sprite: Option<Memo<&'static str>>,
) -> impl IntoView {
    let groups = pool.0.follow(Clone::clone);
    view! {
        <For each=move || groups.get().into_iter().enumerate() key=|(index, _)| *index let((_, group))>
            <div class="layer">
                {group.into_iter().map(|slot| view! { <ThingTile contents=slot sprite /> }).collect_view()}
            </div>
        </For>
    }
}

#[component]
fn ThingTile(contents: Slot, sprite: Option<Memo<&'static str>>) -> impl IntoView {
    // A closure that returns a view updates its element in place.
    move || {
        let (class, cell, snake) = match contents.get() {
            Some(Thing::Body(snake, pipe)) => {
                (format!("segment body {}", pipe.sides()), Some(pipe.segment.cell), Some(snake))
            }
            Some(Thing::Scrap(snake, cell)) => (format!("food scrap of-{snake}"), Some(cell), None),
            Some(Thing::Crash(cell)) => ("crash".into(), Some(cell), None),
            Some(Thing::Fruit(cell)) => ("food".into(), Some(cell), None),
            None => ("absent".into(), None, None),
        };
        view! {
            <Tile class cell attr:data-snake=snake>
                {sprite.map(|href| view! { <Sprite href /> })}
            </Tile>
        }
    }
}
