//! One game, and the step that advances it.

use super::arena::{Arena, Gait, STEPS_PER_BEAT};
use super::twists::Rules;
use super::versus::{Match, RoundResult};
use super::{Cell, Direction, GameEvent, GameState, Move, Scene, Setup, Status, Step, start};

/// Whom the person plays against, with the state that takes.
#[derive(Clone, Debug)]
enum Contest {
    Alone,
    Match(Match),
    Arena(Box<Arena>),
}

/// A game in any state, from ready to over.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    state: GameState,
    twists: Vec<Box<dyn Rules>>,
    contest: Contest,
    /// Of the open cells. A map with placed food is not won by length.
    quarters_to_win: Option<usize>,
    status: Status,
    steps: u32,
    elapsed_ms: u64,
}

impl Game {
    /// A game before its first step.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::from_scene(setup, seed, start::scene(setup.params(), setup.board(), seed))
    }

    /// A game from any position.
    pub(crate) fn from_scene(setup: Setup, seed: u64, scene: Scene) -> Self {
        let twists: Vec<_> = setup.params().twists.rules().collect();
        let mut state = GameState::new(setup.params().twists.prepare(scene), setup.lineup(), seed);
        state.foods_at_once = twists.iter().map(|twist| twist.foods_at_once()).max().unwrap_or(1);
        state.is_food_barred = twists.iter().any(|twist| twist.bars_food());
        let contest = match setup.lineup() {
            lineup if lineup.is_arena => Contest::Arena(Box::new(Arena::new(&mut state))),
            lineup if lineup.is_versus() => Contest::Match(Match::new(lineup, &mut state)),
            _ => Contest::Alone,
        };
        let with_food = setup.map().filter(|map| map.has_food());
        with_food.into_iter().for_each(|map| state.place_foods(map.foods()));
        let mut game = Self {
            setup,
            state,
            twists,
            contest,
            quarters_to_win: with_food.is_none().then(|| setup.quarters_to_win()),
            status: Status::Playing,
            steps: 0,
            elapsed_ms: 0,
        };
        game.set_out();
        game
    }

    /// Puts down the food and the pieces that a game or a round begins with.
    fn set_out(&mut self) {
        self.state.serve_food();
        self.twists.iter_mut().for_each(|twist| twist.after_food(&mut self.state));
    }

    /// A copy to try moves on. Its chance is not this game's, so it shows nothing of what will come.
    pub(crate) fn imagined(&self) -> Self {
        let mut game = self.clone();
        game.state.seed = self.steps.into();
        game
    }

    /// Takes the turn, if any, and moves one cell. A snake longer than 1 ignores a reversal, and a
    /// game that has ended ignores the call.
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        self.step_all(&[turn])
    }

    /// The same, with a turn for each snake of a match. The step after a round's last only lays
    /// out the next.
    ///
    /// In an arena, every second step moves only the snakes that are given a turn. That is boost.
    pub fn step_all(&mut self, turns: &[Option<Direction>]) -> Step {
        Step::of(self.advance(turns))
    }

    /// Does [`Game::step_all`], and returns all that it did. That is nothing if no step was made.
    pub(crate) fn advance(&mut self, turns: &[Option<Direction>]) -> &[GameEvent] {
        self.state.events.clear();
        if self.status != Status::Playing || self.refuses(turns) {
            return &[];
        }
        self.steps = self.steps.saturating_add(1);
        self.elapsed_ms += u64::from(self.delay_ms());
        self.state.beat_ms = 0;
        match &mut self.contest {
            Contest::Alone => self.step_alone(turns),
            Contest::Match(versus) if versus.standing.result.is_some() => {
                versus.lay_out_next_round(&mut self.state);
                self.twists = self.setup.params().twists.rules().collect();
                self.set_out();
            }
            Contest::Match(versus) => {
                self.status = versus.step(&mut self.state, turns, &mut self.twists);
            }
            Contest::Arena(arena) => {
                self.status = arena.step(&mut self.state, turns, self.elapsed_ms);
            }
        }
        &self.state.events
    }

    fn refuses(&self, turns: &[Option<Direction>]) -> bool {
        self.forgives() && self.scene().moves(turns).iter().any(|it| it.landing.is_err())
    }

    fn step_alone(&mut self, turns: &[Option<Direction>]) {
        let moves = self.scene().moves(turns);
        for (snake, made) in self.state.scene.snakes.iter_mut().zip(&moves) {
            snake.heading = made.course;
        }
        match moves.iter().find_map(|it| it.landing.err()) {
            None => self.make(&moves),
            Some(obstacle) => self.end(Status::Lost(obstacle), GameEvent::Died(obstacle)),
        }
    }

    fn make(&mut self, moves: &[Move]) {
        let level = self.level();
        self.state.move_snakes(moves);
        if !self.is_won() {
            let Self { state, twists, .. } = self;
            twists.iter_mut().for_each(|twist| twist.before_food(state));
            if state.has_just_eaten() || state.scene.foods.is_empty() {
                state.serve_food();
            }
            twists.iter_mut().for_each(|twist| twist.after_food(state));
        }
        self.state.high_score = self.state.high_score.max(self.score());
        if let Some(new_level) = self.level().filter(|&now| Some(now) > level) {
            self.state.events.push(GameEvent::Level(new_level));
        }
        // Asked again because a twist can shrink the board.
        if self.is_won() {
            self.end(Status::Won, GameEvent::Won);
        }
    }

    fn end(&mut self, status: Status, event: GameEvent) {
        self.status = status;
        self.state.events.push(event);
    }

    pub(super) fn forgives(&self) -> bool {
        self.twists.iter().any(|twist| twist.forgives())
    }

    fn is_won(&self) -> bool {
        self.growth_to_win() == 0
            || self.setup.params().goal.is_some_and(|goal| self.eaten() >= goal.into())
    }

    /// How many more cells the snakes must cover, on the board as it now is.
    pub(crate) fn growth_to_win(&self) -> usize {
        let (length, cells) = (self.scene().total_length(), self.scene().board.open_count());
        let growth = |quarters: usize| (cells * quarters).div_ceil(4).saturating_sub(length);
        self.quarters_to_win.map_or(usize::MAX, growth)
    }

    /// Whether a step with this turn would lose a game that is played alone.
    pub fn is_fatal(&self, turn: Option<Direction>) -> bool {
        self.scene().landing(turn).is_err() && !self.forgives() && self.arena().is_none()
    }

    /// The way that this turn sends a snake, unless the next step would be the same without it.
    pub(crate) fn effect_of(&self, number: usize, turn: Direction) -> Option<Direction> {
        let is_steered = number < self.setup.lineup().count() && self.round_result().is_none();
        let snake = self.scene().snakes.get(number).filter(|it| is_steered && !it.is_out())?;
        let course = snake.course(Some(turn));
        match self.arena().map_or(Gait::Moves, |arena| arena.gait(number)) {
            Gait::Rests => None,
            Gait::Moves => (course != snake.heading).then_some(course),
            Gait::MayBoost => Some(course),
        }
    }

    /// The setup this game was made from.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// Whether the game goes on.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// A point for each food, plus any bonuses and less any penalties. In a match, the rounds that
    /// snake 0 has won, and in an arena its length.
    pub const fn score(&self) -> u32 {
        self.state.score
    }

    /// Steps made, a fatal one included.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// The way the snake faces.
    pub const fn heading(&self) -> Direction {
        self.scene().snake().heading
    }

    /// The snake's cells, from the head to the tail.
    pub fn snake(&self) -> impl Iterator<Item = Cell> {
        self.scene().snake().cells()
    }

    /// Every snake's cells, from the head to the tail, people first. One that is out has none.
    pub fn snakes(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.scene().snakes.iter().map(|snake| snake.cells().filter(|_| !snake.is_out()))
    }

    /// How the round of a match ended, until the next is laid out.
    pub fn round_result(&self) -> Option<RoundResult> {
        self.versus()?.standing.result
    }

    /// The cells that hold food.
    pub fn foods(&self) -> impl Iterator<Item = Cell> {
        self.scene().foods.iter().copied()
    }

    /// The level, or `None` at a fixed speed.
    pub fn level(&self) -> Option<u8> {
        self.setup.params().level_after(self.state.eaten)
    }

    /// How long the next step takes, in milliseconds.
    pub fn delay_ms(&self) -> u16 {
        let beat_ms = if self.setup.is_by_step() { 0 } else { self.state.beat_ms };
        let delay_ms = self.setup.params().delay_after(self.state.eaten) + beat_ms;
        delay_ms / self.steps_per_move() as u16
    }

    /// For a snake that does not boost.
    pub(crate) fn steps_per_move(&self) -> u32 {
        if self.arena().is_some() { STEPS_PER_BEAT } else { 1 }
    }

    pub(crate) const fn scene(&self) -> &Scene {
        &self.state.scene
    }

    pub(crate) const fn versus(&self) -> Option<&Match> {
        if let Contest::Match(versus) = &self.contest { Some(versus) } else { None }
    }

    pub(crate) const fn arena(&self) -> Option<&Arena> {
        if let Contest::Arena(arena) = &self.contest { Some(arena) } else { None }
    }

    /// Steps since the snakes were on their starting places. Those for boost are left out.
    pub(crate) const fn round_steps(&self) -> u32 {
        match &self.contest {
            Contest::Alone => self.steps,
            Contest::Match(versus) => versus.steps,
            Contest::Arena(arena) => arena.beats(),
        }
    }

    /// What the latest call of [`Game::advance`] returned.
    pub(crate) fn events(&self) -> &[GameEvent] {
        &self.state.events
    }

    /// The highest that the score has been, but in a match.
    pub(crate) const fn high_score(&self) -> u32 {
        self.state.high_score
    }

    pub(crate) const fn eaten(&self) -> u32 {
        self.state.eaten
    }

    /// What records and races compare: the highest score so far, or in a sprint the foods eaten.
    /// In an arena, only the length at the end counts.
    pub(crate) fn tally(&self) -> u32 {
        if self.arena().is_some() {
            return if self.status == Status::Playing { 0 } else { self.score() };
        }
        let goal = self.setup.params().goal;
        goal.map_or(self.state.high_score, |goal| self.eaten().min(goal.into()))
    }

    /// Game time: the delays of the steps made, whatever a real clock did meanwhile.
    pub(crate) const fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }
}
