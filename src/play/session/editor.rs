//! The editor's draft, and the map of the player's that it is of.

use crate::editor::Draft;
use crate::engine::{Map, Params, Setup, SetupProblem};
use crate::link::{Plan, map_in};
use crate::profile::{KeptMap, ProfileStore};
use crate::text::{Words, phrase};

/// It outlasts the editor, so that a game on the map leaves its history whole.
pub struct Editing {
    draft: Draft,
    /// As this tab last stored or opened it. A starting point is no map until it is changed.
    kept: Option<KeptMap>,
    /// What the draft held then.
    held: (Params, Option<String>),
}

impl Editing {
    pub const fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn map_id(&self) -> Option<u64> {
        Some(self.kept.as_ref()?.id)
    }

    fn new(draft: Draft, kept: Option<KeptMap>) -> Box<Self> {
        Box::new(Self { held: contents(&draft), draft, kept })
    }

    fn of(kept: &KeptMap) -> Option<Box<Self>> {
        let mut draft = Draft::of(&kept.params()?);
        kept.text.iter().for_each(|text| draft.type_text(text));
        Some(Self::new(draft, Some(kept.clone())))
    }
}

/// A link, or more text than any map has, is no drawing to keep.
fn contents(draft: &Draft) -> (Params, Option<String>) {
    let is_drawing = |text: &&str| text.len() <= Map::MOST_TEXT_BYTES && map_in(text).is_none();
    (draft.params(), draft.typed().filter(is_drawing).map(Into::into))
}

/// What can be done in the editor. [`Session::editor`](super::Session::editor) gives one.
pub struct Editor<'a> {
    pub(super) editing: &'a mut Option<Box<Editing>>,
    pub(super) store: &'a mut ProfileStore,
    pub(super) unix_ms: u64,
}

impl Editor<'_> {
    fn draft(&self) -> Option<&Draft> {
        self.editing.as_deref().map(Editing::draft)
    }

    fn open_map_id(&self) -> Option<u64> {
        self.editing.as_ref()?.map_id()
    }

    /// Turns to this tab's draft, or else to the map that was changed last.
    pub(super) fn take_up(&mut self) {
        self.edit(&mut Draft::lift);
        self.follow_map();
        if self.editing.is_none() {
            *self.editing = Some(self.latest_map());
        }
    }

    fn latest_map(&self) -> Box<Editing> {
        let latest = self.store.maps().iter().find_map(Editing::of);
        latest.unwrap_or_else(|| Editing::new(Draft::default(), None))
    }

    /// Brings the draft up to what another tab or a file has made of its map.
    pub(super) fn follow_map(&mut self) {
        self.store.refresh_maps();
        let Some(editing) = self.editing.as_mut().filter(|it| !it.draft.is_drawing()) else {
            return;
        };
        let Some(kept) = &editing.kept else { return };
        let changed = self.store.maps().get(kept.id).filter(|now| !now.looks_like(kept));
        if let Some(mut latest) = changed.and_then(Editing::of) {
            (latest.draft.tool, latest.draft.symmetry) =
                (editing.draft.tool, editing.draft.symmetry);
            *editing = latest;
        }
    }

    pub(super) fn put_down(&mut self) {
        self.edit(&mut Draft::lift);
        // A text that makes no map stays with the draft.
        let _ = self.apply_text();
    }

    /// Turns to a blank board, a maze or a stage.
    pub fn begin_from(&mut self, params: &Params) {
        self.take_up();
        *self.editing = Some(Editing::new(Draft::of(params), None));
    }

    pub fn open_map(&mut self, id: u64) {
        self.take_up();
        self.store.put_map_first(id, self.unix_ms);
        let other = self.store.maps().get(id).filter(|_| self.open_map_id() != Some(id));
        if let Some(editing) = other.and_then(Editing::of) {
            *self.editing = Some(editing);
        }
    }

    /// Turns to the latest drawing of the map that a game or a link has.
    pub fn open_map_of(&mut self, params: &Params) {
        self.take_up();
        if self.draft_setup().is_ok_and(|setup| setup.params() == params) {
            return;
        }
        // Version 2 noted no drawings, and its code lacks a goal that is only to eat all.
        let codes =
            [*params, Draft::of(params).params()].map(|it| it.map_code().unwrap_or_default());
        let known = codes.iter().find_map(|code| self.store.maps().with_drawing(code));
        let (known, [code, _]) = (known.map(|map| map.id), codes);
        let id = known.unwrap_or_else(|| self.store.receive_map(code, self.unix_ms).id);
        self.open_map(id);
    }

    /// Each whole change is stored at once.
    pub fn edit(&mut self, change: &mut dyn FnMut(&mut Draft)) {
        let Some(editing) = self.editing else { return };
        change(&mut editing.draft);
        let held = contents(&editing.draft);
        if !editing.draft.is_drawing() && held != editing.held {
            let drawn =
                KeptMap { code: held.0.map_code(), text: held.1.clone(), ..KeptMap::default() };
            editing.kept = Some(self.store.keep_map(drawn, editing.kept.as_ref(), self.unix_ms));
            editing.held = held;
        }
    }

    /// Draws what was typed, or opens the map that it is a link to. If it is neither, it stays.
    pub fn apply_text(&mut self) -> Result<(), SetupProblem> {
        if let Some(linked) = self.draft().and_then(Draft::typed).and_then(map_in) {
            let params = linked.map_err(SetupProblem::MapCode)?;
            self.edit(&mut Draft::forget_text);
            self.open_map_of(&params);
            return Ok(());
        }
        let mut result = Ok(());
        self.edit(&mut |draft| result = draft.apply_text());
        result.map_err(SetupProblem::Map)
    }

    /// Opens a copy, under a name that no other map has.
    pub fn duplicate_map(&mut self, id: u64, words: &Words) {
        let Some(original) = self.store.maps().get(id).cloned() else { return };
        let Some(params) = original.params() else { return };
        let name = words.tell(&params.name());
        let copy = |number: u32| {
            let suffix = words.tell(&phrase::copy_number(number));
            let map = params.map.map(|map| map.named_with_suffix(&name, &suffix));
            Params { map, ..params }.map_code()
        };
        let is_free = |code: &String| self.store.maps().with_drawing(code).is_none();
        let drawn = KeptMap { code: (2..).filter_map(copy).find(is_free), ..original };
        let id = self.store.keep_map(drawn, None, self.unix_ms).id;
        self.open_map(id);
    }

    /// Returns what it takes to undo that.
    pub fn delete_map(&mut self, id: u64) -> Option<KeptMap> {
        let map = self.store.delete_map(id, self.unix_ms);
        if self.open_map_id() == Some(id) {
            *self.editing = Some(self.latest_map());
        }
        map
    }

    /// If it is the latest, the editor turns back to it.
    pub fn undelete_map(&mut self, map: KeptMap) {
        let id = map.id;
        self.store.undelete_map(map);
        if self.store.maps().iter().next().is_some_and(|latest| latest.id == id) {
            self.open_map(id);
        }
    }

    fn draft_setup(&self) -> Result<Setup, SetupProblem> {
        Setup::new(self.draft().map(Draft::params).unwrap_or_default())
    }

    /// Call as the drawing leaves the editor, so that its games and links lead back to its map.
    pub fn publish_draft(&mut self) {
        self.edit(&mut Draft::lift);
        let code = self.draft_setup().ok().and_then(|setup| setup.params().map_code());
        if let Some((id, code)) = self.open_map_id().zip(code) {
            self.store.note_drawing(id, &code);
        }
    }

    /// The plan of a test game on the draft.
    pub fn trial(&mut self) -> Result<Plan, SetupProblem> {
        self.publish_draft();
        Ok(Plan::Trial(*self.draft_setup()?.params()))
    }
}
