//! The page of every way to play alone.

use leptos::prelude::*;

use super::journey::use_star_count;
use super::mode_tile::{ModeTile, SeriesTile, Tile};
use crate::engine::twists::{Mode, SHELVES, Shelf};
use crate::engine::{Demo, Series};
use crate::journey::Challenge;
use crate::link::Choice;
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, MenuState, Page};
use crate::ui::words::say;

const WATCH: Mode = Mode {
    id: "autopilot",
    name: Text::WatchItWin,
    line: Text::WatchItWinLine,
    query: "size=12&speed=normal",
    picture: Demo { query: "size=8&length=30", seed: 1, moves: "rdlllldrrrrrruuuuulll" },
};

#[component]
pub fn ModesPage() -> impl IntoView {
    let (controller, menu): (Controller, MenuState) = (expect_context(), expect_context());
    let tile = |mode| view! { <ModeTile mode /> };
    // Only the first is laid out in full.
    let shelf = move |(place, shelf): (usize, Shelf)| {
        view! {
            <h2>{say(shelf.name)}</h2>
            <div class="modes" class:one-row={ place > 0 }>{shelf.modes().map(tile).collect_view()}</div>
        }
    };
    let watch = move || {
        controller.try_to_go(|session| Ok(session.watch_it_win(Choice::of(WATCH.params()))?))
    };
    view! {
        <div class="page">
            <div class="specials">
                <Button
                    action="puzzles"
                    class="special"
                    icon="#icon-hint"
                    label=Text::Puzzles
                    detail=use_star_count(Challenge::puzzles().collect())
                    on_press=move || menu.turn_to(Page::Puzzles)
                />
                <Button
                    action="mixer"
                    class="special"
                    icon="#icon-sliders"
                    label=Text::Mixer
                    on_press=move || menu.turn_to(Page::Mixer)
                />
                <Button
                    action="editor"
                    class="special"
                    icon="#icon-pencil"
                    label=Text::Editor
                    on_press=move || controller.open_editor(|_| ())
                />
            </div>
            <div class="modes">
                {Mode::BASICS.iter().map(tile).collect_view()}
                {Series::all().map(|series| view! { <SeriesTile series /> }).collect_view()}
                <Tile mode=&WATCH on_press=watch />
            </div>
            {SHELVES.into_iter().enumerate().map(shelf).collect_view()}
        </div>
    }
}
