//! The part of a game that its twists act on. A change that the page must follow is reported as an event.

use super::versus::Lineup;
use super::{
    Cell, Cue, GameEvent, Move, Piece, PieceKind, Random, Role, Scene, Segment, Snake, Terrain,
};

/// Time to find a head that is suddenly somewhere else.
const BEAT_MS: u16 = 400;

#[derive(Clone, Debug)]
pub struct GameState {
    pub scene: Scene,
    pub score: u32,
    /// The highest that the score has been at the end of a step.
    pub high_score: u32,
    pub eaten: u32,
    /// How many foods have been put down.
    pub served: u32,
    /// What the step under way has done so far.
    pub events: Vec<GameEvent>,
    /// The players that ate on the latest step.
    pub eaters: Vec<usize>,
    /// How much longer than usual the next step waits.
    pub(super) beat_ms: u16,
    pub(super) lineup: Lineup,
    pub(super) seed: u64,
    pub(super) foods_at_once: usize,
    pub(super) is_food_barred: bool,
}

impl GameState {
    pub const fn new(scene: Scene, lineup: Lineup, seed: u64) -> Self {
        Self {
            scene,
            score: 0,
            high_score: 0,
            eaten: 0,
            served: 0,
            events: Vec::new(),
            eaters: Vec::new(),
            beat_ms: 0,
            lineup,
            seed,
            foods_at_once: 1,
            is_food_barred: false,
        }
    }

    /// The generator for the `n`-th use of one purpose. Give each new purpose a new name.
    pub fn random(&self, purpose: &str, n: u32) -> Random {
        Random::stream(self.seed, purpose, n)
    }

    /// An acceptable cell by chance, in an order that changes with each food.
    pub fn choose_cell(&self, purpose: &str, accept: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        self.random(purpose, self.served).first_cell(self.scene.board.size(), accept)
    }

    /// False only as the game is being set up.
    pub fn has_just_moved(&self) -> bool {
        self.events.contains(&GameEvent::Moved)
    }

    pub fn has_just_eaten(&self) -> bool {
        self.events.iter().any(|event| matches!(event, GameEvent::Ate(_)))
    }

    /// Whether this is a step that did not eat, rather than one that did or the setting up.
    pub fn is_between_meals(&self) -> bool {
        self.has_just_moved() && !self.has_just_eaten()
    }

    /// Where this step ate. Twins can eat two foods at once.
    pub fn meals(&self) -> Vec<Cell> {
        let meal = |event| if let &GameEvent::Ate(cell) = event { Some(cell) } else { None };
        self.events.iter().filter_map(meal).collect()
    }

    /// The foods that this step put down.
    pub fn new_foods(&self) -> Vec<Cell> {
        let is_new = |cell: &Cell| self.events.contains(&GameEvent::FoodCame(*cell));
        self.scene.foods.iter().copied().filter(is_new).collect()
    }

    /// Moves each head that has a landing, and each tail too unless its snake grows.
    pub fn move_snakes(&mut self, moves: &[Move]) {
        self.events.push(GameEvent::Moved);
        self.eaters.clear();
        for (number, &Move { course, landing, grows, .. }) in moves.iter().enumerate() {
            let Ok(cell) = landing else { continue };
            let snake = &mut self.scene.snakes[number];
            snake.grow(Segment { cell, entered: course });
            if !grows {
                snake.shed();
            }
            if let Some(index) = self.scene.foods.iter().position(|&food| food == cell) {
                self.scene.foods.remove(index);
                self.eaten += 1;
                self.score += 1;
                self.events.push(GameEvent::Ate(cell));
                self.eaters.push(self.scene.player_of(number));
            }
        }
        self.eaters.dedup();
    }

    /// Takes a cell off a player's tail, and off its twin's.
    pub fn shed(&mut self, player: usize) {
        let own = self.scene.snakes_of(player);
        self.scene.snakes[own].iter_mut().for_each(Snake::shed);
    }

    /// Tops the board up with food, as far as there is room.
    pub fn serve_food(&mut self) {
        while self.scene.foods.len() < self.foods_at_once && self.serve_one_food() {}
    }

    /// Says whether there was room for it.
    pub fn serve_one_food(&mut self) -> bool {
        let scene = &self.scene;
        let can_be_barred = |cell| scene.is_free_and_safe(cell) && scene.may_block(cell);
        let barred = self.is_food_barred.then(|| self.choose_cell("food", &can_be_barred));
        let safe = || self.choose_cell("food", &|cell| scene.is_free_and_safe(cell));
        let free = || self.choose_cell("food", &|cell| scene.is_free(cell));
        let Some(cell) = barred.flatten().or_else(safe).or_else(free) else { return false };
        self.put_food(cell);
        true
    }

    /// One more than usual, unless a map places its food.
    pub fn serve_extra_food(&mut self) {
        if self.foods_at_once > 0 {
            self.serve_one_food();
        }
    }

    /// Puts down a map's food. No more is served.
    pub fn place_foods(&mut self, cells: impl Iterator<Item = Cell>) {
        self.foods_at_once = 0;
        cells.for_each(|cell| self.put_food(cell));
    }

    fn put_food(&mut self, cell: Cell) {
        self.scene.foods.push(cell);
        self.served += 1;
        self.events.push(GameEvent::FoodCame(cell));
    }

    pub fn move_food(&mut self, from: Cell, to: Cell) {
        if let Some(food) = self.scene.foods.iter_mut().find(|food| **food == from) {
            *food = to;
            self.events.push(GameEvent::FoodMoved(from, to));
        }
        let mut badges = self.scene.pieces.clone();
        badges.retain(|piece| piece.cell == from && piece.kind.role == Role::Badge);
        badges.into_iter().for_each(|badge| self.change(badge, Piece { cell: to, ..badge }));
    }

    pub fn award(&mut self, points: u32) {
        self.score += points;
        self.events.push(GameEvent::Bonus(points));
    }

    /// Takes so many cells from a player, and as many points, as far as there are any. A match has none.
    pub fn fine(&mut self, player: usize, cost: u32) {
        (0..cost).for_each(|_| self.shed(player));
        let lost = if self.lineup.is_alone() { cost.min(self.score) } else { 0 };
        self.score -= lost;
        self.events.extend((lost > 0).then_some(GameEvent::Penalty(lost)));
    }

    pub fn cue(&mut self, cue: &'static Cue) {
        self.events.push(GameEvent::Cue(cue));
    }

    /// Of something that happened to one player. Nobody needs to hear of a rival's.
    pub fn cue_for(&mut self, player: usize, cue: &'static Cue) {
        if self.lineup.people().contains(&player) {
            self.cue(cue);
        }
    }

    /// Gives a person time to find their head before the next step.
    pub fn wait_for(&mut self, player: usize) {
        if self.lineup.people().contains(&player) {
            self.beat_ms = BEAT_MS;
        }
    }

    pub fn build(&mut self, piece: Piece, terrain: Terrain) {
        self.scene.board.build(piece, terrain);
        self.events.push(GameEvent::Built(piece));
    }

    pub fn put(&mut self, piece: Piece) {
        self.edit(piece, &|pieces| pieces.push(piece));
        self.events.push(GameEvent::PieceCame(piece));
    }

    pub fn remove(&mut self, piece: Piece) {
        self.edit(piece, &|pieces| pieces.retain(|&other| other != piece));
        self.events.push(GameEvent::PieceWent(piece));
    }

    /// A solid piece must keep its cell.
    pub fn change(&mut self, piece: Piece, changed: Piece) {
        if piece != changed {
            self.edit(piece, &|pieces| {
                pieces.iter_mut().filter(|it| **it == piece).take(1).for_each(|it| *it = changed);
            });
            self.events.push(GameEvent::PieceChanged(piece, changed));
        }
    }

    /// Removes the pieces of this kind that a head has reached, and says which player took each.
    pub fn collect(&mut self, kind: &PieceKind) -> Vec<usize> {
        let pieces = self.scene.pieces_of(kind);
        let take = |piece: Piece| {
            let player = self.scene.players_on(|head| head == piece.cell).pop()?;
            self.remove(piece);
            Some(player)
        };
        pieces.into_iter().filter_map(take).collect()
    }

    /// Removes the pieces of this kind whose cells no longer suit them.
    pub fn sweep(&mut self, kind: &PieceKind, suits: fn(&Scene, Cell) -> bool) {
        let mut stray = self.scene.pieces_of(kind);
        stray.retain(|piece| !suits(&self.scene, piece.cell));
        stray.into_iter().for_each(|piece| self.remove(piece));
    }

    /// Leaves just these pieces of a kind. No two of them may be alike.
    pub fn keep(&mut self, kind: &PieceKind, wanted: &[Piece]) {
        let mut spare = self.scene.pieces_of(kind);
        let missing: Vec<Piece> = wanted.iter().copied().filter(|it| !spare.contains(it)).collect();
        spare.retain(|piece| !wanted.contains(piece));
        for piece in missing {
            match spare.pop() {
                Some(old) => self.change(old, piece),
                None => self.put(piece),
            }
        }
        spare.into_iter().for_each(|piece| self.remove(piece));
    }

    fn edit(&mut self, piece: Piece, edit: &dyn Fn(&mut Vec<Piece>)) {
        match piece.kind.role {
            Role::Solid => self.scene.board.edit_barriers(piece.cell, edit),
            _ => edit(&mut self.scene.pieces),
        }
        if piece.kind.role == Role::Hurdle {
            let Scene { board, pieces, .. } = &mut self.scene;
            let hurdles = pieces.iter().filter(|it| it.kind.role == Role::Hurdle);
            board.set_hurdles(hurdles.flat_map(|it| it.sides.iter().map(|side| (it.cell, side))));
        }
    }
}
