//! What has gone wrong, and has not been dismissed.

use leptos::prelude::*;

use crate::play::Notice;
use crate::ui::reactive::LastingSignal;

#[derive(Clone, Copy, Default)]
pub struct Notices(LastingSignal<Vec<Notice>>);

impl Notices {
    pub fn follow(self) -> Memo<Vec<Notice>> {
        self.0.follow(Clone::clone)
    }

    /// A notice about storage comes only once, so it stays. Any other replaces the last.
    pub fn show(self, notice: Notice) {
        self.forget_mistakes();
        self.0.update(|all| all.push(notice));
    }

    pub fn forget_mistakes(self) {
        self.0.update(|all| {
            all.retain(|it| matches!(it, Notice::Storage(_) | Notice::StorageGetsCleared))
        });
    }

    pub fn withdraw(self, notice: Notice) {
        self.0.update(|all| all.retain(|&shown| shown != notice));
    }

    pub fn dismiss(self) {
        self.0.update(Vec::clear);
    }
}
