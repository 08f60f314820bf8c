//! The editor in a session: its draft, the player's maps, and their links.

use crate::editor::Draft;
use crate::engine::{Cell, Direction, Params, Setup};
use crate::journey::Challenge;
use crate::play::input::Opened;
use crate::play::{Command, State};
use crate::profile::ImportReport;
use crate::testing::page::{Page, visit};
use crate::testing::words::words;
use crate::testing::world::World;

fn tap(page: &mut Page, x: u8) {
    page.session.editor().edit(&mut |draft| draft.draw_to(Cell { x, y: 0 }));
    page.session.editor().edit(&mut |draft| draft.lift());
}

fn draft(page: &Page) -> Params {
    page.session.draft().unwrap().params()
}

fn edit_game(page: &mut Page) {
    let setup = page.game().setup();
    page.session.open_editor().open_map_of(setup.params());
}

fn link_to(params: &Params) -> String {
    format!("#map={}", params.map_code().unwrap())
}

fn first_id(page: &Page) -> u64 {
    page.session.store().maps().iter().next().unwrap().id
}

fn import(page: &mut Page, file: &str) -> ImportReport {
    let Ok(Opened::Export(report)) = page.open_file(file) else { panic!("no import") };
    report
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
    assert_eq!(page.press(&[Direction::Up]).state(), State::Ready);
    page.session.play_draft().unwrap();
    assert_eq!(page.session.new_address(), Some(format!("#map={}", drawn.map_code().unwrap())));
    edit_game(&mut page);
    assert_eq!((draft(&page), page.session.draft().unwrap().can_undo()), (drawn, true));
    assert_eq!((draft(&page.world.open("?EDIT=")), stored(&page.world)), (drawn, vec![drawn]));
    assert_eq!(page.world.open("").game().setup().map(), None);
}

#[test]
fn a_new_beginning_keeps_the_draft_but_not_a_beginning_that_was_never_changed() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let drawn = draft(&page);
    (1..4).for_each(|number| {
        page.session.open_editor().begin_from(&Challenge::Stage(number).params())
    });
    assert_eq!(stored(&page.world), [drawn]);
    tap(&mut page, 2);
    assert_eq!(stored(&page.world), [draft(&page), drawn]);
}

#[test]
fn every_game_and_link_of_a_map_leads_to_its_latest_drawing() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let old_link = link_to(&draft(&page));
    page.session.play_draft().unwrap();
    edit_game(page.score(1));
    // As after a reload, this one waits.
    page.world.open(&old_link).score(1).send(Command::Pause);
    tap(&mut page, 2);
    let latest = draft(&page);
    for address in ["", &old_link] {
        let mut reopened = page.world.open(address);
        edit_game(&mut reopened);
        assert_eq!((draft(&reopened), stored(&page.world)), (latest, vec![latest]));
    }
}

#[test]
fn a_test_game_never_waits_and_touches_no_game_that_does() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let real = page.world.open(&link_to(&draft(&page))).score(2).send(Command::Pause).recording();
    page.world.open("").send(Command::Restart);
    for x in 2..12 {
        page.session.play_draft().unwrap();
        assert_eq!(page.state(), State::Ready);
        page.score(1).send(Command::StartOver).score(1);
        edit_game(&mut page);
        tap(&mut page, x);
    }
    let mut reopened = page.world.open("");
    assert_eq!((reopened.unfinished().len(), reopened.take_offer().recording()), (1, real));
}

#[test]
fn a_friend_s_map_is_kept_as_it_came_and_the_first_change_makes_a_copy() {
    let friend = *Setup::new(Challenge::Stage(9).params()).unwrap().params();
    let friend = Params { map: friend.map.map(|map| map.named("Ana's")), ..friend };
    let mut page = visit(&link_to(&friend));
    edit_game(&mut page);
    page.session.open_editor().begin_from(&Draft::default().params());
    assert_eq!(stored(&page.world), [friend]);
    edit_game(&mut page);
    (1..3).for_each(|x| tap(&mut page, x));
    assert_eq!(stored(&page.world), [draft(&page), friend]);

    let mut player = visit("?edit");
    tap(&mut player, 1);
    player.world.open(&link_to(&friend)).score(1);
    assert_eq!(stored(&player.world), [draft(&player), friend]);
}

#[test]
fn opening_a_map_never_doubles_it_and_duplicating_it_does() {
    let mut page = visit("?edit");
    page.session.editor().edit(&mut |draft| draft.tool = crate::editor::Tool::Food);
    (1..4).for_each(|x| tap(&mut page, x));
    page.session.editor().edit(&mut |it| it.set_rules(&Params { goal: Some(3), ..it.params() }));
    page.session.editor().edit(&mut |it| it.rename(&"蛇".repeat(30)));
    let id = first_id(&page);
    page.session.open_editor().begin_from(&Draft::default().params());
    page.session.open_editor().open_map(id);
    page.session.play_draft().unwrap();
    edit_game(&mut page.world.open(&page.session.new_address().unwrap()));
    (0..2).for_each(|_| page.session.open_editor().duplicate_map(id, &words("en")));
    let names: Vec<_> = stored(&page.world).iter().map(|map| map.name().to_string()).collect();
    assert_eq!(names, ["蛇".repeat(28) + " (3)", "蛇".repeat(28) + " (2)", "蛇".repeat(30)]);
}

#[test]
fn an_open_editor_follows_its_map_and_undo_brings_a_deleted_one_back() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let mut other = page.world.open("?edit");
    tap(&mut page, 2);
    other.session.catch_up();
    tap(&mut other, 3);
    let drawn = draft(&other);
    assert_eq!(stored(&page.world), [drawn]);
    let id = first_id(&other);
    let deleted = other.session.open_editor().delete_map(id).unwrap();
    assert_eq!((stored(&page.world), draft(&other)), (vec![], Draft::default().params()));
    other.session.open_editor().undelete_map(deleted);
    assert_eq!((stored(&page.world), draft(&other)), (vec![drawn], drawn));
}

#[test]
fn strokes_that_storage_had_no_room_for_are_written_once_it_has() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let mut other = page.world.open("?edit");
    page.world.is_full.set(true);
    tap(&mut page, 2);
    assert!(page.idle(60_000.0).session.store().has_unsaved());
    page.world.is_full.set(false);
    tap(&mut other, 3);
    assert!(!page.idle(2000.0).session.store().has_unsaved());
    let maps = stored(&page.world);
    assert!(maps.len() == 2 && maps.contains(&draft(&page)) && maps.contains(&draft(&other)));
}

#[test]
fn a_typed_text_outlasts_the_editor_and_the_page_until_it_is_applied() {
    let mut page = visit("?edit");
    page.session.editor().edit(&mut |draft| draft.type_text("....\n.>..\n...."));
    page.session.close_editor();
    let mut reopened = page.world.open("?edit");
    let typed = reopened.session.draft().unwrap().typed().unwrap().to_owned();
    reopened.session.editor().edit(&mut |draft| draft.type_text(&format!("{typed}\n..#.")));
    reopened.session.close_editor();
    let page = page.world.open("?edit");
    let draft = page.session.draft().unwrap();
    assert_eq!((draft.map().to_string().as_str(), draft.typed()), ("....\n.>..\n....\n..#.", None));
    assert_eq!(stored(&page.world).len(), 1);
}

#[test]
fn a_link_pasted_as_text_opens_its_map_beside_the_draft() {
    let (mut page, friend) = (visit("?edit"), Challenge::Stage(9).params());
    tap(&mut page, 1);
    let (own, link) = (draft(&page), format!("https://example.com/{}", link_to(&friend)));
    page.session.editor().edit(&mut |draft| draft.type_text(&link[..50]));
    assert!(
        page.session
            .editor()
            .apply_text()
            .unwrap_err()
            .to_string()
            .starts_with("This map is cut short")
    );
    page.session.editor().edit(&mut |draft| draft.type_text(&link));
    page.session.editor().apply_text().unwrap();
    assert_eq!((draft(&page), stored(&page.world)), (friend, vec![friend, own]));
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
        page.best()
    };
    assert_eq!(
        best_after(&mut page, |page| page.session.editor().edit(&mut |it| it.rename("Mine"))),
        2
    );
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
    one.session.open_editor().delete_map(theirs);
    other.session.catch_up();
    assert_eq!(stored(&world), [draft(&one)]);
}

#[test]
fn an_older_export_brings_neither_an_old_draft_nor_a_deleted_map() {
    let mut page = visit("?edit");
    tap(&mut page, 1);
    let file = page.session.store_mut().export();
    for file in
        [file.replace("\"version\":3", "\"version\":2").replace("\"device\"", "\"x\""), file]
    {
        let mut there = visit("?edit");
        assert_eq!(import(&mut there, &file).describe(&words("en")), "Imported. Maps: 1");
        let mut there = there.world.open("?edit");
        tap(&mut there, 2);
        assert_eq!(
            (import(&mut there, &file).outdated, stored(&there.world)),
            (1, vec![draft(&there)])
        );
        let id = first_id(&there);
        there.session.open_editor().delete_map(id);
        assert_eq!((import(&mut there, &file).deleted, stored(&there.world)), (1, vec![]));
    }
}

#[test]
fn a_map_changed_elsewhere_is_brought_up_to_date_unless_it_was_changed_here_too() {
    let mut here = visit("?edit");
    tap(&mut here, 1);
    let mut there = visit("");
    import(&mut there, &here.session.store_mut().export());
    there.session.open_editor();
    tap(&mut there, 2);
    import(&mut here, &there.session.store_mut().export());
    assert_eq!((draft(&here), stored(&here.world)), (draft(&there), vec![draft(&there)]));
    tap(&mut here, 3);
    for x in [4, 5] {
        tap(&mut there, x);
        import(&mut here, &there.session.store_mut().export());
        let maps = stored(&here.world);
        assert!(maps.len() == 2 && maps.contains(&draft(&here)) && maps.contains(&draft(&there)));
    }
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
    let message = |link: &str| visit(link).notices()[0].message().to_string();
    assert!(message(&format!("#map={}", &code[..40])).starts_with("This map is cut short"));
    assert!(message(&format!("#map={}", "1".repeat(7_000_000))).contains("too long"));
}

#[test]
fn leaving_the_editor_after_a_test_leads_to_the_player_s_own_game() {
    let mut page = visit("size=12");
    let own = page.score(1).recording();
    page.session.open_editor();
    page.session.play_draft().unwrap();
    page.score(1).session.open_editor();
    page.session.close_editor();
    assert_eq!((page.is_editing(), page.recording()), (false, own));
}
