//! Tours of the screens, which the snapshots, the monkeys and the contact sheets all follow.

mod stops;

use std::{
    fs,
    ops::ControlFlow::{self, Break, Continue},
    path::Path,
    rc::Rc,
};

use midend::{
    Abilities, App, Language,
    host::{Host, MemoryHost},
    view::View,
};
pub use stops::{PAGE_TOUR, TOURS};

use crate::{HOME, Player, Setup};

/// A function that is called with the title of each stop. It can end the tour there.
pub type Onlooker<'a> = dyn FnMut(&str, &Player) -> ControlFlow<()> + 'a;

/// A visit to some screens, with the shipped levels.
pub struct Tour {
    /// What the tour's snapshots and pictures are called.
    pub name: &'static str,
    /// Makes the machine that the tour starts on.
    pub machine: fn() -> MemoryHost,
    /// Plays, and calls the onlooker at each stop.
    pub visit: fn(&mut Player, &mut Onlooker<'_>) -> ControlFlow<()>,
}

impl Tour {
    /// Takes the whole tour, and calls `look` with the title and the view of each stop.
    pub fn take(
        &self,
        language: Language,
        abilities: Abilities,
        mut look: impl FnMut(&str, View<'_>),
    ) {
        self.follow(language, abilities, |title, app| look(title, app.view()));
    }

    /// Takes the whole tour, and calls `look` with the title of each stop and the app as it is there.
    pub fn follow(
        &self,
        language: Language,
        abilities: Abilities,
        mut look: impl FnMut(&str, &App),
    ) {
        let mut player = self.player(language);
        player.app.set_abilities(abilities);
        _ = (self.visit)(&mut player, &mut |title, player| {
            look(title, &player.app);
            Continue(())
        });
    }

    /// Returns a player who has taken the tour as far as the stop with this number, counting from
    /// 0. Returns `None` if the tour has no such stop.
    pub fn player_at(&self, stop: usize, language: Language) -> Option<Player> {
        let mut player = self.player(language);
        let mut stops_passed = 0;
        let ending = (self.visit)(&mut player, &mut |_, _| {
            stops_passed += 1;
            if stops_passed > stop { Break(()) } else { Continue(()) }
        });
        ending.is_break().then_some(player)
    }

    fn player(&self, language: Language) -> Player {
        Player::new(Rc::new((self.machine)()), Setup::shipped(language))
    }
}

/// Makes a machine with no files.
pub fn new_machine() -> MemoryHost {
    MemoryHost::default()
}

/// Makes a machine with the games, levels and settings that a player of the first release left.
pub fn released_machine() -> MemoryHost {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/release-0.1.0/home");
    let host = MemoryHost::default();
    copy_from_disk(fixture.as_ref(), &host, HOME.as_ref());
    host
}

fn copy_from_disk(from: &Path, host: &MemoryHost, to: &Path) {
    if from.is_file() {
        host.storage().replace(to, &fs::read(from).unwrap()).unwrap();
        return;
    }
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy_from_disk(&entry.path(), host, &to.join(entry.file_name()));
    }
}
