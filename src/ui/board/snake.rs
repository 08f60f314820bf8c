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
    /// [`Snake::latest_switch`], as the body was drawn.
    switch: StoredValue<Option<u32>>,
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
        self.face.set(face);
        self.show_head(Some(snake), glide_ms);
        if std::mem::replace(&mut *self.switch.write_value(), snake.latest_switch())
            != snake.latest_switch()
        {
            self.body.show(0..0, |_| None);
        }
        self.body.show(Pipe::numbers_of(snake), |number| Pipe::of(snake, number));
        self.show_tail(Some(snake), glide_ms);
    }

    pub fn show_head(self, snake: Option<&Snake>, glide_ms: Option<u32>) {
        let shown = self.head.peek(|&head| head);
        self.head.set(snake.map(|snake| Head::of(snake).after(shown, glide_ms)));
    }

    pub fn show_tail(self, snake: Option<&Snake>, glide_ms: Option<u32>) {
        let shown = self.tail.peek(|&tail| tail);
        self.tail
            .set(snake.map(|snake| Tail::of(snake).after(shown, glide_ms)).unwrap_or_default());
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
    /// They go over its body, and under its head.
    #[prop(optional)]
    children: Option<Children>,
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
        {children.map(|children| children())}
        <div class="layer ends">{head_view(head_class, false)} {head_view("double", true)}</div>
    }
}
