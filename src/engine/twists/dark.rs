//! Only the cells near the head and the food are lit. Eating widens the light.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{Cue, CueSound, Demo, Effect, GameState, PieceKind, Role};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "dark",
    id: 22,
    label: Text::Dark,
    line: Some(Text::DarkLine),
    family: Family::Sight,
    values: Values::Switch,
    pieces: &[&LANTERN, &GLOW],
    modes: &[Mode {
        id: "dark",
        name: Text::Dark,
        line: Text::DarkLine,
        query: "size=15&speed=gentle&length=8&dark=on",
        picture: Demo {
            query: "size=9&length=16&dark=on",
            seed: 110,
            moves: "urrrdddlllllurrrrullllll",
        },
    }],
    rules: |_| Box::new(Dark { reach: WIDEST }),
};

/// Its countdown is how far it reaches.
pub const LANTERN: PieceKind =
    PieceKind { name: "lantern", label: Text::LightPiece, mark: 'l', role: Role::Light };
pub const GLOW: PieceKind =
    PieceKind { name: "glow", label: Text::LightPiece, mark: 'g', role: Role::Light };

const DIMMED: Cue = Cue { words: Text::Dimmed, sound: CueSound::Dimmed, effect: Effect::Neither };

// In eighths of a cell. A step takes one off.
const WIDEST: u16 = 48;
const NARROWEST: u16 = 20;
const PER_FOOD: u16 = 16;

#[derive(Clone, Debug)]
struct Dark {
    reach: u16,
}

impl Rules for Dark {
    fn tends_each_food(&self) -> bool {
        true
    }

    fn leaves_moves_alone(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        if game.has_just_eaten() {
            self.reach = WIDEST.min(self.reach + PER_FOOD);
        } else if self.reach > NARROWEST {
            self.reach -= 1;
            if self.reach == NARROWEST {
                game.cue(&DIMMED);
            }
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        let scene = &game.scene;
        let lantern = |head| LANTERN.at(head).with_countdown(self.reach, WIDEST);
        let lanterns: Vec<_> = scene.heads().map(lantern).collect();
        let pieces = scene.pieces.iter().filter(|it| it.kind.role.takes_room());
        let lit = scene.foods.iter().copied().chain(pieces.map(|piece| piece.cell));
        let glows: Vec<_> = lit.map(|cell| GLOW.at(cell)).collect();
        game.keep(&LANTERN, &lanterns);
        game.keep(&GLOW, &glows);
    }
}
