//! Which key gives which command.

use std::collections::BTreeMap;

use crate::Key;

macro_rules! commands {
    ($($command:ident $name:literal $keys:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Command { $($command),* }

        impl Command {
            /// Each command by its name in `settings.ron`, in the help screen's order.
            pub(crate) const NAMED: &[(&str, Self)] = &[$(($name, Self::$command)),*];

            fn default_keys(self) -> Vec<Key> {
                let names = match self { $(Self::$command => $keys),* };
                names.split(' ').filter_map(Key::named).collect()
            }
        }
    };
}

commands! {
    Up "up" "Up k",
    Down "down" "Down j",
    Left "left" "Left h",
    Right "right" "Right l",
    Open "open" "Space Enter",
    Flag "flag" "f",
    FlagMode "flag_mode" "m",
    Pause "pause" "p",
    New "new" "n",
    Deal "deal" "F2",
    Retry "retry" "r",
    Hint "hint" "e",
    Odds "odds" "o",
    PlayOn "play_on" "u",
    Review "review" "w",
    Replay "replay" "b",
    Copy "copy" "y",
    Ghost "ghost" "g",
    NextMistake "next_mistake" "x",
    Slower "slower" "[",
    Faster "faster" "]",
    ZoomIn "zoom_in" "+ =",
    ZoomOut "zoom_out" "-",
    Custom "custom" "c",
    Records "records" "t",
    Race "race" "v",
    Demo "solver" "a",
    Settings "settings" "s",
    Help "help" "? F1",
    Back "back" "Esc",
    Quit "quit" "q",
}

impl Command {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.iter().map(|&(_, command)| command)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The step across and down of a command that moves.
    pub(crate) fn direction(self) -> Option<(isize, isize)> {
        match self {
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            _ => None,
        }
    }
}

/// A key that two commands want.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    pub(crate) key: Key,
    pub(crate) wanted_by: Command,
    pub(crate) held_by: Command,
}

/// No key gives two commands.
///
/// A key that the player chose displaces the same key among the defaults. So a release can give a
/// new command any default, and nobody's settings stop loading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keymap {
    chosen: BTreeMap<Command, Vec<Key>>,
}

impl Keymap {
    /// The defaults, under the player's own choices.
    pub(crate) fn with_choices(choices: &[(Command, Vec<Key>)]) -> Result<Self, Conflict> {
        for (index, (wanted_by, keys)) in choices.iter().enumerate() {
            for (held_by, held) in &choices[..index] {
                if let Some(&key) = keys.iter().find(|key| held.contains(key)) {
                    return Err(Conflict { key, wanted_by: *wanted_by, held_by: *held_by });
                }
            }
        }
        Ok(Self { chosen: choices.iter().cloned().collect() })
    }

    /// Gives `command` this one key, unless another command has it.
    pub(crate) fn rebind(&mut self, command: Command, key: Key) -> Result<(), Conflict> {
        if let Some(held_by) = self.bound_to(key).filter(|&holder| holder != command) {
            return Err(Conflict { key, wanted_by: command, held_by });
        }
        if command.default_keys() == [key] {
            self.chosen.remove(&command);
        } else {
            self.chosen.insert(command, vec![key]);
        }
        Ok(())
    }

    /// Empty if the player has taken all of a command's default keys for others.
    pub(crate) fn keys(&self, command: Command) -> Vec<Key> {
        if let Some(keys) = self.chosen.get(&command) {
            return keys.clone();
        }
        let mut keys = command.default_keys();
        keys.retain(|&key| self.chosen_for(key).is_none());
        keys
    }

    fn chosen_for(&self, key: Key) -> Option<Command> {
        self.chosen.iter().find(|(_, keys)| keys.contains(&key)).map(|(&command, _)| command)
    }

    pub(crate) fn bound_to(&self, key: Key) -> Option<Command> {
        self.chosen_for(key).or_else(|| Command::all().find(|&one| self.keys(one).contains(&key)))
    }

    pub(crate) fn command(&self, key: Key) -> Option<Command> {
        self.bound_to(key).or_else(|| self.bound_to(key.plain()))
    }

    /// The player's own choices.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Command, &[Key])> {
        self.chosen.iter().map(|(&command, keys)| (command, keys.as_slice()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_default_keys_of_its_own() {
        let all: Vec<_> = Command::all().map(|command| (command, command.default_keys())).collect();
        assert!(all.iter().all(|(_, keys)| !keys.is_empty()));
        assert!(Keymap::with_choices(&all).is_ok());
    }

    #[test]
    fn a_chosen_key_displaces_any_default() {
        for rival in Command::all().filter(|&command| command != Command::Flag) {
            let (taken, left) =
                rival.default_keys().split_first().map(|(a, b)| (*a, b.to_vec())).unwrap();
            let keys = Keymap::with_choices(&[(Command::Flag, vec![taken])]).unwrap();
            assert_eq!(keys.command(taken), Some(Command::Flag));
            assert_eq!(keys.keys(rival), left);
            assert_eq!(keys.choices().count(), 1);
        }
    }

    #[test]
    fn caps_lock_full_width_and_cyrillic_keys_still_work() {
        let keys = Keymap::default();
        assert_eq!(keys.command(Key::Char('F')), Some(Command::Flag));
        assert_eq!(keys.command(Key::Char('？')), Some(Command::Help));
        assert_eq!(keys.command(Key::Char('а')), Some(Command::Flag));
    }
}
