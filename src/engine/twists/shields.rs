//! Food is armoured on some sides, and can be eaten only from an open one.

use super::{Family, Mode, Rules, Twist, Values, lock};
use crate::engine::{Cue, CueSound, Demo, Direction, Effect, GameState, Piece, PieceKind, Role};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "shields",
    id: 24,
    label: Text::Shields,
    line: Some(Text::ShieldsLine),
    family: Family::Errand,
    values: Values::Switch,
    pieces: &[&SHIELD],
    modes: &[Mode {
        id: "shields",
        name: Text::Shields,
        line: Text::ShieldsLine,
        query: "size=15&speed=gentle&shields=on",
        picture: Demo { query: "size=5&length=5&shields=on", seed: 4, moves: "rrul" },
    }],
    rules: |_| Box::new(Shields),
};

pub const SHIELD: PieceKind =
    PieceKind { name: "shield", label: Text::ShieldPiece, mark: 'S', role: Role::Solid };

const DISARMED: Cue =
    Cue { words: Text::Disarmed, sound: CueSound::Disarmed, effect: Effect::Neither };

#[derive(Clone, Debug)]
struct Shields;

impl Rules for Shields {
    fn bars_food(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        game.collect(&SHIELD).into_iter().for_each(|player| game.cue_for(player, &DISARMED));
    }

    fn after_food(&mut self, game: &mut GameState) {
        for (number, food) in (game.served..).zip(game.new_foods()) {
            let mut random = game.random("shield", number);
            let first = random.pick(Direction::ALL);
            let mut sides = (0..4).map(|quarters| first.turned(quarters));
            let Some(open) = sides.find(|&side| game.scene.way(food, side).is_some()) else {
                continue;
            };
            // Half of them have a second open side.
            let also_open = open.turned(random.pick([0, 0, 0, 1, 2, 3]));
            let armoured =
                Direction::ALL.into_iter().filter(|side| ![open, also_open].contains(side));
            lock::bar(game, Piece { sides: armoured.collect(), ..SHIELD.at(food) });
        }
    }
}
