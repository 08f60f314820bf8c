//! Each turn leaves an arrow, which turns a head that comes back over it.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Direction, Effect, GameState, Movement, Piece, PieceKind, Role,
    Scene, Segment, Snake,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "arrows",
    id: 37,
    label: Text::Arrows,
    line: Some(Text::ArrowsLine),
    family: Family::Snake,
    values: Values::Switch,
    pieces: &[&ARROWS[0], &ARROWS[1], &ARROWS[2], &ARROWS[3]],
    modes: &[Mode {
        id: "arrows",
        name: Text::Arrows,
        line: Text::ArrowsLine,
        query: "size=15&speed=gentle&arrows=on",
        picture: Demo { query: "size=6&length=3&arrows=on", seed: 92, moves: "ddlluurrd" },
    }],
    rules: |_| Box::new(Arrows::default()),
};

/// In the order of `Direction::ALL`. The countdown of each is the wear that it can still take.
pub const ARROWS: [PieceKind; 4] = [
    PieceKind { name: "arrow-up", label: Text::ArrowUp, mark: 'u', role: Role::Sign },
    PieceKind { name: "arrow-right", label: Text::ArrowRight, mark: 'r', role: Role::Sign },
    PieceKind { name: "arrow-down", label: Text::ArrowDown, mark: 'd', role: Role::Sign },
    PieceKind { name: "arrow-left", label: Text::ArrowLeft, mark: 'j', role: Role::Sign },
];

const MET: [Cue; 4] =
    [met(Text::TurnsUp), met(Text::TurnsRight), met(Text::TurnsDown), met(Text::TurnsLeft)];

/// An arrow that no snake covers wears a little on one step in so many, and can so many times.
const STEPS_PER_WEAR: u32 = 10;
const WEAR: u16 = 5;
const MOST_ARROWS: usize = 40;

const fn met(words: Text) -> Cue {
    Cue { words, sound: CueSound::OnArrow, effect: Effect::Neither }
}

#[derive(Clone, Debug, Default)]
struct Arrows {
    steps: u32,
    /// As the step began.
    heads: Vec<Segment>,
}

#[derive(Debug)]
struct Turning;

impl Movement for Turning {
    /// An arrow does nothing to a head that meets its point, or if it points at something solid.
    fn sends(&self, scene: &Scene, head: Segment) -> Option<Direction> {
        let (_, way) =
            arrow_on(scene, head.cell).filter(|&(_, way)| way != head.entered.opposite())?;
        let is_twins_way_open = || {
            !scene.has_twin()
                || scene.board.destination(scene.twin_of(head.cell), way.opposite()).is_ok()
        };
        let is_open =
            scene.board.destination(head.cell, way).is_ok_and(|it| it != scene.twin_of(head.cell));
        (is_open && is_twins_way_open()).then_some(way)
    }
}

impl Rules for Arrows {
    fn movement(&self) -> Option<&'static dyn Movement> {
        Some(&Turning)
    }

    fn obstructs(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        for (number, before) in self.heads.iter().enumerate() {
            let snake = &game.scene.snakes[number];
            let (way, is_out) = (snake.head().entered, snake.is_out());
            match arrow_on(&game.scene, before.cell) {
                _ if is_out => {}
                Some((used, _)) => game.remove(used),
                None if way == before.entered => {}
                None => game.put(ARROWS[way as usize].at(before.cell).with_countdown(WEAR, WEAR)),
            }
        }
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_WEAR) {
            wear(game);
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        ARROWS.iter().for_each(|kind| game.sweep(kind, Scene::is_bare));
        let arrows = all_arrows(&game.scene);
        arrows.into_iter().rev().skip(MOST_ARROWS).for_each(|oldest| game.remove(oldest));
        self.heads = game.scene.snakes.iter().map(Snake::head).collect();
        let turn =
            |(player, it): (usize, &Snake)| Some((player, Turning.sends(&game.scene, it.head())?));
        for (player, way) in game.scene.players().filter_map(turn).collect::<Vec<_>>() {
            game.cue_for(player, &MET[way as usize]);
        }
    }
}

fn way_of(piece: &Piece) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| *piece.kind == ARROWS[way as usize])
}

fn arrow_on(scene: &Scene, cell: Cell) -> Option<(Piece, Direction)> {
    scene.pieces.iter().filter(|it| it.cell == cell).find_map(|it| Some((*it, way_of(it)?)))
}

/// From the oldest.
fn all_arrows(scene: &Scene) -> Vec<Piece> {
    scene.pieces.iter().copied().filter(|piece| way_of(piece).is_some()).collect()
}

fn wear(game: &mut GameState) {
    for arrow in all_arrows(&game.scene) {
        match arrow.aged() {
            _ if game.scene.covers(arrow.cell) => {}
            Some(worn) => game.change(arrow, worn),
            None => game.remove(arrow),
        }
    }
}
