//! Food near a head slides towards it.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Direction, Effect, GameState, PieceKind, Role, Scene, Snake,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "magnet",
    id: 32,
    label: Text::Magnet,
    line: Some(Text::MagnetLine),
    family: Family::Extras,
    values: Values::Switch,
    pieces: &[&FIELD, &PULL],
    modes: &[Mode {
        id: "magnet",
        name: Text::Magnet,
        line: Text::MagnetLine,
        query: "size=15&speed=gentle&magnet=on",
        picture: Demo { query: "size=7&length=4&foods=2&magnet=on", seed: 6, moves: "r" },
    }],
    rules: |_| Box::new(Magnet),
};

/// It rides on each head, and shows how far that pulls.
pub const FIELD: PieceKind =
    PieceKind { name: "magnet-field", label: Text::Magnet, mark: ')', role: Role::Trace };
/// On a food that is being pulled. Its side is the one towards the head.
pub const PULL: PieceKind =
    PieceKind { name: "magnet-pull", label: Text::Magnet, mark: 'n', role: Role::Badge };

const PULLED: Cue = Cue { words: Text::Pulled, sound: CueSound::Pulled, effect: Effect::Neither };

/// The square of the distance in cells, so that the field is round.
const REACH_SQUARED: i16 = 10;

#[derive(Clone, Debug)]
struct Magnet;

impl Rules for Magnet {
    fn before_food(&mut self, game: &mut GameState) {
        let mut pulls = Vec::new();
        for food in game.scene.foods.clone() {
            let Some((number, snake)) = puller(&game.scene, food) else { continue };
            let (player, head) = (game.scene.player_of(number), snake.head().cell);
            let cell = slide(&game.scene, food, snake).unwrap_or(food);
            if game.scene.piece_on(food, &PULL).is_none() {
                game.cue_for(player, &PULLED);
            }
            if cell != food {
                game.move_food(food, cell);
            }
            pulls.extend(ways_to(cell, head).next().map(|side| PULL.at(cell).facing(side)));
        }
        game.keep(&PULL, &pulls);
    }

    fn after_food(&mut self, game: &mut GameState) {
        let mut fields: Vec<_> = game.scene.heads().map(|head| FIELD.at(head)).collect();
        fields.dedup();
        game.keep(&FIELD, &fields);
    }
}

/// The snake whose head is nearest, if that is within reach and no other is as near.
fn puller(scene: &Scene, food: Cell) -> Option<(usize, &Snake)> {
    let distance = |snake: &Snake| {
        let (right, down) = food.offset_to(snake.head().cell);
        right * right + down * down
    };
    let nearest = scene.living().map(|(_, snake)| distance(snake)).min()?;
    let mut pullers = scene.living().filter(|(_, snake)| distance(snake) == nearest);
    let is_loose = nearest <= REACH_SQUARED && scene.board.is_open(food);
    pullers.next().filter(|_| is_loose && pullers.next().is_none())
}

/// Across the snake's course if it can, which brings food that is ahead into its path.
fn slide(scene: &Scene, food: Cell, snake: &Snake) -> Option<Cell> {
    let (along, across): (Vec<_>, Vec<_>) = ways_to(food, snake.head().cell)
        .partition(|way| [snake.heading, snake.heading.opposite()].contains(way));
    across.into_iter().chain(along).find_map(|way| {
        let cell =
            scene.way(food, way).filter(|&it| scene.board.destination(food, way) == Ok(it))?;
        scene.is_vacant(cell).then_some(cell)
    })
}

/// Those that bring one cell nearer to the other.
fn ways_to(from: Cell, to: Cell) -> impl Iterator<Item = Direction> {
    let (right, down) = from.offset_to(to);
    Direction::ALL.into_iter().filter(move |way| {
        let (x, y) = way.offset();
        i16::from(x) * right + i16::from(y) * down > 0
    })
}
