//! The signals that hold the snake, the food and the rest of the board.

use leptos::prelude::*;

use super::cheer::Cheer;
use super::face::Face;
use super::scene::SceneState;
use super::snake::SnakeState;
use crate::browser::MotionSetting;
use crate::engine::{Cell, Game, GameEvent, Role};
use crate::play::{Play, PlayEvent, Session};
use crate::profile::Theme;
use crate::ui::reactive::LastingSignal;

/// A shorter step lasts too few frames for an animation to show, and has none to spare.
const SHORTEST_GLIDE_MS: u32 = 50;
/// Where a press makes the step, the snake must be there before the next.
const PRESS_GLIDE_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct BoardState {
    pub time: LastingSignal<Time>,
    pub shows_path: LastingSignal<bool>,
    /// The latest, and the step that earned it.
    pub cheer: LastingSignal<Option<(u32, Cheer)>>,
    /// It counts the plays and the rounds that have been drawn from their start.
    pub layouts: LastingSignal<u32>,
    pub scene: SceneState,
    pub ghost: SnakeState,
    pub bite: LastingSignal<Option<Bite>>,
    /// How long this step's animations take, if it has any.
    glide_ms: StoredValue<Option<u32>>,
    motion: StoredValue<MotionSetting, LocalStorage>,
}

/// How far the game has got.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Time {
    pub steps: u32,
    /// In a match, those of this round alone.
    pub round_steps: u32,
    pub elapsed_ms: u64,
    /// Those that are alive.
    pub snakes_in_arena: Option<u8>,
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
            time: LastingSignal::default(),
            shows_path: LastingSignal::default(),
            layouts: LastingSignal::default(),
            scene: SceneState::default(),
            ghost: SnakeState::default(),
            bite: LastingSignal::default(),
            cheer: LastingSignal::default(),
            glide_ms: StoredValue::default(),
            motion: StoredValue::new_local(MotionSetting::new()),
        }
    }

    /// Whether things may move by themselves at present.
    pub fn is_lively(self) -> bool {
        self.glide_ms.get_value().is_some()
    }

    pub fn glide_ms(self) -> Option<u32> {
        self.glide_ms.get_value()
    }

    /// The events say which signals to set, and the session says to what.
    pub fn follow(self, events: &[PlayEvent], session: &Session) {
        let (play, game) = (session.play(), session.play().game());
        self.glide_ms.set_value(self.glide_for(session));
        for &event in events {
            match event {
                PlayEvent::NewPlay | PlayEvent::Game(GameEvent::NextRound) => {
                    self.show_afresh(play)
                }
                PlayEvent::Jumped | PlayEvent::Loaded if self.is_another_round(game) => {
                    self.show_afresh(play)
                }
                PlayEvent::Jumped | PlayEvent::Loaded => {
                    if game.steps() < self.time.peek(|shown| shown.steps) {
                        self.forget_the_past();
                    }
                    self.show_all(play);
                }
                PlayEvent::Game(GameEvent::Moved | GameEvent::Died(_)) => self.show_snakes(play),
                PlayEvent::Game(GameEvent::Stayed) => self.show_progress(play),
                PlayEvent::Game(GameEvent::Cue(_)) if game.scene().snake().is_out() => {
                    self.bite.set(None);
                }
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
        let Some(shown) = self.scene_for(game) else { return };
        let (scene, glide_ms) = (game.scene(), self.glide_ms.get_value());
        if has_eaten || foods {
            shown.show_foods(scene, !has_eaten, glide_ms);
        }
        if pieces {
            shown.show_pieces(scene, glide_ms);
        }
        if solids {
            shown.show_solids(scene);
        }
    }

    /// The arena draws for itself, and only what is in view. It follows `time`.
    fn scene_for(self, game: &Game) -> Option<SceneState> {
        game.arena().is_none().then_some(self.scene)
    }

    fn glide_for(self, session: &Session) -> Option<u32> {
        let glide_ms = session.play().period_ms().map_or(PRESS_GLIDE_MS, |ms| ms as u32);
        let is_lcd = session.preferences().theme == Theme::Lcd;
        let is_still =
            glide_ms < SHORTEST_GLIDE_MS || is_lcd || self.motion.read_value().is_reduced();
        (!is_still).then_some(glide_ms)
    }

    fn forget_the_past(self) {
        self.scene.snakes.into_iter().for_each(SnakeState::forget_the_past);
        self.bite.set(None);
        self.cheer.set(None);
    }

    /// Whether it began on another step of the match than the one on show.
    fn is_another_round(self, game: &Game) -> bool {
        let began_on = self.time.peek(|shown| shown.steps - shown.round_steps);
        game.versus().is_some() && game.steps() - game.round_steps() != began_on
    }

    fn show_afresh(self, play: &Play) {
        self.layouts.update(|count| *count += 1);
        self.scene.clear();
        self.ghost.clear();
        self.forget_the_past();
        self.show_all(play);
    }

    fn show_all(self, play: &Play) {
        let glide_ms = self.glide_ms.get_value();
        if let Some(scene) = self.scene_for(play.game()) {
            scene.show_all(play.game(), glide_ms.is_some(), glide_ms);
        }
        self.show_progress(play);
    }

    fn show_snakes(self, play: &Play) {
        let glide_ms = self.glide_ms.get_value();
        if let Some(scene) = self.scene_for(play.game()) {
            scene.show_snakes(play.game(), glide_ms.is_some(), glide_ms);
        }
        self.show_progress(play);
    }

    fn show_progress(self, play: &Play) {
        let game = play.game();
        self.time.set(Time {
            steps: game.steps(),
            round_steps: game.round_steps(),
            elapsed_ms: game.elapsed_ms(),
            snakes_in_arena: game.arena().map(|_| game.scene().living().count() as u8),
        });
        if let Some(ghost) = play.ghost() {
            self.ghost.show(ghost.scene().snake(), Face::default(), None);
        }
    }

    fn swallow(self, game: &Game, cell: Cell) {
        let number = game.eaten();
        let bite = |duration_ms| Bite { number, cell, duration_ms };
        self.bite.set(self.glide_ms.get_value().map(bite));
    }
}
