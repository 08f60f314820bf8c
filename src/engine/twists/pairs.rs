//! Food comes in pairs. The move after eating one carries the head to the other.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Effect, GameEvent, GameState, Movement, Piece, PieceKind, Role,
    Scene,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "pairs",
    id: 31,
    label: Text::Pairs,
    line: Some(Text::PairsLine),
    family: Family::Errand,
    values: Values::Switch,
    pieces: &[&RING, &RIFT],
    modes: &[Mode {
        id: "pairs",
        name: Text::Pairs,
        line: Text::PairsLine,
        query: "size=15&speed=gentle&pairs=on",
        picture: Demo { query: "size=8&length=7&pairs=on", seed: 115, moves: "ullll" },
    }],
    rules: |_| Box::new(Pairs),
};

/// A pair has a number of its own. One under a head is about to carry it.
pub const RING: PieceKind =
    PieceKind { name: "pair-ring", label: Text::PairPiece, mark: '&', role: Role::Badge };
/// On the side of a cell where a carried body goes in or comes out.
pub const RIFT: PieceKind =
    PieceKind { name: "rift", label: Text::PairPiece, mark: '(', role: Role::Trace };

const CARRIED: Cue =
    Cue { words: Text::Carried, sound: CueSound::Carried, effect: Effect::Neither };

#[derive(Clone, Debug)]
struct Pairs;

impl Movement for Pairs {
    fn leap(&self, scene: &Scene, head: Cell) -> Option<Cell> {
        // Twins go by the same ring, whichever of them ate.
        let ring = rings(scene).find(|ring| scene.with_twin(head).contains(&ring.cell))?;
        let food = partner(scene, ring).filter(|&it| scene.open_foods().any(|food| food == it))?;
        Some(if ring.cell == head { food } else { scene.twin_of(food) })
    }
}

impl Rules for Pairs {
    fn movement(&self) -> Option<&'static dyn Movement> {
        Some(&Self)
    }

    fn tends_each_food(&self) -> bool {
        true
    }

    fn obstructs(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        for number in 0..game.scene.snakes.len() {
            let (scene, snake) = (&game.scene, &game.scene.snakes[number]);
            let head = snake.head();
            let Some(neck) = snake.segment(1).filter(|_| !snake.is_out()) else { continue };
            let has_left_a_ring = scene.with_twin(neck.cell).map(|it| scene.piece_on(it, &RING));
            let has_walked = scene.board.destination(neck.cell, head.entered) == Ok(head.cell);
            if has_left_a_ring != [None; 2] && !has_walked {
                game.put(RIFT.at(neck.cell).facing(head.entered));
                game.put(RIFT.at(head.cell).facing(head.entered.opposite()));
                game.wait_for(number);
                game.cue_for(number, &CARRIED);
            }
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        game.sweep(&RIFT, Scene::covers);
        follow_reversed_heads(game);
        game.sweep(&RING, |scene, cell| scene.foods.contains(&cell) || scene.has_head_on(cell));
        game.sweep(&RING, is_in_a_pair_with_food);
        if singles(&game.scene).len() % 2 == 1 {
            game.serve_extra_food();
        }
        for foods in singles(&game.scene).chunks_exact(2) {
            let is_unused = |&pair: &u8| rings(&game.scene).all(|ring| ring.pair != pair);
            let Some(pair) = (1..=u8::MAX).find(is_unused) else { break };
            foods.iter().for_each(|&food| game.put(Piece { pair, ..RING.at(food) }));
        }
    }
}

/// If a meal made the head the tail, it is the new head that is carried.
fn follow_reversed_heads(game: &mut GameState) {
    for player in game.eaters.clone() {
        let (scene, snake) = (&game.scene, &game.scene.snakes[player]);
        let ring =
            scene.with_twin(snake.tail().cell).into_iter().find_map(|it| scene.piece_on(it, &RING));
        if let Some(ring) = ring.filter(|_| game.events.contains(&GameEvent::Reversed(player))) {
            game.change(ring, Piece { cell: snake.head().cell, ..ring });
        }
    }
}

fn is_in_a_pair_with_food(scene: &Scene, cell: Cell) -> bool {
    let partner = scene.piece_on(cell, &RING).and_then(|ring| partner(scene, ring));
    partner.is_some_and(|it| scene.foods.contains(&it) || scene.foods.contains(&cell))
}

fn rings(scene: &Scene) -> impl Iterator<Item = Piece> {
    scene.pieces.iter().copied().filter(|piece| piece.kind == &RING)
}

fn partner(scene: &Scene, ring: Piece) -> Option<Cell> {
    rings(scene).find(|other| other.pair == ring.pair && *other != ring).map(|other| other.cell)
}

fn singles(scene: &Scene) -> Vec<Cell> {
    scene.foods.iter().copied().filter(|&food| scene.piece_on(food, &RING).is_none()).collect()
}
