//! What is heard of real games.

use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::engine::{CueSound, Obstacle};
use crate::journey::World;
use crate::play::{Command, State, guiding_tones};
use crate::profile::{GuidedPace, Preferences, Theme};
use crate::rival::Boss;
use crate::sound::names::{Sound, TOP_RUNG};
use crate::sound::piece::Venue;
use crate::sound::soundtrack::Heard;
use crate::sound::{Soundtrack, Voice};
use crate::testing::page::{Page, visit};
use crate::testing::players::chase;

struct Listener {
    page: Page,
    soundtrack: Soundtrack,
}

fn listen_to(address: &str) -> Listener {
    let mut listener = Listener { page: visit(address), soundtrack: Soundtrack::default() };
    listener.page.send(Command::Primary);
    listener.sounds();
    listener
}

impl Listener {
    fn sounds(&mut self) -> Vec<Sound> {
        let events = self.page.session.take_events();
        self.soundtrack.sounds(&events, &self.page.session)
    }

    fn heard(&mut self) -> Heard {
        let events = self.page.session.take_events();
        self.soundtrack.follow(&events, &self.page.session)
    }

    fn step(&mut self, turn: Option<Direction>) -> &mut Self {
        let (steps, page) = (self.page.game().steps(), &mut self.page);
        page.press(turn.as_slice());
        while page.game().steps() == steps {
            page.ticks(1);
        }
        self
    }

    fn chase(&mut self) -> &mut Self {
        self.step(Some(chase(self.page.game())))
    }

    fn sounds_to_the_end(&mut self) -> Vec<Sound> {
        let mut all = Vec::new();
        while self.page.state() == State::Running {
            self.page.ticks(1);
            all.extend(self.sounds());
        }
        all
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> &mut Self {
        self.page.session.store_mut().change_preferences(change);
        self
    }

    /// How many voices of music the next steps have.
    fn music_in(&mut self, steps: usize) -> usize {
        (0..steps).filter_map(|_| self.step(None).heard().music).map(|it| it.voices.len()).sum()
    }
}

#[test]
fn bites_climb_through_a_quick_run_hover_at_the_top_and_begin_again_after_a_wait() {
    let mut listener = listen_to("?size=12&speed=100&walls=off&foods=5&peaceful=on&seed=1");
    let next_bite = |listener: &mut Listener| loop {
        if let Some(&Sound::Bite(rung)) = listener.chase().sounds().last() {
            return rung;
        }
    };
    let rungs: Vec<u8> = (0..11).map(|_| next_bite(&mut listener)).collect();
    assert_eq!(rungs, [0, 1, 2, 3, 4, 5, 6, 7, TOP_RUNG, 7, TOP_RUNG]);

    let mut listener = listen_to("?size=12&speed=100&walls=off&seed=1");
    assert_eq!([(); 2].map(|()| next_bite(&mut listener)), [0, 1]);
    assert!((0..21).all(|_| listener.step(None).sounds().is_empty()));
    assert_eq!(next_bite(&mut listener), 0);
}

#[test]
fn each_turn_ticks_by_its_direction_and_the_last_moments_is_a_near_miss() {
    let mut listener = listen_to("?size=12&speed=100&seed=2");
    for turn in [Up, Left, Down, Right] {
        assert_eq!(listener.step(Some(turn)).sounds(), [Sound::Turn(turn)]);
        assert_eq!(listener.step(Some(turn)).sounds(), []);
    }
    while !listener.page.game().is_fatal(None) {
        listener.step(None).sounds();
    }
    assert_eq!(listener.step(Some(Up)).sounds(), [Sound::NearMiss]);
}

#[test]
fn a_crash_sounds_of_what_was_hit_in_every_kind_of_play() {
    let ending = |address| listen_to(address).sounds_to_the_end();
    assert_eq!(ending("?size=12&speed=100&seed=1"), [Sound::Crash(Obstacle::Edge)]);
    let round = ending("?size=12&speed=100&rivals=1&seed=1");
    assert_eq!(round, [Sound::Count, Sound::Count, Sound::Go, Sound::Crash(Obstacle::Edge)]);
    let arena = ending("?arena&seed=1");
    let out = arena.iter().position(|&it| it == Sound::Cue(CueSound::Out)).unwrap();
    assert!(matches!(arena[out - 1], Sound::Crash(_)));
    assert_eq!(arena.last(), Some(&Sound::Lost));

    let mut listener = listen_to("?size=12&speed=100&length=6&seed=1");
    let mut last = [Up, Left, Down].map(|turn| listener.step(Some(turn)).sounds()).into_iter();
    assert_eq!(last.next_back().unwrap(), [Sound::Crash(Obstacle::Body)]);
}

#[test]
fn a_boss_has_its_tune_in_place_of_the_first_count_of_the_first_round() {
    let mut listener = listen_to("?stage=24");
    listener.page.idle(100.0).send(Command::StartOver).send(Command::Primary);
    assert_eq!(listener.sounds(), [Sound::Entrance(Boss::Yeti)]);
    listener.sounds_to_the_end();
    listener.page.finish().send(Command::Primary);
    assert_eq!(listener.sounds(), [Sound::Count]);
}

#[test]
fn a_place_on_the_podium_is_not_mourned() {
    let endings = (1..=4).map(|seed| {
        let mut listener = listen_to(&format!("?arena&player=autopilot&skill=hard&seed={seed}"));
        (listener.sounds_to_the_end().pop().unwrap(), listener.page.game().scene().place_of(0))
    });
    let endings: Vec<_> = endings.collect();
    assert!(endings.iter().any(|&(sound, _)| sound == Sound::Podium), "{endings:?}");
    assert!(endings.iter().all(|&(it, place)| (it == Sound::Podium) == matches!(place, 2 | 3)));
}

#[test]
fn boost_sounds_once_for_each_time_that_it_is_held() {
    let mut listener = listen_to("?arena&seed=1");
    for (is_held, boosts) in [(true, 1), (false, 0), (true, 1)] {
        listener.page.send(Command::Boost(is_held));
        let sounds = (0..4).flat_map(|_| listener.step(None).sounds());
        assert_eq!(sounds.filter(|&it| it == Sound::Boost).count(), boosts);
    }
}

#[test]
fn a_repeated_effect_differs_a_little_each_time() {
    let mut listener = listen_to("?size=12&speed=100&walls=off&seed=1");
    let [first, _, second] = [Up, Right, Up].map(|turn| listener.step(Some(turn)).heard().effects);
    assert_eq!(first.len(), 2);
    for (one, other) in first.iter().zip(&second) {
        assert_ne!((one.hertz, one.gain), (other.hertz, other.gain));
        assert!((one.hertz / other.hertz - 1.0).abs() < 0.015);
        assert!((one.gain / other.gain - 1.0).abs() < 0.26);
    }
}

#[test]
fn the_music_gains_layers_as_the_snake_grows_whatever_length_it_began_at() {
    let mut listener = listen_to("?size=30&speed=200&walls=off&length=12&seed=1");
    let voices = [0, 2, 5, 10].map(|score| {
        while listener.page.game().score() < score {
            listener.chase().heard();
        }
        listener.music_in(32)
    });
    assert!(voices[0] > 0 && voices.is_sorted_by(|a, b| a < b), "{voices:?}");
}

#[test]
fn the_music_has_a_switch_of_its_own_and_stops_with_the_sound_and_the_game() {
    let mut listener = listen_to("?size=30&speed=200&walls=off&seed=1");
    assert_eq!(listener.prefer(|all| all.music = false).music_in(8), 0);
    assert!(!listener.step(Some(Up)).heard().effects.is_empty());
    assert!(listener.prefer(|all| all.music = true).music_in(8) > 0);
    assert_eq!(listener.prefer(|all| all.sound = false).music_in(8), 0);
    assert!(listener.step(Some(Left)).heard().effects.is_empty());
    assert!(Soundtrack::has_music(&listener.prefer(|all| all.sound = true).page.session));
    assert!(!Soundtrack::has_music(&listener.page.send(Command::Pause).session));
}

#[test]
fn a_guided_player_hears_the_guide_with_no_music_and_no_ticks_over_it() {
    let mut listener = listen_to("?size=30&speed=500&walls=off&seed=1");
    listener.prefer(|all| all.guide = Some(GuidedPace::Slow));
    for turn in [Up, Left, Up, Right] {
        let session = &mut listener.step(Some(turn)).page.session;
        let events = session.take_events();
        let tones: Vec<_> =
            guiding_tones(session.play(), &events).iter().map(Voice::from).collect();
        let heard = listener.soundtrack.follow(&events, &listener.page.session);
        assert!(!tones.is_empty() && heard.effects == tones && heard.music.is_none());
    }
}

#[test]
fn a_stage_has_its_worlds_piece_and_any_other_game_its_themes() {
    let venue =
        |address| Venue::of(&listen_to(address).prefer(|all| all.theme = Theme::Snow).page.session);
    assert_eq!(venue("?stage=9"), Venue::World(World::Beach));
    assert_eq!(venue("?arena"), Venue::Arena);
    assert_eq!(venue("?size=10"), Venue::World(World::Snow));
}

#[test]
fn a_medal_is_heard_once_after_an_ending_and_not_when_muted() {
    let mut listener = listen_to("?size=12&speed=100&seed=1");
    let applauds = |it: &mut Listener| !it.soundtrack.applause(&it.page.session).is_empty();
    assert!(!applauds(&mut listener));
    listener.sounds_to_the_end();
    assert_eq!([(); 2].map(|()| applauds(&mut listener)), [true, false]);

    let mut listener = listen_to("?size=12&speed=100&seed=1");
    listener.prefer(|all| all.sound = false).sounds_to_the_end();
    assert!(!applauds(&mut listener));
}
