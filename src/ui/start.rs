//! Starting the page. With little stored and a short link, all of it is one task.

use leptos::prelude::*;

use super::app::App;
use crate::browser::{BrowserHost, LocalStorage, address, pauses};
use crate::play::{Host, Session};
use crate::profile::ProfileStore;

pub async fn start() {
    let mut pauses = pauses();
    let store = ProfileStore::open(Box::new(LocalStorage), BrowserHost.fresh_salt(), &mut pauses);
    let mut session = Session::new(Box::new(BrowserHost), store.await);
    pauses.pause_if_late().await;
    loop {
        let opened = address::whole();
        session.open(&address::query(), &address::fragment());
        pauses.pause_if_late().await;
        // Nothing listens yet for a change of address during that pause.
        if address::whole() == opened {
            break;
        }
    }
    mount_to_body(move || view! { <App session /> });
}
