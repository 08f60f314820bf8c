//! The latest meal, on its way down the body.
//!
//! A body's cells stay where they are, so its whole way is known at the bite. One animation takes it
//! there, and costs the steps nothing.

use leptos::html::Div;
use leptos::prelude::*;

use crate::browser::Animation;
use crate::engine::{Cell, Direction, Segment, Snake};
use crate::ui::board::{BoardState, Pipe};
use crate::ui::reactive::Anew;
use crate::ui::state::Controller;

/// It is gone after so many cells.
const FURTHEST: usize = 8;
/// The middle of a bend is nearer to its inner corner, by this percentage of a cell.
const INWARDS: i32 = 15;

/// Where it is as a step begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stop {
    /// In percent of a cell.
    x: i32,
    y: i32,
    degrees: i32,
}

#[component]
pub fn Lump(snake: usize) -> impl IntoView {
    let (controller, board): (Controller, BoardState) = (expect_context(), expect_context());
    let number = board.bite.follow(|bite| bite.map(|bite| bite.number.into()));
    let lump = move || {
        let bite = board.bite.peek(|&bite| bite)?;
        let (stops, steps_a_move) = controller.read(|session| {
            let game = session.play().game();
            Some((
                way_down(game.scene().snakes.get(snake)?, bite.cell)?,
                game.arena().map_or(1, |it| it.entrants[snake].steps_per_move()),
            ))
        })?;
        let (element, mut travel) = (NodeRef::<Div>::new(), Animation::new(keyframes(&stops)));
        let duration_ms = bite.duration_ms * steps_a_move * stops.len() as u32;
        element.on_load(move |element| travel.play(&element, Some(duration_ms)));
        Some(view! { <div node_ref=element class="lump" data-snake=snake></div> })
    };
    view! {
        <div class="layer ends">
            <Anew key=number>{lump()}</Anew>
        </div>
    }
}

/// `None` unless this snake has just slid onto the meal.
fn way_down(snake: &Snake, meal: Cell) -> Option<Vec<Stop>> {
    let head = Some(snake.head()).filter(|head| head.cell == meal && !snake.is_out())?;
    // The tail comes up a cell for each that it goes down.
    let reach = (snake.length().checked_sub(3)? / 2).min(FURTHEST);
    let mut pipes = vec![Pipe { segment: head, leaves: head.entered, is_gap: false }];
    for behind in 1..=reach.max(1) as u32 {
        let ahead = pipes.last()?.segment;
        match Pipe::of(snake, snake.head_number() - behind) {
            Some(pipe) if !pipe.is_gap && is_just_behind(pipe.segment.cell, ahead) => {
                pipes.push(pipe)
            }
            _ => break,
        }
    }
    // It rides in under the head, and waits a step for that to leave.
    let opening = [*pipes.get(1)?, pipes[0]];
    pipes.truncate(reach + 1);
    let mut degrees = 0;
    let stop = |Pipe { segment: Segment { cell, entered }, leaves, .. }| {
        let ((in_x, in_y), (out_x, out_y)) = (entered.offset(), leaves.offset());
        // It looks the same half a circle on, so it turns the shorter way.
        degrees += (slant(entered, leaves) - degrees + 90).rem_euclid(180) - 90;
        let x = 100 * i32::from(cell.x) + INWARDS * i32::from(out_x - in_x);
        Stop { x, y: 100 * i32::from(cell.y) + INWARDS * i32::from(out_y - in_y), degrees }
    };
    Some(opening.into_iter().chain(pipes).map(stop).collect())
}

/// Not so at a portal or across an edge.
fn is_just_behind(cell: Cell, ahead: Segment) -> bool {
    let (right, down) = ahead.entered.offset();
    ahead.cell == Cell { x: cell.x.wrapping_add_signed(right), y: cell.y.wrapping_add_signed(down) }
}

/// Of the body in the middle of a cell, in degrees clockwise from level.
fn slant(entered: Direction, leaves: Direction) -> i32 {
    let ((in_x, in_y), (out_x, out_y)) = (entered.offset(), leaves.offset());
    match (in_x + out_x, in_y + out_y) {
        (0, _) => 90,
        (right, down) => 45 * i32::from(right * down).signum(),
    }
}

/// It shrinks a little on the way, and melts into the body at the last stop.
fn keyframes(stops: &[Stop]) -> String {
    let frame = |Stop { x, y, degrees }: Stop, percent: usize, opacity: u8| {
        let transform = format!("translate({x}%, {y}%) rotate({degrees}deg) scale({percent}%)");
        format!(r#"{{"transform": "{transform}", "opacity": {opacity}}}"#)
    };
    let way = stops.iter().enumerate().map(|(place, &stop)| frame(stop, 104 - 2 * place, 1));
    let frames: Vec<_> = way.chain(stops.last().map(|&stop| frame(stop, 55, 0))).collect();
    format!("[{}]", frames.join(","))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::picture::given;

    fn way(query: &str, picture: &str) -> Option<Vec<(i32, i32, i32)>> {
        let game = given(query, picture).after(".").game.clone();
        let snake = game.scene().snake();
        Some(
            way_down(snake, snake.head().cell)?.iter().map(|it| (it.x, it.y, it.degrees)).collect(),
        )
    }

    #[test]
    fn it_follows_the_body_round_a_bend_and_ends_before_the_tail_comes() {
        let stops = way("", "..>R*. ..^... ..^... ..^<<< ......").unwrap();
        let [under_head, meal, bend, down] =
            [(300, 0, 0), (400, 0, 0), (215, 15, -45), (200, 100, -90)];
        assert_eq!(stops, [under_head, meal, meal, under_head, bend, down]);
        assert_eq!(way("", ">>R*. ..... ..... .....").unwrap().len(), 3);
    }

    #[test]
    fn it_does_not_fly_across_the_board_where_the_body_wraps() {
        let stops = way("walls=off", "R*..>>>>>>> ........... ........... ...........").unwrap();
        assert!(stops.iter().all(|&(x, ..)| x <= 100), "{stops:?}");
        assert_eq!(way("walls=off", "*.>>R ..... ..... ....."), None);
    }

    #[test]
    fn only_the_snake_that_ate_has_one() {
        let game = given("", ">>R*. ..... ..... .....").after(".").game.clone();
        assert_eq!(way_down(game.scene().snake(), Cell { x: 0, y: 3 }), None);
    }
}
