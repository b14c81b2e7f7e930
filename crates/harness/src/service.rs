//! Programs that run beside the game during a test.

use std::process::{Child, Command, Stdio};

use crate::{signal, skip};

/// A program that runs beside the game, such as an X server. It is ended when dropped.
pub struct Service(pub(crate) Child);

impl Service {
    /// Starts the program. If the machine lacks it, reports a skip that names Debian's `package`,
    /// and returns `None`.
    pub fn start(command: &mut Command, package: &str) -> Option<Self> {
        let child = command.stdin(Stdio::null()).stderr(Stdio::null()).spawn();
        if child.is_err() {
            let program = command.get_program().display();
            skip(&format!("there is no {program} (on Debian or Ubuntu: apt install {package})"));
        }
        child.ok().map(Self)
    }

    /// Returns the program's process ID, for [`signal`].
    pub fn id(&self) -> u32 {
        self.0.id()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Unlike a kill, this signal lets the program remove its sockets and end its children.
            signal(self.id(), "TERM");
            _ = self.0.wait();
        }
    }
}
