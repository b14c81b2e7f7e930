//! The methods of [`App`] for a frontend that exchanges lines of text and draws no views.

use engine::{Position, State};
use web_time::Instant;

use super::App;
use crate::dialogue::{Answer, Bulletin, Conversation};

impl App {
    /// Returns what the player sees of the game: its state, the mines minus the flags, and the
    /// board. That is the board of a lesson or a drill if one is under way, or else of the game in
    /// hand, or else of the replay that is being watched.
    pub fn board(&self) -> Option<(State, i64, &Position)> {
        if let Some(exercise) = self.dialogue.memory.exercise() {
            let state = if exercise.is_solved() { State::Won } else { State::Playing };
            return Some((state, exercise.mines_left(), exercise.position()));
        }
        if let Some(play) = self.context.session.play() {
            return Some((play.state(), play.game().mines_left(), play.full_position()));
        }
        let game = self.screens.replay()?.game();
        Some((game.state(), game.mines_left(), game.position()))
    }

    /// Returns the lives that are left on the [board](App::board), if its game began with several.
    pub fn lives_left(&self) -> Option<usize> {
        if self.dialogue.memory.exercise().is_some() {
            return None;
        }
        let game = match self.context.session.play() {
            Some(play) => play.game(),
            None => self.screens.replay()?.game(),
        };
        game.rules().lives().are_several().then(|| game.lives_left())
    }

    /// Whether the game in hand is paused, and no lesson or drill is shown in its place.
    pub fn is_paused(&self) -> bool {
        self.dialogue.memory.exercise().is_none()
            && self.context.session.play().is_some_and(|play| play.is_paused())
    }

    /// Begins the dialogue, and returns what to say before the first line.
    pub fn greet(&mut self, now: Instant) -> Answer {
        // From here on, events are collected for `bulletins`.
        self.dialogue.start_listening();
        // This unpauses a resumed game. The clocks then move up to `now`, and the game is saved
        // before anything is said of it.
        self.conversation().begin();
        self.advance(now);
        self.context.session.save();
        self.pass_on_events();
        self.conversation().greeting()
    }

    /// Requires a command that would end somebody's round to be typed twice. That suits a person,
    /// but not a script.
    pub fn ask_before_ending_rounds(&mut self) {
        self.dialogue.memory.asks_first = true;
    }

    /// Carries out one line, or says why it cannot be used and changes nothing.
    pub fn converse(&mut self, line: &str, now: Instant) -> Result<Answer, String> {
        self.advance(now);
        let answer = self.conversation().answer(line);
        // This takes in what jobs have done, and saves any move before the player hears of it.
        self.catch_up();
        answer
    }

    /// Lets time pass, and returns what has happened since the last call or the greeting.
    pub fn bulletins(&mut self, now: Instant) -> Vec<Bulletin> {
        self.tick(now);
        self.dialogue.take_bulletins()
    }

    /// If this player has just cleared a race's board, waits a moment to hear who won.
    pub fn await_verdict(&mut self) {
        let (session, new_game_setup) = self.context.session_with_setup();
        session.wait_for_verdict(new_game_setup);
        self.pass_on_events();
    }

    fn conversation(&mut self) -> Conversation<'_> {
        Conversation::new(&mut self.context, self.screens.replay_mut(), &mut self.dialogue.memory)
    }
}
