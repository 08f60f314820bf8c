use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::arena::Life;
use crate::engine::twists::Mode;
use crate::engine::versus::Skill;
use crate::engine::{Cell, Status};
use crate::link::Choice;
use crate::path::{Career, Medal};
use crate::play::Command::{Boost, Pause, Primary, Trigger};
use crate::play::{Destination, Kind, KindSummary, State, makers};
use crate::profile::GuidedPace;
use crate::rival::arena::Contender;
use crate::testing::page::{Page, visit};
use crate::testing::world::World;

const GAME: &str = "?arena&seed=3&skill=easy";
const BEAT_MS: f64 = 160.0;

impl Page {
    fn head(&self) -> Cell {
        self.game().snake().next().unwrap()
    }

    /// Presses what an expert would, until so much game time has gone.
    fn play_arena_until(&mut self, ms: u64) -> &mut Self {
        while self.game().elapsed_ms() < ms {
            let turn = Contender(Skill::Expert).steer(self.game(), 0);
            let is_mid_beat = self.game().arena().unwrap().is_mid_beat();
            if self.state() != State::Running {
                self.send(Primary);
            }
            self.send(Boost(is_mid_beat && turn.is_some())).press(turn.as_slice());
            let steps = self.game().steps();
            while self.game().steps() == steps {
                self.ticks(1);
            }
        }
        self
    }
}

#[test]
fn a_link_opens_it_however_it_was_pasted() {
    for link in ["?arena", "?Arena=", "?arena=on", "?arena.", "?arena)", "?utm_source=x&amp;arena"]
    {
        let page = visit(link);
        assert_eq!(
            (page.summary().kind, page.game().setup().cols()),
            (KindSummary::Arena, 56),
            "{link}"
        );
    }
    let mut page = visit("?arena&size=30");
    assert_eq!((page.notices().len(), page.summary().kind), (1, KindSummary::Solo));
}

#[test]
fn space_starts_it_and_then_doubles_the_pace_while_it_is_held() {
    let mut page = visit(GAME);
    let start = page.head().x;
    page.send(Trigger).send(Boost(false)).idle(2.0 * BEAT_MS);
    assert_eq!(page.head().x - start, 2);
    page.send(Trigger).idle(3.0 * BEAT_MS);
    assert_eq!((page.state(), page.head().x - start), (State::Running, 8));
    page.send(Boost(false)).idle(BEAT_MS);
    assert_eq!(page.head().x - start, 9);
}

#[test]
fn a_tap_is_one_extra_move_and_a_pause_lets_go() {
    let mut page = visit(GAME);
    let start = page.head().x;
    page.send(Primary).send(Boost(true)).send(Boost(false)).ticks(4);
    assert_eq!(page.head().x - start, 3);
    page.send(Trigger).send(Pause).send(Trigger).ticks(4);
    assert_eq!(page.head().x - start, 5);
}

#[test]
fn a_turn_waits_for_the_snakes_next_move() {
    let mut page = visit(GAME);
    let Cell { x, y } = page.head();
    page.press(&[Right]).ticks(1).press(&[Up, Left]).ticks(1);
    assert_eq!(page.head(), Cell { x: x + 1, y });
    assert_eq!(page.ticks(3).head(), Cell { x, y: y - 1 });
}

#[test]
fn a_press_just_too_late_still_saves_the_snake_and_the_clock_keeps_time() {
    for is_saved in [false, true] {
        let mut page = visit(GAME);
        page.press(&[Up]);
        let began = page.world.now.get();
        while page.head().y > 0 {
            page.ticks(1);
        }
        page.idle(BEAT_MS + 40.0)
            .press(if is_saved { &[Right] } else { &[] })
            .idle(2.0 * BEAT_MS - 40.0);
        assert_eq!(page.game().score() > 0, is_saved);
        assert_eq!(page.game().elapsed_ms() as f64, page.world.now.get() - began);
    }
}

#[test]
fn only_the_latest_press_before_it_sets_off_again_counts() {
    let mut page = visit(GAME);
    page.send(Primary);
    let life = |page: &Page| page.game().arena().unwrap().entrants[0].life;
    while !matches!(life(&page), Life::Waking { .. }) {
        page.ticks(1);
    }
    let [first, last] = [1, 3].map(|quarters| page.game().heading().turned(quarters));
    page.press(&[first]).ticks(1).press(&[last]).ticks(20);
    assert_eq!((life(&page), page.game().heading()), (Life::Moving, last));
}

#[test]
fn a_saved_game_goes_on_as_if_it_had_never_stopped() {
    let mut whole = visit(GAME);
    whole.play_arena_until(40_000);
    for stop_ms in [8_000, 20_080] {
        let mut page = visit(GAME);
        page.play_arena_until(stop_ms).send(Pause);
        let mut reopened = page.world.open("");
        assert_eq!(
            (reopened.state(), reopened.game().scene()),
            (State::Paused, page.game().scene())
        );
        assert_eq!(reopened.play_arena_until(40_000).recording(), whole.recording());
    }
}

#[test]
fn only_the_length_at_the_end_is_a_best_and_earns_medals() {
    let mut page = visit("?rivals=1&skill=easy");
    page.go(Destination::Chosen(page.session.choice_of(Mode::ARENA)));
    assert_eq!(page.game().setup().lineup().skill, Skill::Easy);
    page.play_arena_until(60_000).send(Pause);
    assert!(page.game().high_score() > 20);
    assert_eq!(page.stored_records()[0].best, 0);

    let length = page.play_arena_until(180_000).game().score();
    assert_eq!((page.state(), page.stored_records()[0].best), (State::Ended, length));
    let career = Career::of(page.session.store().profile());
    assert_eq!(career.mode("arena").unwrap().medals().next(), Some(Medal::Bronze));
    assert!(page.unfinished().is_empty());
    assert_eq!(page.session.menu_choice(), Choice::first_visit());
}

#[test]
fn it_is_shared_as_a_result_with_its_seed_and_can_be_watched_but_not_raced() {
    let mut page = visit(GAME);
    page.send(Primary).finish();
    let (place, length) = (page.game().scene().place_of(0), page.game().score());
    assert_eq!(page.card().title, format!("Place {place} of 12").as_str());
    let line =
        format!("🐍 Snake, Arena · Easy: Place {place} of 12, length {length}. Can you beat it?");
    assert_eq!(
        (page.share_line(), page.letter().address),
        (line, "?arena&skill=easy&seed=3".into())
    );
    assert_eq!(visit(&page.letter().address).game().scene(), visit(GAME).game().scene());

    let (end, run) = (page.game().scene().clone(), page.session.play().shared_run());
    for destination in [Destination::Watch, Destination::Race, Destination::Invitation] {
        page.go(destination(run.clone()));
        assert!(matches!(page.summary().kind, KindSummary::Replay(_)));
        assert_eq!(page.finish().game().scene(), &end);
    }
}

#[test]
fn whoever_steers_there_it_waits_for_its_views() {
    let code = visit(GAME).press(&[Down]).ticks(9).recording();
    for link in [format!("#replay={code}"), format!("{GAME}&player=autopilot")] {
        let mut page = World::default().open_with(&[makers::REPLAY, makers::AUTOPLAY], &link);
        assert_eq!(
            (page.session.awaited(), page.game().arena().is_some()),
            (Some(Kind::Arena), false)
        );
        page.session.learn(makers::ARENA);
        assert_eq!((page.session.awaited(), page.game().arena().is_some()), (None, true));
    }
}

#[test]
fn the_autopilot_plays_it_until_an_arrow_takes_over() {
    let mut page = visit(&format!("{GAME}&player=autopilot"));
    page.send(Primary).idle(20_000.0);
    assert!(page.game().high_score() > 10);
    let heading = page.game().heading();
    assert_eq!(page.press(&[heading]).summary().kind, KindSummary::Arena);
    assert_ne!(page.finish().game().status(), Status::Playing);
    assert!(page.stored_records().is_empty());
}

#[test]
fn without_sight_it_is_slow() {
    let mut page = visit("?arena");
    page.session.set_guide(Some(GuidedPace::Step));
    assert_eq!((page.summary().kind, page.game().delay_ms()), (KindSummary::Arena, 250));
    assert!(page.announcement().contains("Hold Space to boost"));
}
