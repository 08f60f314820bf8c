//! The languages. Each has a line here, and a file of its tag's name in `assets/languages`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// As in the page's `lang` attribute.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Language {
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        Self { tag: "en", name: "English" },
        Self { tag: "zh-Hans", name: "简体中文" },
        Self { tag: "zh-Hant", name: "繁體中文" },
        Self { tag: "ja", name: "日本語" },
        Self { tag: "ko", name: "한국어" },
        Self { tag: "es", name: "Español" },
        Self { tag: "pt", name: "Português" },
        Self { tag: "fr", name: "Français" },
        Self { tag: "de", name: "Deutsch" },
        Self { tag: "ru", name: "Русский" },
        Self { tag: "id", name: "Indonesia" },
        Self { tag: "ar", name: "العربية" },
    ];

    pub const ENGLISH: Self = Self::ALL[0];

    pub fn of(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.tag == tag)
    }

    /// The first that we have among the browser's, which come in order of preference. A tag that
    /// names a script gets that script, if we have it.
    pub fn choose(tags: &[String]) -> Self {
        let nearest = |tag: &String| {
            let spoken = Self::ALL.iter().filter(|it| it.is_spoken_as(tag));
            spoken.min_by_key(|it| !tag.starts_with(it.tag)).copied()
        };
        tags.iter().find_map(nearest).unwrap_or(Self::ENGLISH)
    }

    /// Whether that tag is of this language, in any script and any country.
    pub fn is_spoken_as(self, tag: &str) -> bool {
        self.tag.split('-').next() == tag.split('-').next()
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("no language"))
    }
}
