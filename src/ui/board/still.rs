//! A scene in which nothing plays, but which may be redrawn.

use leptos::prelude::*;

use super::face::Face;
use super::food::{FoodLayer, Foods};
use super::pieces::Fixtures;
use super::snake::{SnakeState, SnakeView};
use crate::engine::Scene;
use crate::ui::reactive::LastingSignal;

#[component]
pub fn StillScene(scene: Memo<Scene>, fruit: Signal<&'static str>) -> impl IntoView {
    let (foods, fixtures) = (Foods::default(), LastingSignal::default());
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
        <FoodLayer foods fruit />
        {move || snakes.get().into_iter().enumerate().map(snake).collect_view()}
        <Fixtures fixtures are_solid=false />
    }
}
