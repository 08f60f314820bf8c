//! A game's scene: the signals that hold it, and its layers from the bottom up.

use leptos::prelude::*;

use super::face::Face;
use super::food::{FoodLayer, Foods};
use super::night::Night;
use super::pieces::{Fixtures, Pieces};
use super::rows::Rows;
use super::snake::{SnakeState, SnakeView};
use crate::engine::versus::MOST_SNAKES;
use crate::engine::{Game, Piece, Role, Scene};
use crate::ui::reactive::LastingSignal;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Presence {
    Playing,
    /// Its crash ended the round, and stays on show.
    Struck,
    /// It crashed out of a round that went on.
    Gone,
}

impl Presence {
    fn of(game: &Game, number: usize) -> Self {
        match game.versus().filter(|_| game.scene().snakes[number].is_out()) {
            None => Self::Playing,
            Some(versus) if versus.was_ended_by(number) => Self::Struck,
            Some(_) => Self::Gone,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct SceneState {
    pub snakes: [SnakeState; MOST_SNAKES],
    presences: LastingSignal<Vec<Presence>>,
    /// Their names, for the styles of those that change how a body looks.
    twists: LastingSignal<String>,
    foods: Foods,
    barriers: Rows,
    /// What lies flat on the ground.
    marks: Rows,
    pieces: Rows,
    lights: Rows,
    fixtures: LastingSignal<Vec<Piece>>,
}

impl SceneState {
    pub fn clear(self) {
        self.snakes.into_iter().for_each(SnakeState::clear);
        self.foods.clear();
        [self.barriers, self.marks, self.pieces, self.lights].into_iter().for_each(Rows::clear);
    }

    pub fn show_all(self, game: &Game, is_lively: bool, glide_ms: Option<u32>) {
        let (scene, twists) = (game.scene(), game.setup().params().twists);
        self.twists.set(twists.iter().map(|twist| twist.name).collect::<Vec<_>>().join(" "));
        self.show_snakes(game, is_lively, glide_ms);
        self.show_foods(scene, false, glide_ms);
        self.show_pieces(scene, glide_ms);
        self.show_solids(scene);
    }

    pub fn show_snakes(self, game: &Game, is_lively: bool, glide_ms: Option<u32>) {
        let snakes = &game.scene().snakes;
        let presences: Vec<_> =
            (0..snakes.len()).map(|number| Presence::of(game, number)).collect();
        self.presences.set(presences);
        for (state, snake) in self.snakes.into_iter().zip(snakes) {
            let mood = state.face.peek(|face| face.mood);
            let face =
                if is_lively { Face::lively(game, snake, mood) } else { Face::still(game, snake) };
            if snake.is_out() {
                state.forget_the_past();
            }
            state.show(snake, face, glide_ms);
        }
    }

    pub fn show_foods(self, scene: &Scene, may_move: bool, glide_ms: Option<u32>) {
        self.foods.show(&scene.foods, may_move, glide_ms);
    }

    pub fn show_pieces(self, scene: &Scene, glide_ms: Option<u32>) {
        let [mut marks, mut pieces, mut lights] = [(); 3].map(|()| Vec::new());
        for &piece in &scene.pieces {
            match piece.kind.role {
                Role::Sign | Role::Trace | Role::Hurdle => marks.push(piece),
                Role::Light => lights.push(piece),
                _ => pieces.push(piece),
            }
        }
        self.marks.show(&marks, true, glide_ms);
        self.pieces.show(&pieces, true, glide_ms);
        self.lights.show(&lights, true, glide_ms);
    }

    pub fn show_solids(self, scene: &Scene) {
        self.barriers.show(scene.board.barriers(), false, None);
        if self.fixtures.peek(|shown| shown != scene.board.fixtures()) {
            self.fixtures.set(scene.board.fixtures().to_vec());
        }
    }
}

#[component]
pub fn SceneView(
    scene: SceneState,
    fruit: Signal<&'static str>,
    /// Of each cell of a snake.
    class: &'static str,
    head_class: &'static str,
    /// What lies over the body of the snake with this number.
    #[prop(optional)]
    on_body: Option<fn(usize) -> AnyView>,
) -> impl IntoView {
    let presences = scene.presences.follow(Clone::clone);
    let twists = scene.twists.follow(Clone::clone);
    let has_fixtures = scene.fixtures.follow(|all| !all.is_empty());
    let has_marks = scene.marks.list.follow(|list| !list.is_empty());
    let is_dark = scene.lights.list.follow(|all| !all.is_empty());
    let snake = move |(number, presence): (usize, Presence)| {
        let (group, class, head_class) = match presence {
            Presence::Playing => ("", class, head_class),
            Presence::Struck => ("struck", "wreck", "wreck"),
            Presence::Gone => ("gone", "wreck", "wreck"),
        };
        view! {
            <div class=group data-twists=twists>
                <SnakeView snake=scene.snakes[number] number class head_class>
                    {on_body.map(|view| view(number))}
                </SnakeView>
            </div>
        }
    };
    view! {
        <Show when=move || has_fixtures.get()>
            <Fixtures fixtures=scene.fixtures are_solid=true />
        </Show>
        <Show when=move || has_marks.get()>
            <div class="marks">
                <div class="layer">
                    <Pieces rows=scene.marks />
                </div>
            </div>
        </Show>
        <FoodLayer foods=scene.foods fruit />
        <div class="layer">
            <Pieces rows=scene.barriers />
        </div>
        <For each=move || presences.get().into_iter().enumerate() key=|it| *it children=snake />
        // Over the snakes, so that a body hides no piece, and slides under a portal.
        <div class="layer">
            <Pieces rows=scene.pieces />
        </div>
        <Show when=move || has_fixtures.get()>
            <Fixtures fixtures=scene.fixtures are_solid=false />
        </Show>
        <Show when=move || is_dark.get()>
            <Night lights=scene.lights />
        </Show>
    }
}
