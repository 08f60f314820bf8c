//! The one owner of fingers and mice. Each is a press on the pad, a swipe or a click, and never two
//! of these.

use super::roll::Roll;
use super::swipe::Swipe;
use crate::engine::{Cell, Direction};
use crate::play::control::Command;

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
    /// Of a board on which the snake can be led.
    Cell(Cell),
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
    pub seat: usize,
}

#[derive(Clone, Copy)]
enum Role {
    /// A mouse on a key, or a finger on the middle one.
    Press(Command),
    Roll(Roll),
    /// Until it moves, it may yet be a tap that gives this command.
    Swipe {
        swipe: Swipe,
        on_tap: Option<Command>,
    },
    Native,
}

struct Gesture {
    start: Pointer,
    /// The play that was on screen then.
    play: u32,
    role: Role,
    /// Whether the browser's click is to count.
    clicks: bool,
    /// Another pointer has been down at the same time.
    has_company: bool,
}

#[derive(Default)]
pub struct Pointers {
    down: Vec<Gesture>,
    /// The last to lift, and when, until another comes down.
    lifted: Option<(Gesture, f64)>,
}

impl Pointers {
    /// `play` is any number that changes with the play on screen.
    pub fn press(&mut self, pointer: Pointer, play: u32) -> Option<Command> {
        let is_stray = self.is_second_tap_on_new_play(pointer, play);
        let swipe = |on_tap| Role::Swipe { swipe: Swipe::begin(pointer.at), on_tap };
        let role = match pointer.over {
            Target::Form => Role::Native,
            Target::Button if pointer.is_mouse => Role::Native,
            Target::Key(Command::Steer(seat, arrow)) if !is_stray && !pointer.is_mouse => {
                Role::Roll(Roll::begin(seat, arrow, pointer.at))
            }
            Target::Key(key) if !is_stray => Role::Press(key),
            Target::Corner(key) if !is_stray => swipe(Some(key)),
            Target::Cell(cell) if !is_stray => swipe(Some(Command::Lead(cell))),
            _ => swipe(None),
        };
        let clicks = !is_stray && !pointer.is_on_pad();
        self.lifted = None;
        self.forget(pointer.id);
        let has_company = !self.down.is_empty();
        self.down.iter_mut().for_each(|gesture| gesture.has_company = true);
        self.down.push(Gesture { start: pointer, play, role, clicks, has_company });
        role.key()
    }

    pub fn slide(&mut self, pointer: Pointer) -> Vec<Command> {
        let gesture = self.down.iter_mut().find(|gesture| gesture.start.id == pointer.id);
        gesture.map(|gesture| gesture.slide(pointer)).unwrap_or_default()
    }

    pub fn lift(&mut self, id: i32, time: f64) -> Option<Command> {
        let place = self.down.iter().position(|gesture| gesture.start.id == id)?;
        let (gesture, _) = self.lifted.insert((self.down.remove(place), time));
        match gesture.role {
            Role::Swipe { on_tap, .. } => on_tap,
            Role::Press(_) | Role::Roll(_) | Role::Native => None,
        }
    }

    /// Whether the page must click the button that a finger has just left. A browser may not while
    /// another finger rests on the screen, and if it does, that is then an echo.
    pub fn take_click(&mut self, id: i32) -> bool {
        let is_unheard = |it: &Gesture| {
            it.start.id == id
                && it.start.over == Target::Button
                && it.has_company
                && !it.start.is_mouse
        };
        let tap = self.lifted.as_mut().filter(|(gesture, _)| is_unheard(gesture));
        tap.is_some_and(|(gesture, _)| std::mem::take(&mut gesture.clicks))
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

    /// A button that starts a play is gone by the second half of a double tap. The pad stays.
    fn is_second_tap_on_new_play(&self, pointer: Pointer, play: u32) -> bool {
        self.lifted.as_ref().is_some_and(|(first, lifted_at)| {
            first.play != play
                && first.clicks
                && pointer.time - lifted_at < DOUBLE_TAP_MS
                && distance(first.start.at, pointer.at) < DOUBLE_TAP_PX
        })
    }
}

impl Gesture {
    fn slide(&mut self, pointer: Pointer) -> Vec<Command> {
        let seat = self.start.seat;
        match &mut self.role {
            Role::Roll(roll) => roll.follow(pointer.at, pointer.arrow_of(seat)),
            Role::Swipe { swipe, on_tap } => {
                let Some(direction) = swipe.follow(pointer.at) else { return Vec::new() };
                (*on_tap, self.clicks) = (None, false);
                vec![Command::Steer(seat, direction)]
            }
            Role::Press(_) | Role::Native => Vec::new(),
        }
    }
}

impl Pointer {
    /// The one that it is over, if that is on this seat's pad.
    const fn arrow_of(self, seat: usize) -> Option<Direction> {
        match self.over {
            Target::Key(Command::Steer(own, arrow))
            | Target::Corner(Command::Steer(own, arrow))
                if own == seat =>
            {
                Some(arrow)
            }
            _ => None,
        }
    }

    const fn is_on_pad(self) -> bool {
        matches!(self.over, Target::Key(_) | Target::Corner(_))
    }
}

impl Role {
    fn key(self) -> Option<Command> {
        match self {
            Self::Press(key) => Some(key),
            Self::Roll(roll) => roll.key(),
            Self::Swipe { .. } | Self::Native => None,
        }
    }
}

fn distance(from: (i32, i32), to: (i32, i32)) -> i32 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}
