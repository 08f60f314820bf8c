//! What a player or a browser can do to a tab. Each tells the ledger what the player meant by it.

use proptest::prelude::*;
use proptest::sample::select;

use super::ledger::{Ledger, has_progress};
use crate::editor::Draft;
use crate::engine::{Direction, GameEvent, Params, Status};
use crate::link::Plan;
use crate::play::Command::{Pause, Primary, StartOver};
use crate::play::input::Opened;
use crate::play::{Destination, Host, PlayEvent, State};
use crate::profile::{ProfileStore, SaveState};
use crate::testing::page::Page;
use crate::testing::players::chase;

const MATCH: &str = "size=8&rivals=1&skill=easy";
const LINKS: &[&str] = &[
    "",
    "",
    "size=6",
    "size=7",
    "size=8",
    "size=9",
    "size=10",
    "size=11",
    "size=12",
    "size=13",
    "size=6&seed=1",
    "size=7&speed=step",
    "daily=today",
    "size=8&player=autopilot",
    MATCH,
    MATCH,
    MATCH,
];

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Play(u32),
    Pause,
    Crash,
    Restart,
    /// The tab is killed with no warning, and another opens in its place.
    Open(&'static str),
    Choose(&'static str),
    Continue(usize),
    TakeOffer,
    Race(usize),
    Leave,
    /// With whether it is undone, if there is room for that.
    DeleteGame(usize, bool),
    DeleteMap(usize, bool),
    Draw,
    BeginBlank,
    OpenMap(usize),
    ReceiveMap,
    TestMap,
    Export,
    Import(usize),
    /// The browser tells the tab that storage has changed. Until then it does not know.
    Hear,
    Wait,
    LeaveRoom(Option<usize>),
    MoveClock(i64),
}

impl Action {
    pub const fn repeats(self) -> u32 {
        match self {
            Self::Play(steps) => steps,
            Self::Crash => 60,
            _ => 1,
        }
    }
}

pub fn action(fills_storage: bool) -> impl Strategy<Value = Action> {
    use Action::*;
    let row = || 0..6_usize;
    let room = prop::option::weighted(0.5, 0..600_usize);
    prop_oneof![
        24 => (1..25_u32).prop_map(Play),
        14 => prop_oneof![4 => select(LINKS).prop_map(Open), 1 => select(&LINKS[2..]).prop_map(Choose)],
        10 => select(&[Pause, Crash][..]),
        20 => select(&[Play(2), Restart, Restart, TakeOffer][..]),
        6 => select(&[Leave, Hear, Wait, Export, Export][..]),
        10 => select(&[Draw, Draw, Draw, BeginBlank, ReceiveMap, TestMap][..]),
        7 => prop_oneof![2 => row().prop_map(Continue), 1 => row().prop_map(Race), 2 => row().prop_map(OpenMap)],
        3 => (row(), any::<bool>(), any::<bool>())
            .prop_map(|(row, undoes, is_map)| if is_map { DeleteMap(row, undoes) } else { DeleteGame(row, undoes) }),
        4 => row().prop_map(Import),
        3 => room.prop_map(move |room| LeaveRoom(room.filter(|_| fills_storage))),
        1 => (-2..2_i64).prop_map(MoveClock),
    ]
}

fn id_on_screen(page: &Page) -> u64 {
    page.session.play().attempt().map_or(0, |attempt| attempt.id)
}

pub fn act(
    page: &mut Page,
    action: Action,
    device: usize,
    ledger: &mut Ledger,
    stored: &ProfileStore,
) {
    let (id, origin) = (id_on_screen(page), page.session.play().attempt().unwrap().origin.clone());
    let (play_number, moves) = (page.session.play_number(), page.game().steps());
    if edit(page, action, device, ledger) || trade_files(page, action, device, ledger) {
        page.session.close_editor();
    } else {
        play(page, action, device, ledger);
    }
    page.world.pass(700.0);

    let events = page.session.take_events();
    let is_same = page.session.play_number() == play_number && !matches!(action, Action::Open(_));
    let was_played = is_same && page.game().steps() > moves;
    let counts = &mut ledger.books[device].counts[device];
    // The editor's test game counts from its first point.
    let is_begun = id == 0
        && was_played
        && !origin.plan.is_autopilots()
        && (!origin.plan.is_trial() || page.game().score() > 0);
    counts[0] += u32::from(is_begun);
    let has_ended =
        events.iter().any(|it| matches!(it, PlayEvent::Game(GameEvent::Died(_) | GameEvent::Won)));
    let is_a_match = origin.plan.params().lineup.rivals > 0;
    counts[1] += u32::from(has_ended && is_a_match && stored.unfinished_game(id).is_some());
    if has_ended {
        ledger.ended.insert((device, if is_same { id_on_screen(page) } else { id }));
    }
    if is_same && !origin.plan.is_trial() && has_progress(page.game()) {
        ledger.note_progress(device, origin.stored(), id_on_screen(page));
    }
    let store = page.session.store();
    let is_left = matches!(action, Action::Pause) && was_left_waiting(page) && !store.has_unsaved();
    if is_left && events.contains(&PlayEvent::State(State::Paused)) {
        assert!(super::look(&page.world).unfinished_game(id_on_screen(page)).is_some(), "not kept");
    }
}

fn was_left_waiting(page: &Page) -> bool {
    let attempt = page.session.play().attempt().unwrap();
    attempt.seats.has_people()
        && !attempt.origin.plan.is_trial()
        && attempt.game().steps() > 0
        && attempt.game().status() == Status::Playing
}

fn step(page: &mut Page, turn: Direction) {
    if page.summary().action == crate::play::Action::NextRound
        || page.game().versus().is_some() && page.state() != State::Running
    {
        page.send(Primary);
    } else {
        page.press(&[turn]);
        page.ticks(page.wait().is_some().into());
    }
}

fn play(page: &mut Page, action: Action, device: usize, ledger: &mut Ledger) {
    let (world, id) = (page.world.clone(), id_on_screen(page));
    let row = |page: &Page, row: usize| page.unfinished().get(row).map(|game| game.id);
    match action {
        Action::Play(1) => _ = page.send(Primary),
        Action::Play(_) | Action::Crash if page.game().status() != Status::Playing => {}
        Action::Play(_) => step(page, chase(page.game())),
        Action::Crash => step(page, page.game().heading()),
        Action::Pause => _ = page.send(Pause),
        Action::Restart => {
            let id = id_on_screen(page.send(Pause));
            ledger.restarted.insert((device, id));
            page.send(StartOver);
        }
        // A player who has been told that something is not saved keeps the tab open.
        Action::Open(_) if page.session.store().has_unsaved() => {}
        Action::Open(link) => *page = world.open(link),
        Action::Choose(link) => {
            let plan = Plan::parse(link, world.today()).unwrap().unwrap();
            page.go(plan.choice().map_or(Destination::Linked(plan), Destination::Chosen));
        }
        Action::Continue(_) | Action::TakeOffer => {
            let offer = page.send(Pause).summary().offer.map(|game| game.id);
            let wanted = if let Action::Continue(at) = action { row(page, at) } else { offer };
            let Some(wanted) = wanted else { return };
            page.session.store_mut().refresh();
            let state = page.session.store().unfinished_game(wanted).map(|game| game.state);
            if state == Some(SaveState::GivenUp) && !has_progress(page.game()) {
                ledger.taken_back.extend([(device, id), (device, id_on_screen(page))]);
            }
            page.go(Destination::Continue(wanted));
        }
        Action::Race(at) => {
            let is_solo = |code: &String| !code.starts_with('2');
            let replay = page.session.store().replay_list().recent().nth(at).cloned();
            if let Some(code) = replay.map(|replay| replay.code).filter(is_solo) {
                page.go(Destination::Race(code.parse::<crate::Recording>().unwrap().into()));
            }
        }
        Action::Leave => _ = page.go(Destination::OwnGame),
        Action::DeleteGame(at, undoes) => {
            let Some(id) = row(page, at) else { return };
            match page.session.delete_game(id) {
                Some(game) if undoes && world.quota.get().is_none() => {
                    page.session.store_mut().undelete_game(game)
                }
                _ => _ = ledger.deleted.insert((device, id)),
            }
        }
        Action::Hear => _ = page.session.catch_up(),
        Action::Wait => _ = page.send(Pause).idle(5000.0),
        Action::LeaveRoom(room) => world.quota.set(room.map(|room| world.used() + room)),
        Action::MoveClock(days) => world.days.set(world.days.get() + days),
        _ => unreachable!(),
    }
}

/// Each drawing has a name of its own, which the ledger knows it by. Says whether it was its action.
fn edit(page: &mut Page, action: Action, device: usize, ledger: &mut Ledger) -> bool {
    let session = &mut page.session;
    let map_at = |page: &mut crate::play::Session, row| {
        page.open_editor();
        page.store().maps().iter().nth(row).cloned()
    };
    match action {
        Action::Draw => {
            // An editor that has been open all along has not heard of other tabs' changes.
            if session.draft().is_none() {
                session.open_editor();
            }
            let name = ledger.new_drawing(device, Some(session.draft().unwrap().map().name()));
            session.editor().edit(&mut |draft| draft.rename(&name));
        }
        Action::BeginBlank => session.open_editor().begin_from(&Draft::default().params()),
        Action::ReceiveMap => {
            let (name, blank) = (ledger.new_drawing(device, None), Draft::default().params());
            session
                .open_editor()
                .open_map_of(&Params { map: blank.map.map(|map| map.named(&name)), ..blank });
        }
        Action::OpenMap(row) => {
            map_at(session, row).into_iter().for_each(|map| session.open_editor().open_map(map.id))
        }
        Action::DeleteMap(row, undoes) => {
            match map_at(session, row).and_then(|map| session.open_editor().delete_map(map.id)) {
                Some(map) if undoes && page.world.quota.get().is_none() => {
                    session.open_editor().undelete_map(map)
                }
                Some(map) => ledger.delete_drawing(device, &map),
                None => {}
            }
        }
        Action::TestMap => {
            session.open_editor();
            session.play_draft().unwrap();
        }
        _ => return false,
    }
    true
}

fn trade_files(page: &mut Page, action: Action, device: usize, ledger: &mut Ledger) -> bool {
    match action {
        // The ledger cannot tell how much of what is unsaved a file would hold.
        Action::Export if ledger.was_ever_behind || page.world.quota.get().is_some() => {}
        Action::Export => {
            let text = page.send(Pause).session.store_mut().export();
            ledger.files.push((text, ledger.books[device].clone()));
        }
        Action::Import(age) => {
            let Some((text, book)) = ledger.files.iter().rev().nth(age).cloned() else {
                return true;
            };
            page.send(Pause);
            if page.open_file(&text).is_ok() {
                ledger.import(device, &book);
                let Ok(Opened::Export(again)) = page.open_file(&text) else { panic!() };
                assert_eq!((again.records, again.replays, again.games, again.maps), (0, 0, 0, 0));
            }
        }
        _ => return false,
    }
    true
}
