//! One snake: the signals that hold it, and its elements from the tail up.

use leptos::prelude::*;

use super::body::{Body, Slots};
use super::face::Face;
use super::head::HeadView;
use super::shape::{Head, Pipe, Tail};
use super::tail::TailCell;
use crate::engine::Snake;
use crate::ui::reactive::LastingSignal;

#[derive(Clone, Copy, Default)]
pub struct SnakeState {
    pub head: LastingSignal<Option<Head>>,
    pub face: LastingSignal<Face>,
    body: Slots,
    pub(super) tail: LastingSignal<Tail>,
}

impl SnakeState {
    pub fn clear(self) {
        self.forget_the_past();
        self.body.clear();
    }

    /// So that it does not glide from where it was.
    pub fn forget_the_past(self) {
        self.head.set(None);
        self.face.set(Face::default());
        self.tail.set(Tail::default());
    }

    pub fn show(self, snake: &Snake, face: Face, glide_ms: Option<u32>) {
        self.head.update(|head| *head = Some(Head::of(snake).after(*head, glide_ms)));
        self.face.set(face);
        let numbers = snake.tail_number() + Tail::LENGTH..snake.head_number();
        self.body.show(numbers, |number| Pipe::of(snake, number));
        self.tail.update(|tail| *tail = Tail::of(snake).after(*tail, glide_ms));
    }
}

#[component]
pub fn SnakeView(
    snake: SnakeState,
    /// Its `data-snake`. A ghost has none.
    #[prop(optional)]
    number: Option<usize>,
    /// Of each of its cells.
    class: &'static str,
    head_class: &'static str,
) -> impl IntoView {
    let tail_cell = move |class: String, part: fn(Tail) -> Option<Pipe>| {
        let cell = snake.tail.follow(move |&tail| Some((part(tail)?, tail.glide_ms)));
        view! { <TailCell cell class attr:data-snake=number /> }
    };
    let face = Signal::from(snake.face.follow(|&face| face));
    let head_view = move |class, is_double: bool| {
        let head = snake.head.follow(move |&head| if is_double { head?.double() } else { head });
        view! { <HeadView head=head.into() face class is_double attr:data-snake=number /> }
    };
    view! {
        <div class="layer ends">
            {tail_cell("tail left".into(), |tail| tail.left)}
            {tail_cell(format!("{class} tail tip"), |tail| tail.tip)}
            {tail_cell(format!("{class} tail base"), |tail| tail.base)}
        </div>
        <Body slots=snake.body number class />
        <div class="layer ends">{head_view(head_class, false)} {head_view("double", true)}</div>
    }
}
