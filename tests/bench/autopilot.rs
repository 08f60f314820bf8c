//! Plays seeded games, by default at length 1 with walls on, and reports steps and thinking time.

mod native;

use std::io::IsTerminal;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};

use native::{MoveTimes, mean, number, setup, timed};
use snake::{Autopilot, Game, Setup, Status};

const USAGE: &str = "usage: scripts/bench autopilot [--size COLSxROWS] [--with QUERY] [--games N] [--seed N] [--threads N]";

struct Options {
    setup: Setup,
    games: u64,
    seed: u64,
    threads: u64,
}

impl Options {
    fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self, String> {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        let mut options =
            Self { setup: setup("30x30", "length=1")?, games: 200, seed: 1, threads: cores };
        let mut with = String::new();
        while let Some(flag) = arguments.next() {
            let mut value = || arguments.next().ok_or(format!("{flag} needs a value"));
            match flag.as_str() {
                "--size" => options.setup = setup(&value()?, "length=1")?,
                "--with" => with = value()?,
                "--games" => options.games = number(&flag, &value()?, 1)?,
                "--seed" => options.seed = number(&flag, &value()?, 0)?,
                "--threads" => options.threads = number(&flag, &value()?, 1)?,
                _ => return Err(format!("unknown option `{flag}`")),
            }
        }
        let query = format!("{}&{with}", options.setup);
        options.setup = query.parse().map_err(|error| format!("--with: {error}"))?;
        Ok(options)
    }
}

/// What one game took.
struct Record {
    won: bool,
    /// Steps made while the snake covered each tenth of the board.
    steps_by_tenth: [u32; 10],
    move_ns: Vec<u32>,
}

fn play(setup: Setup, seed: u64) -> Record {
    let area = usize::from(setup.cols()) * usize::from(setup.rows());
    let mut game = Game::new(setup, seed);
    let mut autopilot = Autopilot::new(&game);
    let mut steps_by_tenth = [0; 10];
    let mut move_ns = Vec::new();
    // Even a fixed loop needs only half as many, so a game this long is stuck.
    while game.status() == Status::Playing && move_ns.len() < area * area {
        steps_by_tenth[game.snake().count() * 10 / area] += 1;
        let direction = timed(&mut move_ns, || autopilot.steer(&game));
        game.step(Some(direction));
    }
    Record { won: game.status() == Status::Won, steps_by_tenth, move_ns }
}

fn play_all(&Options { setup, games, seed, threads }: &Options) -> Vec<Record> {
    let started = AtomicU64::new(0);
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        for sender in vec![sender; threads.min(games) as usize] {
            let next_game = || Some(started.fetch_add(1, Ordering::Relaxed)).filter(|&n| n < games);
            scope.spawn(move || {
                std::iter::from_fn(next_game)
                    .try_for_each(|game| sender.send(play(setup, seed.wrapping_add(game))))
            });
        }
        let mut records = Vec::new();
        for record in receiver {
            records.push(record);
            if std::io::stderr().is_terminal() {
                let end = if records.len() as u64 == games { "\n" } else { "" };
                eprint!("\rplayed {} of {games}{end}", records.len());
            }
        }
        records
    })
}

fn report(records: &[Record]) -> String {
    let games = records.len();
    let won = records.iter().filter(|record| record.won).count();
    let steps = || records.iter().map(|record| record.move_ns.len() as f64);
    let mean_steps = mean(steps());
    let squares: f64 = steps().map(|steps| (steps - mean_steps).powi(2)).sum();
    let stddev = (squares / (games - 1).max(1) as f64).sqrt();
    let stderr = stddev / (games as f64).sqrt();
    let by_tenth: [u32; 10] = std::array::from_fn(|tenth| {
        mean(records.iter().map(|record| record.steps_by_tenth[tenth].into())).round() as u32
    });

    let times =
        MoveTimes::new(records.iter().flat_map(|record| &record.move_ns).copied().collect());
    let (mean_us, p99_us, max_us) =
        (times.mean_us(), times.percentile_us(99), times.percentile_us(100));
    format!(
        "{{\"games\": {games}, \"won\": {won}, \"mean_steps\": {mean_steps:.1}, \
         \"stddev_steps\": {stddev:.1}, \"stderr_steps\": {stderr:.1}, \
         \"mean_move_us\": {mean_us:.1}, \"p99_move_us\": {p99_us:.1}, \
         \"max_move_us\": {max_us:.1}, \"mean_steps_by_tenth\": {by_tenth:?}}}"
    )
}

fn main() -> ExitCode {
    match Options::parse(native::arguments()) {
        Ok(options) => {
            println!("{}", report(&play_all(&options)));
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("{message}\n{USAGE}");
            ExitCode::from(2)
        }
    }
}
