//! One game, and the step that advances it.

use super::twists::{self, Twist};
use super::{Cell, Direction, Obstacle, Scene, Segment, Setup, start};

/// Whether a game goes on, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The snake can take another step.
    Playing,
    /// The snake hit this.
    Lost(Obstacle),
    /// The snake filled the board.
    Won,
}

/// What one step did. [`Game::status`] tells whether it ended the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The head reached a new cell.
    pub moved: bool,
    /// The snake ate a food.
    pub ate: bool,
    /// Points won from a bonus.
    pub bonus: u32,
}

/// A game in any state, from ready to over.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) seed: u64,
    pub(super) scene: Scene,
    pub(super) score: u32,
    pub(super) eaten: u32,
    pub(super) served: u32,
    twists: Vec<&'static dyn Twist>,
    quarters_to_win: usize,
    status: Status,
    steps: u32,
    elapsed_ms: u64,
}

impl Game {
    /// A game before its first step.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::from_scene(setup, seed, start::scene(setup.params(), setup.board(), seed))
    }

    /// A game from any position, which lets tests start from a picture.
    pub(crate) fn from_scene(setup: Setup, seed: u64, scene: Scene) -> Self {
        let mut game = Self {
            setup,
            seed,
            scene,
            score: 0,
            eaten: 0,
            served: 0,
            twists: twists::of(setup.params()).collect(),
            quarters_to_win: if setup.must_be_filled() { 4 } else { 3 },
            status: Status::Playing,
            steps: 0,
            elapsed_ms: 0,
        };
        game.serve_food();
        game
    }

    /// Takes the turn, if any, and moves one cell. A snake longer than 1 ignores a reversal, and a
    /// game that has ended ignores the call.
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        let landing = self.scene.landing(turn);
        if self.status != Status::Playing || (landing.is_err() && self.forgives()) {
            return Step::default();
        }
        self.steps = self.steps.saturating_add(1);
        self.elapsed_ms += u64::from(self.delay_ms());
        self.scene.heading = self.scene.course(turn);
        match landing {
            Ok(cell) => self.move_to(cell),
            Err(obstacle) => {
                self.status = Status::Lost(obstacle);
                Step::default()
            }
        }
    }

    fn move_to(&mut self, cell: Cell) -> Step {
        self.scene.snake.grow(Segment { cell, entered: self.scene.heading });
        let mut step = Step { moved: true, ate: self.eat(), bonus: 0 };
        if !step.ate {
            self.scene.snake.shed();
        }
        if !self.is_full() {
            if step.ate {
                self.serve_food();
            }
            for index in 0..self.twists.len() {
                let twist = self.twists[index];
                twist.after_move(self, &mut step);
            }
        }
        // Asked again because a twist can shrink the board.
        if self.is_full() {
            self.status = Status::Won;
        }
        step
    }

    fn forgives(&self) -> bool {
        self.twists.iter().any(|twist| twist.forgives())
    }

    fn is_full(&self) -> bool {
        self.scene.snake.length() * 4 >= self.scene.board.open_count() * self.quarters_to_win
    }

    /// Whether a step with this turn would lose the game.
    pub fn is_fatal(&self, turn: Option<Direction>) -> bool {
        self.scene.landing(turn).is_err() && !self.forgives()
    }

    /// The setup this game was made from.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// Whether the game goes on.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// A point for each food, plus any bonuses.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// Steps made, a fatal one included.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// The way the snake faces.
    pub const fn heading(&self) -> Direction {
        self.scene.heading
    }

    /// The snake's cells, from the head to the tail.
    pub fn snake(&self) -> impl Iterator<Item = Cell> {
        self.scene.snake.cells()
    }

    /// The cells that hold food.
    pub fn foods(&self) -> impl Iterator<Item = Cell> {
        self.scene.foods.iter().copied()
    }

    /// The level, or `None` at a fixed speed.
    pub fn level(&self) -> Option<u8> {
        self.setup.params().level_after(self.eaten)
    }

    /// How long the next step takes, in milliseconds.
    pub fn delay_ms(&self) -> u16 {
        self.setup.params().delay_after(self.eaten)
    }

    pub(crate) const fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) const fn eaten(&self) -> u32 {
        self.eaten
    }

    /// Game time: the delays of the steps made, whatever a real clock did meanwhile.
    pub(crate) const fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }
}
