//! What applies, over the twists and the other options, over Play.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::applied::Applied;
use super::options::Options;
use crate::browser::page;
use crate::engine::Random;
use crate::engine::twists::{SHELVES, Shelf, Twist, TwistSet};
use crate::link::{Choice, LinkError};
use crate::play::{Destination, Notice, Session};
use crate::text::Text;
use crate::ui::board::Picture;
use crate::ui::form::{GameForm, TwistSwitch};
use crate::ui::parts::Button;
use crate::ui::state::{Controller, use_fruit};
use crate::ui::words::say;

#[component]
pub fn MixerPage(form: GameForm) -> impl IntoView {
    let controller: Controller = expect_context();
    let clear = move || {
        form.show(&Choice::first_visit().params);
        form.seed.set(String::new());
    };
    // A surprise is made for Classic's board.
    let surprise = move || {
        clear();
        let seed = controller.read(|session| session.host().fresh_seed());
        form.set_switches(TwistSet::surprise(Random::new(seed)));
    };
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        submit(controller, |session| session.go(&Destination::Chosen(form.choice()?)));
    };
    let watch = move || submit(controller, |session| session.watch_it_win(form.choice()?));
    let card = move |twist: &'static Twist| {
        let picture = twist.picture().game();
        view! {
            <TwistSwitch form twist class="mix">
                <Picture game=picture fruit=use_fruit() />
            </TwistSwitch>
        }
    };
    let shelf = move |Shelf { name, twists }| {
        let switches = twists.iter().copied().filter(|twist| twist.is_switch());
        view! {
            <h2>{say(name)}</h2>
            <div class="mixer">{switches.map(card).collect_view()}</div>
        }
    };
    view! {
        <form class="sheet" on:submit=play>
            <Applied form />
            <div class="page">
                {SHELVES.map(shelf)}
                <Options form />
                <Button action="autopilot" label=Text::WatchItWin on_press=watch />
            </div>
            <div class="mixer-buttons">
                <Button action="clear" label=Text::ClearAll on_press=clear />
                <Button action="surprise" class="chip" icon="#icon-dice" label=Text::Surprise on_press=surprise />
                <button type="submit" class="button primary" data-action="play">
                    {say(Text::Play)}
                </button>
            </div>
        </form>
    }
}

/// Starts what the form asks for, or else says what is wrong and turns to that field.
fn submit(controller: Controller, start: impl FnOnce(&mut Session) -> Result<(), LinkError>) {
    controller.try_to_go(|session| {
        start(session).map_err(|error| {
            let name = error.parameter();
            page::reveal(&format!("dialog [name={name}]:is([type=text], :checked)"));
            Notice::Form(error)
        })
    });
}
