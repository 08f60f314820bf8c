//! Anything that can be earned.

use std::cmp::Reverse;

use super::{Career, Feat, Medal, Wearable};
use crate::engine::twists::Mode;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Medal(&'static Mode, Medal),
    Feat(&'static Feat),
    Wearable(&'static Wearable),
}

impl Prize {
    pub fn all_earned(career: &Career) -> Vec<Self> {
        let medals = career.modes.iter().filter_map(|it| Some(Self::Medal(it.mode, it.medal()?)));
        let feats = Feat::done(career);
        let wearables = Wearable::ALL.iter().filter(|it| it.headway(career).is_done());
        medals.chain(feats.map(Self::Feat)).chain(wearables.map(Self::Wearable)).collect()
    }

    pub fn earned_between(before: &Career, now: &Career) -> Vec<Self> {
        let (old, mut all) = (Self::all_earned(before), Self::all_earned(now));
        all.retain(|prize| !old.contains(prize));
        all
    }

    /// Of those still to be earned, the thing to wear, the medal and the feat that are closest.
    pub fn nearest(career: &Career) -> Vec<Self> {
        let wearables = Wearable::ALL.iter().map(Self::Wearable).collect();
        let medals =
            career.modes.iter().filter_map(|it| Some(Self::Medal(it.mode, it.next_medal()?.0)));
        let kinds: [Vec<Self>; 3] =
            [wearables, medals.collect(), Feat::ALL.iter().map(Self::Feat).collect()];
        let closest = |prizes: Vec<Self>| {
            let open = prizes.into_iter().filter(|prize| prize.percent(career) < 100);
            open.min_by_key(|prize| Reverse(prize.percent(career)))
        };
        kinds.into_iter().filter_map(closest).collect()
    }

    /// How near it is. For a medal, that is its mode's next.
    pub fn percent(self, career: &Career) -> u32 {
        match self {
            Self::Medal(mode, _) => career.mode(mode.id).map_or(0, |result| result.percent()),
            Self::Feat(feat) => feat.headway(career).percent(),
            Self::Wearable(wearable) => wearable.headway(career).percent(),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Medal(_, medal) => medal.name().into(),
            Self::Feat(feat) => feat.line.into(),
            Self::Wearable(wearable) => wearable.name.into(),
        }
    }
}
