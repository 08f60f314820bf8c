//! Taking in what storage holds. The store reaches this only through a [`Read`], so that it can be
//! loaded later.

use super::document::check_setup;
use super::store::{Read, Scope};
use super::{Pauses, ProfileStore, SavedGame, StorageError};

pub const READ: Read = |store, scope, pauses| {
    Box::pin(async move {
        match scope {
            Scope::AllButMaps => store.read_all(pauses).await,
            Scope::Games(matters) => store.read_games(matters, pauses).await,
            Scope::Maps => store.read_maps(pauses).await,
            Scope::Friends => store.read_friends(pauses).await,
        }
    })
};

impl ProfileStore {
    async fn read_all(&mut self, pauses: &mut Pauses) {
        let lacks_records = self.profile.refresh(&*self.storage, pauses).await;
        if let Some(preferences) = &self.unsaved_preferences {
            self.profile.value.preferences.clone_from(preferences);
        }
        let replays_read = self.replay_list.refresh(&*self.storage, pauses).await;
        self.note(lacks_records.and(replays_read).map(drop));
        self.read_games(&|_| true, pauses).await;
        if lacks_records == Ok(true) {
            self.write_profile();
        }
        self.read_friends(pauses).await;
    }

    async fn read_friends(&mut self, pauses: &mut Pauses) {
        let result = self.friends.settle(&*self.storage, pauses).await;
        let error = self.friends.documents().find_map(|table| table.error());
        self.note(error.map_or(result, Err));
    }

    async fn read_games(&mut self, matters: &dyn Fn(&SavedGame) -> bool, pauses: &mut Pauses) {
        let changed = self.games.refresh(&*self.storage, matters, pauses).await;
        self.note(changed.as_ref().map(drop).map_err(|&error| error));
        for id in changed.unwrap_or_default() {
            pauses.pause_if_late().await;
            let Some(game) = self.games.get(id).cloned() else { continue };
            let setup = &game.origin.setup;
            if self.profile().records.get(setup).is_some() || check_setup(setup, 1).is_ok() {
                self.count_in(&game);
            } else {
                self.games.reject(id, StorageError::Unreadable);
            }
        }
        self.read_errors().into_iter().for_each(|error| self.note(Err(error)));
    }

    async fn read_maps(&mut self, pauses: &mut Pauses) {
        let lacks_some = self.maps.refresh(&*self.storage, pauses).await;
        self.note(lacks_some.map(drop));
        self.note(self.maps.error().map_or(Ok(()), Err));
        if lacks_some == Ok(true) {
            self.write_maps();
        }
    }
}
