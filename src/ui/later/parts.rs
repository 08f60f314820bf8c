//! Where the wasm is split. All that only one of these functions leads to is in that part's file.
//!
//! `wasm_split` is what Leptos's `#[lazy]` expands to. Unlike that, it can report a failed load, and
//! try again at the next call. Without the feature `split` they are plain functions.

// A split function is `async`, and a plain one is not.
#[cfg(feature = "split")]
use std::convert::identity as arrival;
#[cfg(not(feature = "split"))]
use std::future::ready as arrival;

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;
#[cfg(feature = "split")]
use wasm_split_helpers::wasm_split;

use crate::browser::styles;
use crate::play::{Kind, Maker, Session, daily_lines, makers};
use crate::profile::{READ, Read};
use crate::ui::arena;
use crate::ui::editor::Editor;
use crate::ui::flair;
use crate::ui::game::kinds;
use crate::ui::menu::Pages;
use crate::ui::path;
use crate::ui::state::{ArenaView, Arrivals, Audio, FlairView, KindView, PathCode, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Of what is stored.
    Reading,
    /// What medals and goals add to the game's screen.
    Path,
    /// Sound, and what else a first game can begin without.
    Flair,
    Menu,
    Editor,
    /// Little ones, steps, matches and the autopilot, which can be taken over as any of them.
    Kinds,
    /// With challenges, and apart from the rest, since a shared link waits for it.
    Replay,
    Arena,
}

pub enum Code {
    Reading(Read),
    Path(PathCode),
    Flair(FlairView, Box<dyn Audio>),
    Menu(View),
    Editor(View),
    Kinds(&'static [(Maker, KindView)]),
    Arena(ArenaView, Maker, KindView),
}

type Loaded = Result<Code, SplitLoaderError>;

#[cfg_attr(feature = "split", wasm_split(reading, fallible))]
fn reading() -> Loaded {
    Ok(Code::Reading(READ))
}

#[cfg_attr(feature = "split", wasm_split(path, fallible))]
fn path() -> Loaded {
    Ok(Code::Path(PathCode { view: path::view, daily_lines }))
}

#[cfg_attr(feature = "split", wasm_split(flair, fallible))]
fn flair() -> Loaded {
    Ok(Code::Flair(flair::view, Box::new(flair::Orchestra::default())))
}

#[cfg_attr(feature = "split", wasm_split(menu, fallible))]
fn menu() -> Loaded {
    Ok(Code::Menu(|| view! { <Pages /> }.into_any()))
}

#[cfg_attr(feature = "split", wasm_split(editor, fallible))]
fn editor() -> Loaded {
    Ok(Code::Editor(|| view! { <Editor /> }.into_any()))
}

#[cfg_attr(feature = "split", wasm_split(kinds, fallible))]
fn kinds() -> Loaded {
    Ok(Code::Kinds(&[
        (makers::LITTLE, kinds::little::view),
        (makers::STEPS, kinds::steps::view),
        (makers::VERSUS, kinds::versus::view),
        (makers::AUTOPLAY, kinds::autoplay::view),
    ]))
}

#[cfg_attr(feature = "split", wasm_split(replay, fallible))]
fn replay() -> Loaded {
    Ok(Code::Kinds(&[
        (makers::REPLAY, kinds::replay::view),
        (makers::INVITATION, kinds::invitation::view),
    ]))
}

#[cfg_attr(feature = "split", wasm_split(arena, fallible))]
fn arena() -> Loaded {
    Ok(Code::Arena(arena::view, makers::ARENA, kinds::arena::view))
}

impl Part {
    /// The likeliest to be wanted come first.
    pub const ALL: [Self; 8] = [
        Self::Reading,
        Self::Flair,
        Self::Path,
        Self::Menu,
        Self::Kinds,
        Self::Arena,
        Self::Replay,
        Self::Editor,
    ];

    /// `None` for the kind that the first part has.
    pub const fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Solo => None,
            Kind::Little | Kind::Steps | Kind::Versus | Kind::Autoplay => Some(Self::Kinds),
            Kind::Arena => Some(Self::Arena),
            Kind::Replay | Kind::Invitation => Some(Self::Replay),
        }
    }

    /// `None` if it fails.
    pub async fn load(self) -> Option<Code> {
        let styles = self.has_styles().then(styles::fetch_later);
        let code = self.load_code().await;
        if let Some(styles) = styles {
            styles.await?;
        }
        code.ok()
    }

    /// Those of the flair and of replays are in the first sheet.
    const fn has_styles(self) -> bool {
        !matches!(self, Self::Reading | Self::Flair | Self::Replay)
    }

    async fn load_code(self) -> Loaded {
        match self {
            Self::Reading => arrival(reading()).await,
            Self::Path => arrival(path()).await,
            Self::Flair => arrival(flair()).await,
            Self::Menu => arrival(menu()).await,
            Self::Editor => arrival(editor()).await,
            Self::Kinds => arrival(kinds()).await,
            Self::Replay => arrival(replay()).await,
            Self::Arena => arrival(arena()).await,
        }
    }
}

impl Code {
    pub fn install(self, arrivals: Arrivals, session: &mut Session) {
        match self {
            Self::Reading(read) => session.store_mut().learn_to_read(read),
            Self::Path(code) => arrivals.path.update(|it| *it = Some(code)),
            Self::Flair(view, audio) => {
                arrivals.flair.update(|it| *it = Some(view));
                arrivals.audio.set_value(Some(audio));
            }
            Self::Menu(view) => arrivals.menu.update(|it| *it = Some(view)),
            Self::Editor(view) => arrivals.editor.update(|it| *it = Some(view)),
            Self::Kinds(kinds) => {
                arrivals.kinds.update(|views| views.extend(kinds.iter().map(|&(_, view)| view)));
                kinds.iter().for_each(|&(maker, _)| session.learn(maker));
            }
            Self::Arena(view, maker, kind_view) => {
                arrivals.arena.update(|it| *it = Some(view));
                arrivals.kinds.update(|views| views.push(kind_view));
                session.learn(maker);
            }
        }
    }
}
