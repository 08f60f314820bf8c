//! The signals that hold the snake, the food and the rest of the board.

use leptos::html::Div;
use leptos::prelude::*;

use super::body::Slots;
use super::shape::{BodyCell, End};
use crate::browser::MotionSetting;
use crate::engine::{Cell, Game, GameEvent, Piece};
use crate::play::{PlayEvent, Round, Session};
use crate::profile::Theme;
use crate::ui::toast::Cheer;

/// A shorter step lasts too few frames for an animation to show, and has none to spare.
const SHORTEST_GLIDE_MS: u32 = 50;

#[derive(Clone, Copy)]
pub struct BoardState {
    pub steps: RwSignal<u32>,
    pub elapsed_ms: RwSignal<u64>,
    pub shows_path: RwSignal<bool>,
    /// The latest, and the step that earned it.
    pub cheer: RwSignal<Option<(u32, Cheer)>>,
    pub(super) element: NodeRef<Div>,
    pub(super) new_round: Trigger,
    pub(super) head: RwSignal<Option<End>>,
    pub(super) body: Slots,
    pub(super) tail: RwSignal<Option<End>>,
    pub(super) ghost_head: RwSignal<Option<Cell>>,
    pub(super) ghost_body: Slots,
    pub(super) foods: RwSignal<Vec<Cell>>,
    pub(super) pieces: RwSignal<Vec<Piece>>,
    pub(super) fixtures: RwSignal<Vec<Piece>>,
    pub(super) bite: RwSignal<Option<Bite>>,
    /// How long this step's animations take, if it has any.
    pub(super) glide_ms: StoredValue<Option<u32>>,
    /// The number of the segment laid on the latest food.
    fed: StoredValue<Option<u32>>,
    motion: StoredValue<MotionSetting, LocalStorage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bite {
    /// Of the segment laid on the food.
    pub number: u32,
    pub cell: Cell,
    pub duration_ms: u32,
}

impl BoardState {
    pub fn new() -> Self {
        Self {
            steps: RwSignal::default(),
            elapsed_ms: RwSignal::default(),
            shows_path: RwSignal::default(),
            element: NodeRef::new(),
            new_round: Trigger::new(),
            head: RwSignal::default(),
            body: Slots::default(),
            tail: RwSignal::default(),
            ghost_head: RwSignal::default(),
            ghost_body: Slots::default(),
            foods: RwSignal::default(),
            pieces: RwSignal::default(),
            fixtures: RwSignal::default(),
            bite: RwSignal::default(),
            cheer: RwSignal::default(),
            glide_ms: StoredValue::default(),
            fed: StoredValue::default(),
            motion: StoredValue::new_local(MotionSetting::new()),
        }
    }

    pub fn focus(self) {
        if let Some(element) = self.element.get_untracked() {
            let _ = element.focus();
        }
    }

    /// The events say which signals to set, and the session says to what.
    pub fn follow(self, events: &[PlayEvent], session: &Session) {
        let (round, game) = (session.round(), session.round().game());
        self.glide_ms.set_value(self.glide_for(session));
        for &event in events {
            match event {
                PlayEvent::NewRound => {
                    self.new_round.notify();
                    self.body.clear();
                    self.ghost_body.clear();
                    self.forget_the_past();
                    self.show_all(round);
                }
                PlayEvent::Jumped | PlayEvent::Loaded => {
                    if game.steps() < self.steps.get_untracked() {
                        self.forget_the_past();
                    }
                    self.show_all(round);
                }
                PlayEvent::Game(event) => self.follow_game(event, round),
                _ => {}
            }
            if let Some(cheer) = Cheer::of(event) {
                self.cheer.set(Some((game.steps(), cheer)));
            }
        }
    }

    fn follow_game(self, event: GameEvent, round: &Round) {
        let scene = round.game().scene();
        match event {
            GameEvent::Moved | GameEvent::Died(_) => self.show_snakes(round),
            GameEvent::Ate => {
                self.swallow(round.game());
                self.foods.set(scene.foods.clone());
            }
            GameEvent::FoodCame(_) => self.foods.set(scene.foods.clone()),
            GameEvent::Built(piece) => self.fixtures.write().push(piece),
            GameEvent::PieceCame(_) | GameEvent::PieceAged(_) | GameEvent::PieceWent(_) => {
                self.pieces.set(scene.pieces.clone());
            }
            GameEvent::Bonus(_) | GameEvent::Level(_) | GameEvent::Won => {}
        }
    }

    fn glide_for(self, session: &Session) -> Option<u32> {
        let period_ms = session.round().period_ms() as u32;
        let is_lcd = session.store().profile().preferences.theme == Theme::Lcd;
        let is_still =
            period_ms < SHORTEST_GLIDE_MS || is_lcd || self.motion.read_value().is_reduced();
        (!is_still).then_some(period_ms)
    }

    fn forget_the_past(self) {
        self.head.set(None);
        self.tail.set(None);
        self.bite.set(None);
        self.cheer.set(None);
        self.fed.set_value(None);
    }

    fn show_all(self, round: &Round) {
        let scene = round.game().scene();
        self.foods.set(scene.foods.clone());
        self.pieces.set(scene.pieces.clone());
        self.fixtures.set(scene.board.fixtures().to_vec());
        self.ghost_head.set(None);
        self.show_snakes(round);
    }

    fn show_snakes(self, round: &Round) {
        let (game, snake) = (round.game(), &round.game().scene().snake);
        let (glide_ms, fed) = (self.glide_ms.get_value(), self.fed.get_value());
        self.steps.set(game.steps());
        self.elapsed_ms.set(game.elapsed_ms());
        self.head
            .update(|head| *head = Some(End::head(snake, game.heading()).after(*head, glide_ms)));
        self.tail.update(|tail| *tail = End::tail(snake).map(|end| end.after(*tail, glide_ms)));
        self.body.show(snake.tail_number() + 1..snake.head_number(), |number| {
            BodyCell::of_snake(snake, number, fed == Some(number))
        });
        if let Some(ghost) = round.ghost().map(|ghost| &ghost.scene().snake) {
            self.ghost_head.set(Some(ghost.head().cell));
            let numbers = ghost.tail_number()..ghost.head_number();
            self.ghost_body.show(numbers, |number| BodyCell::of_ghost(ghost, number));
        }
    }

    fn swallow(self, game: &Game) {
        let snake = &game.scene().snake;
        let (number, cell) = (snake.head_number(), snake.head().cell);
        self.fed.set_value(Some(number));
        self.bite.set(self.glide_ms.get_value().map(|duration_ms| Bite {
            number,
            cell,
            duration_ms,
        }));
    }
}
