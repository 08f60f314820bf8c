//! The one owner of fingers and mice. Each is a press on the pad, a swipe or a click, and never two
//! of these.

use super::swipe::Swipe;
use crate::play::Command;

/// A second tap this soon and this near was aimed at what the first one hit.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PX: i32 = 24;
/// A browser sends its click within this time of the pointer lifting.
const CLICK_MS: f64 = 500.0;
/// A tap may slide this far.
const TREMBLE_PX: i32 = 8;

/// What lies under a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A key of the pad, as painted.
    Key(Command),
    /// The blank part of the pad that is nearest to this key.
    Corner(Command),
    Button,
    /// The menu, a field or a slider, which the browser works.
    Form,
    Blank,
}

/// A pointer at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub is_mouse: bool,
    pub at: (i32, i32),
    pub over: Target,
    pub time: f64,
    /// Whose end of the screen it is at. That is 0 unless two people play.
    pub person: usize,
}

#[derive(Clone, Copy)]
enum Role {
    /// The key that it is on now, if any. Only a finger that came down on an arrow rolls to others.
    Press {
        key: Option<Command>,
        rolls: bool,
    },
    /// Until it moves, it may yet be a tap that gives this command.
    Swipe {
        swipe: Swipe,
        on_tap: Option<Command>,
    },
    Native,
}

struct Gesture {
    start: Pointer,
    /// The round that was on screen then.
    round: u32,
    role: Role,
    /// Whether the browser's click is to count.
    clicks: bool,
}

#[derive(Default)]
pub struct Pointers {
    down: Vec<Gesture>,
    /// The last to lift, and when, until another comes down.
    lifted: Option<(Gesture, f64)>,
}

impl Pointers {
    /// `round` is any number that changes with the round on screen.
    pub fn press(&mut self, pointer: Pointer, round: u32) -> Option<Command> {
        let is_stray = self.is_second_tap_on_new_round(pointer, round);
        let swipe = |on_tap| Role::Swipe { swipe: Swipe::begin(pointer.at), on_tap };
        let role = match pointer.over {
            Target::Form => Role::Native,
            Target::Button if pointer.is_mouse => Role::Native,
            Target::Key(key) if !is_stray => {
                Role::Press { key: Some(key), rolls: !pointer.is_mouse && key != Command::Toggle }
            }
            Target::Corner(key) if !is_stray => swipe(Some(key)),
            _ => swipe(None),
        };
        let clicks = !is_stray && !pointer.is_on_pad();
        self.lifted = None;
        self.forget(pointer.id);
        self.down.push(Gesture { start: pointer, round, role, clicks });
        role.key()
    }

    pub fn slide(&mut self, pointer: Pointer) -> Option<Command> {
        let gesture = self.down.iter_mut().find(|gesture| gesture.start.id == pointer.id)?;
        let person = gesture.start.person;
        let is_own_arrow = |key: Command| key != Command::Toggle && key == key.by(person);
        match &mut gesture.role {
            Role::Press { key, rolls: true } => {
                let now = match pointer.over {
                    Target::Key(key) | Target::Corner(key) if is_own_arrow(key) => Some(key),
                    _ => None,
                };
                let before = std::mem::replace(key, now);
                now.filter(|_| now != before)
            }
            Role::Swipe { swipe, on_tap } => {
                let direction = swipe.follow(pointer.at)?;
                (*on_tap, gesture.clicks) = (None, false);
                Some(Command::steer(person, direction))
            }
            Role::Press { .. } | Role::Native => None,
        }
    }

    pub fn lift(&mut self, id: i32, time: f64) -> Option<Command> {
        let place = self.down.iter().position(|gesture| gesture.start.id == id)?;
        let (gesture, _) = self.lifted.insert((self.down.remove(place), time));
        match gesture.role {
            Role::Swipe { on_tap, .. } => on_tap,
            Role::Press { .. } | Role::Native => None,
        }
    }

    /// For a pointer that the browser has taken, or whose lifting the page did not see.
    pub fn forget(&mut self, id: i32) {
        self.down.retain(|gesture| gesture.start.id != id);
    }

    pub fn forget_all(&mut self) {
        self.down.clear();
    }

    /// Whether a click at this time is the echo of something that has had its effect. Only one is.
    pub fn take_echo(&mut self, time: f64) -> bool {
        self.lifted
            .take_if(|(last, lifted_at)| !last.clicks && time - *lifted_at < CLICK_MS)
            .is_some()
    }

    /// Whether the browser must keep out of a finger's move to here. It would take it for a scroll
    /// or a fling, but if kept out it sends no click.
    pub fn claims_move_to(&self, at: (i32, i32)) -> bool {
        self.down.iter().any(|Gesture { start, role, .. }| match (start.over, role) {
            (_, Role::Native) => false,
            (Target::Button, _) => distance(start.at, at) > TREMBLE_PX,
            _ => true,
        })
    }

    pub fn held_keys(&self) -> Vec<Command> {
        self.down.iter().filter_map(|gesture| gesture.role.key()).collect()
    }

    /// A button that starts a round is gone by the second half of a double tap. The pad stays.
    fn is_second_tap_on_new_round(&self, pointer: Pointer, round: u32) -> bool {
        self.lifted.as_ref().is_some_and(|(first, lifted_at)| {
            first.round != round
                && first.clicks
                && pointer.time - lifted_at < DOUBLE_TAP_MS
                && distance(first.start.at, pointer.at) < DOUBLE_TAP_PX
        })
    }
}

impl Pointer {
    const fn is_on_pad(self) -> bool {
        matches!(self.over, Target::Key(_) | Target::Corner(_))
    }
}

impl Role {
    const fn key(self) -> Option<Command> {
        match self {
            Self::Press { key, .. } => key,
            Self::Swipe { .. } | Self::Native => None,
        }
    }
}

fn distance(from: (i32, i32), to: (i32, i32)) -> i32 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}
