//! Food is caged until a crate has been pushed onto its mark.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::{Family, Mode, Rules, Twist, Values, lock};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Direction, Effect, GameEvent, GameState, Piece, PieceKind, Role,
    Scene,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "crates",
    id: 21,
    label: Text::Crates,
    line: Some(Text::CratesLine),
    family: Family::Errand,
    values: Values::Switch,
    pieces: &[&CAGE, &CRATE, &MARK],
    modes: &[Mode {
        id: "crates",
        name: Text::Crates,
        line: Text::CratesLine,
        query: "size=12&speed=230&crates=on",
        picture: Demo { query: "size=6&length=5&crates=on", seed: 5, moves: "rul" },
    }],
    rules: |_| Box::new(Crates),
};

pub const CAGE: PieceKind =
    PieceKind { name: "cage", label: Text::CagePiece, mark: 'C', role: Role::Solid };
pub const CRATE: PieceKind =
    PieceKind { name: "crate", label: Text::CratePiece, mark: 'c', role: Role::Cargo };
pub const MARK: PieceKind =
    PieceKind { name: "mark", label: Text::MarkPiece, mark: 'm', role: Role::Target };

const PUSHED: Cue = Cue { words: Text::Pushed, sound: CueSound::Pushed, effect: Effect::Neither };
const DELIVERED: Cue =
    Cue { words: Text::Delivered, sound: CueSound::Delivered, effect: Effect::Progress };
const BROKEN: Cue =
    Cue { words: Text::CrateBroke, sound: CueSound::CrateBroke, effect: Effect::Setback };

/// How far from its mark a crate begins.
const PUSHES: RangeInclusive<u8> = 2..=4;

#[derive(Clone, Debug)]
struct Crates;

impl Rules for Crates {
    fn bars_food(&self) -> bool {
        true
    }

    fn before_food(&mut self, game: &mut GameState) {
        let scene = &game.scene;
        let (Some(cargo), Some(mark)) = (scene.piece_of(&CRATE), scene.piece_of(&MARK)) else {
            return;
        };
        let Some(pusher) = scene.snakes.iter().find(|snake| snake.head().cell == cargo.cell) else {
            return;
        };
        match scene.way(cargo.cell, pusher.heading).filter(|&cell| !scene.covers(cell)) {
            Some(cell) if cell == mark.cell => {
                clear(game, &DELIVERED);
                lock::open_one(game, &CAGE);
            }
            Some(cell) if scene.is_bare(cell) => {
                game.change(cargo, Piece { cell, ..cargo });
                game.cue(&PUSHED);
            }
            _ => clear(game, &BROKEN),
        }
    }

    fn after_food(&mut self, game: &mut GameState) {
        lock::shut_new_foods(game, &CAGE);
        let may_be_stuck = game.has_just_eaten() || game.events.contains(&GameEvent::Cue(&PUSHED));
        if may_be_stuck && is_stuck(&game.scene) {
            clear(game, &BROKEN);
        }
        while game.scene.piece_of(&CAGE).is_some() && game.scene.piece_of(&CRATE).is_none() {
            match place(game) {
                Some(pieces) => pieces.into_iter().for_each(|piece| game.put(piece)),
                None => lock::open_one(game, &CAGE),
            }
        }
    }
}

fn clear(game: &mut GameState, why: &'static Cue) {
    game.keep(&CRATE, &[]);
    game.keep(&MARK, &[]);
    game.cue(why);
}

fn is_stuck(scene: &Scene) -> bool {
    scene.piece_of(&CRATE).zip(scene.piece_of(&MARK)).is_some_and(|(cargo, mark)| {
        let has_room = |cell| cell == cargo.cell || scene.is_bare(cell);
        pushes_to(scene, mark.cell, &has_room).all(|(cell, _)| cell != cargo.cell)
    })
}

fn place(game: &GameState) -> Option<[Piece; 2]> {
    let scene = &game.scene;
    let suits = |cell| scene.is_vacant(cell) && scene.is_in_the_open(cell);
    let mark = game.choose_cell("mark", &suits)?;
    let has_room = |cell| scene.is_bare(cell);
    let near = pushes_to(scene, mark, &has_room).take_while(|(_, pushes)| pushes <= PUSHES.end());
    let mut starts: Vec<_> = near.collect();
    starts.retain(|&(cell, pushes)| {
        PUSHES.contains(&pushes) && scene.is_vacant(cell) && !scene.is_near_a_head(cell)
    });
    let cargo =
        game.choose_cell("crate", &|cell| starts.iter().any(|&(start, _)| start == cell))?;
    Some([MARK.at(mark), CRATE.at(cargo)])
}

/// The cells from which a crate can get to the mark, the nearest first, with the fewest pushes from
/// each. The snake must be able to go round it on each of them.
fn pushes_to(
    scene: &Scene,
    mark: Cell,
    has_room: &dyn Fn(Cell) -> bool,
) -> impl Iterator<Item = (Cell, u8)> {
    let size = scene.board.size();
    let mut is_seen = vec![false; size.area().into()];
    scene.with_twin(mark).into_iter().for_each(|cell| is_seen[size.index(cell)] = true);
    let mut found = VecDeque::from([(mark, 0_u8)]);
    std::iter::from_fn(move || {
        let (to, pushes) = found.pop_front()?;
        for back in Direction::ALL {
            if let Some(from) = scene.way(to, back)
                && scene.way(from, back).is_some()
                && !std::mem::replace(&mut is_seen[size.index(from)], true)
                && has_room(from)
                && scene.can_be_skirted(from)
            {
                found.push_back((from, pushes.saturating_add(1)));
            }
        }
        Some((to, pushes))
    })
}
