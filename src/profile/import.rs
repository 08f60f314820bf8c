//! Merging an export in. `docs/formats.md` gives the rule for each part.

use std::collections::HashSet;

use super::count::HERE;
use super::document::derived_id;
use super::export::{Export, ExportFile};
use super::map_list::Joined;
use super::store::Scope;
use super::{
    ImportError, ImportReport, MapList, Profile, ProfileStore, Record, ReplayList, SaveState,
    SavedGame, StorageError, friends,
};
use crate::replay::Recording;

/// The device that a file comes from.
#[derive(Clone, Copy)]
struct Sender {
    id: u64,
    /// It is from before version 3, and so has no count of each map's edits.
    is_old: bool,
    own_id: Option<u64>,
}

impl Sender {
    /// What we call a device that the file names.
    fn name_here(self, device: u64) -> u64 {
        let device = if device == HERE { self.id } else { device };
        if Some(device) == self.own_id { HERE } else { device }
    }

    fn record(self, mut record: Record) -> Record {
        for count in [&mut record.games, &mut record.won, &mut record.lost] {
            count.rename_devices(&|device| self.name_here(device));
        }
        record
    }
}

impl ProfileStore {
    /// Takes in every sound entry and stores it, or changes nothing.
    pub fn import(&mut self, file: ExportFile) -> Result<ImportReport, ImportError> {
        let ExportFile { contents: mut theirs, damage, sender } = file;
        let tables = std::mem::take(&mut theirs.friends);
        let mut report = ImportReport { damage, ..ImportReport::default() };
        self.refresh();
        self.refresh_maps();
        let before =
            (self.profile.clone(), self.replay_list.clone(), self.maps.clone(), self.games.clone());
        let sender = self.identify(&theirs, sender);
        self.merge(theirs, sender, &mut report);
        if let Err(error) = self.store_import(&report) {
            self.games.roll_back(&*self.storage, before.3);
            self.maps.roll_back(&*self.storage, before.2);
            self.replay_list.roll_back(&*self.storage, before.1);
            self.profile.roll_back(&*self.storage, before.0);
            return Err(error.into());
        }
        self.unsaved_preferences = None;
        // Last, and apart, so that they never keep the rest out.
        friends::import(&*self.storage, tables, &mut report);
        self.read_at_once(Scope::Friends);
        Ok(report)
    }

    /// The profile comes last: it says that the games have been here.
    fn store_import(&mut self, report: &ImportReport) -> Result<(), StorageError> {
        self.profile.error().filter(|&it| it != StorageError::Damaged).map_or(Ok(()), Err)?;
        self.replay_list.write(&*self.storage)?;
        if report.maps > 0 {
            self.maps.write(&*self.storage)?;
        }
        self.games.write(&*self.storage)?;
        self.name_device();
        self.profile.write(&*self.storage)
    }

    fn merge(&mut self, file: Export, sender: Sender, report: &mut ImportReport) {
        let Export { profile, replay_list, maps, games, .. } = file;
        for record in profile.records.into_all().map(|record| sender.record(record)) {
            self.time_tied_best(&record);
            report.records += usize::from(self.profile.value.records.insert(record));
        }
        let ours = &mut self.profile.value;
        let before = ours.preferences.clone();
        ours.preferences.fill_from(profile.preferences);
        report.has_settings = ours.preferences != before;
        report.language = ours.preferences.language.filter(|_| before.language.is_none());
        ours.last_utc_day = ours.last_utc_day.max(profile.last_utc_day);
        ours.note_watched(profile.watched_first);

        let known: HashSet<u64> = self.replay_list().iter().map(|replay| replay.id).collect();
        self.replay_list.value.add_all(replay_list);
        for game in games.into_iter().filter(|game| game.state != SaveState::Over) {
            let record = game.record.map(|record| sender.record(record));
            let joined = self.join_game(SavedGame { record, ..game }, sender);
            report.games += usize::from(report.note(joined));
        }
        self.replay_list.value.prune(&self.profile.value.records);
        report.replays = self.replay_list().iter().filter(|it| !known.contains(&it.id)).count();
        report.lacks_games = sender.is_old && report.replays > 0;
        self.join_maps(&maps, sender, report);
    }

    /// A file from before version 3 is from the device with which it has a game in common, or else
    /// from a new one.
    fn identify(&mut self, file: &Export, if_unknown: u64) -> Sender {
        let theirs = games_of(&file.profile, &file.replay_list);
        let ours: HashSet<u64> = games_of(self.profile(), self.replay_list()).into_iter().collect();
        let device = &mut self.profile.value.device;
        let id = (file.profile.device.id)
            .or_else(|| device.that_played(&theirs))
            .or_else(|| theirs.iter().any(|game| ours.contains(game)).then_some(HERE))
            .unwrap_or(if_unknown);
        let sender = Sender { id, is_old: file.profile.device.id.is_none(), own_id: device.id };
        if sender.name_here(HERE) != HERE {
            device.note_traces(id, theirs.into_iter().filter(|game| !ours.contains(game)));
        }
        sender
    }

    /// One that went another way than ours becomes a game of its own.
    fn join_game(&mut self, mut game: SavedGame, sender: Sender) -> Joined {
        while let Some(ours) = self.unfinished_game(game.id()) {
            if ours.replay.code == game.replay.code {
                return Joined::Known;
            } else if sender.name_here(HERE) == HERE || goes_on_from(ours, &game) {
                return Joined::Outdated;
            } else if goes_on_from(&game, ours) {
                break;
            }
            let id = derived_id(game.id(), &sender.id.to_string());
            game = game.with_id(id);
        }
        let (id, is_waiting) = (game.id(), self.unfinished_game(game.id()).is_some());
        let has_been_here = !self.profile.value.device.games_in_files.insert(id);
        if !is_waiting
            && (self.games.is_taken(id) || has_been_here && !self.games.was_set_aside(id))
        {
            return Joined::Deleted;
        }
        self.count_in(&game);
        self.games.put(game);
        Joined::Taken
    }

    fn join_maps(&mut self, theirs: &MapList, sender: Sender, report: &mut ImportReport) {
        let drawings: HashSet<_> = self.maps().iter().map(|map| map.code.clone()).collect();
        for mut map in theirs.iter().cloned() {
            map.edits.rename_devices(&|device| sender.name_here(device));
            let joined = match self.maps().get(map.id) {
                None if map.text.is_none() && drawings.contains(&map.code) => Joined::Known,
                Some(ours) if ours.code.is_none() => Joined::Deleted,
                Some(ours) if sender.is_old && !ours.looks_like(&map) => {
                    if map.order <= ours.order {
                        Joined::Outdated
                    } else {
                        // Nothing shows that it came of ours.
                        map.id = derived_id(map.id, map.code.as_deref().unwrap_or_default());
                        self.maps.value.join(map)
                    }
                }
                _ => self.maps.value.join(map),
            };
            report.maps += usize::from(report.note(joined));
        }
    }
}

/// The ids of the bests, and then of the rest.
fn games_of(profile: &Profile, replays: &ReplayList) -> Vec<u64> {
    let bests = profile.records.iter().filter_map(|record| record.best_game);
    bests.chain(replays.iter().map(|replay| replay.id)).collect()
}

fn goes_on_from(later: &SavedGame, earlier: &SavedGame) -> bool {
    let [later, earlier] = [later, earlier].map(|game| game.replay.code.parse::<Recording>().ok());
    later.zip(earlier).is_some_and(|(later, earlier)| later.begins_with(&earlier))
}
