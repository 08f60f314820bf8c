//! The snake is a wire: food is fenced in until the body lies on every plug at once.

use super::{Family, Mode, Rules, Twist, Values, lock};
use crate::engine::{
    Cell, Cue, CueSound, Demo, Direction, Effect, GameState, Piece, PieceKind, Role, Scene,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "wires",
    id: 25,
    label: Text::Wires,
    line: Some(Text::WiresLine),
    family: Family::Errand,
    values: Values::Switch,
    pieces: &[&FENCE, &PLUG, &LIVE_PLUG],
    modes: &[Mode {
        id: "wires",
        name: Text::Wires,
        line: Text::WiresLine,
        query: "size=15&speed=gentle&length=5&wires=on",
        picture: Demo { query: "size=6&length=6&wires=on", seed: 51, moves: "rull" },
    }],
    rules: |_| Box::new(Wires::default()),
};

pub const FENCE: PieceKind =
    PieceKind { name: "fence", label: Text::FencePiece, mark: 'F', role: Role::Solid };
pub const PLUG: PieceKind =
    PieceKind { name: "plug", label: Text::PlugPiece, mark: 'p', role: Role::Prize };
pub const LIVE_PLUG: PieceKind =
    PieceKind { name: "live-plug", label: Text::LivePlugPiece, mark: 'P', role: Role::Neutral };

const TOUCHED: Cue =
    Cue { words: Text::PlugTouched, sound: CueSound::PlugTouched, effect: Effect::Neither };
const CONNECTED: Cue =
    Cue { words: Text::Connected, sound: CueSound::Connected, effect: Effect::Progress };

const SHORTEST: usize = 4;
const LONGEST: usize = 13;
/// From one plug to the next.
const SPAN: usize = 3;

#[derive(Clone, Debug, Default)]
struct Wires {
    /// A way over all the plugs. While it is clear and the snake is as long, they can be joined.
    route: Vec<Cell>,
}

impl Rules for Wires {
    fn bars_food(&self) -> bool {
        true
    }

    fn after_food(&mut self, game: &mut GameState) {
        lock::shut_new_foods(game, &FENCE);
        let scene = &game.scene;
        let plugs = self.plugs(scene);
        if !plugs.is_empty() && plugs.iter().all(|plug| plug.kind == &LIVE_PLUG) {
            self.route.clear();
            lock::open_one(game, &FENCE);
            game.cue(&CONNECTED);
        } else if scene.snake().length() < self.route.len()
            || !self.route.iter().all(|&cell| scene.is_clear(cell))
        {
            self.route.clear();
        } else if scene.pieces_of(&PLUG).iter().any(|plug| scene.covers(plug.cell)) {
            game.cue(&TOUCHED);
        }
        while self.route.is_empty() && game.scene.piece_of(&FENCE).is_some() {
            self.route = route(game);
            if self.route.is_empty() {
                lock::open_one(game, &FENCE);
            }
        }
        let plugs = self.plugs(&game.scene);
        for kind in [&PLUG, &LIVE_PLUG] {
            let wanted: Vec<_> = plugs.iter().copied().filter(|plug| plug.kind == kind).collect();
            game.keep(kind, &wanted);
        }
    }
}

impl Wires {
    /// They lie along the route, and on both its ends.
    fn plugs(&self, scene: &Scene) -> Vec<Piece> {
        let has_plug = |index: usize| index.is_multiple_of(SPAN) || index + 1 == self.route.len();
        let cells = self.route.iter().enumerate().filter(|&(index, _)| has_plug(index));
        cells
            .map(|(_, &cell)| if scene.covers(cell) { &LIVE_PLUG } else { &PLUG }.at(cell))
            .collect()
    }
}

/// A random walk that never comes back beside itself. It gains a plug for every five foods.
fn route(game: &GameState) -> Vec<Cell> {
    let scene = &game.scene;
    let wanted = LONGEST.min(SHORTEST + game.eaten as usize / 5 * SPAN).min(scene.snake().length());
    let mut route = Vec::from_iter(game.choose_cell("plug", &|cell| scene.is_vacant(cell)));
    let mut random = game.random("wire", game.served);
    while let Some((&end, earlier)) = route.split_last().filter(|_| route.len() < wanted) {
        let is_earlier = |cell| scene.with_twin(cell).iter().any(|it| earlier.contains(it));
        let is_apart = |&cell: &Cell| {
            scene.is_vacant(cell) && !is_earlier(cell) && !scene.ways(cell).any(is_earlier)
        };
        let first = random.pick(Direction::ALL);
        let mut ways = (0..4).filter_map(|quarters| scene.way(end, first.turned(quarters)));
        let Some(next) = ways.find(is_apart) else { break };
        route.push(next);
    }
    route
}
