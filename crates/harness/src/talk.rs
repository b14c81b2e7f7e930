//! Talking to the text frontend through pipes.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
};

use serde_json::Value;

use crate::PATIENCE;

/// A running program that reads lines and answers in lines. It is killed when dropped.
pub struct Talk {
    child: Child,
    lines: Receiver<String>,
}

/// Reads lines on a thread, so that a test can give up waiting for the next one.
pub(crate) fn lines_of(pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(pipe).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    lines
}

impl Talk {
    /// Runs `command` with pipes for its stdin and stdout. Its stderr is left alone.
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = lines_of(child.stdout.take().unwrap());
        Self { child, lines }
    }

    /// Returns the program's process ID, for [`signal`](crate::signal).
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends `line` and a line break, without waiting for an answer.
    pub fn say(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Waits for the next line. Panics if none comes, or if it is not JSON.
    #[track_caller]
    pub fn hear(&mut self) -> Value {
        let line = self.lines.recv_timeout(PATIENCE).expect("another line");
        serde_json::from_str(&line).expect(&line)
    }

    /// Waits for the next object that has `field`.
    #[track_caller]
    pub fn hear_of(&mut self, field: &str) -> Value {
        loop {
            let object = self.hear();
            if object.get(field).is_some() {
                return object;
            }
        }
    }

    /// Says `line`, and hears the next unread line, whether or not that answers it.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> Value {
        self.say(line);
        self.hear()
    }

    /// Kills the program without warning, and returns the lines that it had sent and nobody had read.
    pub fn kill(mut self) -> Vec<String> {
        self.child.kill().unwrap();
        self.lines.iter().collect()
    }

    /// Ends the program's input, and waits for it to exit. Panics unless the status is 0.
    pub fn finish(mut self) {
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
