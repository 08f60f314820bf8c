//! Each food leaves the body's shape behind in stone, which crumbles over the next foods.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{Cell, Cue, CueSound, Demo, Effect, GameState, PieceKind, Role};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "statues",
    id: 23,
    label: Text::Statues,
    line: Some(Text::StatuesLine),
    family: Family::Ground,
    values: Values::Switch,
    pieces: &[&STONE],
    modes: &[Mode {
        id: "statues",
        name: Text::Statues,
        line: Text::StatuesLine,
        query: "size=15&speed=gentle&statues=on",
        picture: Demo { query: "size=7&length=7&statues=on", seed: 18, moves: "rrdllll" },
    }],
    rules: |_| Box::new(Statues),
};

/// Its countdown is the foods that it will last.
pub const STONE: PieceKind =
    PieceKind { name: "stone", label: Text::StonePiece, mark: 's', role: Role::Solid };

const SET: Cue =
    Cue { words: Text::StatueSet, sound: CueSound::StatueSet, effect: Effect::Neither };

const FOODS_TO_CRUMBLE: u16 = 3;

#[derive(Clone, Debug)]
struct Statues;

impl Rules for Statues {
    fn obstructs(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        if game.has_just_eaten() {
            crumble(game);
            game.eaters.clone().into_iter().for_each(|player| cast(game, player));
        }
    }
}

fn crumble(game: &mut GameState) {
    let mut spent = Vec::new();
    for stone in game.scene.pieces_of(&STONE) {
        match stone.aged() {
            Some(aged) => game.change(stone, aged),
            None => spent.push(stone),
        }
    }
    // One that would leave a dead end waits for its neighbours.
    while let Some(index) = spent.iter().position(|stone| game.scene.may_clear(stone.cell)) {
        let cells = game.scene.with_twin(spent[index].cell);
        spent.extract_if(.., |stone| cells.contains(&stone.cell)).for_each(|it| game.remove(it));
    }
}

fn cast(game: &mut GameState, player: usize) {
    let scene = &game.scene;
    // Half of the room that is left stays clear, so that there is always some for food.
    let most = scene.board.open_count().saturating_sub(scene.total_length()) / 2;
    let before = scene.board.barriers().len();
    let body: Vec<Cell> = scene.snakes[player].cells().rev().collect();
    for cell in body {
        let scene = &game.scene;
        if scene.board.barriers().len() < most && scene.is_bare(cell) && scene.may_block(cell) {
            for cell in scene.with_twin(cell).into_iter().take(scene.snakes_of(player).len()) {
                game.put(STONE.at(cell).with_countdown(FOODS_TO_CRUMBLE, FOODS_TO_CRUMBLE));
            }
        }
    }
    if game.scene.board.barriers().len() > before {
        game.cue_for(player, &SET);
    }
}
