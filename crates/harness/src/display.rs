//! An X server for the window's tests.

use std::{
    cell::RefCell,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    rc::{Rc, Weak},
    sync::Mutex,
};

use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::{
        xproto::{AtomEnum, ConnectionExt, MapState},
        xtest::ConnectionExt as _,
    },
    rust_connection::RustConnection,
};

use crate::{Gui, Sandbox, Service, Talk, eventually, note_skip};

/// An X server that only one test uses.
pub struct Display {
    pub(crate) x: RustConnection,
    pub(crate) root: u32,
    name: String,
    /// The windows that a [`Gui`] still stands for.
    in_use: RefCell<Vec<Weak<u32>>>,
    /// Fields are dropped in order, so the window manager ends before its server.
    manager: Option<Service>,
    _server: Server,
}

/// Xvfb gives up its display's number before it removes its socket. A server that started in
/// between would take that number, and then lose its own socket. So servers start and end in turn.
static TURN: Mutex<()> = Mutex::new(());

/// A running Xvfb, which is ended when this is dropped.
struct Server(Option<Service>);

impl Server {
    /// Returns the server and the name of its display, such as `:1`.
    fn start() -> Option<(Self, String)> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset".split(' '));

        let _turn = TURN.lock();
        let mut service = Service::start(xvfb.stdout(Stdio::piped()), "xvfb libxcursor1")?;
        let printed = BufReader::new(service.0.stdout.take().unwrap());
        let number = printed.lines().next().unwrap().unwrap();
        Some((Self(Some(service)), format!(":{number}")))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _turn = TURN.lock();
        self.0 = None;
    }
}

impl Display {
    /// Starts a server with no window manager. Without Xvfb, reports a skip and returns `None`.
    pub fn start() -> Option<Self> {
        if cfg!(target_os = "macos") {
            note_skip("on macOS the window does not use X11, even if Xvfb is installed");
            return None;
        }
        let (server, name) = Server::start()?;
        let (x, screen) = x11rb::connect(Some(&name)).unwrap();
        let root = x.setup().roots[screen].root;
        Some(Self { x, root, name, in_use: RefCell::default(), manager: None, _server: server })
    }

    /// Starts a server with a window manager, which gives windows their frames and the focus.
    pub fn with_openbox(sandbox: &Sandbox) -> Option<Self> {
        let mut display = Self::start()?;
        let mut openbox = sandbox.other("openbox");
        openbox.env("HOME", sandbox.path("")).stdout(Stdio::null());
        // Openbox runs this command in the sandbox once it is ready for windows.
        openbox.args(["--sm-disable", "--startup", "touch openbox-is-ready"]);
        display.manager = Some(Service::start(display.host(&mut openbox), "openbox")?);
        eventually(|| sandbox.path("openbox-is-ready").exists().then_some(())).expect("openbox");
        Some(display)
    }

    /// Returns true if a window manager runs on this display, as after [`Display::with_openbox`].
    pub fn has_manager(&self) -> bool {
        self.manager.is_some()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Makes `command` run on this display.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name)
    }

    /// Runs `command`, and waits for the first frame of a window whose title has `lovesweeper`.
    pub fn open(&self, mut command: Command) -> Gui<'_> {
        self.host(&mut command);
        // X gives the number of a window that is on its way out to the next one.
        eventually(|| self.unused_window().is_none().then_some(())).expect("the last window goes");
        let program = Talk::start(command);
        let window = eventually(|| self.unused_window()).expect("a window");
        let gui = Gui { display: self, program, window: Rc::new(window) };
        self.in_use.borrow_mut().push(Rc::downgrade(&gui.window));
        eventually(|| gui.part(64, 64).pixels.iter().any(|&pixel| pixel != [0; 3]).then_some(()))
            .expect("a frame");
        if self.manager.is_some() {
            let focus = || self.x.get_input_focus().unwrap().reply().unwrap().focus;
            eventually(|| (focus() == window).then_some(())).expect("the focus");
        } else {
            gui.focus(true);
        }
        gui
    }

    fn unused_window(&self) -> Option<u32> {
        let in_use = Vec::from_iter(self.in_use.borrow().iter().filter_map(Weak::upgrade));
        let mut ours =
            self.windows().into_iter().filter(|(_, title)| title.ends_with("lovesweeper"));
        ours.find(|(window, _)| !in_use.contains(&Rc::new(*window))).map(|(window, _)| window)
    }

    /// Returns the titles of the visible windows.
    pub fn titles(&self) -> Vec<String> {
        self.windows().into_iter().map(|(_, title)| title).collect()
    }

    fn windows(&self) -> Vec<(u32, String)> {
        let children = |window| {
            let tree = self.x.query_tree(window).unwrap().reply();
            tree.map(|tree| tree.children).unwrap_or_default()
        };
        let mut all = children(self.root);
        if self.manager.is_some() {
            all = all.into_iter().flat_map(children).collect();
        }
        all.retain(|&window| {
            let attributes = self.x.get_window_attributes(window).unwrap().reply();
            attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE)
        });
        let title =
            |window| String::from_utf8_lossy(&self.property(window, "WM_NAME")).into_owned();
        all.into_iter()
            .map(|window| (window, title(window)))
            .filter(|(_, title)| !title.is_empty())
            .collect()
    }

    pub(crate) fn atom(&self, name: &str) -> u32 {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub(crate) fn property(&self, window: u32, name: &str) -> Vec<u8> {
        let request =
            self.x.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1 << 20);
        request.unwrap().reply().map(|property| property.value).unwrap_or_default()
    }

    /// Returns true if any program holds the selection called `name`.
    pub fn is_owned(&self, name: &str) -> bool {
        self.x.get_selection_owner(self.atom(name)).unwrap().reply().unwrap().owner != x11rb::NONE
    }

    pub(crate) fn fake(&self, kind: u8, detail: u8, (x, y): (i16, i16)) {
        self.x.xtest_fake_input(kind, detail, CURRENT_TIME, self.root, x, y, 0).unwrap();
    }

    /// Waits until the server has done all that was asked.
    pub(crate) fn sync(&self) {
        self.x.get_input_focus().unwrap().reply().unwrap();
    }
}
