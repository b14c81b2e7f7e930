//! Constructors that use the machine's own host. WebAssembly has none of these.

mod visiting;

use std::rc::Rc;

use session::host::{NativeHost, usual_folders};

use crate::{
    profile::{Home, Profile},
    words::Language,
};

impl Home {
    /// Finds the folder that `LOVESWEEPER_HOME` names, or else the platform's usual ones.
    pub fn find() -> Self {
        let (config, data) = usual_folders();
        Self::split(config, data)
    }
}

impl Profile {
    /// Reads the settings. If they are broken, the defaults stand in: see [`Profile::complaint`]. A
    /// given `language` overrides the one in the settings.
    pub fn load(home: Home, language: Option<Language>) -> Self {
        Self::on(Rc::new(NativeHost::default()), home, language)
    }
}
