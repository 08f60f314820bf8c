//! After each food, head and tail change places.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{Cue, CueSound, Demo, Effect, GameEvent, GameState, PieceKind, Role, Snake};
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

#[derive(Clone, Debug)]
struct Flip;

impl Rules for Flip {
    fn before_food(&mut self, game: &mut GameState) {
        for player in game.eaters.clone() {
            let (own, unflipped) = (game.scene.snakes_of(player), game.scene.snakes.clone());
            game.scene.snakes[own].iter_mut().for_each(|snake| *snake = snake.reversed());
            if game.scene.is_boxed_in(player) {
                game.scene.snakes = unflipped;
            } else {
                game.wait_for(player);
                game.events.push(GameEvent::Reversed(player));
                game.cue_for(player, &FLIPPED);
            }
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        let pointer = |(_, snake): (usize, &Snake)| {
            let next = snake.numbered(snake.tail_number() + 1)?;
            Some(NEXT_HEAD.at(snake.tail().cell).facing(next.entered.opposite()))
        };
        let pointers: Vec<_> = game.scene.players().filter_map(pointer).collect();
        game.keep(&NEXT_HEAD, &pointers);
    }
}
