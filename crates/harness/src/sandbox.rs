//! Running the program in a folder of its own.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::eventually;

/// An empty folder to run the program in, with a home of its own and a bare environment.
pub struct Sandbox {
    program: PathBuf,
    /// The program that runs this one, such as `wine`, if the system cannot run it directly.
    launcher: Option<String>,
    folder: TempDir,
    variables: Vec<(String, String)>,
}

/// How a program ended, and all that it printed.
#[derive(Debug)]
pub struct Outcome {
    /// The exit status, or `None` if a signal ended it.
    pub code: Option<i32>,
    /// The program's stdout, with anything that is not UTF-8 replaced.
    pub out: String,
    /// The program's stderr, with anything that is not UTF-8 replaced.
    pub err: String,
}

impl Outcome {
    /// Returns the program's stdout. Panics unless the status is 0.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    /// Returns each line of the program's stdout as JSON. Panics unless the status is 0.
    #[track_caller]
    pub fn json(self) -> Vec<Value> {
        self.success().lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Panics unless the status is `code`, and stderr has `complaint` in it.
    #[track_caller]
    pub fn fails_with(&self, code: i32, complaint: &str) {
        assert!(
            self.code == Some(code) && self.err.contains(complaint),
            "wanted {complaint:?}: {self:?}"
        );
    }
}

impl Sandbox {
    /// Makes the folder, which is removed when this is dropped. Only `PATH` is inherited, and
    /// the program finds no display and no clipboard.
    pub fn new(program: impl Into<PathBuf>) -> Self {
        let sandbox = Self {
            program: program.into(),
            launcher: None,
            folder: TempDir::new().unwrap(),
            variables: Vec::new(),
        };
        let home = sandbox.path("home").display().to_string();
        let inherited = |name| std::env::var(name).unwrap_or_default();
        let sandbox = sandbox
            .with("LOVESWEEPER_HOME", &home)
            .with("LANG", "C.UTF-8")
            .with("TERM", "xterm-256color")
            .with("PATH", &inherited("PATH"));
        if cfg!(target_os = "macos") {
            // A Mac always has a display and a clipboard, but the game uses neither over ssh.
            sandbox.with("SSH_CONNECTION", "a test")
        } else if cfg!(windows) {
            // Windows finds some of its own libraries by this.
            sandbox.with("SystemRoot", &inherited("SystemRoot"))
        } else {
            sandbox
        }
    }

    /// Sets an environment variable.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Runs the program through another, such as `wine`.
    pub fn through(self, launcher: &str) -> Self {
        Self { launcher: Some(launcher.into()), ..self }
    }

    /// Has the program write its debug log, for [`Sandbox::expect_logged`].
    pub fn logging(self) -> Self {
        let path = self.path("log.txt").display().to_string();
        self.with("LOVESWEEPER_LOG", &path)
    }

    /// Waits until the debug log has `text` in it at least so many `times`.
    #[track_caller]
    pub fn expect_logged(&self, text: &str, times: usize) {
        let log = || fs::read_to_string(self.path("log.txt")).unwrap_or_default();
        let seen = eventually(|| (log().matches(text).count() >= times).then_some(()));
        assert!(seen.is_some(), "never saw {text:?} {times} times in:\n{}", log());
    }

    /// Returns the program's own path, even if it runs through a launcher.
    pub fn program(&self) -> &Path {
        &self.program
    }

    /// Returns the path of `name` inside the folder, whether or not it exists.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Makes or replaces a file in the folder, with any folders that lead to it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Returns the text of a file in the folder. Panics if the file is missing, or not UTF-8.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns a command that runs the program, with `arguments` split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.other(self.launcher.as_ref().map_or(&*self.program, Path::new));
        if self.launcher.is_some() {
            command.arg(&self.program);
        }
        command.args(shlex::split(arguments).unwrap());
        command
    }

    /// Returns a command that runs another program in the same folder and environment.
    pub fn other(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder.path()).env_clear().envs(self.variables.iter().cloned());
        command
    }

    /// Returns a command that runs a shell `script` in which `$0` is the program.
    pub fn script(&self, script: &str) -> Command {
        let mut command = self.other("sh");
        command.args(["-c", script]).arg(&self.program);
        command
    }

    /// Runs the program to its end, with nothing on its stdin.
    pub fn run(&self, arguments: &str) -> Outcome {
        self.feed(arguments, "")
    }

    /// Runs the program to its end, with `input` on its stdin.
    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        Self::finish(self.command(arguments), input)
    }

    /// Runs any command to its end, with `input` on its stdin.
    pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Outcome {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Outcome { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }
}
