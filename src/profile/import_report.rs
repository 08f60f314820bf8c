//! What an import took in and what it left out, and the words for that.

use super::ReadError;
use super::map_list::Joined;
use crate::text::{Language, Text};

const MOST_CAUSES: usize = 3;

/// The first four count what is new or has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub records: usize,
    pub replays: usize,
    pub games: usize,
    pub maps: usize,
    pub has_settings: bool,
    /// The one that the file has set.
    pub language: Option<Language>,
    /// Why each entry that was left out cannot be read.
    pub damage: Vec<ReadError>,
    /// Games and maps that were ended or deleted here.
    pub deleted: usize,
    /// Games and maps of which a later state is here.
    pub outdated: usize,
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
    pub fn describe(&self, language: Language, before: Language) -> String {
        let count =
            |(text, count): (Text, usize)| (count > 0).then(|| language.fill(text, &[&count]));
        let counts = [
            (Text::NewRecords, self.records),
            (Text::NewReplays, self.replays),
            (Text::NewGames, self.games),
            (Text::NewMaps, self.maps),
        ];
        let settings = self.has_settings.then(|| language.say(Text::Settings).into());
        let news: Vec<String> = counts.into_iter().filter_map(count).chain(settings).collect();
        let heading = match news.is_empty() {
            true => language.say(Text::NothingNew).into(),
            false => language.fill(Text::Imported, &[&news.join(" · ")]),
        };
        let left_out = [
            (Text::LeftOutDeleted, self.deleted),
            (Text::LeftOutOutdated, self.outdated),
            (Text::LeftOutDamaged, self.damage.len()),
        ];
        let causes = self.damage.iter().take(MOST_CAUSES).map(|error| error.message(language));
        let told_in = self.language.filter(|&new| new != before).map(|new| [new, before]);
        let change = told_in.into_iter().flatten().map(|it| it.say(Text::LanguageImported).into());
        let lines = [heading].into_iter().chain(left_out.into_iter().filter_map(count));
        let lack = self.lacks_games.then(|| language.say(Text::OnlyAsReplays).into());
        lines.chain(causes).chain(lack).chain(change).collect::<Vec<String>>().join("\n")
    }
}
