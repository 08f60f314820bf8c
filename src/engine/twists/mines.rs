//! Each food leaves a mine. A head that passes close lights it, and must then get clear.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{Cell, Cue, CueSound, Demo, Effect, GameState, PieceKind, Role, Scene};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "mines",
    id: 33,
    label: Text::Mines,
    line: Some(Text::MinesLine),
    family: Family::Ground,
    values: Values::Switch,
    pieces: &[&MINE, &FUSE, &DANGER, &BLAST],
    modes: &[Mode {
        id: "mines",
        name: Text::Mines,
        line: Text::MinesLine,
        query: "size=15&speed=gentle&mines=on",
        picture: Demo { query: "size=7&length=3&mines=on", seed: 114, moves: "rdldrruuu" },
    }],
    rules: |_| Box::new(Mines::default()),
};

pub const MINE: PieceKind =
    PieceKind { name: "mine", label: Text::MinePiece, mark: 'M', role: Role::Solid };
/// Its countdown is the steps until its mine goes off.
pub const FUSE: PieceKind =
    PieceKind { name: "fuse", label: Text::FusePiece, mark: '!', role: Role::Alarm };
/// It shows how far a lit mine will reach.
pub const DANGER: PieceKind =
    PieceKind { name: "blast-zone", label: Text::FusePiece, mark: '~', role: Role::Trace };
pub const BLAST: PieceKind =
    PieceKind { name: "blast", label: Text::MinePiece, mark: '%', role: Role::Trace };

const LIT: Cue = Cue { words: Text::MineLit, sound: CueSound::MineLit, effect: Effect::Neither };
const WENT_OFF: Cue = Cue { words: Text::Blast, sound: CueSound::Blast, effect: Effect::Neither };
const BURNT: Cue = Cue { words: Text::Burnt, sound: CueSound::Burnt, effect: Effect::Setback };

/// In cells each way, so that each is a square.
const LIGHTS_WITHIN: u8 = 1;
const BURNS_WITHIN: u8 = 2;
/// A head that goes straight past is clear after four.
const FUSE_STEPS: u16 = 5;
const BLAST_STEPS: u16 = 2;
/// In points, and in cells.
const COST: u32 = 3;

#[derive(Clone, Debug, Default)]
struct Mines {
    /// Where food was eaten, and a snake has yet to leave.
    due: Vec<Cell>,
}

impl Rules for Mines {
    fn obstructs(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        let blasts = game.scene.pieces_of(&BLAST).into_iter().filter_map(|blast| blast.aged());
        game.keep(&BLAST, &blasts.collect::<Vec<_>>());
        for mine in game.scene.pieces_of(&MINE) {
            match game.scene.piece_on(mine.cell, &FUSE).map(|fuse| (fuse, fuse.aged())) {
                Some((fuse, Some(shorter))) => game.change(fuse, shorter),
                Some((fuse, None)) => {
                    game.remove(fuse);
                    // One that would leave a dead end stays, and can be lit again.
                    if game.scene.may_clear(mine.cell) {
                        game.remove(mine);
                    }
                    go_off(game, mine.cell);
                }
                None if !players_within(&game.scene, LIGHTS_WITHIN, mine.cell).is_empty() => {
                    game.put(FUSE.at(mine.cell).with_countdown(FUSE_STEPS, FUSE_STEPS));
                    game.cue(&LIT);
                }
                None => {}
            }
        }
        let lit = game.scene.pieces_of(&FUSE).into_iter().map(|fuse| DANGER.at(fuse.cell));
        game.keep(&DANGER, &lit.collect::<Vec<_>>());
    }

    fn after_food(&mut self, game: &mut GameState) {
        self.due.extend(game.meals());
        let scene = &game.scene;
        let is_left = |cell: &mut Cell| {
            !scene.covers(*cell)
                && !scene.is_near_a_head(*cell)
                && players_within(scene, LIGHTS_WITHIN, *cell).is_empty()
        };
        for cell in self.due.extract_if(.., is_left).collect::<Vec<_>>() {
            let scene = &game.scene;
            let most = scene.board.open_count().saturating_sub(scene.total_length()) / 4;
            if scene.board.barriers().len() < most && scene.is_vacant(cell) && scene.may_block(cell)
            {
                game.put(MINE.at(cell));
            }
        }
    }
}

fn go_off(game: &mut GameState, cell: Cell) {
    game.put(BLAST.at(cell).with_countdown(BLAST_STEPS, BLAST_STEPS));
    game.cue(&WENT_OFF);
    for player in players_within(&game.scene, BURNS_WITHIN, cell) {
        game.fine(player, COST);
        game.cue_for(player, &BURNT);
    }
}

fn players_within(scene: &Scene, span: u8, mine: Cell) -> Vec<usize> {
    scene.players_on(|head| head.span(mine) <= span)
}
