//! All of a snake that moves: its ends, its name, and the warning of it while it is out of view.

use leptos::prelude::*;

use super::camera::Camera;
use super::hooks::character_of;
use crate::engine::arena::{Entrant, Life};
use crate::engine::{Cell, Game, Status};
use crate::text::Text;
use crate::ui::board::{Face, SnakeState, SnakeView};
use crate::ui::game::FlairSpot;
use crate::ui::reactive::LastingSignal;
use crate::ui::state::Flourish;
use crate::ui::words::text;

#[derive(Clone, Copy, Default)]
pub struct Serpent {
    /// Its body is drawn from the pool instead.
    ends: SnakeState,
    is_boosting: LastingSignal<bool>,
    /// Where its name is, and how long that takes to glide there.
    tag: LastingSignal<Option<(Cell, u32)>>,
    warning: LastingSignal<Option<(i16, i16)>>,
}

impl Serpent {
    pub fn with_ends(ends: SnakeState) -> Self {
        Self { ends, ..Self::default() }
    }

    pub fn show(
        self,
        game: &Game,
        number: usize,
        entrant: Entrant,
        camera: Camera,
        step_ms: Option<u32>,
    ) {
        let snake = Some(&game.scene().snakes[number]).filter(|snake| !snake.is_out());
        let with_head = snake.filter(|snake| camera.is_near(snake.head().cell));
        let glide_ms = step_ms.map(|ms| ms * entrant.steps_per_move());
        self.ends.show_head(with_head, glide_ms);
        self.ends.show_tail(snake.filter(|snake| camera.is_near(snake.tail().cell)), glide_ms);

        let is_moving = entrant.life == Life::Moving;
        let is_threat = number > 0 && is_moving;
        self.warning.set(snake.filter(|_| is_threat).and_then(|snake| camera.warning_of(snake)));
        // The player's own would hide the way ahead.
        let tagged = with_head.filter(|_| number > 0 || !is_moving || game.steps() == 0);
        // As with the view, a glide that never ends costs no frame to end it.
        self.tag.set(tagged.map(|snake| (snake.head().cell, glide_ms.map_or(0, |ms| ms * 3 / 2))));

        let Some(snake) = with_head else { return };
        self.is_boosting.set(entrant.is_boosting);
        // Eleven more faces would cost more than they tell.
        let is_lively = number == 0 && step_ms.is_some() && game.status() == Status::Playing;
        let mood = self.ends.face.peek(|face| face.mood);
        self.ends.face.set(if is_lively {
            Face::lively(game, snake, mood)
        } else {
            Face::default()
        });
    }
}

#[component]
pub fn Ends(serpent: Serpent, number: usize) -> impl IntoView {
    view! {
        <div class:boosting=serpent.is_boosting.follow(|&it| it) data-character=character_of(number)>
            <SnakeView snake=serpent.ends number class="segment" head_class="segment head">
                {(number == 0).then(|| view! { <FlairSpot at=Flourish::OnBody(0) /> })}
            </SnakeView>
        </div>
    }
}

#[component]
pub fn NameTag(serpent: Serpent, number: usize, name: Signal<Text>) -> impl IntoView {
    let tag = serpent.tag.follow(|&tag| tag);
    view! {
        <div
            class=move || if tag.read().is_some() { "tag" } else { "absent" }
            style:transform=move || tag.get().map(|(Cell { x, y }, _)| format!("translate({x}00%, {y}00%)"))
            style:transition-duration=move || tag.get().map(|(_, ms)| format!("{ms}ms"))
        >
            <span class=format!("of-{number}") {..text(move || name.get())}></span>
        </div>
    }
}

#[component]
pub fn Warning(serpent: Serpent, number: usize) -> impl IntoView {
    let place = serpent.warning.follow(|&place| place);
    view! {
        <div
            class=move || if place.read().is_some() { format!("warning of-{number}") } else { "absent".into() }
            style:transform=move || place.get().map(|(x, y)| format!("translate({x}00%, {y}00%)"))
        ></div>
    }
}
