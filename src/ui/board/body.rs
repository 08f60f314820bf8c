//! The cells between a snake's head and its tail.
//!
//! Each `<div>` shows one slot, and each slot is a signal. A step moves the slot by the tail to
//! the neck, so it makes no element and costs the same at any length.

use std::collections::VecDeque;
use std::ops::Range;

use leptos::prelude::*;

use super::shape::Pipe;
use super::tile::Tile;
use crate::ui::reactive::{CELLS_PER_BATCH, LastingSignal, use_in_batches};

/// Layout and paint visit every sibling of an element that changes, so slots come in small groups.
const GROUP_SIZE: usize = 32;
/// The menu draws dozens of short snakes at once, so the first groups are smaller still.
const FIRST_GROUP_SIZE: usize = 8;

type Slot = ArcRwSignal<Option<Pipe>>;

#[derive(Clone, Copy, Default)]
pub struct Slots {
    groups: LastingSignal<Vec<Vec<Slot>>>,
    queues: StoredValue<Queues>,
}

#[derive(Default)]
struct Queues {
    /// From the tail to the neck.
    filled: VecDeque<Slot>,
    /// The number of the segment in the first of those.
    first: u32,
    spare: VecDeque<Slot>,
}

impl Slots {
    pub fn clear(self) {
        self.groups.update(Vec::clear);
        self.queues.set_value(Queues::default());
    }

    /// Shows the segments with these numbers, and touches only those that came or went.
    pub fn show(self, numbers: Range<u32>, cell: impl Fn(u32) -> Option<Pipe>) {
        let Queues { filled, first, spare } = &mut *self.queues.write_value();
        let end = *first + filled.len() as u32;
        let has_moved_on = (*first..end).contains(&numbers.start) && numbers.end >= end;
        let gone = if has_moved_on { (numbers.start - *first) as usize } else { filled.len() };
        for slot in filled.drain(..gone) {
            slot.set(None);
            spare.push_front(slot);
        }
        *first = numbers.start;
        for number in numbers.skip(filled.len()) {
            if spare.is_empty() {
                let size = filled.len().clamp(FIRST_GROUP_SIZE, GROUP_SIZE);
                let group: Vec<Slot> = (0..size).map(|_| Slot::default()).collect();
                spare.extend(group.clone());
                self.groups.update(|groups| groups.push(group));
            }
            filled.extend(spare.pop_front().inspect(|slot| slot.set(cell(number))));
        }
    }
}

#[component]
pub fn Body(slots: Slots, number: Option<usize>, class: &'static str) -> impl IntoView {
    let groups = use_in_batches(CELLS_PER_BATCH / GROUP_SIZE, slots.groups.follow(Clone::clone));
    view! {
        <For
            each=move || groups.get().into_iter().enumerate()
            key=|(index, _)| *index
            let((_, group))
        >
            <div class="layer">
                {group
                    .into_iter()
                    .map(|slot| view! { <BodyTile contents=slot number class /> })
                    .collect_view()}
            </div>
        </For>
    }
}

#[component]
fn BodyTile(contents: Slot, number: Option<usize>, class: &'static str) -> impl IntoView {
    // A closure that returns a view updates its element in place.
    move || {
        let pipe = contents.get();
        let class = pipe.map(|pipe| format!("{class} body {}{}", pipe.sides(), pipe.gap_class()));
        view! { <Tile class=class.unwrap_or_default() cell=pipe.map(|pipe| pipe.segment.cell) attr:data-snake=number /> }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;
    use crate::engine::{Cell, Direction, Segment};
    use crate::testing::for_all;

    fn cell_of(number: u32) -> Option<Pipe> {
        let segment = Segment { cell: Cell { x: number as u8, y: 0 }, entered: Direction::Right };
        Some(Pipe { segment, leaves: Direction::Right, is_gap: false })
    }

    fn contents(slots: Slots) -> Vec<Option<u32>> {
        let number = |slot: &Slot| slot.get().map(|body| body.segment.cell.x.into());
        slots.groups.peek(Clone::clone).iter().flatten().map(number).collect()
    }

    #[test]
    fn the_slots_hold_just_the_segments_asked_for_after_any_steps_and_seeks() {
        for_all(200, vec((0..100_u32, 0..100_u32), 1..12), |spans| {
            let (slots, mut longest) = (Slots::default(), 0);
            for (first, length) in spans {
                slots.show(first..first + length, cell_of);
                let mut shown: Vec<u32> = contents(slots).into_iter().flatten().collect();
                shown.sort_unstable();
                assert!(shown.into_iter().eq(first..first + length));
                longest = longest.max(length as usize);
                let enough =
                    [0, 8, 16, 32, 64, 96, 128].into_iter().find(|&count| count >= longest);
                assert_eq!(Some(contents(slots).len()), enough);
            }
        });
    }

    #[test]
    fn a_step_changes_one_slot() {
        let slots = Slots::default();
        slots.show(0..70, cell_of);
        for first in 1..150 {
            let before = contents(slots);
            slots.show(first..first + 70, cell_of);
            assert_eq!(
                before.iter().zip(contents(slots)).filter(|(old, new)| *old != new).count(),
                1
            );
        }
    }
}
