//! The registry's modes, each with a picture made of the board's own pieces.

use leptos::prelude::*;

use super::controls::{Group, Radio};
use super::form::GameForm;
use crate::engine::twists::{Mode, Twist, Values};
use crate::engine::{Param, Size};
use crate::text::Text;
use crate::ui::board::{Tile, class_of};
use crate::ui::hooks::say;

const PICTURE: Size = Size { cols: 5, rows: 3 };

#[component]
pub fn Modes(form: GameForm) -> impl IntoView {
    view! {
        <Group label=Text::Mode class="modes">
            {Mode::all().map(|mode| view! { <ModeCard form mode /> }).collect_view()}
        </Group>
    }
}

#[component]
fn ModeCard(form: GameForm, mode: Mode) -> impl IntoView {
    let field = move |twist| form.field(Param::Twist(twist));
    let checked = Signal::derive(move || {
        Twist::all().all(|twist| {
            let (chosen, own) = (field(twist).get(), mode.value_of(twist));
            match twist.values {
                // Any maze makes it the maze mode.
                Values::OneOf([(off, _), ..]) => (chosen == *off) == (own == *off),
                _ => chosen == own,
            }
        })
    });
    let on_pick = move || Twist::all().for_each(|twist| field(twist).set(mode.value_of(twist)));
    view! {
        <Radio name="mode" value=mode.id checked on_pick>
            <ModePicture mode />
            <b>{say(mode.name)}</b>
            <small>{say(mode.line)}</small>
        </Radio>
    }
}

#[component]
fn ModePicture(mode: Mode) -> impl IntoView {
    let marks = mode.picture.into_iter().flat_map(str::chars);
    let tiles = marks.zip(PICTURE.cells()).filter_map(|(mark, cell)| {
        let class = match mark {
            '-' => "sketch".to_owned(),
            '>' => "sketch face".to_owned(),
            '*' => "food".to_owned(),
            _ => class_of(Twist::piece_marked(mark)?),
        };
        Some(view! { <Tile class cell /> })
    });
    view! {
        <span class="picture">
            <div class="layer">{tiles.collect_view()}</div>
        </span>
    }
}
