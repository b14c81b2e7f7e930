//! The app of a phone that has come to a race, and the games that it takes away.

use std::rc::Rc;

use levels::Shelf;
use session::{
    Command,
    host::{GamesFile, PhoneFiles, PhoneRoom, VisitorHost},
};

use crate::{
    app::App,
    profile::{Home, Profile},
};

impl App {
    /// An app for a phone, which can do nothing but race in `room`. It has the `built_in` levels only
    /// for their names. `languages` are as a [`Host`] gives them.
    ///
    /// [`Host`]: session::host::Host
    pub fn visiting(
        room: PhoneRoom,
        files: PhoneFiles,
        built_in: &'static str,
        languages: Vec<String>,
    ) -> Result<Self, levels::Error> {
        let (home, code) = (Home::at("phone"), room.code.clone());
        let shelf = Shelf::new(home.levels_file(), built_in);
        let host = Rc::new(VisitorHost::new(room, files, languages));
        let mut app = Self::new(Profile::on(host, home, None), shelf)?;
        app.context.is_visiting = true;
        app.screens.start_at_phone_join(code, &app.context);
        Ok(app)
    }

    /// The phone's games, if it has played any. This is the same file until there is a reason to
    /// pack them again, and then the call waits for that.
    pub fn games_file(&mut self) -> Option<Rc<GamesFile>> {
        let context = &mut self.context;
        if context.phone_games.start_packing(&context.session) {
            let mut packing = context.pack_everything();
            packing.wait(&**context.host(), None);
            if let Some(bundle) = packing.take().filter(|it| it.games + it.unfinished > 0) {
                let file = GamesFile { name: context.bundle_name(), text: bundle.text };
                context.phone_games.file = Some(Rc::new(file));
            }
        }
        context.phone_games.file.clone()
    }

    /// Takes the phone out of its race. Its board is then no secret, and so is in its file too.
    pub fn end_visit(&mut self) {
        // Leaving is never refused.
        _ = self.context.run(Command::LeaveRace);
        self.catch_up();
    }
}
