//! Ways to begin other than at the menu. These may wait, and so are for before a frontend runs.

use std::{io, sync::Arc};

use engine::Seed;
use race::RoomCode;
use session::{
    Command, Hosting, Launch, NewGame, Race, SeatKeyFile,
    daily::Day,
    host::{Network, PhoneServer},
    usual_name,
};

use super::App;

impl App {
    /// Deals this run's boards from `seed`, so that they can be dealt again.
    pub fn set_seed(&mut self, seed: Seed) {
        self.context.session.set_seed(seed);
    }

    /// Goes straight to a game or a replay.
    pub fn launch(&mut self, launch: Launch) {
        self.screens.launch(launch, &mut self.context);
        self.pass_on_events();
    }

    /// Goes straight to the daily board of `day`, or else of today. An error is a sentence in the
    /// player's language.
    pub fn play_daily(&mut self, day: Option<Day>) -> Result<(), String> {
        let day = day.unwrap_or_else(|| self.context.session.today());
        self.context.play_daily_now(day).map_err(|refusal| self.words().refusal(refusal))?;
        self.pass_on_events();
        Ok(())
    }

    /// Goes straight to the lessons and drills.
    pub fn learn(&mut self) {
        self.screens.learn(&mut self.context);
        self.dialogue.memory.starts_at_school = true;
    }

    /// Goes to Move games, which asks the frontend to keep a file of all that the player has.
    pub fn save_games(&mut self) {
        self.screens.save_games(&mut self.context);
        self.catch_up();
    }

    /// Brings back the latest unfinished game, paused, or says that there is none.
    pub fn resume(&mut self) -> Result<(), String> {
        self.run(Command::Start(NewGame::Resume))
    }

    /// Lets phones into each race that the player hosts from now on.
    pub fn serve_phones(&mut self, server: Arc<dyn PhoneServer>) {
        self.context.phones = Some(server);
    }

    /// Says how a phone joins the race that the player is hosting, or why none can.
    pub fn phone_invitation(&self) -> Option<String> {
        self.words().phone_invitation(self.context.session.race()?)
    }

    /// Opens a room, and returns the invitation for the other players. An error is a sentence in
    /// the player's language.
    pub fn host(&mut self, hosting: Hosting) -> Result<String, String> {
        let listen = hosting.listen.clone();
        let phones = self.context.phones.as_deref();
        let race = self
            .network()
            .and_then(|network| Race::host(&*network, phones, hosting))
            .map_err(|error| self.words().race_error(&listen, &error))?;
        let invitation = self.words().invitation(race.status());
        self.run(Command::EnterRace(Box::new(race)))?;
        Ok(invitation)
    }

    /// Waits to be let into a room. With no `name`, the last one is used, or else the login name.
    /// An error is a sentence in the player's language.
    pub fn join(
        &mut self,
        address: &str,
        room: RoomCode,
        name: Option<&str>,
    ) -> Result<(), String> {
        let host = self.context.host();
        let last_name = &self.context.profile.settings().last_join.name;
        let name = match name {
            Some(name) => name.to_owned(),
            None if last_name.is_empty() => usual_name(&**host),
            None => last_name.clone(),
        };
        let key_file = SeatKeyFile::new(host.storage(), self.context.profile.home().data());
        let race = self
            .network()
            .and_then(|network| Race::join(&*network, address, room, &name, &key_file))
            .map_err(|error| self.words().race_error(address, &error))?;
        self.run(Command::EnterRace(Box::new(race)))
    }

    /// Whether the menu is on show, where the app can be started afresh and interrupt nothing.
    pub fn is_at_menu(&self) -> bool {
        self.screens.is_at_menu()
    }

    /// Describes each problem that was met in reading the player's games.
    pub fn damage(&self) -> Vec<String> {
        self.context.damage()
    }

    fn network(&self) -> Result<Arc<dyn Network>, race::Error> {
        let unreachable = || race::Error::Unreachable(io::ErrorKind::NetworkUnreachable.into());
        self.context.host().network().ok_or_else(unreachable)
    }

    fn run(&mut self, command: Command) -> Result<(), String> {
        self.context.run(command).map_err(|refusal| self.words().refusal(refusal))?;
        self.pass_on_events();
        Ok(())
    }
}
