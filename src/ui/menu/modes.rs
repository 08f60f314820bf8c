//! Named mixes of twists, each with a picture made of the board's own pieces.

use crate::engine::{Param, Params, Size};
use crate::text::Text;
use leptos::prelude::*;

use super::controls::{Check, Group};
use super::draft::Draft;
use crate::ui::board::{Piece, Pieces};
use crate::ui::built::{Built, IntoBuilt};
use crate::ui::words::say;

const TWISTS: [Param; 6] =
    [Param::Maze, Param::Foods, Param::Bonus, Param::Portals, Param::Rocks, Param::Peaceful];
const PICTURE: Size = Size { cols: 5, rows: 3 };

struct Mode {
    id: &'static str,
    name: Text,
    line: Text,
    twists: &'static [(Param, &'static str)],
    picture: [&'static str; PICTURE.rows as usize],
}

const MODES: &[Mode] = &[
    Mode {
        id: "classic",
        name: Text::Classic,
        line: Text::ClassicLine,
        twists: &[],
        picture: [".....", "-->.f", "....."],
    },
    Mode {
        id: "maze",
        name: Text::Maze,
        line: Text::MazeLine,
        twists: &[(Param::Maze, "corners")],
        picture: [".###f", "->.#.", "....."],
    },
    Mode {
        id: "feast",
        name: Text::Feast,
        line: Text::FeastLine,
        twists: &[(Param::Foods, "5"), (Param::Bonus, "on")],
        picture: ["..f.f", "->.*.", "..f.f"],
    },
    Mode {
        id: "portals",
        name: Text::Portals,
        line: Text::PortalsLine,
        twists: &[(Param::Portals, "on")],
        picture: ["..O->", ".....", "--O.f"],
    },
    Mode {
        id: "rocks",
        name: Text::Rocks,
        line: Text::RocksLine,
        twists: &[(Param::Rocks, "on")],
        picture: [".r..r", "-->.f", "...r."],
    },
    Mode {
        id: "peaceful",
        name: Text::Peaceful,
        line: Text::PeacefulLine,
        twists: &[(Param::Peaceful, "on")],
        picture: ["...h.", "---->", "....."],
    },
];

impl Mode {
    fn value(&self, param: Param) -> String {
        let own = self.twists.iter().find(|(twist, _)| *twist == param);
        own.map_or_else(|| param.text(&Params::default()), |(_, value)| (*value).to_owned())
    }

    fn is_chosen(&self, draft: Draft) -> bool {
        TWISTS.into_iter().all(|param| match (param, draft.get(param.name()), self.value(param)) {
            (Param::Maze, chosen, own) => (chosen == "none") == (own == "none"),
            (_, chosen, own) => chosen == own,
        })
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let symbols = self.picture.into_iter().flat_map(str::bytes);
        symbols.zip(PICTURE.cells()).filter_map(|(symbol, cell)| {
            let class = match symbol {
                b'-' => "sketch",
                b'>' => "sketch face",
                b'f' => "food",
                b'*' => "bonus",
                b'#' => "wall",
                b'r' => "wall rock",
                b'O' => "portal",
                b'h' => "heart",
                _ => return None,
            };
            Some(Piece::new(class, cell))
        })
    }
}

#[component]
pub fn Modes(draft: Draft) -> Built {
    let option = move |mode: &'static Mode| {
        let is_on = Box::new(move || mode.is_chosen(draft));
        let on_change = move || {
            TWISTS.into_iter().for_each(|param| draft.set(param.name(), &mode.value(param)));
        };
        view! {
            <Check kind="radio" name="mode" value=mode.id is_on on_change>
                <span class="picture">{Pieces(mode.pieces().collect()).built()}</span>
                <b>{say(mode.name)}</b>
                <small>{say(mode.line)}</small>
            </Check>
        }
    };
    let options = MODES.iter().map(option).collect_view();
    view! { <Group label=Text::Mode class="modes">{options}</Group> }.built()
}
