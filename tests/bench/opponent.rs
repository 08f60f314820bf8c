//! Someone else's bot, as a program that answers one line with another. `docs/versus.md` has the protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use snake::{Cell, Direction, Game};

/// More than this cannot be an answer, so no more is read.
const LONGEST_ANSWER: u64 = 200;

pub struct Opponent {
    process: Child,
    questions: Sender<String>,
    answers: Receiver<String>,
    patience: Duration,
}

impl Opponent {
    pub fn start(command: &str, patience: Duration) -> Result<Self, String> {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process =
            shell.spawn().map_err(|error| format!("cannot start the opponent: {error}"))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (mut input, output) = pipes.ok_or("the opponent has no pipes")?;

        // Each pipe has a thread, so that a bot which stops reading or writing cannot hang the bench.
        let (questions, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| input.write_all(line.as_bytes()))
        });
        let (read, answers) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            let lines = std::iter::from_fn(|| {
                let mut line = Vec::new();
                let length =
                    output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line).ok()?;
                (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
            });
            lines.into_iter().try_for_each(|line| read.send(line))
        });
        Ok(Self { process, questions, answers, patience })
    }

    pub fn steer(&self, game: &Game, snake: usize) -> Result<Direction, String> {
        // If it has closed its input, the lack of an answer will say so.
        let _ = self.questions.send(question(game, snake) + "\n");
        let answer = self.answers.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => format!(
                "the opponent gave no answer in {} s; it must end each answer with a newline, and flush it",
                self.patience.as_secs_f64()
            ),
            RecvTimeoutError::Disconnected => "the opponent exited without answering".to_owned(),
        })?;
        match answer.trim().to_ascii_lowercase().as_str() {
            "up" => Ok(Direction::Up),
            "down" => Ok(Direction::Down),
            "left" => Ok(Direction::Left),
            "right" => Ok(Direction::Right),
            _ => Err(format!(
                "the opponent answered {:?}, and not up, down, left or right",
                answer.trim()
            )),
        }
    }
}

impl Drop for Opponent {
    fn drop(&mut self) {
        // Closing its input asks it to finish. Then it is stopped, with all that it has started.
        self.questions = mpsc::channel().0;
        let _ = self.answers.recv_timeout(Duration::from_secs(1));
        let stop = format!("kill -9 -{} 2>/dev/null", self.process.id());
        let _ = Command::new("sh").args(["-c", &stop]).status();
        let _ = self.process.wait();
    }
}

fn question(game: &Game, you: usize) -> String {
    let point = |Cell { x, y }| json!([x, y]);
    let snakes: Value = game.snakes().map(|cells| cells.map(point).collect::<Value>()).collect();
    let foods: Value = game.foods().map(point).collect();
    let (cols, rows, step) = (game.setup().cols(), game.setup().rows(), game.steps());
    format!(
        r#"{{"cols":{cols},"rows":{rows},"step":{step},"you":{you},"snakes":{snakes},"foods":{foods}}}"#
    )
}
