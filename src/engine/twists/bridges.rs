//! On a bridge, a head can cross over a body.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Effect, GameState, Movement, PieceKind, Role, Scene,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "bridges",
    id: 38,
    label: Text::Bridges,
    line: Some(Text::BridgesLine),
    family: Family::Snake,
    values: Values::Switch,
    pieces: &[&BRIDGE],
    modes: &[Mode {
        id: "bridges",
        name: Text::Bridges,
        line: Text::BridgesLine,
        query: "size=12&speed=gentle&length=7&bridges=on",
        picture: Demo { query: "size=6&length=9&bridges=on", seed: 220, moves: "uldd" },
    }],
    rules: |_| Box::new(Bridges),
};

pub const BRIDGE: PieceKind =
    PieceKind { name: "bridge", label: Text::BridgePiece, mark: 'H', role: Role::Sign };

const BRIDGED: Cue =
    Cue { words: Text::Bridged, sound: CueSound::Bridged, effect: Effect::Neither };

/// A board begins with a bridge for so many cells. Each food adds one, while there are more than so many.
const CELLS_PER_FIRST_BRIDGE: usize = 30;
const FEWEST_CELLS_PER_BRIDGE: usize = 8;
const MOST_BRIDGES: usize = 60;

#[derive(Clone, Debug)]
struct Bridges;

impl Movement for Bridges {
    /// It has one deck, and a head is too lively to be crossed.
    fn lets_cross(&self, scene: &Scene, cell: Cell) -> bool {
        layers_on(scene, cell) == 1 && has_bridge(scene, cell) && !scene.has_head_on(cell)
    }
}

impl Rules for Bridges {
    fn movement(&self) -> Option<&'static dyn Movement> {
        Some(&Self)
    }

    fn before_food(&mut self, game: &mut GameState) {
        let scene = &game.scene;
        let crossing =
            scene.players_on(|head| layers_on(scene, head) > 1 && has_bridge(scene, head));
        crossing.into_iter().for_each(|player| game.cue_for(player, &BRIDGED));
    }

    fn after_food(&mut self, game: &mut GameState) {
        game.sweep(&BRIDGE, |scene, cell| scene.is_clear(cell) || scene.covers(cell));
        if game.is_between_meals() {
            return;
        }
        let cells = game.scene.board.open_count();
        let due = cells.div_ceil(CELLS_PER_FIRST_BRIDGE) + game.eaten as usize;
        let wanted = due.min(cells / FEWEST_CELLS_PER_BRIDGE).min(MOST_BRIDGES);
        while game.scene.pieces_of(&BRIDGE).len() < wanted {
            let Some(cell) = game.choose_cell("bridge", &|it| suits(&game.scene, it)) else {
                break;
            };
            for cell in game.scene.with_twin(cell).into_iter().take(game.scene.snakes_of(0).len()) {
                game.put(BRIDGE.at(cell));
            }
        }
    }
}

fn has_bridge(scene: &Scene, cell: Cell) -> bool {
    scene.piece_on(cell, &BRIDGE).is_some()
}

fn layers_on(scene: &Scene, cell: Cell) -> u8 {
    scene.snakes.iter().map(|snake| snake.layers_on(cell)).sum()
}

/// It can be crossed both ways, and leads onto no other.
fn suits(scene: &Scene, cell: Cell) -> bool {
    scene.is_bare(cell)
        && scene.is_in_the_open(cell)
        && !scene.ways(cell).chain([cell]).any(|near| has_bridge(scene, near))
}
