//! Keeping, opening and deleting maps. Each change is stored at once.

use super::count::HERE;
use super::map_list::fingerprint;
use super::store::Scope;
use super::{KeptMap, MapList, ProfileStore};

impl ProfileStore {
    pub const fn maps(&self) -> &MapList {
        &self.maps.value
    }

    /// No game needs the maps, so `refresh` leaves them out.
    pub fn refresh_maps(&mut self) {
        self.read_at_once(Scope::Maps);
    }

    /// Stores a drawing in place of its earlier state. If that came by link, or another tab has
    /// changed it since, they become two maps.
    pub fn keep_map(&mut self, drawn: KeptMap, earlier: Option<&KeptMap>, now: u64) -> KeptMap {
        self.refresh_maps();
        let stored = earlier.and_then(|it| self.maps().get(it.id).filter(|now| now.looks_like(it)));
        let map = stored.filter(|it| !it.is_received).cloned().unwrap_or_else(|| self.new_map());
        self.edit_map(KeptMap { code: drawn.code, text: drawn.text, ..map }, now)
    }

    /// The map that a link's drawing belongs to, which is new unless it is known already.
    pub fn receive_map(&mut self, code: String, now: u64) -> KeptMap {
        self.refresh_maps();
        if let Some(known) = self.maps().with_drawing(&code) {
            return known.clone();
        }
        let draft = self.maps().iter().next().map(|map| map.id);
        let map = KeptMap { code: Some(code), is_received: true, ..self.new_map() };
        let map = self.edit_map(map, now);
        draft.into_iter().for_each(|id| self.put_map_first(id, now));
        map
    }

    /// The editor opens on the first.
    pub fn put_map_first(&mut self, id: u64, now: u64) {
        let order = self.maps().next_order(now);
        self.mark_map(id, |map| map.order = order);
    }

    /// From now on, a game or a link with this code leads back to the map.
    pub fn note_drawing(&mut self, id: u64, code: &str) {
        self.mark_map(id, |map| map.note_drawings(&[fingerprint(code)]));
    }

    /// Returns what it takes to undo that.
    pub fn delete_map(&mut self, id: u64, now: u64) -> Option<KeptMap> {
        self.refresh_maps();
        let map = self.maps().get(id).filter(|map| map.code.is_some())?.clone();
        self.put_edited(KeptMap {
            id,
            changed_at: now,
            edits: map.edits.clone(),
            ..KeptMap::default()
        });
        Some(map)
    }

    pub fn undelete_map(&mut self, map: KeptMap) {
        self.refresh_maps();
        if let Some(deleted) = self.maps().get(map.id).filter(|it| it.code.is_none()) {
            self.put_edited(KeptMap { edits: deleted.edits.clone(), ..map });
        }
    }

    fn new_map(&mut self) -> KeptMap {
        KeptMap { id: self.new_id(), ..KeptMap::default() }
    }

    /// For a change that leaves its drawing alone.
    fn mark_map(&mut self, id: u64, change: impl FnOnce(&mut KeptMap)) {
        self.refresh_maps();
        if let Some(mut map) = self.maps().get(id).cloned() {
            change(&mut map);
            self.maps.value.put(map);
            self.write_maps();
        }
    }

    fn edit_map(&mut self, map: KeptMap, now: u64) -> KeptMap {
        self.put_edited(KeptMap { order: self.maps().next_order(now), changed_at: now, ..map })
    }

    fn put_edited(&mut self, map: KeptMap) -> KeptMap {
        let put_by = |store: &mut Self, device| {
            let mut map = map.clone();
            map.edits.add_one(device);
            store.maps.value.put(map.clone());
            map
        };
        let edited = put_by(self, HERE);
        if self.write_maps() { edited } else { put_by(self, self.stand_in) }
    }

    /// Says whether they are now stored.
    pub(super) fn write_maps(&mut self) -> bool {
        let result = self.maps.write(&*self.storage);
        self.note(result);
        result.is_ok()
    }
}
