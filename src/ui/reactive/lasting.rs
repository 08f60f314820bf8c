//! Signals that outlive the components that read them.
//!
//! Leptos 0.8 leaves a dropped effect or memo among the subscribers of such a signal, so memory would
//! grow with every card and menu. A `Lasting` can be tracked only through a memo that lets go of it.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

#[derive(Clone, Copy, Default)]
pub struct Lasting<S>(S);

pub type LastingSignal<T> = Lasting<RwSignal<T>>;

impl<S> Lasting<S> {
    pub const fn new(signal: S) -> Self {
        Self(signal)
    }

    /// Any part of the value, for as long as the calling component lasts.
    pub fn follow<T>(self, select: impl Fn(&S::Value) -> T + Send + Sync + 'static) -> Memo<T>
    where
        S: With + Send + Sync + 'static,
        T: PartialEq + Send + Sync + 'static,
    {
        let memo = ArcMemo::new(move |_| self.0.with(&select));
        let subscriber = memo.to_any_subscriber();
        on_cleanup(move || subscriber.clear_sources(&subscriber));
        memo.into()
    }
}

impl<T: Send + Sync + 'static> LastingSignal<T> {
    /// A look at the value as it is now, which tracks nothing.
    pub fn peek<U>(self, look: impl FnOnce(&T) -> U) -> U {
        self.0.with_untracked(look)
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        self.0.update(change);
    }

    /// It wakes nothing if the value stays the same.
    pub fn set(self, value: T)
    where
        T: PartialEq,
    {
        if self.peek(|before| *before != value) {
            self.0.set(value);
        }
    }
}
