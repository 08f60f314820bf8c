//! Export and import, and the way out when saved data cannot be read.

use crate::play::{Host, Notice, Opened};
use crate::profile::ReadError;
use crate::text::Text;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::browser::{BrowserHost, files, page};
use crate::ui::built::{Built, IntoBuilt};
use crate::ui::button::{Button, line};
use crate::ui::controller::Controller;
use crate::ui::live::{dynamic, live};
use crate::ui::state::State;
use crate::ui::words::{language, say};

#[component]
pub fn YourData(changed: Trigger) -> Built {
    let state: State = expect_context();
    let controller: Controller = expect_context();
    let language = untrack(language);
    let status = RwSignal::new(String::new());

    let export = move || {
        let (today, text) =
            controller.update(|session| (session.host().today(), session.store_mut().export()));
        files::download(&format!("snake-{today}.json"), &text);
    };
    let open = move |text: Result<String, ReadError>| {
        state.forget_mistakes();
        match controller.update(|session| session.open_file(&text.map_err(Notice::File)?)) {
            Ok(Opened::Replay) => controller.go(&|_| Ok(())),
            // The menu may have closed while the file was read, taking these signals with it.
            Ok(Opened::Export { records }) => {
                status.try_set(language.fill(Text::Imported, &[&records]));
                changed.notify();
            }
            Err(notice) => state.tell(notice),
        }
    };
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        status.write().clear();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            files::read(&file, open);
        }
        // Otherwise picking the same file again would raise no event.
        input.set_value("");
    };

    let set_aside = move || {
        state.notices.write().clear();
        controller
            .update(|session| session.store_mut().set_unreadable_data_aside(BrowserHost.unix_ms()));
        changed.notify();
    };
    let way_out = move || {
        changed.track();
        (controller.read(|session| session.store().has_unreadable_data())).then(
            || view! { <Button action="set-aside" label=Text::SetAside on_press=set_aside /> },
        )
    };

    view! {
        <h2>{say(Text::YourData)}</h2>
        {line("hint", say(Text::DataLine))}
        <div class="actions">
            <Button action="export" label=Text::Export on_press=export />
            <Button action="import" label=Text::Import on_press=|| page::tell("#file", "click") />
            {dynamic(way_out)}
        </div>
        <input id="file" type="file" hidden on:change=picked />
        <p role="status">{live(move || status.get())}</p>
    }
    .built()
}
