//! Starting the page. The stand-in stays until all that the first screen needs has come.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::app::App;
use super::later::{Part, RETRY_MS};
use super::state::Arrivals;
use crate::browser::{BrowserHost, LocalStorage, address, language, page, pauses};
use crate::play::{Host, Screen, Session};
use crate::profile::ProfileStore;
use crate::text::{Language, Words};

pub async fn start() {
    let mut pauses = pauses();
    let store = ProfileStore::new(Box::new(LocalStorage), BrowserHost.fresh_salt());
    let mut session = Session::new(Box::new(BrowserHost), store);
    let (arrivals, mut parts) = (Arrivals::default(), Vec::new());
    if !session.store().is_surely_empty() {
        insist_on(async || Part::Reading.load().await).await.install(arrivals, &mut session);
        parts.push(Part::Reading);
        session.store_mut().refresh_in_turns(&mut pauses).await;
    }
    let chosen = session.preferences().language.unwrap_or_else(language::preferred);
    let words = insist_on(async || words_for(chosen).await).await;
    loop {
        let opened = address::whole();
        session.open(&address::query(), &address::fragment());
        // If one fails, the page is shown without it, and keeps trying.
        while let Some(part) = needed(&session).find(|part| !parts.contains(part))
            && let Some(code) = part.load().await
        {
            code.install(arrivals, &mut session);
            parts.push(part);
        }
        pauses.pause_if_late().await;
        // Nothing listens yet for a change of address during those waits.
        if address::whole() == opened {
            break;
        }
    }
    mount_to_body(move || view! { <App session words arrivals parts /> });
}

fn needed(session: &Session) -> impl Iterator<Item = Part> + use<> {
    let editor = (session.screen() == Screen::Editor).then_some(Part::Editor);
    // A returning player's first card has an offer.
    let path = (!session.store().profile().records.is_empty()).then_some(Part::Path);
    // Without sight, the sound is the screen.
    let flair = session.guide().map(|_| Part::Flair);
    [session.awaited().and_then(Part::of), editor, flair, path].into_iter().flatten()
}

/// English will do until they come.
async fn words_for(chosen: Language) -> Option<Words> {
    match language::words_of(chosen).await {
        None if chosen != Language::ENGLISH => language::words_of(Language::ENGLISH).await,
        words => words,
    }
}

/// For what there is no first screen without.
async fn insist_on<T>(fetch: impl AsyncFn() -> Option<T>) -> T {
    loop {
        if let Some(arrived) = fetch().await {
            return arrived;
        }
        page::say_load_failed();
        TimeoutFuture::new(RETRY_MS).await;
    }
}
