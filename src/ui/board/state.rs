//! The signals that hold the snake, the food and the rest of the board.

use leptos::html::Div;
use leptos::prelude::*;

use super::face::Face;
use super::scene::SceneState;
use super::snake::SnakeState;
use crate::browser::MotionSetting;
use crate::engine::{Cell, Game, GameEvent, Role};
use crate::play::{PlayEvent, Round, Session};
use crate::profile::Theme;
use crate::ui::toast::Cheer;

/// A shorter step lasts too few frames for an animation to show, and has none to spare.
const SHORTEST_GLIDE_MS: u32 = 50;
/// Where a press makes the step, the snake must be there before the next.
const PRESS_GLIDE_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct BoardState {
    pub steps: RwSignal<u32>,
    /// In a match, those of this round alone.
    pub(super) round_steps: RwSignal<u32>,
    pub elapsed_ms: RwSignal<u64>,
    pub shows_path: RwSignal<bool>,
    /// The latest, and the step that earned it.
    pub cheer: RwSignal<Option<(u32, Cheer)>>,
    pub(super) element: NodeRef<Div>,
    pub(super) new_round: Trigger,
    pub(super) scene: SceneState,
    pub(super) ghost: SnakeState,
    pub(super) bite: RwSignal<Option<Bite>>,
    /// How long this step's animations take, if it has any.
    glide_ms: StoredValue<Option<u32>>,
    motion: StoredValue<MotionSetting, LocalStorage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bite {
    /// Of the meal.
    pub number: u32,
    pub cell: Cell,
    pub duration_ms: u32,
}

impl BoardState {
    pub fn new() -> Self {
        Self {
            steps: RwSignal::default(),
            round_steps: RwSignal::default(),
            elapsed_ms: RwSignal::default(),
            shows_path: RwSignal::default(),
            element: NodeRef::new(),
            new_round: Trigger::new(),
            scene: SceneState::default(),
            ghost: SnakeState::default(),
            bite: RwSignal::default(),
            cheer: RwSignal::default(),
            glide_ms: StoredValue::default(),
            motion: StoredValue::new_local(MotionSetting::new()),
        }
    }

    pub fn focus(self) {
        if let Some(element) = self.element.get_untracked() {
            let _ = element.focus();
        }
    }

    /// Whether things may move by themselves at present.
    pub fn is_lively(self) -> bool {
        self.glide_ms.get_value().is_some()
    }

    /// The events say which signals to set, and the session says to what.
    pub fn follow(self, events: &[PlayEvent], session: &Session) {
        let (round, game) = (session.round(), session.round().game());
        self.glide_ms.set_value(self.glide_for(session));
        for &event in events {
            match event {
                PlayEvent::NewRound | PlayEvent::Game(GameEvent::NextRound) => {
                    self.show_afresh(round)
                }
                PlayEvent::Jumped | PlayEvent::Loaded if self.is_another_round(game) => {
                    self.show_afresh(round)
                }
                PlayEvent::Jumped | PlayEvent::Loaded => {
                    if game.steps() < self.steps.get_untracked() {
                        self.forget_the_past();
                    }
                    self.show_all(round);
                }
                PlayEvent::Game(GameEvent::Moved | GameEvent::Died(_)) => self.show_snakes(round),
                PlayEvent::Game(GameEvent::Ate(cell)) => self.swallow(game, cell),
                _ => {}
            }
            if let Some(cheer) = Cheer::of(event) {
                self.cheer.set(Some((game.steps(), cheer)));
            }
        }
        self.follow_things(events, game);
    }

    /// One step can change many, and each list is looked over once.
    fn follow_things(self, events: &[PlayEvent], game: &Game) {
        let [mut has_eaten, mut foods, mut pieces, mut solids] = [false; 4];
        for event in events {
            let PlayEvent::Game(event) = event else { continue };
            match event {
                GameEvent::Ate(_) => has_eaten = true,
                GameEvent::FoodCame(_) | GameEvent::FoodMoved(..) => foods = true,
                GameEvent::Built(_) => solids = true,
                GameEvent::PieceCame(piece)
                | GameEvent::PieceChanged(piece, _)
                | GameEvent::PieceWent(piece) => {
                    solids |= piece.kind.role == Role::Solid;
                    pieces |= piece.kind.role != Role::Solid;
                }
                _ => {}
            }
        }
        let (scene, glide_ms) = (game.scene(), self.glide_ms.get_value());
        if has_eaten || foods {
            self.scene.show_foods(scene, !has_eaten, glide_ms);
        }
        if pieces {
            self.scene.show_pieces(scene, glide_ms);
        }
        if solids {
            self.scene.show_solids(scene);
        }
    }

    fn glide_for(self, session: &Session) -> Option<u32> {
        let period_ms = session.round().period_ms() as u32;
        let is_lcd = session.store().profile().preferences.theme == Theme::Lcd;
        let is_still =
            period_ms < SHORTEST_GLIDE_MS || is_lcd || self.motion.read_value().is_reduced();
        let glide_ms = if session.round().is_by_step() { PRESS_GLIDE_MS } else { period_ms };
        (!is_still).then_some(glide_ms)
    }

    fn forget_the_past(self) {
        self.scene.snakes.into_iter().for_each(SnakeState::forget_the_past);
        self.bite.set(None);
        self.cheer.set(None);
    }

    /// Whether it began on another step of the match than the one on show.
    fn is_another_round(self, game: &Game) -> bool {
        game.steps() - game.round_steps()
            != self.steps.get_untracked() - self.round_steps.get_untracked()
    }

    fn show_afresh(self, round: &Round) {
        self.new_round.notify();
        self.scene.clear();
        self.ghost.clear();
        self.forget_the_past();
        self.show_all(round);
    }

    fn show_all(self, round: &Round) {
        let glide_ms = self.glide_ms.get_value();
        self.scene.show_all(round.game(), glide_ms.is_some(), glide_ms);
        self.show_progress(round);
    }

    fn show_snakes(self, round: &Round) {
        let glide_ms = self.glide_ms.get_value();
        self.scene.show_snakes(round.game(), glide_ms.is_some(), glide_ms);
        self.show_progress(round);
    }

    fn show_progress(self, round: &Round) {
        self.steps.set(round.game().steps());
        self.round_steps.set(round.game().round_steps());
        self.elapsed_ms.set(round.game().elapsed_ms());
        if let Some(ghost) = round.ghost() {
            self.ghost.show(ghost.scene().snake(), Face::default(), None);
        }
    }

    fn swallow(self, game: &Game, cell: Cell) {
        let number = game.eaten();
        let bite = |duration_ms| Bite { number, cell, duration_ms };
        self.bite.set(self.glide_ms.get_value().map(bite));
    }
}
