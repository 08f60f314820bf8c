//! Reading a large document stops now and then, so that the page can answer.

use std::pin::Pin;

use crate::replay::{Slice, Stopwatch};

/// Waits until the page has had its turn.
type NextTask = fn() -> Pin<Box<dyn Future<Output = ()>>>;

pub struct Pauses {
    stopwatch: Stopwatch,
    next_task: NextTask,
    slice: Slice,
}

impl Pauses {
    pub fn new(stopwatch: Stopwatch, next_task: NextTask) -> Self {
        Self { stopwatch, next_task, slice: Slice::long(stopwatch) }
    }

    /// Work that ends within one slice never waits.
    pub async fn pause_if_late(&mut self) {
        if self.slice.is_late() {
            (self.next_task)().await;
            self.slice = Slice::long(self.stopwatch);
        }
    }
}

/// For work that nothing may come between, such as reading a document in order to write it back.
pub fn without_pauses<T>(work: impl AsyncFnOnce(&mut Pauses) -> T) -> T {
    pollster::block_on(work(&mut Pauses::new(|| 0.0, || Box::pin(async {}))))
}
