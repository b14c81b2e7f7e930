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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap(BTreeMap<Command, Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        Self(Command::all().map(|command| (command, command.default_keys())).collect())
    }
}

impl Keymap {
    /// This map with some commands' keys replaced, all at once, so that two can swap.
    pub(crate) fn with(&self, changes: &[(Command, Vec<Key>)]) -> Result<Self, Conflict> {
        let mut map = self.0.clone();
        map.extend(changes.iter().cloned());
        for (wanted_by, keys) in changes {
            for &key in keys {
                let rival =
                    map.iter().find(|(other, keys)| *other != wanted_by && keys.contains(&key));
                if let Some((&held_by, _)) = rival {
                    return Err(Conflict { key, wanted_by: *wanted_by, held_by });
                }
            }
        }
        Ok(Self(map))
    }

    pub(crate) fn command(&self, key: Key) -> Option<Command> {
        let bound_to = |key| self.0.iter().find(|(_, keys)| keys.contains(&key));
        bound_to(key).or_else(|| bound_to(key.plain())).map(|(&command, _)| command)
    }

    /// The key to name on a button.
    pub(crate) fn main_key(&self, command: Command) -> String {
        self.0[&command].first().map(Key::to_string).unwrap_or_default()
    }

    pub(crate) fn all_keys(&self, command: Command) -> String {
        self.0[&command].iter().map(Key::to_string).collect::<Vec<_>>().join("  ")
    }

    /// The commands whose keys are not the usual ones.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Command, &[Key])> {
        let changed = self.0.iter().filter(|(command, keys)| **keys != command.default_keys());
        changed.map(|(&command, keys)| (command, keys.as_slice()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_default_keys_of_its_own() {
        let all: Vec<_> = Command::all().map(|command| (command, command.default_keys())).collect();
        assert!(all.iter().all(|(_, keys)| !keys.is_empty()));
        assert_eq!(Keymap::default().with(&all), Ok(Keymap::default()));
    }

    #[test]
    fn caps_lock_and_full_width_keys_still_work() {
        let keys = Keymap::default();
        assert_eq!(keys.command(Key::Char('F')), Some(Command::Flag));
        assert_eq!(keys.command(Key::Char('？')), Some(Command::Help));
    }
}
