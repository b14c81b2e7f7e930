//! This frontend plays lovesweeper as lines on stdin and stdout, for screen readers, scripts and bots.
//!
//! ```
//! use lovesweeper_frontend_text::Lines;
//! use midend::{App, Home, Profile};
//!
//! # let folder = tempfile::tempdir()?;
//! let home = Home::at(folder.path());
//! // A shelf says where levels come from. This home has no levels file, so these are used.
//! let built_in = r#"[(name: "Tiny", width: 2, height: 1, mines: 1)]"#;
//! let shelf = levels::Shelf::new(home.levels_file(), built_in);
//! let chosen_language = None;
//! let mut app = App::new(Profile::load(home, chosen_language), shelf)?;
//!
//! let mut out = Vec::new();
//! Lines::Json.converse(&mut app, &b"level tiny\nopen 1,1\n"[..], &mut out)?;
//! assert!(out.ends_with(b"{\"state\":\"won\",\"mines_left\":0,\"rows\":[\"1F\"]}\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod json;
mod patience;
mod reader;

use std::{
    error::Error,
    io::{self, Read, Write},
    sync::mpsc::RecvTimeoutError,
    time::Instant,
};

use midend::{Answer, App, Frontend, Missing, Topic};
use patience::with_reassurance;
use reader::{LONGEST_LINE, Line};

/// The line-by-line frontend. Each variant is a form that its answers can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    /// Plain words, for a person to read or hear.
    Sentences,
    /// One JSON object to a line, for a program.
    Json,
}

impl Lines {
    /// Answers each line of `input` until it ends, or says to quit.
    pub fn converse(
        self,
        app: &mut App,
        input: impl Read + Send + 'static,
        mut out: impl Write,
    ) -> io::Result<()> {
        let lines = reader::spawn(input);
        if self == Self::Sentences {
            app.ask_before_ending_rounds();
        }
        let reassurance = app.words().command_line("still-working", &[]);
        let greeting = app.greet(Instant::now());
        self.reply(app, &Ok(greeting), &mut out)?;
        while !app.is_done() {
            // News, such as a race's, must be told even while nobody types.
            let until_next_tick = app.patience();
            match lines.recv_timeout(until_next_tick) {
                Ok(line) => {
                    let answer = match line? {
                        Line::Whole(line) => {
                            with_reassurance(&reassurance, || app.converse(&line, Instant::now()))
                        }
                        Line::TooLong => Err(too_long(app)),
                    };
                    self.reply(app, &answer, &mut out)?;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            self.write_news(app, &mut out)?;
        }
        // The last line may have cleared a race's board, and the winner is not yet known.
        app.await_verdict();
        self.write_news(app, &mut out)
    }

    fn write_news(self, app: &mut App, out: &mut impl Write) -> io::Result<()> {
        for bulletin in app.bulletins(Instant::now()) {
            match self {
                Self::Sentences => writeln!(out, "{}", bulletin.text)?,
                // Trouble is a warning for a person, so it stays out of the JSON.
                Self::Json if bulletin.topic == Topic::Trouble => {
                    _ = writeln!(io::stderr(), "{}", bulletin.text)
                }
                Self::Json => {
                    if let Some(line) = json::news(app, &bulletin)? {
                        writeln!(out, "{line}")?;
                    }
                }
            }
        }
        out.flush()
    }

    fn reply(
        self,
        app: &App,
        answer: &Result<Answer, String>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let text = match (self, answer) {
            (Self::Json, _) => json::reply(app, answer)?,
            (Self::Sentences, Ok(answer)) => answer.sentences.join("\n"),
            (Self::Sentences, Err(error)) => error.clone(),
        };
        writeln!(out, "{text}")?;
        out.flush()
    }
}

fn too_long(app: &App) -> String {
    let kibibytes = (LONGEST_LINE / 1024).to_string();
    app.words().command_line("line-too-long", &[("most", &kibibytes)])
}

impl Frontend for Lines {
    fn name(&self) -> &'static str {
        "text"
    }

    fn check(&self) -> Result<(), Missing> {
        Ok(())
    }

    fn run(&self, app: &mut App) -> Result<(), Box<dyn Error + Send + Sync>> {
        match self.converse(app, io::stdin(), io::stdout().lock()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            outcome => Ok(outcome?),
        }
    }
}
