//! The app of a phone that has come to a race, and the games that it takes away.

use std::rc::Rc;

use levels::Shelf;
use session::{
    Command,
    host::{GamesFile, PhoneFiles, PhoneRoom, VisitorHost},
};

use store::Bundle;

use crate::{
    app::App,
    profile::{Home, Profile},
};

impl App {
    /// Creates an app for a phone, which can do nothing but race in `room`. The `built_in` levels
    /// serve only to give levels their titles. `languages` are the phone's preferred ones, as a
    /// [`Host`](session::host::Host) lists them.
    pub fn visiting(
        room: PhoneRoom,
        files: PhoneFiles,
        built_in: &'static str,
        languages: Vec<String>,
    ) -> Result<Self, levels::Error> {
        let home = Home::at("phone");
        let code = room.code.clone();
        let shelf = Shelf::new(home.levels_file(), built_in);
        let host = Rc::new(VisitorHost::new(room, files, languages));
        let mut app = Self::new(Profile::on(host, home, None), shelf)?;
        app.context.is_visiting = true;
        app.screens.start_at_phone_join(code, &app.context);
        Ok(app)
    }

    /// Returns a file of the phone's games, if it has played any. When the games have to be packed
    /// again, the call waits for that.
    pub fn games_file(&mut self) -> Option<Rc<GamesFile>> {
        let context = &mut self.context;
        if context.phone_games.start_packing(&context.session) {
            let mut packing = context.pack_everything();
            packing.wait(&**context.host(), None);
            let has_games = |bundle: &Bundle| bundle.games + bundle.unfinished > 0;
            if let Some(bundle) = packing.take().filter(has_games) {
                let file = GamesFile { name: context.bundle_name(), text: bundle.text };
                context.phone_games.file = Some(Rc::new(file));
            }
        }
        context.phone_games.file.clone()
    }

    /// Takes the phone out of its race. The last board is then no secret, so [`App::games_file`]
    /// includes it.
    pub fn end_visit(&mut self) {
        // Leaving is never refused.
        _ = self.context.run(Command::LeaveRace);
        self.catch_up();
    }
}
