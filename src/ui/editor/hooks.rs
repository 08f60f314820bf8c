//! How the editor's parts read and change the draft.

use leptos::prelude::*;

use crate::editor::Draft;
use crate::ui::state::{Controller, use_session};

pub fn use_draft<T>(select: fn(&Draft) -> T) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    use_session(move |session| session.draft().map_or_else(|| select(&Draft::default()), select))
}

impl Controller {
    pub(super) fn edit(self, mut change: impl FnMut(&mut Draft)) {
        self.update(|session| session.editor().edit(&mut change));
    }
}
