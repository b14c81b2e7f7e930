//! A change to the levels file that is under way.

use std::path::PathBuf;

use levels::{Level, Shelf, Source};

use crate::{frontend::view::Tone, host::Task, screens::shell::InputContext, words::say};

#[derive(Default)]
pub(super) struct Saving(Option<Job>);

struct Job {
    /// The key of the message that says it is done.
    done: &'static str,
    name: String,
    task: Task<Result<PathBuf, levels::Error>>,
}

impl Saving {
    pub(super) fn add(level: Level, cx: &InputContext<'_>) -> Self {
        Self::start("custom-saved", level, cx, Shelf::add)
    }

    pub(super) fn replace(old: Level, new: Level, cx: &InputContext<'_>) -> Self {
        Self::start("custom-changed", new, cx, move |shelf, new| shelf.replace(&old, new))
    }

    pub(super) fn remove(level: Level, cx: &InputContext<'_>) -> Self {
        Self::start("removal-done", level, cx, Shelf::remove)
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    /// Tells the player how it ended. If it has just worked, gives the level's name.
    pub(super) fn poll(&mut self, cx: &mut InputContext<'_>) -> Option<String> {
        let job = self.0.as_mut()?;
        let outcome = job.task.take();
        let Job { done, name, .. } = self.0.take_if(|job| !job.task.is_running())?;
        match outcome? {
            Ok(file) => {
                cx.context.levels.reload();
                let file = Source::File(file).to_string();
                cx.tell(Tone::Good, say!(cx.words(), done, name = name.as_str(), file = file));
                Some(name)
            }
            Err(error) => {
                cx.tell(Tone::Bad, cx.words().levels_error(&error));
                None
            }
        }
    }

    fn start(
        done: &'static str,
        level: Level,
        cx: &InputContext<'_>,
        change: impl FnOnce(&Shelf, &Level) -> Result<PathBuf, levels::Error> + Send + 'static,
    ) -> Self {
        let name = level.name().to_owned();
        let host = &**cx.context.host();
        let task = cx.context.levels.change(host, move |shelf| change(shelf, &level));
        Self(Some(Job { done, name, task }))
    }
}
