//! Food is shut in a box until the snake has fetched a key.

use super::{Family, Mode, Rules, Twist, Values, lock};
use crate::engine::{Cue, CueSound, Demo, Effect, GameState, PieceKind, Role};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "keys",
    id: 16,
    label: Text::Keys,
    line: Some(Text::KeysLine),
    family: Family::Errand,
    values: Values::Switch,
    pieces: &[&BOX, &KEY],
    modes: &[Mode {
        id: "keys",
        name: Text::Keys,
        line: Text::KeysLine,
        query: "size=15&speed=gentle&keys=on",
        picture: Demo { query: "size=6&length=6&keys=on", seed: 30, moves: "rdll" },
    }],
    rules: |_| Box::new(Keys),
};

pub const BOX: PieceKind =
    PieceKind { name: "box", label: Text::BoxPiece, mark: 'B', role: Role::Solid };
pub const KEY: PieceKind =
    PieceKind { name: "key", label: Text::KeyPiece, mark: 'k', role: Role::Prize };

const UNLOCKED: Cue =
    Cue { words: Text::Unlocked, sound: CueSound::Unlocked, effect: Effect::Progress };

#[derive(Clone, Debug)]
struct Keys;

impl Rules for Keys {
    fn bars_food(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        for player in game.collect(&KEY) {
            lock::open_for(game, &BOX, player);
            game.cue_for(player, &UNLOCKED);
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        lock::shut_new_foods(game, &BOX);
        for _ in game.scene.pieces_of(&KEY).len()..game.scene.pieces_of(&BOX).len() {
            match game.choose_cell("key", &|cell| game.scene.is_vacant(cell)) {
                Some(cell) => game.put(KEY.at(cell)),
                None => lock::open_one(game, &BOX),
            }
        }
    }
}
