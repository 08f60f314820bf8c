//! Food flies diagonally, slower than the snake, and bounces off what it meets.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Direction, Effect, GameState, Piece, PieceKind, Role, Scene,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "drift",
    id: 20,
    label: Text::Drift,
    line: Some(Text::DriftLine),
    family: Family::Errand,
    values: Values::Switch,
    pieces: &[&WINGS],
    modes: &[Mode {
        id: "drift",
        name: Text::Drift,
        line: Text::DriftLine,
        query: "size=15&speed=gentle&drift=on",
        picture: Demo { query: "size=6&length=6&foods=2&drift=on", seed: 9, moves: "rrdl" },
    }],
    rules: |_| Box::new(Drift { steps: 0 }),
};

/// Its two sides are the way that its food flies.
pub const WINGS: PieceKind =
    PieceKind { name: "wings", label: Text::WingsPiece, mark: 'w', role: Role::Badge };

const CAUGHT: Cue = Cue { words: Text::Caught, sound: CueSound::Caught, effect: Effect::Neither };

const STEPS_PER_HOP: u32 = 3;

#[derive(Clone, Debug)]
struct Drift {
    steps: u32,
}

impl Rules for Drift {
    fn tends_each_food(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        game.collect(&WINGS).into_iter().for_each(|player| game.cue_for(player, &CAUGHT));
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_HOP) {
            for wings in game.scene.pieces_of(&WINGS) {
                if let Some(flown) = hop(&game.scene, wings) {
                    game.move_food(wings.cell, flown.cell);
                    game.change(Piece { cell: flown.cell, ..wings }, flown);
                }
            }
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        let winged = game.scene.pieces_of(&WINGS);
        for (number, food) in (game.served..).zip(game.scene.foods.clone()) {
            if game.scene.board.is_open(food) && winged.iter().all(|wings| wings.cell != food) {
                let way = game.random("drift", number).pick(Direction::ALL);
                game.put(flying(food, [way, way.turned(1)]));
            }
        }
    }
}

fn flying(cell: Cell, ways: [Direction; 2]) -> Piece {
    Piece { sides: ways.into_iter().collect(), ..WINGS.at(cell) }
}

/// On, or else with one of its two ways turned back, or else both.
fn hop(scene: &Scene, wings: Piece) -> Option<Piece> {
    // Food that hopped out of the very mouth would feel like a cheat.
    if scene.board.neighbours(wings.cell).any(|cell| scene.has_head_on(cell)) {
        return None;
    }
    let mut ways = wings.sides.iter();
    let (one, other) = (ways.next()?, ways.next()?);
    let [one_back, other_back] = [one, other].map(Direction::opposite);
    let choices = [[one, other], [one_back, other], [one, other_back], [one_back, other_back]];
    choices.into_iter().find_map(|[first, second]| {
        let via = |first, second| {
            scene
                .way(wings.cell, first)
                .filter(|&it| !scene.covers(it))
                .and_then(|it| scene.way(it, second))
        };
        let cell = via(first, second).or_else(|| via(second, first))?;
        scene.is_vacant(cell).then(|| flying(cell, [first, second]))
    })
}
