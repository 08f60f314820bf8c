//! Each food switches between the realms of the sun and the moon. What belongs to the other one,
//! blocks and body alike, is faint and can be passed through.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Effect, GameState, Piece, PieceKind, Role, Scene, Snake,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "realms",
    id: 35,
    label: Text::Realms,
    line: Some(Text::RealmsLine),
    family: Family::Ground,
    values: Values::Switch,
    pieces: &[&BLOCK, &PHANTOM],
    modes: &[Mode {
        id: "realms",
        name: Text::Realms,
        line: Text::RealmsLine,
        query: "size=15&speed=gentle&length=5&realms=on",
        picture: Demo { query: "size=7&length=9&realms=on", seed: 146, moves: "dluu" },
    }],
    rules: |_| Box::new(Realms { present: SUN }),
};

/// The number of each is its realm.
pub const BLOCK: PieceKind =
    PieceKind { name: "realm-block", label: Text::BlockPiece, mark: 'X', role: Role::Solid };
pub const PHANTOM: PieceKind =
    PieceKind { name: "phantom", label: Text::PhantomPiece, mark: '?', role: Role::Sign };

const SWITCHED: Cue =
    Cue { words: Text::Switched, sound: CueSound::Switched, effect: Effect::Neither };

const SUN: u8 = 1;
const MOON: u8 = 2;
/// A realm begins with a block for so many cells, and gains one for so many foods.
const CELLS_PER_FIRST_BLOCK: usize = 40;
const FOODS_PER_BLOCK: usize = 3;
/// It has one at most for so many cells that the snakes leave, and never more than these.
const FEWEST_CELLS_PER_BLOCK: usize = 12;
const MOST_BLOCKS: usize = 40;

#[derive(Clone, Debug)]
struct Realms {
    present: u8,
}

impl Rules for Realms {
    fn obstructs(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        if !game.has_just_eaten() {
            return;
        }
        self.present = self.other();
        game.scene.snakes.iter_mut().filter(|it| !it.is_out()).for_each(Snake::switch_realm);
        let phantoms = game.scene.pieces_of(&PHANTOM);
        game.keep(&PHANTOM, &[]);
        for block in game.scene.pieces_of(&BLOCK) {
            if block.pair != self.present && game.scene.may_clear(block.cell) {
                game.remove(block);
                game.put(Piece { kind: &PHANTOM, ..block });
            }
        }
        for phantom in phantoms {
            if is_fair(&game.scene, phantom.cell) {
                game.put(Piece { kind: &BLOCK, ..phantom });
            }
        }
        game.cue(&SWITCHED);
    }

    fn after_food(&mut self, game: &mut GameState) {
        game.sweep(&PHANTOM, Scene::is_bare);
        if !game.has_just_moved() {
            top_up(game, &BLOCK, self.present);
        }
        if !game.is_between_meals() {
            top_up(game, &PHANTOM, self.other());
        }
    }
}

impl Realms {
    const fn other(&self) -> u8 {
        SUN + MOON - self.present
    }
}

fn top_up(game: &mut GameState, kind: &'static PieceKind, realm: u8) {
    let (cells, length) = (game.scene.board.open_count(), game.scene.total_length());
    let due = cells.div_ceil(CELLS_PER_FIRST_BLOCK) + game.eaten as usize / FOODS_PER_BLOCK;
    let most = (cells.saturating_sub(length) / FEWEST_CELLS_PER_BLOCK).min(MOST_BLOCKS);
    for _ in game.scene.pieces_of(kind).len()..due.min(most) {
        let Some(cell) = game.choose_cell("block", &|it| is_fair(&game.scene, it)) else { break };
        game.put(Piece { pair: realm, ..kind.at(cell) });
    }
}

fn is_fair(scene: &Scene, cell: Cell) -> bool {
    // Whatever stands between it and a head may yet go on this step.
    let is_ahead_of = |snake: &Snake| {
        scene.board.line(snake.head().cell, snake.heading).take(4).any(|it| it == cell)
    };
    scene.is_vacant(cell)
        && scene.piece_on(cell, &PHANTOM).is_none()
        && scene.may_block(cell)
        && !scene.living().any(|(_, snake)| is_ahead_of(snake))
}
