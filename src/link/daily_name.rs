//! What a daily is called, and what is special about it. All of it follows from the date.

use time::{Date, Month};

use super::daily;
use crate::engine::twists::{Mode, TwistSet, bonus, foods, maze, portals, rocks};
use crate::engine::{Params, Speed};
use crate::text::{Joint, Message, Text, phrase};

/// Earlier dates can be played too, but have none.
fn number(date: Date) -> Option<u32> {
    let first = Date::from_calendar_date(2026, Month::December, 25).ok()?;
    u32::try_from(date.to_julian_day() - first.to_julian_day()).ok().map(|days| days + 1)
}

/// Such as `Daily #76`.
pub fn title(date: Date) -> Message {
    phrase::daily_of(number(date).map_or_else(|| date.to_string(), |number| format!("#{number}")))
}

/// Such as `Rocky Windmill`: its ground, and the rarest of its other rules.
pub fn name(date: Date) -> Message {
    let params = daily::params(date);
    let place = match (maze_of(&params), params.size.cols) {
        (Some(maze), _) => maze.name,
        (None, ..16) => Text::DailyGarden,
        (None, 16..18) => Text::DailyOrchard,
        (None, 18..20) => Text::DailyField,
        (None, 20..) => Text::DailyPrairie,
    };
    let flavour = match params.twists {
        twists if twists.has(&rocks::TWIST) => phrase::daily_with_rocks,
        twists if twists.has(&portals::TWIST) => phrase::daily_with_portals,
        _ if !params.walls => phrase::daily_without_walls,
        twists if twists.has(&foods::TWIST) => phrase::daily_with_foods,
        twists if twists.has(&bonus::TWIST) => phrase::daily_with_bonus,
        _ if params.speed == Speed::Levels => phrase::daily_with_levels,
        _ if params.speed == Speed::NORMAL => phrase::daily_at_speed,
        _ => phrase::daily_at_ease,
    };
    flavour(place)
}

pub fn describe(date: Date) -> Message {
    Joint::DOT.join([title(date), name(date)])
}

/// A sentence for each way in which it is not plain Snake.
pub fn rules(date: Date) -> Vec<Message> {
    let params = daily::params(date);
    let Params { twists, walls, speed, .. } = params;
    let switched = [
        (!walls, Text::DailyNoWallsRule),
        (twists.has(&portals::TWIST), Text::DailyPortalsRule),
        (twists.has(&rocks::TWIST), Text::DailyRocksRule),
        (twists.has(&bonus::TWIST), Text::BonusLine),
        (speed == Speed::Levels, Text::DailyLevelsRule),
    ];
    let texts = switched.into_iter().filter_map(|(is_on, text)| is_on.then_some(text));
    let texts = maze_of(&params).map(|maze| maze.line).into_iter().chain(texts);
    let foods = twists.has(&foods::TWIST).then(|| phrase::foods_at_once(twists.get(&foods::TWIST)));
    texts.map(Message::from).chain(foods).collect()
}

fn maze_of(params: &Params) -> Option<&'static Mode> {
    let maze = TwistSet::NONE.with(&maze::TWIST, params.twists.get(&maze::TWIST));
    maze::TWIST.modes.iter().find(|mode| mode.params().twists == maze)
}
