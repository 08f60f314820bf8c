//! Export and import, and the way out when saved data cannot be read.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::files::{self, TextFile};
use crate::browser::{page, pauses};
use crate::play::Notice;
use crate::play::input::{Opened, PickedFile};
use crate::profile::StorageError;
use crate::text::Text;
use crate::ui::parts::{Button, DownloadButton};
use crate::ui::state::{Controller, MenuState, Notices, use_session};
use crate::ui::words::{Wording, say};

async fn read(file: web_sys::File) -> Result<PickedFile, Notice> {
    // Begun first, since merely taking in the text of a large file uses up a slice.
    let mut pauses = pauses();
    PickedFile::read(&files::read(file.into()).await?, &mut pauses).await
}

#[component]
pub fn YourData() -> impl IntoView {
    let controller: Controller = expect_context();
    let notices: Notices = expect_context();
    let MenuState { imported, .. } = expect_context();
    let has_unreadable_data =
        use_session(|session| session.store().read_errors().contains(&StorageError::Unreadable));
    let picker = NodeRef::<Input>::new();

    let export = move || {
        let file = controller.update(|session| TextFile {
            name: format!("snake-{}.json", session.host().today()),
            text: session.store_mut().export(),
        });
        if controller.read(|session| !session.store().read_errors().is_empty()) {
            notices.show(Notice::PartialExport);
        }
        file
    };
    let pick_file = move || {
        if let Some(picker) = picker.get() {
            picker.click();
        }
    };
    let wording: Wording = expect_context();
    let open_file = move |file: web_sys::File| async move {
        let file = read(file).await;

        notices.forget_mistakes();
        match controller.update(|session| file?.open_in(session)) {
            Ok(Opened::Replay) => controller.turn_to_board(),
            Ok(Opened::Map) => controller.open_editor(|_| ()),
            Ok(Opened::Export(report)) => imported.set(Some(report.describe(&wording.now()))),
            Err(notice) => notices.show(notice),
        }
    };
    let on_picked = move |_| {
        let Some(picker) = picker.get() else { return };
        imported.set(None);
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            spawn_local(open_file(file));
        }
        // Otherwise picking the same file again would raise no event.
        picker.set_value("");
    };
    let set_aside = move || {
        notices.dismiss();
        controller.update(|session| {
            let now = session.host().unix_ms();
            session.store_mut().set_unreadable_data_aside(now);
        });
    };
    let home_screen_hint = page::is_on_ios_home_screen().map(|is_there| {
        let text = if is_there { Text::OnHomeScreen } else { Text::BeforeHomeScreen };
        view! { <p class="hint">{say(text)}</p> }
    });

    view! {
        <h2>{say(Text::YourData)}</h2>
        <p class="hint">{say(Text::DataLine)}</p>
        {home_screen_hint}
        <div class="actions">
            <DownloadButton action="export" label=Text::Export file=export />
            <Button action="import" label=Text::Import on_press=pick_file />
            <Show when=move || has_unreadable_data.get()>
                <Button action="set-aside" label=Text::SetAside on_press=set_aside />
            </Show>
        </div>
        <input node_ref=picker id="file" type="file" hidden on:change=on_picked />
    }
}
