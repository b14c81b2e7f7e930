//! The game in hand, when another copy of the program may want it.

use replay::Origin;

use super::{
    Event, NewGame, Session, Setup,
    autosave::{Leaving, Taken},
};

impl Session {
    /// Gives the name by which other copies will say where this copy's game is open.
    pub fn set_frontend(&mut self, name: &'static str) {
        self.autosave.set_frontend(name);
    }

    /// Lets other copies have the game in hand. Call this while no screen shows the game.
    pub fn let_go(&mut self) {
        let may_move = self.play.as_ref().is_some_and(|play| {
            play.is_worth_continuing() && !play.is_dealing() && play.log().origin != Origin::Race
        });
        if may_move {
            self.autosave.let_go();
        }
    }

    /// Takes the game in hand back for a screen. If another copy has played on meanwhile, the game
    /// is read again from its file.
    pub fn take_back(&mut self, setup: Setup<'_>) {
        let Err(Taken { id }) = self.autosave.take_back() else { return };
        self.forget_game();
        if let Err(refusal) = self.start(NewGame::Saved(id), Leaving::PutAside, setup) {
            self.events.push(Event::NotResumed(refusal));
        }
    }

    /// Keeps the unfinished games and the best times in step with what other copies have done.
    pub fn follow_folder(&mut self) {
        match self.autosave.follow_folder(self.now) {
            Ok(true) => self.events.push(Event::Changed),
            Ok(false) => {}
            Err(Taken { .. }) => self.forget_game(),
        }
    }

    fn forget_game(&mut self) {
        self.play = None;
        self.events.push(Event::GameTaken);
    }
}
