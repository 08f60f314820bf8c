//! The editor's screen: the name above the map, and the tools or an open drawer below it.

use leptos::either::EitherOf5;
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::drawing_board::DrawingBoard;
use super::hooks::use_draft;
use super::map_text::MapText;
use super::maps::Maps;
use super::rules::Rules;
use super::title_bar::TitleBar;
use super::tools::{BrushNews, TOOLS, Tip, Tools};
use crate::browser::{Shared, address, page, share};
use crate::editor::Draft;
use crate::engine::Setup;
use crate::play::Notice;
use crate::play::input::Key;
use crate::text::{Text, phrase};
use crate::ui::parts::{Button, PageAlerts, ShareLink, UnsavedWarning};
use crate::ui::state::{Controller, Drawer, OpenDrawer};
use crate::ui::words::{Wording, say, text};

const COMPOSING_KEY: u32 = 229;

#[component]
pub fn Editor() -> impl IntoView {
    let controller: Controller = expect_context();
    let wording: Wording = expect_context();
    let params = use_draft(Draft::params);
    let setup = Memo::new(move |_| Setup::new(params.get()).and_then(Setup::check_limits));
    let has_typed = use_draft(|draft| draft.typed().is_some());
    let OpenDrawer(open_drawer) = expect_context();
    open_drawer.set(has_typed.get_untracked().then_some(Drawer::Text));
    let drawer = open_drawer.follow(|&drawer| drawer);
    let zoom = RwSignal::new(1);
    // What is wrong with a text or a field, which the draft has therefore not taken.
    let refusal = RwSignal::new(None::<Notice>);
    // Whatever leaves the text applies it, if it makes a map. Says whether nothing is wrong with it.
    let apply_text = move || {
        let is_in_view = drawer.get() == Some(Drawer::Text);
        let fault =
            is_in_view.then(|| controller.update(|it| it.editor().apply_text()).err()).flatten();
        refusal.set(fault.map(|problem| Notice::Form(problem.into())));
        fault.is_none()
    };
    let show = move |next: Option<Drawer>| open_drawer.set(next);
    // Back closes a drawer too, so this follows the signal.
    let on_leaving = move |&now: &Option<Drawer>, before: Option<&Option<Drawer>>, _| {
        if before == Some(&Some(Drawer::Text)) {
            let _ = controller.update(|session| session.editor().apply_text());
        }
        refusal.set(None);
        if now.is_none() {
            page::focus_board();
        }
    };
    Effect::watch(move || drawer.get(), on_leaving, false);
    let toggle = move |it| show(Some(it).filter(|&it| drawer.get() != Some(it)));
    let is_open = move |it| Signal::derive(move || drawer.get() == Some(it));
    let problem = Memo::new(move |_| {
        let notice =
            refusal.get().or(setup.get().err().map(|problem| Notice::Form(problem.into())));
        let message = notice.map(|notice| notice.message());
        message.or_else(|| params.read().warning())
    });

    let play = move || {
        if apply_text() && setup.read().is_ok() {
            controller.try_to_go(|session| Ok(session.play_draft()?));
        }
    };
    let link = Memo::new(move |_| {
        Some(address::link(&format!("#map={}", setup.get().ok()?.params().map_code()?)))
    });
    let (is_copied, set_copied) = signal(false);
    let share_map = move || {
        let Some(link) = apply_text().then(|| link.get()).flatten() else { return };
        controller.update(|session| session.editor().publish_draft());
        let line = wording.now().tell(&phrase::share_map_line(params.read().name()));
        show(Some(Drawer::Link));
        spawn_local(async move {
            set_copied.try_set(share(&line, &link).await == Shared::ByClipboard);
        });
    };
    Effect::watch(move || link.track(), move |(), _, _| set_copied.set(false), false);

    let shortcuts = window_event_listener(ev::keydown, move |event| match event.key().as_str() {
        // An input method's keys are its own. Safari marks the last of them only by this code.
        _ if event.is_composing() || event.key_code() == COMPOSING_KEY => {}
        "Escape" => show(None),
        _ => take_shortcut(controller, &event, &play),
    });
    on_cleanup(move || shortcuts.remove());

    let drawer_view = move || match drawer.get() {
        None => EitherOf5::A(view! { <Tools zoom /> }),
        Some(Drawer::Rules) => EitherOf5::B(view! { <Rules refusal /> }),
        Some(Drawer::Maps) => EitherOf5::C(view! { <Maps on_pick=move || show(None) /> }),
        Some(Drawer::Text) => {
            EitherOf5::D(view! { <MapText refusal on_apply=move || _ = apply_text() /> })
        }
        Some(Drawer::Link) => EitherOf5::E(view! {
            <Tools zoom />
            <div class="map-link">
                {move || link.get().map(|link| view! { <ShareLink link label=Text::MapLink is_copied /> })}
            </div>
        }),
    };
    let is_a_rule_at_fault = move || setup.get().is_err_and(|problem| problem.parameter() != "map");
    let is_unplayable = move || setup.read().is_err().to_string();
    view! {
        <main
            class="editor"
            class:versus=move || params.read().lineup.is_versus()
            style=("--cols", move || params.read().size.cols.to_string())
            style=("--rows", move || params.read().size.rows.to_string())
        >
            <h1 class="unseen">{say(Text::Editor)}</h1>
            <TitleBar />
            <PageAlerts />
            <DrawingBoard zoom />
            <BrushNews />
            <div class="bench">
                <UnsavedWarning />
                <Show when=move || problem.read().is_some() fallback=Tip>
                    <p class="note" role="alert" {..text(move || problem.get().unwrap_or_default())}></p>
                </Show>
                {drawer_view}
                <div class="tool-row">
                    <Button action="rules" class="tool" icon="#icon-sliders" label=Text::Rules pressed=is_open(Drawer::Rules) on_press=move || toggle(Drawer::Rules) class:pending=is_a_rule_at_fault />
                    <Button action="maps" class="tool" icon="#icon-map" label=Text::Maps pressed=is_open(Drawer::Maps) on_press=move || toggle(Drawer::Maps) />
                    <Button action="map-text" class="tool" icon="#icon-text" label=Text::Notation pressed=is_open(Drawer::Text) on_press=move || toggle(Drawer::Text) class:pending=has_typed />
                    <Button action="share" class="tool" icon="#icon-share" label=Text::Share on_press=share_map attr:aria-disabled=is_unplayable />
                    <Button action="play" class="tool play" icon="#icon-play" label=Text::Play on_press=play attr:aria-disabled=is_unplayable />
                </div>
            </div>
        </main>
    }
}

fn take_shortcut(controller: Controller, event: &KeyboardEvent, play: &dyn Fn()) {
    if page::closest(event, "textarea, select, input:not([type=radio], [type=checkbox])").is_some()
    {
        return;
    }
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
    let place = event.code().strip_prefix("Digit").and_then(|digit| digit.parse::<usize>().ok());
    let (code, label) = (event.code(), event.key());
    let letter = Key { place: &code, label: &label, ..Key::default() }.letter();
    match (letter.unwrap_or(' '), place.and_then(|it| TOOLS.get(it.checked_sub(1)?))) {
        (_, Some(&(tool, ..))) if is_plain => controller.edit(|draft| draft.tool = tool),
        ('z', _) if !event.shift_key() => controller.edit(Draft::undo),
        ('z' | 'y', _) => controller.edit(Draft::redo),
        ('m', _) if is_plain => controller.edit(|draft| draft.symmetry = draft.symmetry.next()),
        ('p', _) if is_plain => play(),
        _ => return,
    }
    event.prevent_default();
}
