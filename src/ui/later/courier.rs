//! Fetches what the player is waiting for until it has come, and the rest ahead of time.

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::parts::Part;
use crate::browser::{language, next_task};
use crate::play::Screen;
use crate::text::{Language, Words};
use crate::ui::state::{Arrivals, Controller, MenuState, Wait, use_session};
use crate::ui::words::Wording;

/// It doubles with each failure, up to half a minute.
pub const RETRY_MS: u32 = 2000;
/// Every game wants these, and goes on without them with no fuss.
const QUIET_PARTS: [Part; 3] = [Part::Reading, Part::Flair, Part::Path];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Parcel {
    Code(Part),
    Words(Language),
}

#[derive(Clone, Copy)]
struct Courier {
    controller: Controller,
    arrivals: Arrivals,
    parts: RwSignal<Vec<Part>>,
    languages: RwSignal<Vec<Words>>,
}

impl Courier {
    fn has(self, part: Part) -> bool {
        self.parts.read().contains(&part)
    }

    fn words_of(self, language: Language) -> Option<Words> {
        self.languages.read().iter().find(|words| words.language == language).cloned()
    }

    /// `None` if it fails.
    async fn fetch(self, parcel: Parcel) -> Option<()> {
        match parcel {
            Parcel::Code(part) => {
                let code = part.load().await?;
                // It may have been sent for twice.
                if !untrack(|| self.has(part)) {
                    self.controller.update(|session| code.install(self.arrivals, session));
                    self.parts.write().push(part);
                    if part == Part::Reading {
                        self.controller.catch_up();
                    }
                }
            }
            Parcel::Words(language) => {
                let words = language::words_of(language).await?;
                self.languages.write().push(words);
            }
        }
        Some(())
    }

    /// One at a time, so that a part that is wanted meanwhile shares the network with only one.
    fn fetch_ahead(self) {
        spawn_local(async move {
            for part in Part::ALL {
                next_task().await;
                self.fetch(Parcel::Code(part)).await;
            }
        });
    }
}

/// For the life of the page. It had `parts` before it was first shown.
pub fn fetch_what_is_wanted(parts: Vec<Part>) {
    let (wording, arrivals): (Wording, Arrivals) = (expect_context(), expect_context());
    let (parts, languages) = (RwSignal::new(parts), RwSignal::new(vec![wording.now()]));
    let courier = Courier { controller: expect_context(), arrivals, parts, languages };

    let browser_language = language::preferred();
    let chosen = use_session(move |it| it.preferences().language.unwrap_or(browser_language));
    let is_in_menu = expect_context::<MenuState>().is_open.follow(|&is_open| is_open);
    let wanted = use_session(move |session| {
        let needed = [
            is_in_menu.get().then_some(Part::Menu),
            (session.screen() == Screen::Editor).then_some(Part::Editor),
            session.awaited().and_then(Part::of),
        ];
        let code = needed.into_iter().flatten().find(|&part| !courier.has(part));
        let words = courier.words_of(chosen.get()).is_none().then(|| Parcel::Words(chosen.get()));
        let quiet = QUIET_PARTS.into_iter().find(|&part| !courier.has(part));
        code.map(Parcel::Code).or(words).or(quiet.map(Parcel::Code))
    });

    let failures = keep_trying(courier, wanted);
    Effect::new(move || {
        courier.words_of(chosen.get()).into_iter().for_each(|words| wording.0.set(words));
        let awaited = wanted.get().filter(|&parcel| match parcel {
            Parcel::Code(part) => !QUIET_PARTS.contains(&part),
            Parcel::Words(_) => is_in_menu.get(),
        });
        arrivals
            .wait
            .set(awaited.map(|_| if failures.get() > 0 { Wait::Failed } else { Wait::Coming }));
    });
    courier.fetch_ahead();
    window_event_listener(ev::online, move |_| courier.fetch_ahead());
}

/// Returns how often the parcel that is wanted has failed.
fn keep_trying(courier: Courier, wanted: Memo<Option<Parcel>>) -> RwSignal<u32> {
    let (failures, again) = (RwSignal::new(0), Trigger::new());
    let timeout = StoredValue::new_local(None);
    Effect::new(move |before: Option<Option<Parcel>>| {
        again.track();
        let parcel = wanted.get();
        timeout.set_value(None);
        if before != Some(parcel) {
            failures.set(0);
        }
        spawn_local(async move {
            let Some(wish) = parcel else { return };
            if courier.fetch(wish).await.is_none() && wanted.get_untracked() == parcel {
                let delay_ms = RETRY_MS << failures.get_untracked().min(4);
                timeout.set_value(Some(Timeout::new(delay_ms, move || again.notify())));
                *failures.write() += 1;
            }
        });
        parcel
    });
    window_event_listener(ev::online, move |_| again.notify());
    failures
}
