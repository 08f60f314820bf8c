//! Near each food lies a poisoned fruit, which costs points and length.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{Cue, CueSound, Demo, Effect, GameState, PieceKind, Role};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "poison",
    id: 15,
    label: Text::Poison,
    line: Some(Text::PoisonLine),
    family: Family::Extras,
    values: Values::Switch,
    pieces: &[&POISON],
    modes: &[Mode {
        id: "poison",
        name: Text::Poison,
        line: Text::PoisonLine,
        query: "size=12&speed=gentle&poison=on",
        picture: Demo { query: "size=6&length=6&poison=on", seed: 7, moves: "druu" },
    }],
    rules: |_| Box::new(Poison),
};

pub const POISON: PieceKind =
    PieceKind { name: "poison", label: Text::PoisonPiece, mark: 'x', role: Role::Harmful };

const POISONED: Cue =
    Cue { words: Text::Poisoned, sound: CueSound::Poisoned, effect: Effect::Setback };

/// In points, and in cells.
const COST: u32 = 2;
/// Any nearer, and it could lie on the only way in.
const DISTANCE: u8 = 2;

#[derive(Clone, Debug)]
struct Poison;

impl Rules for Poison {
    fn tends_each_food(&self) -> bool {
        true
    }

    fn obstructs(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        for player in game.collect(&POISON) {
            game.fine(player, COST);
            game.cue_for(player, &POISONED);
        }
        for meal in game.meals() {
            if let Some(poison) = game.scene.nearest_of(&POISON, meal) {
                game.remove(poison);
            }
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        for food in game.new_foods() {
            let scene = &game.scene;
            let suits = |cell| {
                food.distance(cell) == DISTANCE && scene.is_vacant(cell) && scene.may_block(cell)
            };
            if let Some(cell) = game.choose_cell("poison", &suits) {
                game.put(POISON.at(cell));
            }
        }
    }
}
