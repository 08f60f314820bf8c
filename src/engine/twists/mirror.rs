//! A twin copies the snake, turned half a circle about the centre.

use super::{Family, Misfit, Mode, Rules, SHORT_START, Twist, Values};
use crate::engine::{
    Board, Cell, Cue, CueSound, Demo, Direction, Effect, GameState, Movement, Obstacle, PieceKind,
    Role, Scene, Size, Terrain, pose,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "mirror",
    id: 17,
    label: Text::Mirror,
    line: Some(Text::MirrorLine),
    family: Family::Snake,
    values: Values::Switch,
    pieces: &[&PIVOT],
    modes: &[Mode {
        id: "mirror",
        name: Text::Mirror,
        line: Text::MirrorLine,
        query: "size=17&speed=gentle&mirror=on",
        picture: Demo { query: "size=7&length=6&mirror=on", seed: 7, moves: "dddrd" },
    }],
    rules: |_| Box::new(Mirror),
};

/// It stands on a centre cell, where the two heads could only collide.
pub const PIVOT: PieceKind =
    PieceKind { name: "pivot", label: Text::PivotPiece, mark: '+', role: Role::Solid };

const TWIN_ATE: Cue =
    Cue { words: Text::TwinAte, sound: CueSound::TwinAte, effect: Effect::Neither };

#[derive(Clone, Debug)]
struct Mirror;

impl Movement for Mirror {
    fn turn(
        &self,
        snake: usize,
        asked: Option<Direction>,
        turns: &[Option<Direction>],
    ) -> Option<Direction> {
        if snake == 0 { asked } else { turns.first()?.map(Direction::opposite) }
    }

    fn twin_of(&self, cell: Cell, size: Size) -> Option<Cell> {
        Some(size.opposite(cell))
    }
}

impl Rules for Mirror {
    fn movement(&self) -> Option<&'static dyn Movement> {
        Some(&Self)
    }

    fn longest_start(&self) -> u16 {
        SHORT_START
    }

    fn obstructs(&self) -> bool {
        true
    }

    fn lay_out(&self, board: &mut Board, _length: u16) -> Result<(), Misfit> {
        let size = board.size();
        if let Some(centre) = size.cells().find(|&it| it == size.opposite(it) && board.is_open(it))
        {
            board.build(PIVOT.at(centre), Terrain::Solid(Obstacle::Piece));
        }
        let mut scene = pose::fixed_scene(board.clone(), 1);
        scene.obey(self.movement().into_iter().collect());
        self.prepare(&mut scene);
        let mut open = size.cells().filter(|&cell| board.is_open(cell));
        let is_sound = open.all(|cell| scene.is_clear(cell) && scene.may_clear(cell));
        if is_sound { Ok(()) } else { Err(Misfit::NoStart) }
    }

    fn prepare(&self, scene: &mut Scene) {
        scene.snakes.push(scene.snake().mirrored());
    }

    fn before_food(&mut self, game: &mut GameState) {
        if game.meals().iter().any(|&meal| meal != game.scene.snake().head().cell) {
            game.cue(&TWIN_ATE);
        }
    }
}
