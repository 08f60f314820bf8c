//! The editor in a session: its draft, the player's maps, and their links.

use crate::engine::{Cell, Direction, Params};
use crate::journey::Challenge;
use crate::play::{Command, Phase};
use crate::testing::page::{Page, visit};
use crate::testing::world::World;
use crate::text::Language::English;

fn tap(page: &mut Page, x: u8) {
    page.session.edit(&mut |draft| draft.draw_to(Cell { x, y: 0 }));
    page.session.edit(&mut |draft| draft.lift());
}

fn draft(page: &Page) -> Params {
    page.session.draft().unwrap().params()
}

fn stored(world: &World) -> Vec<Params> {
    let mut store = world.profile_store();
    store.refresh_maps();
    store.maps().iter().map(|map| map.params().unwrap()).collect()
}

#[test]
fn a_draft_survives_a_game_on_it_and_a_reload() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let drawn = draft(&page);
    assert_eq!(page.press(&[Direction::Up]).phase(), Phase::Ready);
    page.session.play_draft().unwrap();
    assert_eq!(page.session.new_address(), Some(format!("#map={}", drawn.map_code().unwrap())));
    page.session.begin_from(page.game().setup().params());
    assert_eq!((draft(&page), page.session.draft().unwrap().can_undo()), (drawn, true));
    assert_eq!((draft(&page.world.open("?EDIT=")), stored(&page.world)), (drawn, vec![drawn]));
    assert_eq!(page.world.open("").game().setup().map(), None);
}

#[test]
fn a_new_beginning_keeps_the_draft_but_not_a_beginning_that_was_never_changed() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let drawn = draft(&page);
    (1..4).for_each(|number| page.session.begin_from(&Challenge::Stage(number).params()));
    assert_eq!(stored(&page.world), [Challenge::Stage(3).params(), drawn]);
    page.session.begin_from(&drawn);
    assert_eq!(stored(&page.world), [drawn, Challenge::Stage(3).params()]);
}

#[test]
fn a_map_keeps_its_best_under_a_new_name_but_not_a_new_drawing() {
    let mut page = visit("?edit");
    page.session.play_draft().unwrap();
    page.score(2).send(Command::Pause);
    let best_after = |page: &mut Page, change: fn(&mut Page)| {
        page.session.open_editor();
        change(page);
        page.session.play_draft().unwrap();
        page.summary().best
    };
    assert_eq!(best_after(&mut page, |page| page.session.edit(&mut |it| it.rename("Mine"))), 2);
    assert_eq!(best_after(&mut page, |page| tap(page, 0)), 0);
}

#[test]
fn two_tabs_that_change_one_map_both_keep_theirs_and_a_deleted_one_stays_away() {
    let world = World::default();
    let mut one = world.open("?edit");
    tap(&mut one, 1);
    let mut other = world.open("?edit");
    tap(&mut one, 2);
    tap(&mut other, 3);
    assert_eq!(stored(&world), [draft(&other), draft(&one)]);
    let theirs = other.session.store().maps().iter().next().unwrap().id;
    one.session.delete_map(theirs);
    other.session.catch_up();
    assert_eq!(stored(&world), [draft(&one)]);
}

#[test]
fn an_import_adds_the_maps_that_are_missing_once_and_replaces_none() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let (old, export) = (draft(&page), page.session.store_mut().export());
    tap(&mut page, 2);
    (0..2).for_each(|_| _ = page.session.open_file(&export).unwrap());
    assert_eq!(stored(&page.world), [draft(&page), old]);
    let code = old.map_code().unwrap();
    let error = page.session.open_file(&export.replace(&code, &code[1..])).unwrap_err();
    assert_eq!(error.message(English), "Map 1 of that export is damaged. Nothing was changed.");
}

#[test]
fn a_map_s_link_opens_however_it_arrives_and_a_damaged_one_says_why() {
    let params = Challenge::Stage(9).params();
    let code = params.map_code().unwrap();
    let wrapped = format!("{}%0D%0A> {}", &code[..30], &code[30..]);
    for link in [
        format!("#map={code})."),
        format!("?utm=1%23map%3D{code}"),
        format!("?map={code}"),
        format!("#MAP={wrapped}"),
    ] {
        assert_eq!(*visit(&link).game().setup().params(), params, "{link}");
    }
    assert_eq!(visit(&format!("?seed=5#map={code}")).recording().seed(), 5);
    let message = |link: &str| visit(link).notices()[0].message(English);
    assert!(message(&format!("#map={}", &code[..40])).starts_with("This map is cut short"));
    assert!(message(&format!("#map={}", "1".repeat(7_000_000))).contains("too long"));
}
