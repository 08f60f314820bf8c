//! How the player likes things.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::document::is_default;
use super::{Fruit, Hat, KeyMap, Sender, Skin, Theme, Trail};
use crate::engine::versus::Skill;
use crate::link::{Choice, Name, Plan};
use crate::text::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PadSide {
    Left,
    #[default]
    Centre,
    Right,
    /// Only its middle shows, for a player who swipes.
    Hidden,
}

/// The pace of play without sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GuidedPace {
    Step,
    Slow,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub theme: Theme,
    #[serde(default)]
    pub skin: Skin,
    #[serde(default)]
    pub fruit: Fruit,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hat: Hat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trail: Trail,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub pad: PadSide,
    #[serde(default, skip_serializing_if = "is_default")]
    pub keys: KeyMap,
    /// Without it there is no music either.
    pub sound: bool,
    #[serde(default = "on", skip_serializing_if = "Clone::clone")]
    pub music: bool,
    pub vibration: bool,
    pub timer: bool,
    /// `None` for a player who sees the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guide: Option<GuidedPace>,
    /// The last setup started from the menu, as a query.
    pub setup: String,
    /// The one last chosen for rivals, by its word in links.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<String>,
    /// What the player's challenges are signed with.
    #[serde(default, skip_serializing_if = "Name::is_empty")]
    pub name: Name,
    /// What the player has renamed friends to, by [`Sender::id`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nicknames: Vec<(String, Name)>,
}

const fn on() -> bool {
    true
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            skin: Skin::default(),
            fruit: Fruit::default(),
            hat: Hat::None,
            trail: Trail::None,
            language: None,
            pad: PadSide::default(),
            keys: KeyMap::default(),
            sound: true,
            music: on(),
            vibration: true,
            timer: false,
            guide: None,
            setup: Choice::first_visit().to_string(),
            skill: None,
            name: Name::default(),
            nicknames: Vec::new(),
        }
    }
}

impl Preferences {
    pub fn choice(&self) -> Choice {
        let stored = Plan::from_stored(&self.setup).and_then(|plan| plan.choice());
        stored.unwrap_or_else(Choice::first_visit)
    }

    pub fn skill(&self) -> Skill {
        let named = Skill::ALL.iter().find(|skill| Some(skill.name()) == self.skill.as_deref());
        named.copied().unwrap_or_else(|| self.choice().params.lineup.skill)
    }

    pub fn name_for(&self, sender: &Sender) -> Name {
        let id = sender.id();
        self.nicknames.iter().find(|(named, _)| *named == id).map_or(sender.name, |it| it.1)
    }

    /// An empty one gives them their own again.
    pub fn rename(&mut self, sender: &Sender, nickname: Name) {
        let id = sender.id();
        self.nicknames.retain(|(named, _)| *named != id);
        self.nicknames.extend((!nickname.is_empty()).then_some((id, nickname)));
    }

    /// Takes the other's choice wherever none has been made here.
    pub(super) fn fill_from(&mut self, other: Self) {
        fn fill<T: PartialEq>(ours: &mut T, default: T, theirs: T) {
            if *ours == default {
                *ours = theirs;
            }
        }
        let Self {
            theme,
            skin,
            fruit,
            hat,
            trail,
            language,
            pad,
            keys,
            sound,
            music,
            vibration,
            timer,
            guide,
            setup,
            skill,
            name,
            nicknames: _,
        } = Self::default();
        fill(&mut self.theme, theme, other.theme);
        fill(&mut self.skin, skin, other.skin);
        fill(&mut self.fruit, fruit, other.fruit);
        fill(&mut self.hat, hat, other.hat);
        fill(&mut self.trail, trail, other.trail);
        fill(&mut self.language, language, other.language);
        fill(&mut self.pad, pad, other.pad);
        fill(&mut self.keys, keys, other.keys);
        fill(&mut self.sound, sound, other.sound);
        fill(&mut self.music, music, other.music);
        fill(&mut self.vibration, vibration, other.vibration);
        fill(&mut self.timer, timer, other.timer);
        fill(&mut self.guide, guide, other.guide);
        fill(&mut self.setup, setup, other.setup);
        fill(&mut self.skill, skill, other.skill);
        fill(&mut self.name, name, other.name);
        let named: HashSet<_> = self.nicknames.iter().map(|(id, _)| id.clone()).collect();
        self.nicknames.extend(other.nicknames.into_iter().filter(|(id, _)| !named.contains(id)));
    }
}
