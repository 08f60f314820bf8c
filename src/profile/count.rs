//! A count that several devices add to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What each device calls itself, whatever its id.
pub const HERE: u64 = 0;

/// Each device's share. A share only grows, so two devices' counts add up, and a count that is
/// merged in twice adds nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count(BTreeMap<u64, u32>);

impl Count {
    pub fn total(&self) -> u32 {
        self.0.values().fold(0, |total, &share| total.saturating_add(share))
    }

    pub fn is_zero(&self) -> bool {
        self.total() == 0
    }

    pub fn add_one(&mut self, device: u64) {
        self.raise(device, self.share(device).saturating_add(1));
    }

    /// Says whether that changed it.
    pub fn merge(&mut self, other: &Self) -> bool {
        let is_news = other.lead_over(self).is_some();
        other.0.iter().for_each(|(&device, &share)| self.raise(device, share));
        is_news
    }

    /// A device that has counted something here which the other lacks.
    pub fn lead_over(&self, other: &Self) -> Option<u64> {
        let mut shares = self.0.iter();
        shares.find(|&(&device, &share)| share > other.share(device)).map(|(&device, _)| device)
    }

    pub fn rename_devices(&mut self, name_of: &dyn Fn(u64) -> u64) {
        for (device, share) in std::mem::take(&mut self.0) {
            self.raise(name_of(device), share);
        }
    }

    fn share(&self, device: u64) -> u32 {
        self.0.get(&device).copied().unwrap_or(0)
    }

    fn raise(&mut self, device: u64, share: u32) {
        if share > self.share(device) {
            self.0.insert(device, share);
        }
    }
}

/// All of it was counted here.
impl From<u32> for Count {
    fn from(total: u32) -> Self {
        let mut count = Self::default();
        count.raise(HERE, total);
        count
    }
}
