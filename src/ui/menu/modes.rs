//! Named mixes of twists, each with a picture made of the board's own pieces.

use crate::engine::twists::{Mode, Twist, Values};
use crate::engine::{Param, Params, Size, pairs};
use crate::text::Text;
use leptos::prelude::*;

use super::controls::{Check, Group};
use super::draft::Draft;
use crate::ui::board::{Piece, Pieces};
use crate::ui::built::{Built, IntoBuilt};
use crate::ui::words::say;

const PICTURE: Size = Size { cols: 5, rows: 3 };

impl Mode {
    fn value(&self, param: Param) -> String {
        let own = pairs(self.query).find(|(name, _)| name == param.name());
        own.map_or_else(|| param.text(&Params::default()), |(_, value)| value)
    }

    fn is_chosen(&self, draft: Draft) -> bool {
        Twist::all().all(|twist| {
            let (chosen, own) = (draft.get(twist.name), self.value(Param::Twist(twist)));
            match twist.values {
                Values::OneOf([(off, _), ..]) => (chosen == *off) == (own == *off),
                _ => chosen == own,
            }
        })
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let marks = self.picture.into_iter().flat_map(str::chars);
        marks.zip(PICTURE.cells()).filter_map(|(mark, cell)| match mark {
            '-' => Some(Piece::new("sketch", cell)),
            '>' => Some(Piece::new("sketch face", cell)),
            '*' => Some(Piece::new("food", cell)),
            _ => Some(Piece::of(&Twist::piece_marked(mark)?.at(cell))),
        })
    }
}

#[component]
pub fn Modes(draft: Draft) -> Built {
    let option = move |mode: Mode| {
        let is_on = Box::new(move || mode.is_chosen(draft));
        let on_change = move || {
            Twist::all().for_each(|twist| draft.set(twist.name, &mode.value(Param::Twist(twist))));
        };
        view! {
            <Check kind="radio" name="mode" value=mode.id is_on on_change>
                <span class="picture">{Pieces(mode.pieces().collect()).built()}</span>
                <b>{say(mode.name)}</b>
                <small>{say(mode.line)}</small>
            </Check>
        }
    };
    let options = Mode::all().map(option).collect_view();
    view! { <Group label=Text::Mode class="modes">{options}</Group> }.built()
}
