//! Plays one round a seed between a rival and another, or someone else's bot, and reports who won.

mod native;
mod opponent;

use std::process::ExitCode;
use std::time::Duration;

use native::{MoveTimes, number, setup, skill, timed};
use opponent::Opponent;
use snake::{Game, Rival, RoundResult, Setup, Skill};

const USAGE: &str = "usage: scripts/bench rivals [--size COLSxROWS] [--with QUERY] [--games N] [--seed N] [--skill SKILL] [--against SKILL | --opponent COMMAND]";
/// Two people's snakes, so that a round goes on whichever dies.
const RULES: &str = "humans=2";
/// Long enough for a bot to start up.
const PATIENCE: Duration = Duration::from_secs(10);

struct Options {
    setup: Setup,
    games: u64,
    seed: u64,
    skill: Skill,
    against: Option<Skill>,
    command: Option<String>,
}

impl Options {
    fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut options = Self {
            setup: setup("11x11", RULES)?,
            games: 100,
            seed: 1,
            skill: Skill::Expert,
            against: None,
            command: None,
        };
        let mut with = String::new();
        while let Some(flag) = arguments.next() {
            let mut value = || arguments.next().ok_or(format!("{flag} needs a value"));
            match flag.as_str() {
                "--size" => options.setup = setup(&value()?, RULES)?,
                "--with" => with = value()?,
                "--games" => options.games = number(&flag, &value()?, 1)?,
                "--seed" => options.seed = number(&flag, &value()?, 0)?,
                "--skill" => options.skill = skill(&flag, &value()?)?,
                "--against" => options.against = Some(skill(&flag, &value()?)?),
                "--opponent" => options.command = Some(value()?),
                _ => return Err(format!("unknown option `{flag}`")),
            }
        }
        if options.against.is_some() && options.command.is_some() {
            return Err("give --against or --opponent, and not both".into());
        }
        let query = format!("{}&{with}&{RULES}&rivals=0", options.setup);
        options.setup = query.parse().map_err(|error| format!("--with: {error}"))?;
        Ok(options)
    }
}

fn play_all(options: &Options) -> Result<String, String> {
    let bot = options.command.as_ref().map(|it| Opponent::start(it, PATIENCE)).transpose()?;
    let [mut won, mut lost, mut drawn] = [0; 3];
    let mut move_ns = Vec::new();
    for round in 0..options.games {
        let seed = options.seed.wrapping_add(round);
        let mut game = Game::new(options.setup, seed);
        let ours = Rival::new(&game, options.skill);
        let theirs = Rival::new(&game, options.against.unwrap_or(Skill::Hard));
        let (our_seat, their_seat) = if round % 2 == 0 { (0, 1) } else { (1, 0) };
        while game.round_result().is_none() {
            let mut turns = [None; 2];
            turns[our_seat] = Some(timed(&mut move_ns, || ours.steer(&game, our_seat)));
            turns[their_seat] = Some(match &bot {
                Some(bot) => bot
                    .steer(&game, their_seat)
                    .map_err(|error| format!("seed {seed}, step {}: {error}", game.steps()))?,
                None => theirs.steer(&game, their_seat),
            });
            game.step_all(&turns);
        }
        match game.round_result() {
            Some(RoundResult::Winner(seat)) if seat == our_seat => won += 1,
            Some(RoundResult::Winner(_)) => lost += 1,
            _ => drawn += 1,
        }
    }
    let (games, mean_steps) = (options.games, move_ns.len() as f64 / options.games as f64);
    let times = MoveTimes::new(move_ns);
    let (mean_us, p99_us) = (times.mean_us(), times.percentile_us(99));
    Ok(format!(
        "{{\"games\": {games}, \"won\": {won}, \"lost\": {lost}, \"drawn\": {drawn}, \
         \"mean_steps\": {mean_steps:.1}, \"mean_move_us\": {mean_us:.1}, \"p99_move_us\": {p99_us:.1}}}"
    ))
}

fn main() -> ExitCode {
    match Options::parse(native::arguments()).map(|options| play_all(&options)) {
        Ok(Ok(report)) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Ok(Err(message)) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
        Err(message) => {
            eprintln!("{message}\n{USAGE}");
            ExitCode::from(2)
        }
    }
}
