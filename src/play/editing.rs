//! The editor's part of a session: whether it is open, and keeping its draft.

use super::{Command, Destination, Session};
use crate::editor::Draft;
use crate::engine::{Params, Setup};
use crate::link::{LinkError, Plan};
use crate::profile::KeptMap;

/// It outlasts the editor, so that a game on the map leaves its history whole.
#[derive(Default)]
pub struct Editing {
    pub draft: Draft,
    /// The draft as this tab last stored or opened it.
    kept: Option<KeptMap>,
    /// It is a starting point that nobody has changed, so the next one may take its place.
    is_untouched: bool,
}

impl Session {
    pub const fn is_editing(&self) -> bool {
        self.is_editing
    }

    /// Once the editor has been opened.
    pub fn draft(&self) -> Option<&Draft> {
        self.editing.as_ref().map(|editing| &editing.draft)
    }

    /// On this tab's draft, or else on the map that was changed last.
    pub fn open_editor(&mut self) {
        self.command(Command::Pause);
        self.store_mut().refresh_maps();
        if self.editing.is_none() {
            self.editing = Some(self.latest_map());
        }
        (self.is_editing, self.is_linked) = (true, false);
    }

    fn latest_map(&self) -> Box<Editing> {
        let kept = self.store().maps().iter().next().cloned();
        let draft = kept.as_ref().and_then(KeptMap::params).as_ref().map(Draft::of);
        Box::new(Editing { draft: draft.unwrap_or_default(), kept, is_untouched: false })
    }

    pub fn close_editor(&mut self) {
        self.edit(&mut Draft::lift);
        (self.is_editing, self.is_linked) = (false, false);
    }

    /// Opens the editor on this map. The draft before it stays among the player's maps.
    pub fn begin_from(&mut self, params: &Params) {
        self.open_editor();
        let is_draft = |draft: &Draft| {
            draft.params() == *params
                || Setup::new(draft.params()).is_ok_and(|it| it.params() == params)
        };
        if self.draft().is_some_and(is_draft) {
            return;
        }
        let draft = Draft::of(params);
        let code = draft.params().map_code().unwrap_or_default();
        let own = self.store().maps().with_code(&code).cloned();
        let spare = self.editing.take().filter(|it| it.is_untouched).and_then(|it| it.kept);
        let (is_untouched, now) = (own.is_none(), self.host().unix_ms());
        let kept = Some(self.store_mut().keep_map(code, own.or(spare).as_ref(), now));
        self.editing = Some(Box::new(Editing { draft, kept, is_untouched }));
    }

    /// Each whole change is stored at once.
    pub fn edit(&mut self, change: &mut dyn FnMut(&mut Draft)) {
        let now = self.host().unix_ms();
        let Some(editing) = &mut self.editing else { return };
        change(&mut editing.draft);
        let stored = editing.kept.as_ref().and_then(KeptMap::params);
        let params = editing.draft.params();
        if !editing.draft.is_drawing()
            && params != stored.unwrap_or_else(|| Draft::default().params())
        {
            let code = params.map_code().unwrap_or_default();
            editing.kept = Some(self.saver.store.keep_map(code, editing.kept.as_ref(), now));
            editing.is_untouched = false;
        }
    }

    pub fn delete_map(&mut self, id: u64) {
        let now = self.host().unix_ms();
        self.store_mut().delete_map(id, now);
        if self
            .editing
            .as_ref()
            .and_then(|editing| editing.kept.as_ref())
            .is_some_and(|it| it.id == id)
        {
            self.editing = Some(self.latest_map());
        }
    }

    pub fn play_draft(&mut self) -> Result<(), LinkError> {
        let params = self.draft().map(Draft::params).unwrap_or_default();
        self.go(&Destination::Chosen(Plan { params, ..Plan::default() }))
    }
}
