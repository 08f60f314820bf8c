//! The words for the library's errors.

use std::error::Error;
use std::fmt;

use super::Text;
use crate::engine::{Maze, Param, SetupError};
use crate::link::LinkError;
use crate::play::Notice;
use crate::profile::{Language, MAX_FILE_BYTES, MAX_RECORDS, ReadError, StorageError};
use crate::replay::{CodeError, MAX_CODE_LENGTH, MAX_STEPS};

impl Language {
    pub fn notice(self, notice: Notice) -> String {
        match notice {
            Notice::Link(error) => self.link_error(error),
            Notice::File(error) => self.fill(Text::NothingChanged, &[&self.read_error(error)]),
            Notice::Storage(StorageError::Unavailable) => self.say(Text::StorageUnavailable).into(),
            Notice::Storage(StorageError::Unreadable) => self.say(Text::StorageUnreadable).into(),
            Notice::Storage(StorageError::Newer) => self.say(Text::StorageNewer).into(),
        }
    }

    fn link_error(self, error: LinkError) -> String {
        let (name, allowed) = match error {
            LinkError::Setup(error) => return self.setup_error(error),
            LinkError::Replay(error) => return self.code_error(error),
            LinkError::Seed => ("seed", self.fill(Text::AllowedRange, &[&0, &u64::MAX])),
            LinkError::Daily => ("daily", self.say(Text::AllowedDaily).into()),
            LinkError::Player => ("player", self.fill(Text::AllowedOneOf, &[&"human, autopilot"])),
        };
        self.fill(Text::MustBe, &[&name, &allowed])
    }

    fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::BadValue(param) => {
                self.fill(Text::MustBe, &[&param.name(), &self.allowed(param)])
            }
            SetupError::TopLevelTooLow { level } => self.fill(Text::TopLevelTooLow, &[&level]),
            SetupError::TooLong { longest } => self.fill(Text::TooLong, &[&longest]),
            SetupError::MazeNeedsRoom(maze) => {
                self.fill(Text::MazeNeedsRoom, &[&maze.name(), &maze.min_side()])
            }
            SetupError::PortalsNeedRoom => self.say(Text::PortalsNeedRoom).into(),
        }
    }

    fn allowed(self, param: Param) -> String {
        match param {
            Param::Size => self.say(Text::AllowedSize).into(),
            Param::Speed => self.say(Text::AllowedSpeed).into(),
            Param::PerLevel => self.say(Text::AllowedPerLevel).into(),
            Param::Length => self.say(Text::AllowedLength).into(),
            Param::Level | Param::MaxLevel => self.fill(Text::AllowedRange, &[&1, &10]),
            Param::Foods => self.fill(Text::AllowedRange, &[&1, &9]),
            Param::Start => self.fill(Text::AllowedOneOf, &[&"fixed, random"]),
            Param::Maze => {
                self.fill(Text::AllowedOneOf, &[&Maze::WORDS.map(|(word, _)| word).join(", ")])
            }
            Param::Walls | Param::Bonus | Param::Portals | Param::Rocks | Param::Peaceful => {
                self.say(Text::AllowedSwitch).into()
            }
        }
    }

    fn code_error(self, error: CodeError) -> String {
        match error {
            CodeError::CutShort => self.say(Text::CodeCutShort).into(),
            CodeError::Altered => self.say(Text::CodeAltered).into(),
            CodeError::Newer => self.say(Text::CodeNewer).into(),
            CodeError::TooLong => self.fill(Text::CodeTooLong, &[&MAX_CODE_LENGTH, &MAX_STEPS]),
        }
    }

    fn read_error(self, error: ReadError) -> String {
        let (text, number) = match error {
            ReadError::Inaccessible => (Text::FileUnreadable, 0),
            ReadError::TooLarge => (Text::FileTooLarge, MAX_FILE_BYTES / 1_000_000),
            ReadError::Empty => (Text::FileEmpty, 0),
            ReadError::NotJson => (Text::FileNotJson, 0),
            ReadError::Foreign => (Text::FileForeign, 0),
            ReadError::Newer => (Text::FileNewer, 0),
            ReadError::Incomplete => (Text::FileIncomplete, 0),
            ReadError::TooManyEntries => (Text::FileTooMany, MAX_RECORDS),
            ReadError::BadSetup(entry) => (Text::FileBadSetup, entry),
            ReadError::BadReplay(entry) => (Text::FileBadReplay, entry),
        };
        self.fill(text, &[&number])
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::English.setup_error(*self))
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::English.code_error(*self))
    }
}

impl Error for SetupError {}

impl Error for CodeError {}
