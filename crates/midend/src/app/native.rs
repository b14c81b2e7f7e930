//! The constructors that take the machine's own host for granted.

use std::rc::Rc;

use levels::{Level, Shelf};

use super::App;
use crate::{
    host::{NativeHost, PhoneRoom, VisitorHost, usual_folders},
    profile::{Home, Profile},
    session::Hosting,
    words::{Language, Words},
};

impl App {
    /// One for a phone, which can do nothing but race in `room`. Its files are in memory, and it
    /// has the `built_in` levels only for their names. `languages` are as a [`Host`] gives them.
    ///
    /// [`Host`]: crate::host::Host
    pub fn visiting(
        room: PhoneRoom,
        built_in: &'static str,
        languages: Vec<String>,
    ) -> Result<Self, levels::Error> {
        let (home, code) = (Home::at("phone"), room.code.clone());
        let shelf = Shelf::new(home.levels_file(), built_in);
        let host = Rc::new(VisitorHost::new(room, languages));
        let mut app = Self::new(Profile::on(host, home, None), shelf)?;
        app.context.is_visiting = true;
        app.screens.start_at_doorstep(code);
        Ok(app)
    }
}

impl Home {
    /// The folder that `LOVESWEEPER_HOME` names, or else the platform's usual ones.
    pub fn find() -> Self {
        let (config, data) = usual_folders();
        Self::split(config, data)
    }
}

impl Profile {
    /// Reads the settings. If they are broken, the defaults stand in: see [`Profile::complaint`].
    /// A `language` overrides theirs.
    pub fn load(home: Home, language: Option<Language>) -> Self {
        Self::on(Rc::new(NativeHost::default()), home, language)
    }
}

impl Words {
    /// Its dates are in the machine's time zone.
    pub fn new(language: Language) -> Self {
        Self::on(Rc::new(NativeHost::default()), language)
    }
}

impl Hosting {
    /// The usual way: under the login name, at every address, with a random room code.
    pub fn new(level: Level) -> Self {
        Self::on(&NativeHost::default(), level)
    }
}
