//! Each way that snakes can meet.

use proptest::prelude::any as anything;

use crate::engine::versus::RoundResult::{self, Draw, Winner};
use crate::engine::{Contact, Game, Obstacle, Random, Scene, Status};
use crate::testing::picture::{Picture, given};
use crate::testing::players::wander;
use crate::testing::{any, for_all};

fn duel(picture: &str) -> Picture {
    given("humans=2", picture)
}

impl Picture {
    #[track_caller]
    fn ends(&mut self, result: Option<RoundResult>) -> &mut Self {
        assert_eq!(self.game.round_result(), result);
        self
    }

    #[track_caller]
    fn hit(&mut self, snake: usize, obstacle: Obstacle, contact: Option<Contact>) -> &mut Self {
        let crash = self.game.versus().unwrap().standing.crashes[snake].unwrap();
        assert_eq!((crash.obstacle, crash.contact), (obstacle, contact));
        self
    }
}

#[test]
fn a_head_dies_on_an_edge_a_wall_or_itself_and_its_snake_leaves_the_board() {
    for (picture, turns, obstacle, after) in [
        ("...>R ..... ..... >R...", "..", Obstacle::Edge, "..... ..... ..... .>R.."),
        (">R#.. ..... ..... >R...", "..", Obstacle::Wall, "..#.. ..... ..... .>R.."),
        (">>v.. .L<.. ..... >R...", "U.", Obstacle::Body, "..... ..... ..... .>R.."),
    ] {
        duel(picture).after_all(turns).hit(0, obstacle, None).ends(Some(Winner(1))).shows(after);
    }
}

#[test]
fn a_head_dies_on_any_part_of_another_body_however_short_that_is() {
    for picture in [">>R.. >>>R. ..... .....", ">>>R. .>>R. ..... .....", ">>>R. ..>R. ..... ....."]
    {
        let mut picture = duel(picture);
        picture
            .after_all("D.")
            .hit(0, Obstacle::Snake, Some(Contact::Body(1)))
            .ends(Some(Winner(1)));
    }
}

#[test]
fn a_tail_s_cell_is_free_unless_its_owner_eats() {
    duel(">R... .>>R. ..... *....").after_all("D.").ends(None).shows(".v... .D>>R ..... *....");
    duel(">R... .>>R* ..... .....").after_all("D.").hit(0, Obstacle::Snake, Some(Contact::Body(1)));
}

#[test]
fn a_snake_that_loses_the_race_to_a_food_does_not_keep_its_tail() {
    given("rivals=2", "D...... >R*L<<. ....... .......")
        .after_all("...")
        .shows("....... D.L<<<. ....... .......");
}

#[test]
fn of_two_heads_on_one_cell_the_shorter_dies() {
    duel("..... ..... >R.L. .....")
        .after_all("..")
        .hit(1, Obstacle::Snake, Some(Contact::Head(0)))
        .ends(Some(Winner(0)))
        .shows("..... ..... .>R.. .....");
}

#[test]
fn equal_heads_on_one_cell_both_die_and_leave_the_food() {
    duel("..... ..... >R*L< .....")
        .after_all("..")
        .ends(Some(Draw))
        .shows("..... ..... ..*.. .....");
}

#[test]
fn heads_that_swap_cells_both_die_whatever_their_lengths() {
    for picture in ["..... >>RL. ..... .....", "..... .RL.. ..... ....."] {
        duel(picture)
            .after_all("..")
            .hit(0, Obstacle::Snake, Some(Contact::Head(1)))
            .hit(1, Obstacle::Snake, Some(Contact::Head(0)))
            .ends(Some(Draw));
    }
}

#[test]
fn of_three_heads_on_one_cell_only_one_that_is_longer_than_both_lives() {
    given("rivals=2", "...D... .>R.L<< ....... .......").after_all("...").ends(Some(Winner(2)));
    given("rivals=2", "...D... .>R.L<. ....... .......").after_all("...").ends(Some(Draw));
}

#[test]
fn heads_meet_across_an_open_edge_and_through_a_portal() {
    given("humans=2&walls=off", "..... .L.>R ..... .....").after_all("..").ends(Some(Winner(1)));
    duel("R@..... ....... ...@.L. .......").after_all("..").ends(Some(Draw));
}

#[test]
fn a_dying_snake_s_body_still_kills_on_that_step_and_not_on_the_next() {
    let picture = "....D. ...>>R ...... R.....";
    given("humans=2&rivals=1", picture).after_all("...").hit(
        0,
        Obstacle::Snake,
        Some(Contact::Body(1)),
    );
    given("rivals=2", "...R.. ...>>R ...... R.....")
        .after_all("...")
        .ends(None)
        .after_all("D..")
        .shows("...... ....D. ...... ..R...");
}

#[test]
fn the_order_of_the_snakes_never_matters() {
    let mut meetings = 0;
    for_all(300, (any::versus(8), anything::<u64>()), |(setup, seed)| {
        let (mut game, mut random) = (Game::new(setup, seed), Random::new(seed));
        while game.status() == Status::Playing && game.steps() < 150 {
            let (scene, turns) = (game.scene(), wander(&game, &mut random));
            let mut order: Vec<usize> = (0..turns.len()).collect();
            order.sort_by_cached_key(|_| random.next_u64());
            let snakes = order.iter().map(|&snake| scene.snakes[snake].clone()).collect();
            let shuffled = Scene { snakes, ..scene.clone() };
            let moves = scene.moves(&turns);
            let shuffled_turns: Vec<_> = order.iter().map(|&snake| turns[snake]).collect();
            for (made, &snake) in shuffled.moves(&shuffled_turns).iter().zip(&order) {
                let usual = moves[snake];
                assert_eq!(
                    (made.course, made.landing, made.grows),
                    (usual.course, usual.landing, usual.grows)
                );
            }
            meetings +=
                moves.iter().filter(|it| matches!(it.contact, Some(Contact::Head(_)))).count();
            game.step_all(&turns);
        }
    });
    assert!(meetings > 200, "{meetings}");
}
