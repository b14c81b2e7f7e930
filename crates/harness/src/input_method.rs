//! IBus and Fcitx, for the tests of typing Chinese into the window.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::{Display, Sandbox, Service, eventually};

/// An input method, set to type Chinese by Pinyin, on a message bus of its own.
pub struct InputMethod {
    name: &'static str,
    /// Fields are dropped in order, so the input method ends before its bus.
    server: Service,
    _bus: Service,
}

const FCITX_PROFILE: &str = "\
[Groups/0]
Name=Default
Default Layout=us
DefaultIM=pinyin
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=pinyin
[GroupOrder]
0=Default
";

impl InputMethod {
    /// Starts IBus, and waits for Pinyin. Without IBus or D-Bus, reports a skip and
    /// returns `None`.
    pub fn ibus(display: &Display, sandbox: &Sandbox) -> Option<Self> {
        let (bus, desktop) = Desktop::start(display, sandbox)?;
        let mut daemon = desktop.command("ibus-daemon");
        daemon.args(["--xim", "--panel=disable", "--emoji-extension=disable"]);
        let server = Service::start(&mut daemon, "ibus ibus-libpinyin")?;
        let ibus = Self { name: "ibus", server, _bus: bus }.once_ready(display);
        let engine = |choice: &[&str]| {
            let mut command = desktop.command("ibus");
            command.arg("engine").args(choice);
            Sandbox::finish(command, "").out
        };
        eventually(|| {
            engine(&["libpinyin"]);
            engine(&[]).contains("libpinyin").then_some(())
        })
        .expect("Pinyin in ibus");
        Some(ibus)
    }

    /// Starts Fcitx 5, and waits until it serves. Without Fcitx or D-Bus, reports a skip and
    /// returns `None`.
    pub fn fcitx(display: &Display, sandbox: &Sandbox) -> Option<Self> {
        sandbox.write(".config/fcitx5/profile", FCITX_PROFILE);
        sandbox.write(".config/fcitx5/config", "[Behavior]\nActiveByDefault=True\n");
        let (bus, desktop) = Desktop::start(display, sandbox)?;
        let mut daemon = desktop.command("fcitx5");
        // Cloud Pinyin would use the network.
        daemon.args(["--disable", "cloudpinyin,notifications"]);
        let server = Service::start(&mut daemon, "fcitx5 fcitx5-pinyin")?;
        Some(Self { name: "fcitx", server, _bus: bus }.once_ready(display))
    }

    fn once_ready(self, display: &Display) -> Self {
        let selection = format!("@server={}", self.name);
        eventually(|| display.is_owned(&selection).then_some(())).expect(self.name);
        self
    }

    /// Returns the process ID of the input method's daemon.
    pub fn id(&self) -> u32 {
        self.server.id()
    }

    /// Tells `command` to use this input method, as a desktop would.
    pub fn serve(&self, mut command: Command) -> Command {
        command.env("XMODIFIERS", format!("@im={}", self.name));
        command
    }
}

/// What a desktop session gives the programs in it.
struct Desktop<'a> {
    display: &'a Display,
    sandbox: &'a Sandbox,
    bus_address: String,
}

impl<'a> Desktop<'a> {
    fn start(display: &'a Display, sandbox: &'a Sandbox) -> Option<(Service, Self)> {
        let mut daemon = sandbox.other("dbus-daemon");
        daemon.args(["--session", "--nofork", "--print-address"]).stdout(Stdio::piped());
        let mut bus = Service::start(&mut daemon, "dbus-daemon")?;
        let bus_address = BufReader::new(bus.0.stdout.take()?).lines().next()?.unwrap();
        Some((bus, Self { display, sandbox, bus_address }))
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.sandbox.other(program);
        self.display
            .host(&mut command)
            .env("HOME", self.sandbox.path(""))
            .env("DBUS_SESSION_BUS_ADDRESS", &self.bus_address)
            .env("GSETTINGS_BACKEND", "memory")
            .env("NO_AT_BRIDGE", "1")
            .stdout(Stdio::null());
        command
    }
}
