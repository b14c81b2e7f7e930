//! Puzzles by ear: which are solved, where one stands in its pack, and going on to the next.

use engine::State;
use levels::Level;
use session::{Continuation, NewGame, Play};

use super::{
    Answer, Conversation, narration::Narrator, objection::Reply, request::without_full_stop,
};
use crate::{context::Pack, words::say};

impl Conversation<'_> {
    /// Goes on to the next unsolved puzzle, whether or not the one in hand is solved.
    pub(super) fn next_puzzle(&mut self) -> Reply {
        self.context.levels.refresh();
        let puzzle = self.play().ok().and_then(|play| self.context.puzzle_of(play));
        let puzzle = puzzle.ok_or_else(|| say!(self.words(), "talk-no-next"))?;
        self.context.session.wait_for_wins();
        match self.context.next_puzzle(puzzle) {
            Some(next) if next == puzzle => Err(say!(self.words(), "talk-last-puzzle").into()),
            Some(next) => self.play_puzzle(next),
            None => Ok(Answer::information(vec![self.narrator().all_solved(puzzle)])),
        }
    }

    /// Returns the first unsolved puzzle of the pack called `name`, in any letter case.
    pub(super) fn start_of_pack(&mut self, name: &str) -> Option<usize> {
        let wanted = [name, without_full_stop(name)].map(str::to_lowercase);
        let is_named = |pack: &Pack| {
            [&pack.group, &pack.title].iter().any(|name| wanted.contains(&name.to_lowercase()))
        };
        let pack = self.context.packs().into_iter().find(is_named)?;
        self.context.session.wait_for_wins();
        Some(self.context.start_of(&pack))
    }

    /// Starts the puzzle at `index`, or goes on with its unfinished game.
    pub(super) fn play_puzzle(&mut self, index: usize) -> Reply {
        let level = self.context.level_list().levels[index].clone();
        match self.context.session.unfinished_of(level.rules()) {
            Some(Continuation::Current(_)) => self.introduce_game(Vec::new()),
            Some(Continuation::Saved(id)) => self.start(NewGame::Saved(id)),
            None => self.start(NewGame::Level(level)),
        }
    }
}

impl Narrator<'_> {
    /// Returns the remark that stands for a tick in the list of levels.
    pub(super) fn tick(&self, level: &Level) -> Option<String> {
        level.rules().puzzle()?;
        let index =
            self.context.level_list().levels.iter().position(|it| it.name() == level.name())?;
        self.context.is_solved(index).then(|| say!(self.words, "talk-solved"))
    }

    pub(super) fn tally(&self, pack: &Pack) -> String {
        let count = pack.puzzles.len();
        say!(
            self.words,
            "talk-pack",
            pack = pack.title.as_str(),
            solved = pack.solved,
            count = count
        )
    }

    /// Gives a listed puzzle's place in its pack, and its description.
    pub(super) fn about_puzzle(&self, play: &Play) -> Vec<String> {
        let Some(puzzle) = self.context.puzzle_of(play) else { return Vec::new() };
        let place = self.context.pack_of(puzzle).map(|pack| {
            let number = pack.place_of(puzzle) + 1;
            let count = pack.puzzles.len();
            say!(self.words, "talk-puzzle-place", pack = pack.title, number = number, count = count)
        });
        let description = self.words.description(&self.context.level_list().levels[puzzle]);
        place.into_iter().chain(description.map(String::from)).collect()
    }

    /// Says what there is to do after a puzzle has ended.
    pub(super) fn after_puzzle(&self, play: &Play) -> String {
        let words = self.words;
        let Some(puzzle) = self.context.puzzle_of(play).filter(|_| play.state() == State::Won)
        else {
            return say!(words, "talk-puzzle-retry");
        };
        if self.context.next_puzzle(puzzle).is_none() {
            return self.all_solved(puzzle);
        }
        let tally = self.context.pack_of(puzzle).map(|pack| self.tally(&pack));
        words.passage(tally.into_iter().chain([say!(words, "talk-puzzle-next")]))
    }

    fn all_solved(&self, puzzle: usize) -> String {
        let words = self.words;
        let is_in_a_pack = self.context.pack_of(puzzle).is_some();
        let done = say!(words, if is_in_a_pack { "pack-done" } else { "talk-no-puzzle-follows" });
        words.passage([done, say!(words, "talk-other-levels")])
    }
}
