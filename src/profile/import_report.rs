//! What an import took in and what it left out, and the words for that.

use super::ReadError;
use super::map_list::Joined;
use crate::text::{Joint, Language, Message, Text, Words, phrase};

const MOST_CAUSES: usize = 3;

type Counter = (fn(usize) -> Message, usize);

/// The first five count what is new or has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub records: usize,
    pub replays: usize,
    pub games: usize,
    pub maps: usize,
    /// Their results.
    pub friends: usize,
    pub has_settings: bool,
    /// The one that the file has set.
    pub language: Option<Language>,
    /// Why each entry that was left out cannot be read.
    pub damage: Vec<ReadError>,
    /// Games, maps and friends' results that were ended or deleted here.
    pub deleted: usize,
    /// Games and maps of which a later state is here.
    pub outdated: usize,
    pub friends_without_room: usize,
    /// It is from before version 3, and has any unfinished games only as replays.
    pub lacks_games: bool,
}

impl ImportReport {
    /// Says whether it came in.
    pub(super) fn note(&mut self, joined: Joined) -> bool {
        self.deleted += usize::from(joined == Joined::Deleted);
        self.outdated += usize::from(joined == Joined::Outdated);
        joined == Joined::Taken
    }

    /// A change of language is also told in the one that the player was reading.
    pub fn describe(&self, before: &Words) -> Message {
        let counted = |(phrase, count): Counter| (count > 0).then(|| phrase(count));
        let counts: [Counter; 5] = [
            (phrase::new_records, self.records),
            (phrase::new_replays, self.replays),
            (phrase::new_games, self.games),
            (phrase::new_maps, self.maps),
            (phrase::new_friends, self.friends),
        ];
        let settings = self.has_settings.then(|| Text::Settings.into());
        let news: Vec<Message> = counts.into_iter().filter_map(counted).chain(settings).collect();
        let mut lines = vec![match news.is_empty() {
            true => Text::NothingNew.into(),
            false => phrase::imported(Joint::DOT.join(news)),
        }];
        let left_out: [Counter; 4] = [
            (phrase::left_out_deleted, self.deleted),
            (phrase::left_out_outdated, self.outdated),
            (phrase::left_out_friends, self.friends_without_room),
            (phrase::left_out_damaged, self.damage.len()),
        ];
        lines.extend(left_out.into_iter().filter_map(counted));
        lines.extend(self.damage.iter().take(MOST_CAUSES).map(|error| error.message()));
        lines.extend(self.lacks_games.then(|| Text::OnlyAsReplays.into()));
        if self.language.is_some_and(|new| new != before.language) {
            let change = Message::from(Text::LanguageImported);
            lines.extend([change.clone(), before.tell(&change).into()]);
        }
        Joint::LINE.join(lines)
    }
}
