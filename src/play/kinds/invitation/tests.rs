use crate::engine::Direction::{Down, Left, Up};
use crate::play::Command::{Pause, Primary, Restart};
use crate::play::{Action, Destination, Notice, State};
use crate::replay::{CodeError, Recording};
use crate::testing::page::{Page, visit};
use crate::testing::players::{play, tour};
use crate::testing::shown::Who;
use crate::testing::world::World;
use crate::testing::{forge, setup};

fn challenge(name: &str, game: &str, score: u32) -> String {
    visit(game).sign(name).score(score).finish().letter().address
}

fn watch(page: &mut Page) -> &mut Page {
    let run = page.session.play().shared_run();
    page.go(Destination::Watch(run))
}

#[test]
fn it_says_who_got_what_in_which_game_and_waits() {
    let link = challenge("Ana", "daily=today", 4);
    assert!(link.starts_with("#by=Ana&replay="), "{link}");
    let mut page = visit(&link);
    assert_eq!(
        page.card_words(),
        "Ana scored 4 | Daily #38 · Quiet Lanes | Same board, same food. Can you beat it?"
    );
    assert_eq!(page.announcement(), "Ana scored 4. Daily #38 · Quiet Lanes");
    page.idle(60_000.0).send(Pause).send(Restart);
    assert_eq!((page.summary().action, page.game().steps(), page.wait()), (Action::Race, 0, None));
    assert_eq!(link.parse::<Recording>().unwrap(), page.recording());

    let title = |link: String| visit(&link).card().title.to_string();
    assert_eq!(title(challenge("", "size=12", 2)), "Your friend scored 2");
    assert!(title(challenge("Bo", "size=12&goal=3", 3)).starts_with("Bo finished in 0:0"));
}

#[test]
fn the_main_action_or_an_arrow_leads_to_the_race_which_has_not_begun() {
    let link = challenge("Ana", "size=12", 2);
    for page in [visit(&link).send(Primary), visit(&link).press(&[Up])] {
        assert_eq!(page.card_words(), "Race Ana | Arcade · 12×12 | Ana scored 2");
        assert_eq!(page.state(), State::Ready);
    }
}

#[test]
fn the_race_ends_on_who_won_and_the_answer_has_both_results() {
    let mut page = visit(&challenge("Ana", "daily=today", 4));
    page.sign("Bo").send(Primary).score(1).finish();
    assert!(page.card_words().starts_with("Ana won | "), "{}", page.card_words());
    assert!(page.card_words().contains("You 1, Ana 4"));
    assert!(page.share_line().ends_with("\n🏁 Ana beat me, 4 to 1"), "{}", page.share_line());
    assert_eq!(visit(&page.letter().address).card().title, "Bo scored 1");

    assert_eq!(page.send(Primary).score(6).finish().card().title, "You beat Ana!");
    assert!(page.share_line().ends_with("🏁 I beat Ana, 6 to 4!"));
    assert_eq!(page.daily().map(|it| (it.best, it.attempts, it.streak)), Some((6, 2, 1)));

    let mut page = visit(&challenge("", "size=12", 3));
    assert_eq!(page.send(Primary).score(1).finish().card().title, "Your friend won");
    assert!(page.share_line().starts_with("🏁 You beat me, 3 to 1\n🐍 Snake, Arcade"));
}

#[test]
fn the_name_outlasts_watching_and_every_reload() {
    let mut page = visit(&challenge("Ana", "daily=today", 4));
    assert_eq!((watch(&mut page).who(), page.state()), (Who::Replay, State::Running));
    let reloaded = |page: &Page| page.world.open(&page.session.new_address().unwrap());
    assert_eq!(reloaded(&page).card().title, "Ana scored 4");
    page.go(Destination::Race(page.session.play().shared_run()));
    assert_eq!(reloaded(&page).card().title, "Race Ana");
    page.score(1).send(Pause);
    assert_eq!(page.world.open("").send(Primary).finish().card().title, "Ana won");
}

#[test]
fn only_watching_marks_the_attempt() {
    let link = challenge("Ana", "daily=today", 4);
    for is_watched in [false, true] {
        let mut page = visit(&link);
        if is_watched {
            watch(&mut page);
        }
        page.go(Destination::Race(page.session.play().shared_run())).score(1).finish();
        assert_eq!(page.share_line().contains("👀 watched first"), is_watched);
    }
}

#[test]
fn it_costs_no_game_of_the_players_own_not_even_of_the_same_daily() {
    let mut own = visit("daily=today");
    own.score(2).send(Pause);
    let mut page = own.world.open(&challenge("Ana", "daily=today", 4));
    page.send(Primary).score(1).send(Pause).send(Restart).score(3).finish();
    assert_eq!(page.go(Destination::OwnGame).recording(), own.recording());
    assert_eq!(own.world.open("daily=today").recording(), own.recording());
}

#[test]
fn the_players_own_link_is_known_as_theirs_and_a_namesakes_is_not() {
    let mut page = visit("daily=today");
    let link = page.sign("Ana").score(2).finish().letter().address;
    assert_eq!(page.world.open(&link).card().title, "Your own run");
    assert_eq!(page.world.open(&link.replace("Ana", "Bo")).card().title, "Bo scored 2");
    assert_eq!(page.world.open(&challenge("Ana", "daily=today", 4)).card().title, "Ana scored 4");
}

#[test]
fn only_the_players_own_run_that_can_be_raced_is_signed() {
    let mut page = visit("size=12");
    let plain = format!("#replay={}", page.score(2).finish().recording());
    assert_eq!(page.world.open(&plain).finish().letter().address, plain.replace('#', "#by=&"));
    assert_eq!(visit(&plain).sign("Bo").finish().letter().address, plain);
    let watched = visit("size=6&player=autopilot").send(Primary).finish().letter();
    assert!(watched.address.starts_with("#replay="));

    let of_a_match = visit("size=11&speed=100&rivals=1&skill=hard").lose_match().letter().address;
    assert!(of_a_match.starts_with("#replay="));
    assert_eq!(visit(&of_a_match.replace('#', "#by=Ana&")).state(), State::Running);
}

#[test]
fn a_long_run_is_played_through_in_slices_before_its_result_is_told() {
    let (run, world) = (play(setup("size=12"), 1, u32::MAX, tour), World::default());
    world.is_slow.set(true);
    let mut page = world.open(&format!("#by=Ana&replay={}", run.recording()));
    assert_eq!((page.card().title, page.card().outcome), (crate::text::Text::Coming.into(), None));
    assert_eq!(page.idle(1.0).card().title, "Ana scored 141");
}

#[test]
fn a_forged_run_is_refused_however_late_it_breaks_the_rules() {
    let (length, bite) = ((6, 10), [(5000, Up), (0, Left), (0, Down)]);
    let link =
        format!("#by=Ana&replay={}", forge::code(&[forge::WALLS_OFF, length], 1, 6000, &bite));
    for is_slow in [false, true] {
        let world = World::default();
        world.is_slow.set(is_slow);
        let mut page = world.open(&link);
        assert_eq!(page.idle(1.0).notices(), [Notice::from(CodeError::Altered)]);
        assert_eq!(page.summary().action, Action::Start);
    }
}

#[test]
fn a_saved_message_opens_as_its_link_does() {
    let letter = visit("daily=today").sign("Ana & Bo").score(2).finish().letter();
    let mut page = visit("");
    page.open_file(&format!("{}\r\nhttps://example.com/{}\r\n", letter.text, letter.address))
        .unwrap();
    assert_eq!(page.card().title, "Ana & Bo scored 2");
}
