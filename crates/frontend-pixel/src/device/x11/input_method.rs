//! Typing Chinese and the like, through ibus, fcitx or any other server of the XIM protocol.
//!
//! The server is offered the keys only while text is being typed. It may come and go at any time.

use std::{
    env,
    sync::Arc,
    time::{Duration, Instant},
};

use x11rb::{
    NONE,
    protocol::{
        Event as XEvent,
        xproto::{ConnectionExt, KEY_PRESS_EVENT, KeyPressEvent, Window},
    },
    rust_connection::RustConnection,
};
use xim::{
    Attribute, AttributeName, Client as _, ClientError, ClientHandler, ForwardEventFlag,
    InputStyle, x11rb::X11rbClient,
};

use crate::device::Point;

/// This environment variable names the input method, as `@im=NAME`.
const VARIABLE: &str = "XMODIFIERS";
/// A key that is kept for a word gets no answer, so what follows it waits only this long.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(150);
/// Keys wait this long for a server that has not finished connecting.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);

type Client = X11rbClient<Arc<RustConnection>>;

/// Runs `open` with Xlib believing that there is no input method. minifb would crash if the one
/// that is named is not running, and again on a phrase of more than ten characters.
#[expect(unsafe_code)]
pub(super) fn hidden_from_xlib<T>(open: impl FnOnce() -> T) -> T {
    let Some(named) = env::var_os(VARIABLE) else { return open() };
    // SAFETY: the danger is C code that reads the environment on another thread while the
    // environment is being moved. This variable exists already, so only its own pointer is
    // replaced, and Rust's readers take the same lock as `set_var`.
    let set = |value: &std::ffi::OsStr| unsafe { env::set_var(VARIABLE, value) };
    set("@im=none".as_ref());
    let opened = open();
    set(&named);
    opened
}

/// What an input method gives back.
pub(super) enum Answer {
    Text(String),
    /// A key that the input method has no use for.
    Unwanted(KeyPressEvent),
}

pub(super) struct InputMethod {
    connection: Arc<RustConnection>,
    screen: usize,
    window: Window,
    name: Option<String>,
    link: Option<Link>,
    caret: Option<Point>,
    has_focus: bool,
}

/// A connection to one run of the server.
struct Link {
    /// The server's own window, which tells it from its next run.
    server: Window,
    client: Client,
    context: Context,
    /// The caret that the server was last told of, or `None` while it does not have the keys.
    known_caret: Option<Point>,
    connected_at: Instant,
    /// How many key presses the server has yet to answer.
    unanswered: usize,
    last_offer: Instant,
}

/// Follows the server's side of the conversation.
struct Context {
    window: Window,
    /// The ids of the input method and of our context in it, once both are open.
    ids: Option<(u16, u16)>,
    answers: Vec<Answer>,
}

impl InputMethod {
    pub(super) fn new(connection: Arc<RustConnection>, screen: usize, window: Window) -> Self {
        let modifiers = env::var(VARIABLE).unwrap_or_default();
        let name = modifiers.split('@').find_map(|part| part.strip_prefix("im=")).map(String::from);
        log::info!("the input method is {name:?}");
        Self { connection, screen, window, name, link: None, caret: None, has_focus: true }
    }

    pub(super) fn set_caret(&mut self, caret: Option<Point>) {
        if std::mem::replace(&mut self.caret, caret) != caret {
            self.refresh();
        }
    }

    pub(super) fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        self.refresh();
    }

    /// Notices a server that has come or gone.
    pub(super) fn refresh(&mut self) {
        self.attempt(Self::synchronise);
    }

    /// Returns true if the input method has taken the key. It gives back a key that it does not want.
    pub(super) fn offer(&mut self, key: &KeyPressEvent) -> bool {
        if self.caret.is_none() {
            return false;
        }
        self.attempt(|this| match &mut this.link {
            Some(link) => link.forward(key),
            None => Ok(false),
        })
    }

    /// Returns the time until which an event must wait, if it must. Keys may follow keys to the
    /// server once it is ready, but nothing else may overtake them.
    pub(super) fn holds_back(&self, x_event: &XEvent) -> Option<Instant> {
        let link = self.link.as_ref()?;
        let is_key = matches!(x_event, XEvent::KeyPress(_) | XEvent::KeyRelease(_));
        let goes_to_server = is_key && self.caret.is_some();
        let deadline = if goes_to_server && link.context.ids.is_none() {
            link.connected_at + CONNECT_TIMEOUT
        } else if !goes_to_server && link.unanswered > 0 {
            link.last_offer + ANSWER_TIMEOUT
        } else {
            return None;
        };
        (Instant::now() < deadline).then_some(deadline)
    }

    /// Returns the answers that an event brings, or `None` if it is not from the input method.
    pub(super) fn answers_in(&mut self, x_event: &XEvent) -> Option<Vec<Answer>> {
        let link = self.link.as_mut()?;
        match link.client.filter_event(x_event, &mut link.context) {
            Ok(false) => return None,
            Ok(true) => {}
            Err(error) => log::warn!("from the input method: {error}"),
        }
        let answers = std::mem::take(&mut link.context.answers);
        link.unanswered = link.unanswered.saturating_sub(answers.len());
        self.refresh();
        Some(answers)
    }

    /// Runs `work`, and drops the connection to the server if that fails, so that typing goes on.
    fn attempt<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, ClientError>) -> T {
        work(self).unwrap_or_else(|error| {
            log::warn!("the input method: {error}");
            self.link = None;
            T::default()
        })
    }

    /// Connects to whichever server is running now, and tells it whether it has the keys.
    fn synchronise(&mut self) -> Result<(), ClientError> {
        let Some(name) = &self.name else { return Ok(()) };
        if self.caret.is_some() {
            // The root window's list of servers outlives them, but a selection's owner does not.
            let selection =
                self.connection.intern_atom(false, format!("@server={name}").as_bytes())?;
            let server =
                self.connection.get_selection_owner(selection.reply()?.atom)?.reply()?.owner;
            if self.link.take_if(|link| link.server != server).is_some() {
                log::warn!("the input method has gone");
            }
            if self.link.is_none() && server != NONE {
                let client = Client::init(self.connection.clone(), self.screen, Some(name))?;
                self.link = Some(Link::new(server, client, self.window));
            }
        }
        let caret = self.caret.filter(|_| self.has_focus);
        self.link.as_mut().map_or(Ok(()), |link| link.set_caret(caret))
    }
}

impl Link {
    fn new(server: Window, client: Client, window: Window) -> Self {
        let context = Context { window, ids: None, answers: Vec::new() };
        let now = Instant::now();
        Self {
            server,
            client,
            context,
            known_caret: None,
            connected_at: now,
            unanswered: 0,
            last_offer: now,
        }
    }

    /// Gives the server the keys and the caret's place, or takes the keys away if there is no caret.
    fn set_caret(&mut self, caret: Option<Point>) -> Result<(), ClientError> {
        let Some((method, context)) = self.context.ids else { return Ok(()) };
        let previous = std::mem::replace(&mut self.known_caret, caret);
        if caret == previous {
            return Ok(());
        }
        let Some(caret) = caret else { return self.client.unset_focus(method, context) };
        if previous.is_none() {
            log::info!("the input method has the keys");
            self.client.set_focus(method, context)?;
        }
        let spot = spot(&self.client, caret);
        self.client.set_ic_values(method, context, spot)
    }

    /// Sends a key to the server. Returns false if the server is not ready for keys.
    fn forward(&mut self, key: &KeyPressEvent) -> Result<bool, ClientError> {
        let Some((method, context)) = self.context.ids else { return Ok(false) };
        self.client.forward_event(method, context, ForwardEventFlag::empty(), key)?;
        if is_press(key) {
            let still_awaited = self.last_offer.elapsed() < ANSWER_TIMEOUT;
            self.unanswered = if still_awaited { self.unanswered + 1 } else { 1 };
            self.last_offer = Instant::now();
        }
        Ok(true)
    }
}

fn is_press(key: &KeyPressEvent) -> bool {
    // The top bit only marks an event that another program sent.
    key.response_type & 0x7F == KEY_PRESS_EVENT
}

/// Returns the attributes that say where the list of candidates is to be shown.
fn spot(client: &Client, (x, y): Point) -> Vec<Attribute> {
    let point = xim::Point { x: x as i16, y: y as i16 };
    let attributes =
        client.build_ic_attributes().nested_list(AttributeName::PreeditAttributes, |list| {
            list.push(AttributeName::SpotLocation, point);
        });
    attributes.build()
}

impl ClientHandler<Client> for Context {
    fn handle_connect(&mut self, client: &mut Client) -> Result<(), ClientError> {
        client.open("en_US")
    }

    fn handle_open(&mut self, client: &mut Client, method: u16) -> Result<(), ClientError> {
        // In this style the input method shows the unfinished word itself.
        let style = InputStyle::PREEDIT_POSITION | InputStyle::STATUS_NOTHING;
        let attributes = client
            .build_ic_attributes()
            .push(AttributeName::InputStyle, style)
            .push(AttributeName::ClientWindow, self.window)
            .push(AttributeName::FocusWindow, self.window);
        client.create_ic(method, attributes.build())
    }

    fn handle_create_ic(
        &mut self,
        _: &mut Client,
        method: u16,
        context: u16,
    ) -> Result<(), ClientError> {
        self.ids = Some((method, context));
        Ok(())
    }

    fn handle_commit(
        &mut self,
        _: &mut Client,
        _: u16,
        _: u16,
        text: &str,
    ) -> Result<(), ClientError> {
        self.answers.push(Answer::Text(text.into()));
        Ok(())
    }

    fn handle_forward_event(
        &mut self,
        _: &mut Client,
        _: u16,
        _: u16,
        _: ForwardEventFlag,
        key: KeyPressEvent,
    ) -> Result<(), ClientError> {
        if is_press(&key) {
            self.answers.push(Answer::Unwanted(key));
        }
        Ok(())
    }
}
