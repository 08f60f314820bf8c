//! Sets a `Picture` from a session. A step, a seek and a restored game all take this one path, and
//! it touches only what differs from last time.

use crate::engine::GameEvent;
use crate::engine::{Board, Scene, Segment, Snake};
use crate::play::{PlayEvent, Session};
use crate::profile::Theme;
use crate::{Cell, Direction, Game};
use leptos::prelude::*;

use super::Piece;
use super::picture::{End, Picture};
use super::tip::{Glide, Tip};
use super::trail::Trail;
use crate::browser::MotionSetting;
use crate::ui::state::set_if_changed;

/// A shorter step lasts too few frames for an animation to show, and has none to spare.
const SHORTEST_GLIDE_MS: u32 = 50;

pub struct Painter {
    picture: Picture,
    motion: MotionSetting,
    /// How long this step's animations take, if it has any.
    glide_ms: Option<u32>,
    body: Trail,
    ghost: Trail,
    fixtures_shown: usize,
    /// The number of the segment laid on the latest food, and its cell.
    meal: Option<(u32, Cell)>,
    /// The same for the food before, which may be only one step older.
    meal_before: Option<(u32, Cell)>,
}

impl Painter {
    pub fn new(picture: Picture) -> Self {
        let (body, ghost) = (Trail::new(picture.body), Trail::new(picture.ghost));
        Self {
            picture,
            motion: MotionSetting::new(),
            glide_ms: None,
            body,
            ghost,
            fixtures_shown: 0,
            meal: None,
            meal_before: None,
        }
    }

    pub fn show(&mut self, session: &Session, cues: &[PlayEvent], shows_path: bool) {
        let (picture, round) = (self.picture, session.round());
        let (game, scene) = (round.game(), round.game().scene());
        let is_new_round = cues.contains(&PlayEvent::NewRound);
        if is_new_round || game.steps() < picture.steps.get_untracked() {
            self.wipe();
        }
        set_if_changed(picture.steps, &game.steps());
        set_if_changed(picture.elapsed_ms, &game.elapsed_ms());
        let period_ms = round.period_ms() as u32;
        set_if_changed(picture.period_ms, &period_ms);
        let is_lcd = session.store().profile().preferences.theme == Theme::Lcd;
        let is_still = period_ms < SHORTEST_GLIDE_MS || is_lcd || self.motion.is_reduced();
        self.glide_ms = (!is_still).then_some(period_ms);
        self.show_foods(scene);
        self.show_cues(game, cues);
        self.show_fixtures(&scene.board);
        self.show_snake(game);

        let mut marks = Vec::from_iter(round.ghost().map(|ghost| self.show_ghost(ghost)));
        let meal = self.glide_ms.and(self.meal);
        marks.extend(meal.map(|(_, cell)| Piece::new("bite", cell)));
        if shows_path {
            marks.extend(round.planned_path().into_iter().map(|cell| Piece::new("path", cell)));
        }
        set_if_changed(picture.marks, &marks);
    }

    fn wipe(&mut self) {
        self.body.clear();
        self.ghost.clear();
        self.picture.fixtures.clear();
        (self.fixtures_shown, self.meal, self.meal_before) = (0, None, None);
        for End { tip, twin } in [self.picture.head, self.picture.tail] {
            tip.set(None);
            twin.set(None);
        }
        self.picture.toast.set(None);
    }

    fn show_foods(&self, scene: &Scene) {
        let class = if self.glide_ms.is_some() { "food sprouting" } else { "food" };
        let mut foods: Vec<_> = scene.foods.iter().map(|&cell| Piece::new(class, cell)).collect();
        for piece in &scene.pieces {
            foods.push(Piece::new(piece.kind.name, piece.cell));
            if let Some(countdown) = piece.countdown {
                set_if_changed(self.picture.bonus_left, &countdown.percent_left());
            }
        }
        set_if_changed(self.picture.foods, &foods);
    }

    fn show_cues(&mut self, game: &Game, cues: &[PlayEvent]) {
        let snake = &game.scene().snake;
        for &cue in cues {
            match cue {
                PlayEvent::Game(GameEvent::Ate) => {
                    self.meal_before = self.meal.replace((snake.laid(), snake.head().cell))
                }
                PlayEvent::Game(GameEvent::Bonus(_) | GameEvent::Level(_)) | PlayEvent::NewBest => {
                    self.picture.toast.set(Some(cue))
                }
                _ => {}
            }
        }
    }

    fn show_fixtures(&mut self, board: &Board) {
        for piece in board.fixtures().iter().skip(self.fixtures_shown) {
            self.picture.fixtures.add(Piece::of(piece));
        }
        self.fixtures_shown = board.fixtures().len();
    }

    fn show_snake(&mut self, game: &Game) {
        let snake = &game.scene().snake;
        let (head, tail) = (snake.laid(), tail_number(snake));
        let meals = [self.meal, self.meal_before];
        self.body.show(tail + 1..head, &|number| {
            let Segment { cell, entered } = numbered(snake, number)?;
            let is_fed = meals.contains(&Some((number, cell)));
            let class = if is_fed { "segment body fed" } else { "segment body" };
            Some(Piece { cell, class, entered: Some(entered), leaps: leap_from(snake, number) })
        });
        let tail = (tail < head).then_some(tail);
        show_end(self.picture.head, snake, Some(head), game.heading(), self.glide_ms);
        show_end(self.picture.tail, snake, tail, snake.tail().entered, self.glide_ms);
    }

    /// Returns the head, which is not part of the trail.
    fn show_ghost(&mut self, ghost: &Game) -> Piece {
        let snake = &ghost.scene().snake;
        let piece = |number: u32| {
            // Each reaches towards the head, since a ghost has no tail piece to end on.
            let entered = Some(numbered(snake, number + 1)?.entered.opposite());
            let leaps = leap_from(snake, number.saturating_sub(1)).map(Direction::opposite);
            let cell = numbered(snake, number)?.cell;
            Some(Piece { cell, class: "ghost body", entered, leaps })
        };
        self.ghost.show(tail_number(snake)..snake.laid(), &piece);
        Piece::new("ghost lead", snake.head().cell)
    }
}

fn show_end(end: End, snake: &Snake, number: Option<u32>, faces: Direction, glide_ms: Option<u32>) {
    let before = end.tip.get_untracked();
    if before.map(|tip| (tip.number, tip.faces)) == number.map(|number| (number, faces)) {
        return;
    }
    let left =
        glide_ms.and(before).filter(|tip| Some(tip.number + 1) == number).map(|tip| tip.segment);
    let tip = number.and_then(|number| {
        let (segment, leaps) = (numbered(snake, number)?, leap_from(snake, number));
        let glide = left
            .zip(glide_ms)
            .map(|(left, duration_ms)| Glide { after: left.entered, duration_ms });
        Some(Tip { segment, number, glide, faces, leaps, is_alone: snake.length() == 1 })
    });
    let twin = tip.zip(left).and_then(|(tip, left)| {
        let segment = Segment { cell: beyond(left.cell, tip.segment.entered), ..tip.segment };
        (segment != tip.segment).then_some(Tip { segment, leaps: None, ..tip })
    });
    end.tip.set(tip);
    set_if_changed(end.twin, &twin);
}

fn tail_number(snake: &Snake) -> u32 {
    snake.laid() + 1 - snake.length() as u32
}

fn numbered(snake: &Snake, number: u32) -> Option<Segment> {
    snake.segment(snake.laid().checked_sub(number)? as usize)
}

/// The way the body goes on from this segment, if the next one is not beside it.
fn leap_from(snake: &Snake, number: u32) -> Option<Direction> {
    let (here, next) = (numbered(snake, number)?, numbered(snake, number + 1)?);
    (beyond(here.cell, next.entered) != next.cell).then_some(next.entered)
}

/// One cell that way, on the board or not.
const fn beyond(Cell { x, y }: Cell, direction: Direction) -> Cell {
    let (dx, dy) = direction.offset();
    Cell { x: x.wrapping_add_signed(dx), y: y.wrapping_add_signed(dy) }
}
