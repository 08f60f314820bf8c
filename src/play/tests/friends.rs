//! The table of friends.

use crate::link::{Name, Plan};
use crate::play::Command::Primary;
use crate::play::input::Opened;
use crate::play::{Destination, Notice, Standing, standings};
use crate::profile::{READ, StorageError};
use crate::testing::page::{Page, visit};
use crate::testing::world::World;

const TODAY: &str = "daily=2027-01-31";

fn challenge(name: &str, game: &str, score: u32) -> String {
    visit(game).sign(name).score(score).finish().letter().address
}

fn rows(page: &Page) -> Vec<Standing> {
    standings(&page.session, *page.session.play().plan(), &[])
}

fn table(page: &Page) -> Vec<String> {
    let line = |row: Standing| {
        let first = row.first().map(|first| format!(", {first}")).unwrap_or_default();
        format!("{} {} {}{first}", row.place, row.name.as_str(), row.best)
    };
    rows(page).into_iter().map(line).collect()
}

fn having_opened(links: &[(&str, u32)]) -> Page {
    let world = World::default();
    links.iter().for_each(|&(name, score)| _ = world.open(&challenge(name, TODAY, score)));
    world.open(TODAY)
}

fn set_deleted(page: &mut Page, row: &Standing, is_deleted: bool) {
    let plan = *page.session.play().plan();
    page.session.store_mut().change_friends(&plan, |it| it.set_deleted(&row.senders, is_deleted));
}

fn rename(page: &mut Page, place: usize, name: &str) {
    let senders = rows(page).remove(place).senders;
    let store = page.session.store_mut();
    store.change_preferences(|all| senders.iter().for_each(|it| all.rename(it, Name::new(name))));
}

#[test]
fn three_who_open_each_others_links_see_one_table_the_next_day_too() {
    let mut ana = visit("daily=today");
    let of_ana = ana.sign("Ana").score(3).finish().letter().address;
    let mut bo = visit(&of_ana);
    let of_bo = bo.sign("Bo").send(Primary).score(1).finish().letter().address;
    let mut cy = visit(&of_bo).world.open(&of_ana);
    let of_cy = cy.sign("Cy").send(Primary).score(5).finish().letter().address;
    for world in [ana.world, bo.world, cy.world] {
        [&of_cy, &of_ana, &of_bo].iter().for_each(|link| _ = world.open(link));
        world.days.set(1);
        assert_eq!(table(&world.open(TODAY)), ["1 Cy 5", "2 Ana 3", "3 Bo 1"]);
        assert_eq!(table(&world.open("daily=today")), [""; 0]);
    }
}

#[test]
fn a_friend_has_one_row_with_their_best_and_their_first() {
    let mut page = having_opened(&[("Ana", 2), ("ana", 5), ("Ana", 3), ("Ana", 2), ("Bo", 5)]);
    assert_eq!(table(&page), ["1 Ana 5, First 2", "1 Bo 5"]);
    page.score(1).finish().send(Primary).score(3).finish();
    assert_eq!(table(&page)[2], "3  3, First 1");

    page.go(Destination::Race(rows(&page)[0].run(Plan::default()).unwrap().unwrap()));
    assert!(page.card_words().starts_with("Race ana | Daily #38 · Quiet Lanes | ana scored 5"));
}

#[test]
fn friends_without_names_are_kept_apart_until_they_are_given_one() {
    let mut page = having_opened(&[("", 2), ("", 5), ("", 3), ("Bo", 3)]);
    assert_eq!(table(&page), ["1  5", "2 Bo 3", "3  2"]);
    rename(&mut page, 2, "Ana");
    rename(&mut page, 0, "Ana");
    assert_eq!(table(&page), ["1 Ana 5, First 2", "2 Bo 3"]);
}

#[test]
fn a_new_name_holds_for_every_game_and_stays_on_this_device() {
    let mut page = having_opened(&[("Bo", 2)]);
    rename(&mut page, 0, "Slowpoke");
    let mut next = page.world.open(&challenge("Bo", "daily=2027-01-30", 3));
    assert_eq!(
        (table(&next), next.card().title.to_string()),
        (vec!["1 Slowpoke 3".into()], "Slowpoke scored 3".into())
    );
    let letter = next.send(Primary).send(Primary).finish().share_line();
    assert!(letter.contains("Bo beat me") && !letter.contains("Slowpoke"), "{letter}");
    rename(&mut page, 0, "");
    assert_eq!(table(&page), ["1 Bo 2"]);
}

#[test]
fn a_stage_has_a_table_and_a_free_game_has_none() {
    let mut page = visit("stage=1");
    page.score(2).finish().send(Primary).score(4).finish();
    let page = page.world.open(&challenge("Ana", "stage=1", 3));
    assert_eq!(table(&page), ["1  4, First 2", "2 Ana 3"]);
    assert_eq!(visit(&challenge("Ana", "size=12", 3)).world.stored(), [].into());
}

#[test]
fn a_deleted_row_comes_back_by_undo_or_its_link_and_by_no_tab_or_file() {
    let mut page = having_opened(&[("Ana", 2), ("Ana", 3), ("Bo", 1)]);
    let (mut other_tab, file) = (page.world.open(TODAY), page.session.store_mut().export());
    let ana = rows(&page).remove(0);
    set_deleted(&mut page, &ana, true);
    assert_eq!(standings(&page.session, *page.session.play().plan(), &ana.senders)[0], ana);
    let Ok(Opened::Export(report)) = other_tab.open_file(&file) else { panic!() };
    assert_eq!((report.deleted, table(&other_tab)), (2, vec!["1 Bo 1".into()]));
    assert!(!page.session.store_mut().export().contains("Ana"));

    set_deleted(&mut page, &ana, false);
    assert_eq!(table(&page.world.open(TODAY)), ["1 Ana 3, First 2", "2 Bo 1"]);
    set_deleted(&mut page, &ana, true);
    assert_eq!(table(&page.world.open(&challenge("Ana", TODAY, 2))), ["1 Ana 2", "2 Bo 1"]);
}

#[test]
fn an_export_carries_the_tables_their_ghosts_and_the_names() {
    let mut page = having_opened(&[("Ana", 2), ("Ana", 3), ("", 1)]);
    rename(page.sign("Cy"), 1, "Bo");
    page.world.open(&challenge("Di", "stage=1", 1));
    let (file, mut elsewhere) = (page.world.open("").session.store_mut().export(), visit(TODAY));
    for news in [4, 0] {
        let Ok(Opened::Export(report)) = elsewhere.open_file(&file) else { panic!() };
        assert_eq!((report.friends, rows(&elsewhere)), (news, rows(&page)));
    }
    assert_eq!(elsewhere.session.preferences().name.as_str(), "Cy");
    assert_eq!(table(&elsewhere.world.open("stage=1")), ["1 Di 1"]);
}

#[test]
fn a_first_visit_keeps_its_friend_once_it_can_read() {
    let world = World::default();
    let mut page = world.open_unable_to_read(&challenge("Ana", TODAY, 2));
    page.session.learn(crate::play::makers::INVITATION);
    world.open(&challenge("Bo", TODAY, 3));
    assert_eq!(table(page.send(Primary)), ["1 Ana 2"]);
    page.session.store_mut().learn_to_read(READ);
    page.session.catch_up();
    assert_eq!(table(&world.open(TODAY)), ["1 Bo 3", "2 Ana 2"]);
}

#[test]
fn a_result_that_could_not_be_stored_is_shown_and_tried_again() {
    let world = World::default();
    world.is_full.set(true);
    let mut page = world.open(&challenge("Ana", TODAY, 2));
    assert_eq!(
        (table(&page).len(), page.notices()),
        (1, vec![Notice::Storage(StorageError::Unavailable)])
    );
    world.is_full.set(false);
    page.idle(5000.0);
    assert_eq!(table(&world.open(TODAY)), ["1 Ana 2"]);
}

#[test]
fn a_table_that_cannot_be_read_is_reported_and_left_alone() {
    let (world, key) = (World::default(), format!("snake.friends.{TODAY}"));
    world.store(&key, "{");
    let mut page = world.open(&challenge("Ana", TODAY, 2));
    assert_eq!(page.notices(), [Notice::Storage(StorageError::Unreadable)]);
    assert_eq!((table(&page).len(), world.stored()[&key].as_str()), (1, "{"));
}
