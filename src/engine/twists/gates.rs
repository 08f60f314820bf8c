//! Gates stand between cells. Each lets a snake through once, and then shuts for a while.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Direction, Effect, GameState, Piece, PieceKind, Role, Scene,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "gates",
    id: 36,
    label: Text::Gates,
    line: Some(Text::GatesLine),
    family: Family::Ground,
    values: Values::Switch,
    pieces: &[&OPEN_LEAF, &SHUT_LEAF],
    modes: &[Mode {
        id: "gates",
        name: Text::Gates,
        line: Text::GatesLine,
        query: "size=15&speed=gentle&gates=on",
        picture: Demo { query: "size=7&length=4&gates=on", seed: 47, moves: "rruu" },
    }],
    rules: |_| Box::new(Gates::default()),
};

/// A gate has a leaf for each cell of its width, on that side of the cell.
pub const OPEN_LEAF: PieceKind =
    PieceKind { name: "open-gate", label: Text::GatePiece, mark: '_', role: Role::Trace };
/// Its countdown is how long the gate stays shut.
pub const SHUT_LEAF: PieceKind =
    PieceKind { name: "shut-gate", label: Text::GatePiece, mark: '|', role: Role::Hurdle };

const PASSED: Cue =
    Cue { words: Text::GatePassed, sound: CueSound::GatePassed, effect: Effect::Neither };
const SHUT: Cue = Cue { words: Text::GateShut, sound: CueSound::GateShut, effect: Effect::Neither };

const WIDTH: usize = 3;
const SHUT_STEPS: u16 = 40;
/// Its countdown moves only so often, since each change is drawn.
const STEPS_PER_NOTCH: u16 = 5;
/// A board begins with a gate for so many cells. Each food adds one, while there are more than so many.
const CELLS_PER_FIRST_GATE: usize = 45;
const FEWEST_CELLS_PER_GATE: usize = 16;
const MOST_GATES: usize = 24;

#[derive(Clone, Debug, Default)]
struct Gates(Vec<Gate>);

#[derive(Clone, Copy, Debug)]
struct Gate {
    leaves: [Leaf; WIDTH],
    /// The way from the first cell of each leaf to its second.
    side: Direction,
    /// From when a head goes through. They run once every leaf is shut.
    steps_left: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
struct Leaf {
    between: [Cell; 2],
    is_shut: bool,
}

impl Rules for Gates {
    fn obstructs(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        for gate in &mut self.0 {
            if gate.is_shut() {
                gate.wait();
            } else if let Some(player) =
                gate.passed_by(&game.scene).filter(|_| gate.steps_left.is_none())
            {
                gate.steps_left = Some(SHUT_STEPS);
                game.cue_for(player, &PASSED);
            }
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        let closing = self.0.iter_mut().filter(|gate| gate.steps_left.is_some() && !gate.is_shut());
        closing.for_each(|gate| gate.close(game));
        if !game.is_between_meals() {
            self.top_up(game);
        }
        for kind in [&SHUT_LEAF, &OPEN_LEAF] {
            let pieces = self.0.iter().flat_map(Gate::pieces).filter(|piece| piece.kind == kind);
            game.keep(kind, &pieces.collect::<Vec<_>>());
        }
    }
}

impl Gates {
    /// No cell is beside two leaves, or a twin's, so a lone head always has a way on.
    fn top_up(&mut self, game: &GameState) {
        let (scene, cells) = (&game.scene, game.scene.board.open_count());
        let due = cells.div_ceil(CELLS_PER_FIRST_GATE) + game.eaten as usize;
        for number in self.0.len()..due.min(cells / FEWEST_CELLS_PER_GATE).min(MOST_GATES) {
            let side = [Direction::Right, Direction::Down][number % 2];
            let taken: Vec<Cell> = self.0.iter().flat_map(Gate::cells).collect();
            let fitting = |cell| {
                Gate::at(scene, cell, side).filter(|gate| {
                    let is_own = |cell| gate.cells().any(|own| own == cell);
                    gate.cells().all(|cell| {
                        scene.is_in_the_open(cell)
                            && !scene.with_twin(cell).iter().any(|it| taken.contains(it))
                            && !(scene.has_twin() && is_own(scene.twin_of(cell)))
                    })
                })
            };
            let first = game.choose_cell("gate", &|cell| fitting(cell).is_some());
            let Some(gate) = first.and_then(fitting) else { break };
            self.0.push(gate);
        }
    }
}

impl Gate {
    fn at(scene: &Scene, first: Cell, side: Direction) -> Option<Self> {
        let leaf =
            |cell| Some(Leaf { between: [cell, scene.board.beside(cell, side)?], is_shut: false });
        let leaves = scene.board.line(first, side.turned(1)).take(WIDTH).map_while(leaf);
        Some(Self { leaves: leaves.collect::<Vec<_>>().try_into().ok()?, side, steps_left: None })
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.leaves.iter().flat_map(|leaf| leaf.between)
    }

    fn passed_by(&self, scene: &Scene) -> Option<usize> {
        let (number, _) = scene.living().find(|(_, snake)| {
            let head = snake.head();
            self.leaves.iter().any(|Leaf { between: [first, second], .. }| {
                [(*second, self.side), (*first, self.side.opposite())]
                    .contains(&(head.cell, head.entered))
            })
        })?;
        Some(scene.player_of(number))
    }

    fn wait(&mut self) {
        self.steps_left = self.steps_left.map(|steps| steps - 1).filter(|&steps| steps > 0);
        self.leaves.iter_mut().for_each(|leaf| leaf.is_shut = self.steps_left.is_some());
    }

    /// A leaf shuts once no body lies across it and no head is near.
    fn close(&mut self, game: &mut GameState) {
        for Leaf { between, is_shut } in &mut self.leaves {
            *is_shut |= !between.iter().all(|&cell| game.scene.covers(cell))
                && !between.iter().any(|&cell| game.scene.is_near_a_head(cell));
        }
        if self.is_shut() {
            game.cue(&SHUT);
        }
    }

    fn is_shut(&self) -> bool {
        self.leaves.iter().all(|leaf| leaf.is_shut)
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.leaves.iter().map(|leaf| {
            let kind = if leaf.is_shut { &SHUT_LEAF } else { &OPEN_LEAF };
            let piece = kind.at(leaf.between[0]).facing(self.side);
            let notches = self.steps_left.map(|steps| steps.div_ceil(STEPS_PER_NOTCH));
            notches.map_or(piece, |left| piece.with_countdown(left, SHUT_STEPS / STEPS_PER_NOTCH))
        })
    }
}
