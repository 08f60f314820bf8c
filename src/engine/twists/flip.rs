//! After each food, head and tail change places.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cue, CueSound, Demo, Effect, GameEvent, GameState, Piece, PieceKind, Role, Snake,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "flip",
    id: 19,
    label: Text::Flip,
    line: Some(Text::FlipLine),
    family: Family::Snake,
    values: Values::Switch,
    pieces: &[&NEXT_HEAD],
    modes: &[Mode {
        id: "flip",
        name: Text::Flip,
        line: Text::FlipLine,
        query: "size=15&speed=gentle&flip=on",
        picture: Demo { query: "size=6&length=8&flip=on", seed: 4, moves: "rrdlll" },
    }],
    rules: |_| Box::new(Flip),
};

/// It rides on the tail, and points the way that the snake would then head.
pub const NEXT_HEAD: PieceKind =
    PieceKind { name: "flip", label: Text::FlipPiece, mark: 'f', role: Role::Badge };

const FLIPPED: Cue =
    Cue { words: Text::Flipped, sound: CueSound::Flipped, effect: Effect::Neither };

/// Time to find the new head.
const BEAT_MS: u16 = 400;

#[derive(Clone, Debug)]
struct Flip;

impl Rules for Flip {
    fn before_food(&mut self, game: &mut GameState) {
        if !game.has_just_eaten() {
            return;
        }
        let reversed = game.scene.snakes.iter().map(Snake::reversed).collect();
        let unflipped = std::mem::replace(&mut game.scene.snakes, reversed);
        if game.scene.is_boxed_in() {
            game.scene.snakes = unflipped;
        } else {
            game.beat_ms = BEAT_MS;
            game.events.push(GameEvent::Reversed);
            game.cue(&FLIPPED);
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        let snake = game.scene.snake();
        let pointer = snake.numbered(snake.tail_number() + 1).map(|next| Piece {
            sides: [next.entered.opposite()].into_iter().collect(),
            ..NEXT_HEAD.at(snake.tail().cell)
        });
        game.keep(&NEXT_HEAD, pointer.as_slice());
    }
}
