//! A scene in which nothing plays, but which may be redrawn.

use leptos::prelude::*;

use super::face::Face;
use super::food::{FoodLayer, Foods};
use super::pieces::Fixtures;
use super::snake::{SnakeState, SnakeView};
use crate::engine::Scene;
use crate::ui::hooks::use_fruit;

#[component]
pub fn StillScene(scene: Memo<Scene>) -> impl IntoView {
    let (foods, fixtures) = (Foods::default(), RwSignal::default());
    Effect::new(move || {
        let scene = scene.read();
        foods.show(&scene.foods, false, None);
        fixtures.set(scene.board.fixtures().to_vec());
    });
    let snakes = Memo::new(move |_| scene.read().snakes.clone());
    let snake = |(number, shape)| {
        let snake = SnakeState::default();
        snake.show(&shape, Face::default(), None);
        view! { <SnakeView snake number class="segment" head_class="segment head" /> }
    };
    view! {
        <Fixtures fixtures are_solid=true />
        <FoodLayer foods fruit=use_fruit().into() />
        {move || snakes.get().into_iter().enumerate().map(snake).collect_view()}
        <Fixtures fixtures are_solid=false />
    }
}
