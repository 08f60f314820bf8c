//! A position as sounds. In each of them, stereo tells left from right, and pitch up from down.

use super::Position;
use crate::engine::Direction;
use crate::text::Text;

/// The pitch of whatever is on the head's own row.
const LEVEL_HERTZ: f32 = 440.0;
/// One cell off is already plain to hear. It grows with each cell up to `FAR`.
const NEAREST_SEMITONES: f32 = 4.0;
const NEAREST_PAN: f32 = 0.6;
const FAR: i16 = 9;
/// How many ticks warn of a danger after no clear cell, one, and two.
const TICKS: [u8; 3] = [4, 2, 1];
const TICK_HERTZ: f32 = 1500.0;
/// The sounds take the first half of a step of this length, which leaves time to answer them.
const UNHURRIED_MS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub wave: Wave,
    pub hertz: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// Seconds from now.
    pub start: f64,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Where to go.
    Beacon,
    /// Danger ahead.
    Tick,
    /// Danger at a side.
    Buzz,
}

type Example = fn() -> Vec<Tone>;

/// Each sound, with what it means.
pub const LESSON: [(Text, Example); 8] = [
    (Text::HearLeft, || approach(-1, 0)),
    (Text::HearRight, || approach(1, 0)),
    (Text::HearAbove, || approach(0, -1)),
    (Text::HearBelow, || approach(0, 1)),
    (Text::HearCorner, || {
        in_steps(
            [(3, -2), (2, -2), (1, -2), (0, -2), (0, -1)]
                .map(|(right, down)| vec![beacon(right, down)]),
        )
    }),
    (Text::HearDanger, || in_steps([2, 1, 0].map(ticks))),
    (Text::HearSides, || in_steps([Direction::Left, Direction::Right].map(|it| vec![buzz(it)]))),
    (Text::HearOverUnder, || in_steps([Direction::Up, Direction::Down].map(|it| vec![buzz(it)]))),
];

impl Position {
    /// The sounds of one step, which lasts so long.
    pub fn tones(&self, period_ms: f64) -> Vec<Tone> {
        let goal = self.things.first().map(|goal| self.offset(goal.cell));
        let mut tones: Vec<Tone> =
            goal.map(|(right, down)| beacon(right, down)).into_iter().collect();
        for side in self.sides.iter().filter(|side| !side.is_behind) {
            match side.danger {
                Some(clear) if side.direction == self.heading => tones.extend(ticks(clear)),
                Some(0) => tones.push(buzz(side.direction)),
                _ => {}
            }
        }
        let haste = (period_ms / UNHURRIED_MS).min(1.0);
        let hurried =
            |it: Tone| Tone { start: it.start * haste, seconds: it.seconds * haste, ..it };
        tones.into_iter().map(hurried).collect()
    }
}

fn beacon(right: i16, down: i16) -> Tone {
    let beyond = |cells: i16| f32::from(cells.abs().min(FAR) - 1);
    let semitones = f32::from(-down.signum()) * (NEAREST_SEMITONES + beyond(down));
    let spread = NEAREST_PAN + (1.0 - NEAREST_PAN) * beyond(right) / beyond(FAR);
    let (hertz, pan) =
        (LEVEL_HERTZ * (semitones / 12.0).exp2(), f32::from(right.signum()) * spread);
    Tone { wave: Wave::Beacon, hertz, pan, start: 0.0, seconds: 0.2 }
}

fn ticks(clear: u8) -> Vec<Tone> {
    let count = TICKS.get(usize::from(clear)).copied().unwrap_or(0);
    let tick = |number: u8| {
        let start = 0.25 * f64::from(number) / f64::from(count);
        Tone { wave: Wave::Tick, hertz: TICK_HERTZ, pan: 0.0, start, seconds: 0.03 }
    };
    (0..count).map(tick).collect()
}

/// An octave under the beacon's middle, and an octave from there for above or below. Of two in one
/// step, the left or upper comes first.
fn buzz(side: Direction) -> Tone {
    let (right, down) = side.offset();
    let hertz = LEVEL_HERTZ / 2.0 * (-f32::from(down)).exp2();
    let start = if right + down < 0 { 0.1 } else { 0.18 };
    Tone { wave: Wave::Buzz, hertz, pan: right.into(), start, seconds: 0.08 }
}

/// A food that lies this way, as the snake comes up to it.
fn approach(right: i16, down: i16) -> Vec<Tone> {
    in_steps([4, 3, 2, 1].map(|cells| vec![beacon(right * cells, down * cells)]))
}

fn in_steps(steps: impl IntoIterator<Item = Vec<Tone>>) -> Vec<Tone> {
    let delay = |(number, tones): (u8, Vec<Tone>)| {
        let wait = f64::from(number) * UNHURRIED_MS / 1000.0;
        tones.into_iter().map(move |tone| Tone { start: tone.start + wait, ..tone })
    };
    (0..).zip(steps).flat_map(delay).collect()
}
