//! A GTP engine in a child process.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

/// No honest engine says this much in a game, so reading stops there.
const MOST_BYTES: u64 = 1 << 20;

/// Why an engine gave no usable answer.
#[derive(Debug)]
pub enum Fault {
    Hung,
    Died,
    /// It answered with `?`, as it may to a command that is optional.
    Declined(String),
    Garbled(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hung => f.write_str("no answer in time"),
            Self::Died => f.write_str("the engine stopped"),
            Self::Declined(reason) => write!(f, "declined with {reason:?}"),
            Self::Garbled(line) => write!(f, "{line:?} is not a GTP response"),
        }
    }
}

pub struct Engine {
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
    patience: Duration,
}

impl Engine {
    pub fn start(command: &[String], patience: Duration) -> io::Result<Self> {
        let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = sync_channel(64);
        // A pipe cannot be read with a time limit, so a thread reads it.
        std::thread::spawn(move || {
            let mut lines =
                BufReader::new(output.take(MOST_BYTES)).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self { input: child.stdin.take(), child, lines, patience })
    }

    /// Sends a command and returns the text of the response.
    pub fn ask(&mut self, command: &str) -> Result<String, Fault> {
        let input = self.input.as_mut().ok_or(Fault::Died)?;
        input.write_all(format!("{command}\n").as_bytes()).map_err(|_| Fault::Died)?;
        let response = self.response();
        if response.as_ref().is_err_and(|fault| !matches!(fault, Fault::Declined(_))) {
            // A late answer would be taken for the next command's.
            self.input = None;
        }
        response
    }

    fn response(&self) -> Result<String, Fault> {
        let started = Instant::now();
        let mut response = String::new();
        loop {
            let left = self.patience.checked_sub(started.elapsed()).ok_or(Fault::Hung)?;
            let line = self.lines.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => Fault::Hung,
                RecvTimeoutError::Disconnected => Fault::Died,
            })?;
            match (response.is_empty(), line.is_empty()) {
                (true, true) => {}
                (true, false) if !line.starts_with(['=', '?']) => return Err(Fault::Garbled(line)),
                (_, false) => response += &(line + "\n"),
                (false, true) => break,
            }
        }
        let text = response[1..].trim().to_owned();
        if response.starts_with('=') { Ok(text) } else { Err(Fault::Declined(text)) }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Either fails only if the engine has already gone.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
