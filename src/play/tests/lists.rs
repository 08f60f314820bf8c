//! What the lists say of each game.

use crate::engine::Direction::Up;
use crate::play::Command::{Pause, Primary, Restart};
use crate::play::{ListedGame, Portrait};
use crate::testing::page::{Page, visit};
use crate::testing::world::{REPLAYS, World};

fn portray(game: ListedGame) -> Portrait {
    std::iter::repeat_with(game.painter(|| 0.0)).flatten().next().unwrap()
}

fn words(portrait: &Portrait) -> String {
    let (figure, name) = (portrait.figure.with_unit(), portrait.name.describe());
    format!("{figure} | {name} | {}", portrait.note())
}

fn latest(world: &World) -> Portrait {
    let page = world.open("size=5");
    portray(ListedGame::recent(
        &page.session,
        page.session.store().replay_list().recent().next().unwrap(),
    ))
}

/// As version 2 stored them.
fn strip_outcomes(world: &World) {
    let stored = world.stored();
    let copy = stored[REPLAYS].replace("\"version\":3", "\"version\":2");
    world.store(REPLAYS, &copy);
}

#[test]
fn a_recent_game_has_its_true_result_and_its_last_position_even_if_an_old_release_stored_it() {
    type Play = fn(&mut Page) -> &mut Page;
    let games: [(&str, Play, &str); 6] = [
        ("size=20", |it| it.score(2).finish(), "2 | Arcade | 2027-01-31"),
        ("size=20", |it| it.score(2).send(Pause), "2 | Arcade | Unfinished · 2027-01-31"),
        ("size=15&speed=gentle&goal=2", |it| it.score(2), "TIME | Sprint 2 | Won · 2027-01-31"),
        (
            "size=15&speed=gentle&goal=9",
            |it| it.score(2).finish(),
            "2 | Sprint 9 | Lost · 2027-01-31",
        ),
        (
            "size=15&speed=gentle&rivals=1",
            |it| it.lose_match(),
            "0–3 | Against the computer | Lost · 2027-01-31",
        ),
        (
            "size=15&speed=gentle&humans=2",
            |it| it.send(Primary).press(&[Up]).finish(),
            "0–1 | Two players | Unfinished · 2027-01-31",
        ),
    ];
    for (link, play, expected) in games {
        let mut page = visit(link);
        let expected =
            expected.replace("TIME", &crate::text::clock(play(&mut page).game().elapsed_ms()));
        for _ in ["today's", "old"] {
            let portrait = latest(&page.world);
            assert_eq!(
                (words(&portrait), portrait.scene.as_ref()),
                (expected.clone(), Some(page.game().scene()))
            );
            strip_outcomes(&page.world);
        }
    }
}

#[test]
fn a_race_and_a_restarted_game_say_so() {
    let link = format!("#race={}", visit("size=20").score(2).recording());
    let mut page = visit(&link);
    page.score(1).send(Pause).send(Restart);
    assert_eq!(words(&latest(&page.world)), "1 | Race · Arcade | Unfinished · 2027-01-31");
    let waiting = ListedGame::waiting(&page.session, page.session.store().unfinished()[0]);
    assert_eq!(words(&portray(waiting)), "1 | Race · Arcade | Restarted · 2027-01-31");
}

#[test]
fn a_game_with_the_clock_years_ahead_misdates_no_later_game_or_map() {
    let world = World::default();
    for (days, date) in [(1500, "2031-03-11"), (0, "2027-01-31")] {
        world.days.set(days);
        let mut page = world.open("size=20");
        page.score(1).finish().session.open_editor();
        page.session.editor().edit(&mut |draft| draft.rename(date));
        let changed_at = page.session.store().maps().iter().next().unwrap().changed_at;
        assert_eq!(page.session.host().date_at(changed_at).to_string(), date);
        assert_eq!(latest(&world).note(), date);
    }
}
