//! What the tests share. All chance is seeded, and every clock is fake.

pub mod checks;
pub mod forge;
pub mod page;
pub mod picture;
pub mod players;
pub mod world;

use time::Date;

use crate::engine::twists::{Twist, TwistSet, Values};
use crate::engine::{Params, Random, Setup, Size, Speed};
use crate::link::parse_date;

pub fn setup(query: &str) -> Setup {
    query.parse().unwrap_or_else(|error| panic!("{query}: {error}"))
}

/// Any playable setup with sides up to `max_side`, every twist as likely on as off.
pub fn random_setup(random: &mut Random, max_side: u16) -> Setup {
    loop {
        let mut between = |low: u16, high: u16| low + random.below(high - low + 1);
        let size = Size { cols: between(4, max_side) as u8, rows: between(4, max_side) as u8 };
        let level = between(1, 10);
        let longest = [3, 10, size.area() / 2][usize::from(between(0, 2))];
        let params = Params {
            size,
            walls: between(0, 1) == 1,
            speed: if between(0, 1) == 1 { Speed::Levels } else { Speed::Fixed(between(20, 1000)) },
            level: level as u8,
            max_level: between(level, 10) as u8,
            per_level: (between(0, 1) == 1).then_some(between(1, 100) as u8),
            length: between(1, longest),
            random_start: between(0, 1) == 1,
            twists: Twist::all().fold(TwistSet::NONE, |twists, twist| {
                let most = match twist.values {
                    Values::Switch => 1,
                    Values::UpTo(most) => most.into(),
                    Values::OneOf(options) => options.len() as u16 - 1,
                };
                let value = between(u16::from(twist.values.off()) + 1, most) as u8;
                if between(0, 1) == 1 { twists.with(twist, value) } else { twists }
            }),
        };
        if let Ok(setup) = Setup::new(params) {
            return setup;
        }
    }
}

pub fn has(params: &Params, twist: &Twist) -> bool {
    params.twists.get(twist) != twist.values.off()
}

/// Every board size whose sides are both among these.
pub fn sizes(sides: impl Iterator<Item = u8> + Clone) -> impl Iterator<Item = Size> {
    sides.clone().flat_map(move |cols| sides.clone().map(move |rows| Size { cols, rows }))
}

pub fn date(text: &str) -> Date {
    parse_date(text).unwrap()
}

/// The lines of a fixture, each split into its columns.
pub fn rows<const N: usize>(fixture: &str) -> impl Iterator<Item = [&str; N]> {
    let lines = fixture.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().try_into().expect(line))
}
