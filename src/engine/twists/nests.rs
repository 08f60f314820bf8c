//! An egg hatches if the snake curls round it, and breaks if the head runs over it.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Direction, Effect, GameState, PieceKind, Role, Scene,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "nests",
    id: 26,
    label: Text::Nests,
    line: Some(Text::NestsLine),
    family: Family::Extras,
    values: Values::Switch,
    pieces: &[&EGG],
    modes: &[Mode {
        id: "nests",
        name: Text::Nests,
        line: Text::NestsLine,
        query: "size=15&speed=gentle&length=6&nests=on",
        picture: Demo { query: "size=6&length=8&nests=on", seed: 158, moves: "ddrrruuldluuur" },
    }],
    rules: |_| Box::new(Nests { warmth: 0 }),
};

/// Its countdown is the share of warmth that it still needs.
pub const EGG: PieceKind =
    PieceKind { name: "egg", label: Text::EggPiece, mark: 'e', role: Role::Prize };

const HATCHED: Cue =
    Cue { words: Text::Hatched, sound: CueSound::Hatched, effect: Effect::Progress };
const CRUSHED: Cue =
    Cue { words: Text::EggBroke, sound: CueSound::EggBroke, effect: Effect::Setback };

const POINTS: u32 = 3;
/// For each cell of length. Sliding past gives 3, round a corner 5, and there and back 7.
const WARMTH_NEEDED: usize = 6;

#[derive(Clone, Debug)]
struct Nests {
    warmth: usize,
}

impl Rules for Nests {
    fn obstructs(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        if !game.collect(&EGG).is_empty() {
            game.cue(&CRUSHED);
        }
        let Some(egg) = game.scene.piece_of(&EGG) else { return };
        let touching = ring(&game.scene, egg.cell).filter(|&cell| game.scene.covers(cell)).count();
        self.warmth = if touching == 0 { 0 } else { self.warmth + touching };
        match 100 * self.warmth / (WARMTH_NEEDED * game.scene.snake().length()) {
            percent @ ..100 => game.change(egg, egg.with_countdown(100 - percent as u16, 100)),
            _ => {
                game.remove(egg);
                game.award(POINTS);
                game.cue(&HATCHED);
            }
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        let scene = &game.scene;
        let is_in_the_open = |cell| {
            let is_spare = |&around: &Cell| scene.is_clear(around) && !scene.covers(around);
            scene.is_vacant(cell)
                && ring(scene, cell).filter(is_spare).count() == 8
                && !scene.is_near_a_head(cell)
        };
        if !game.new_foods().is_empty()
            && scene.piece_of(&EGG).is_none()
            && let Some(cell) = game.choose_cell("egg", &is_in_the_open)
        {
            self.warmth = 0;
            game.put(EGG.at(cell).with_countdown(100, 100));
        }
    }
}

/// The eight cells round this one, or those of them that are on the board.
fn ring(scene: &Scene, centre: Cell) -> impl Iterator<Item = Cell> {
    let side_and_corner = move |way: Direction| {
        let side = scene.board.beside(centre, way);
        [side, side.and_then(|side| scene.board.beside(side, way.turned(1)))]
    };
    Direction::ALL.into_iter().flat_map(side_and_corner).flatten()
}
