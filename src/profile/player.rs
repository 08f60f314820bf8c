//! The document of a player's preferences and records.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use time::Date;

use super::count::HERE;
use super::device::Device;
use super::document::{self, Document, Part, Reader};
use super::storage::Merge;
use super::{Preferences, ReadError, Records};
use crate::link::Day;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Profile {
    pub preferences: Preferences,
    pub records: Records,
    /// When the player last chose their setup over any unfinished game, as a saved game's `order`.
    pub setup_order: u64,
    /// The last day of a streak that version 1 counted in UTC.
    pub last_utc_day: Option<Day>,
    pub device: Device,
    /// The dailies of which the player watched a run before they had finished one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub watched_first: Vec<Day>,
}

impl Profile {
    pub(super) fn note_watched(&mut self, days: Vec<Day>) {
        self.watched_first.extend(days);
        self.watched_first.sort_unstable();
        self.watched_first.dedup();
    }

    /// Dailies played on their day without a gap. Today's is not missed until tomorrow.
    pub fn streak(&self, today: Date, is_ahead_of_utc: bool) -> u32 {
        // West of UTC, or after a journey west, tomorrow's may have been played already.
        let days = self.records.days_played().skip_while(|&day| (day - today).whole_days() > 1);
        let mut later = today;
        let is_unbroken = |&day: &Date| {
            // East of UTC, the last daily that UTC gave was played a day later by the calendar.
            let is_seam = is_ahead_of_utc && self.last_utc_day == Some(Day(day));
            (std::mem::replace(&mut later, day) - day).whole_days() <= 1 + i64::from(is_seam)
        };
        days.take_while(is_unbroken).count() as u32
    }
}

#[derive(Deserialize)]
struct Layout<'a> {
    #[serde(borrow)]
    preferences: Option<&'a RawValue>,
    records: Vec<&'a RawValue>,
    #[serde(default)]
    setup_order: u64,
    last_utc_day: Option<Day>,
    device: Option<&'a RawValue>,
    #[serde(default)]
    watched_first: Vec<Day>,
}

impl Document for Profile {
    const FORMAT: &'static str = "snake.profile";
}

impl Part for Profile {
    async fn read(data: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError> {
        let layout: Layout = document::parse(data)?;
        let preferences =
            reader.entry(layout.preferences.unwrap_or(RawValue::NULL), 1).unwrap_or_default();
        let mut records = Records::default();
        reader.entries(&layout.records, |record| _ = records.insert(record)).await;
        let last_utc_day = match reader.version {
            1 => records.days_played().next().map(Day),
            _ => layout.last_utc_day,
        };
        let mut device: Device = reader.part(layout.device, false).await;
        if reader.version < 3 {
            // They outlast these bests, so that an export from before today is still known as ours.
            device.note_traces(HERE, records.setups().filter_map(|record| record.best_game));
        }
        let Layout { setup_order, watched_first, .. } = layout;
        Ok(Self { preferences, records, setup_order, last_utc_day, device, watched_first })
    }
}

impl Merge for Profile {
    fn absorb(&mut self, stored: Self) -> bool {
        let ours = std::mem::replace(self, stored);
        self.setup_order = self.setup_order.max(ours.setup_order);
        self.last_utc_day = self.last_utc_day.max(ours.last_utc_day);
        self.device.merge(ours.device);
        self.note_watched(ours.watched_first);
        ours.records.iter().filter(|record| self.records.add(record)).count() > 0
    }
}
