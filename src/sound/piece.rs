//! The pieces of music. Each is a text file in `assets/music`, which `docs/sound.md` describes.

use super::instrument::Instrument;
use super::pitch::{Pitch, beats_of, class_of};
use super::voice::Voice;
use crate::journey::World;
use crate::play::Session;
use crate::profile::Theme;

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    World(World),
    Arena,
}

impl Venue {
    /// Outside the journey, it is the world that is most like the player's theme.
    pub fn of(session: &Session) -> Self {
        let of_theme = match session.preferences().theme {
            Theme::System | Theme::Light | Theme::Blossom | Theme::Contrast => World::Meadow,
            Theme::Beach | Theme::Candy | Theme::Reef => World::Beach,
            Theme::Snow | Theme::Dark => World::Snow,
            Theme::Volcano | Theme::Desert => World::Volcano,
            Theme::Space | Theme::City | Theme::Lcd => World::Space,
        };
        let of_stage = session.play().plan().challenge().and_then(|stage| stage.world());
        let world = Self::World(of_stage.unwrap_or(of_theme));
        session.play().game().arena().map_or(world, |_| Self::Arena)
    }

    /// The tests see to it that every file reads.
    pub fn piece(self) -> Piece {
        let file = match self {
            Self::World(World::Meadow) => include_str!("../../assets/music/meadow.txt"),
            Self::World(World::Beach) => include_str!("../../assets/music/beach.txt"),
            Self::World(World::Snow) => include_str!("../../assets/music/snow.txt"),
            Self::World(World::Volcano) => include_str!("../../assets/music/volcano.txt"),
            Self::World(World::Space) => include_str!("../../assets/music/space.txt"),
            Self::Arena => include_str!("../../assets/music/arena.txt"),
        };
        Piece::parse(file).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Piece {
    /// In semitones above C.
    pub scale: Vec<u8>,
    pub tracks: Vec<Track>,
}

/// One layer of a piece. It goes round by itself, so a short one needs no copies.
pub struct Track {
    pub instrument: Instrument,
    /// It joins in once the snake has grown by so many cells.
    pub from_growth: usize,
    decibels: i8,
    pub beats: Vec<Option<Pitch>>,
}

impl Piece {
    fn parse(file: &str) -> Option<Self> {
        let mut blocks = file.split("\n\n");
        let scale = blocks.next()?.strip_prefix("scale: ")?.split_whitespace().map(class_of);
        let tracks = blocks.map(Track::parse);
        Some(Self { scale: scale.collect::<Option<_>>()?, tracks: tracks.collect::<Option<_>>()? })
    }

    /// What begins on this beat.
    pub fn voices(&self, beat: usize, growth: usize) -> Vec<Voice> {
        let playing = self.tracks.iter().filter(|track| growth >= track.from_growth);
        playing.filter_map(|track| track.voices(beat)).flatten().collect()
    }
}

impl Track {
    fn parse(block: &str) -> Option<Self> {
        let (heading, notes) = block.split_once('\n')?;
        let [instrument, "from", growth, "at", decibels, "dB"] =
            heading.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            instrument: instrument.parse().ok()?,
            from_growth: growth.parse().ok()?,
            decibels: decibels.parse().ok()?,
            beats: beats_of(notes)?,
        })
    }

    fn voices(&self, beat: usize) -> Option<impl Iterator<Item = Voice>> {
        let pitch = self.beats[beat.checked_rem(self.beats.len())?]?;
        Some(self.instrument.play(pitch).into_iter().map(|it| it.louder(self.decibels.into())))
    }
}
