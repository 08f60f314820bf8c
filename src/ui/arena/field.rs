//! The part of the arena that is in view.

use std::collections::HashSet;

use leptos::html::Div;
use leptos::prelude::*;

use super::camera::{Camera, Reach};
use super::hooks::{use_names, use_steps};
use super::lens::use_reach;
use super::pool::{Pool, PoolView, Thing};
use super::serpent::{Ends, NameTag, Serpent, Warning};
use crate::engine::arena::{Arena, Life, SNAKES};
use crate::engine::{Cell, CellSet, Game, Snake};
use crate::play::{Play, State};
use crate::ui::board::{BoardState, Pipe, Tail};
use crate::ui::game::Wake;
use crate::ui::reactive::LastingSignal;
use crate::ui::state::{Controller, use_fruit};

/// Where nothing glides, the view lets the head stray so far before it follows.
const CALM_SLACK: u8 = 1;

#[derive(Clone, Copy)]
struct FieldState {
    /// The cell in the middle of the view, and how long the view takes to get there.
    centre: LastingSignal<Option<(Cell, u32)>>,
    fruit: Pool,
    others: Pool,
    serpents: [Serpent; SNAKES],
}

impl FieldState {
    fn new(board: BoardState) -> Self {
        let mut serpents: [Serpent; SNAKES] = Default::default();
        // The page's hooks and the trail follow the board's first snake.
        serpents[0] = Serpent::with_ends(board.scene.snakes[0]);
        Self {
            centre: LastingSignal::default(),
            fruit: Pool::default(),
            others: Pool::default(),
            serpents,
        }
    }

    /// The view glides over one step, and cuts to anything further.
    fn follow(self, play: &Play, steps_made: Option<u32>, reach: Reach, glide_ms: Option<u32>) {
        let (game, head) = (play.game(), play.game().scene().snake().head().cell);
        let Some((arena, step_ms)) = game.arena().zip(play.period_ms()) else { return };
        let before = self.centre.peek(|&shown| shown).map(|(centre, _)| Camera { centre, reach });
        let glided = before.and_then(|camera| match steps_made? {
            0 => Some(camera),
            1 => camera.after_step(head, if glide_ms.is_some() { 0 } else { CALM_SLACK }),
            _ => None,
        });
        let camera = glided.unwrap_or(Camera { centre: head, reach });
        if steps_made == Some(1)
            && glided == before
            && play.state() == State::Running
            && can_wait(game, arena, camera)
        {
            return;
        }
        // Longer than a move takes, which rounds the corners and rides out a late step.
        let steps_to_glide = arena.entrants[0].steps_per_move() + 1;
        self.centre
            .set(Some((camera.centre, glided.map_or(0, |_| steps_to_glide * step_ms as u32))));
        self.show(game, arena, camera, glided.and(glide_ms));
    }

    fn show(self, game: &Game, arena: &Arena, camera: Camera, step_ms: Option<u32>) {
        let (mut things, mut scraps) = (HashSet::new(), CellSet::EMPTY);
        for scrap in arena.scraps().filter(|scrap| camera.is_near(scrap.cell)) {
            things.insert(Thing::Scrap(scrap.snake, scrap.cell));
            scraps.add(scrap.cell);
        }
        for (number, snake) in game.scene().snakes.iter().enumerate() {
            self.serpents[number].show(game, number, arena.entrants[number], camera, step_ms);
            if snake.is_out() {
                things.extend(
                    Some(snake.head().cell).filter(|&cell| camera.is_near(cell)).map(Thing::Crash),
                );
            } else {
                let near = Pipe::numbers_of(snake)
                    .zip(snake.cells().rev().skip(Tail::LENGTH as usize))
                    .filter(|&(_, cell)| camera.is_near(cell));
                things.extend(
                    near.filter_map(|(it, _)| Some(Thing::Body(number, Pipe::of(snake, it)?))),
                );
            }
        }
        self.others.show(things);
        let fruit = game.foods().filter(|&cell| camera.is_near(cell) && !scraps.has(cell));
        self.fruit.show(fruit.map(Thing::Fruit).collect());
    }
}

/// A beat's second step is not worth a frame of its own, unless it has moved a snake in view.
fn can_wait(game: &Game, arena: &Arena, camera: Camera) -> bool {
    let has_moved = |(number, snake): (usize, &Snake)| {
        arena.entrants[number].is_boosting
            && [snake.head(), snake.tail()].iter().any(|end| camera.is_near(end.cell))
    };
    !arena.is_mid_beat()
        && arena.entrants[0].life == Life::Moving
        && !game.scene().living().any(has_moved)
}

#[component]
pub fn Field() -> impl IntoView {
    let (controller, board): (Controller, BoardState) = (expect_context(), expect_context());
    let field = FieldState::new(board);
    let (lens, middle) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let (steps, reach) = (use_steps(1), use_reach(lens, middle));

    // Not a memo, since the view must see every step, and remembers the last that it drew.
    Effect::new(move |last_step: Option<u32>| {
        let ((step, _), reach) = (steps.get(), reach.get());
        let steps_made = last_step.and_then(|last| step.checked_sub(last));
        controller
            .read(|session| field.follow(session.play(), steps_made, reach, board.glide_ms()));
        step
    });

    let centre = field.centre.follow(|&centre| centre);
    let serpents = move || field.serpents.into_iter().enumerate().rev();
    let names = use_names();
    let tag = move |(number, serpent)| {
        let name = Signal::derive(move || names(number));
        view! { <NameTag serpent number name /> }
    };
    view! {
        <div node_ref=lens class="lens">
            <div node_ref=middle class="middle">
                <div
                    class="turf"
                    style:transform=move || centre.get().map(|(Cell { x, y }, _)| format!("translate(-{x}00%, -{y}00%)"))
                    style:transition-duration=move || centre.get().map(|(_, ms)| format!("{ms}ms"))
                >
                    <div class="ground"></div>
                    <Wake />
                    <PoolView pool=field.fruit sprite=use_fruit() />
                    <PoolView pool=field.others />
                    {serpents().map(|(number, serpent)| view! { <Ends serpent number /> }).collect_view()}
                    {serpents().map(tag).collect_view()}
                </div>
                {serpents().map(|(number, serpent)| view! { <Warning serpent number /> }).collect_view()}
            </div>
        </div>
    }
}
