use std::{
    io::{BufRead, BufReader, Write},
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

impl Talk {
    /// Runs `command` with pipes for its stdin and stdout. Its stderr is left alone.
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (out, (sender, lines)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            out.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Its process ID, for [`signal`](crate::signal).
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

    /// The next object that has `field`.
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

    /// Kills it without warning, and returns the lines that it had sent and nobody had read.
    pub fn kill(mut self) -> Vec<String> {
        self.child.kill().unwrap();
        self.lines.iter().collect()
    }

    /// Ends its input, and waits for it to exit well.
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
