//! What the card says, and the line that goes with a shared link.

use crate::play::Command::Toggle;
use crate::testing::page::{Page, visit};
use crate::text::Language::English;
use crate::text::clock;

fn card(page: &Page) -> String {
    let summary = page.summary();
    let heading = [summary.card_title(English), summary.card_caption(English)];
    [&heading[..], &summary.card_lines(English)].concat().join(" | ")
}

#[test]
fn a_ready_card_names_the_mode() {
    assert_eq!(card(&visit("")), "Classic | Eat, grow, don’t crash");
    assert_eq!(card(&visit("size=15&speed=fast&maze=rooms")), "Rooms | Fast");
    let mix = card(&visit("size=15&speed=gentle&keys=on&gaps=on"));
    assert!(mix.starts_with("Mix | Keys · Gaps | "), "{mix}");
    let daily = "Daily challenge | 2027-01-31 | The same game for everyone today";
    assert_eq!(card(&visit("daily=today")), daily);
}

#[test]
fn an_ending_says_how_near_the_best_it_came() {
    let mut page = visit("");
    assert_eq!(card(page.score(4).finish()), "New best! | Classic | Hit the wall");
    page.send(Toggle).score(1).finish();
    assert_eq!(card(&page), "Game over | Classic | Hit the wall | 3 short of your best");
    assert_eq!(page.summary().percent_reached(), Some(25));
}

#[test]
fn a_sprint_ends_on_its_time_or_on_how_far_it_got() {
    let mut page = visit("size=15&speed=gentle&goal=4");
    assert_eq!(card(page.score(1).finish()), "Game over | Sprint 4 | Hit the wall | 1 of 4 eaten");
    let time = clock(page.send(Toggle).score(4).game().elapsed_ms());
    assert_eq!(card(&page), "New best! | Sprint 4 | Goal reached");
    assert_eq!(page.summary().card_result(), time);
    assert!(page.summary().share_line(English).contains(&format!("Sprint 4: {time}.")));
}

#[test]
fn a_shared_daily_tells_the_day_the_score_and_the_streak() {
    let world = visit("daily=today").score(1).finish().world.clone();
    world.days.set(1);
    let line = world.open("daily=today").score(2).summary().share_line(English);
    assert_eq!(line, "🐍 Snake, Daily 2027-02-01: score 2 🔥 2 days running. Can you beat it?");
}

#[test]
fn a_twist_is_explained_until_it_has_been_played() {
    let keys = "Keys: Fetch the key to open the box";
    let mut page = visit("size=15&speed=gentle&keys=on&gaps=on");
    assert!(card(&page).ends_with(&format!("Gaps: Cross yourself at the gaps | {keys}")));
    assert!(page.summary().announcement(English).ends_with(keys));
    page.send(Toggle).finish();
    assert_eq!(card(&page.world.open("size=12&keys=on&dark=on")).matches(':').count(), 1);
    assert_eq!(card(&visit("size=15&keys=on")), "Keys | Levels | Fetch the key to open the box");
    assert_eq!(
        card(&visit("size=15&speed=gentle&keys=on")),
        "Keys | Fetch the key to open the box"
    );
}
