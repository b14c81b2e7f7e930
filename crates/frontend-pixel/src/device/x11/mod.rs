//! Lossless input on X11. Every key and click comes over one connection of our own, so they keep
//! their order. The pointer's events come from an invisible child that covers the window, because
//! only one client may listen to a window's buttons, and minifb does.

mod accents;
mod hints;
mod input_method;
mod keymap;
mod repeats;
mod state;

use std::{
    collections::VecDeque,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use accents::Accents;
use engine::Button;
use input_method::{Answer, InputMethod};
use keymap::{Keymap, modifiers};
use repeats::Repeats;
use state::StateProperty;
use view::{Input, Key};
use x11rb::{
    connection::Connection,
    protocol::{
        Event as XEvent,
        xproto::{
            ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask, KeyPressEvent,
            NotifyDetail, NotifyMode, Window, WindowClass,
        },
    },
    rust_connection::RustConnection,
};

use super::{Desktop, Event, Failure, NOT_OPEN, Point, Screen, WindowState, new_window};

/// A screen that is more pixels high than this is taken to have small pixels, and is scaled up.
const USUAL_HEIGHT: f32 = 1200.0;

// X11 reports each notch of a wheel as a click of one of these buttons.
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;
const WHEEL_LEFT: u8 = 6;
const WHEEL_RIGHT: u8 = 7;

pub(crate) struct X11 {
    connection: Arc<RustConnection>,
    screen: usize,
    /// The listener and the state are `None` until the window opens.
    listener: Option<Listener>,
    state: Option<StateProperty>,
}

struct Listener {
    arrivals: Receiver<(XEvent, Instant)>,
    /// The events that have arrived, but must wait for the input method's answers.
    waiting: VecDeque<(XEvent, Instant)>,
    keymap: Keymap,
    repeats: Repeats,
    accents: Accents,
    input_method: InputMethod,
    is_typing: bool,
}

impl Desktop for X11 {
    fn connect() -> Result<Self, Failure> {
        let (connection, screen) = x11rb::connect(None)?;
        Ok(Self { connection: Arc::new(connection), screen, listener: None, state: None })
    }

    fn screen(&self) -> Option<Screen> {
        let root = &self.connection.setup().roots[self.screen];
        let size = (root.width_in_pixels.into(), root.height_in_pixels.into());
        Some(Screen { size, scale: (f32::from(root.height_in_pixels) / USUAL_HEIGHT).max(1.0) })
    }

    fn open(&mut self, size: (usize, usize)) -> Result<minifb::Window, Failure> {
        log::info!("X11, from {}", String::from_utf8_lossy(&self.connection.setup().vendor));
        let mut window = input_method::hidden_from_xlib(|| new_window(size))?;
        // This round trip makes sure that the window exists before another connection names it.
        window.update();
        let id = u32::try_from(window.get_window_handle().addr())?;
        select_events(&self.connection, id)?;
        hints::set(&self.connection, id)?;
        self.state = Some(StateProperty::of(&self.connection, id)?);

        let (sender, arrivals) = mpsc::channel();
        let connection = self.connection.clone();
        thread::spawn(move || forward_events(&connection, &sender));
        self.listener = Some(Listener {
            arrivals,
            waiting: VecDeque::new(),
            keymap: Keymap::new(self.connection.clone())?,
            repeats: Repeats::new(&self.connection)?,
            accents: Accents::default(),
            input_method: InputMethod::new(self.connection.clone(), self.screen, id),
            is_typing: false,
        });
        Ok(window)
    }

    fn window_state(&self) -> Result<WindowState, Failure> {
        self.state.as_ref().ok_or(NOT_OPEN)?.read(&self.connection)
    }

    fn maximise(&mut self) -> Result<(), Failure> {
        let root = self.connection.setup().roots[self.screen].root;
        self.state.as_ref().ok_or(NOT_OPEN)?.ask_to_maximise(&self.connection, root)
    }

    fn wait(
        &mut self,
        window: &mut minifb::Window,
        timeout: Duration,
    ) -> Result<Vec<(Event, Instant)>, Failure> {
        let events = self.listener.as_mut().ok_or(NOT_OPEN)?.wait(timeout)?;
        window.update();
        Ok(events)
    }

    fn set_caret(&mut self, caret: Option<Point>) {
        if let Some(listener) = &mut self.listener {
            listener.is_typing = caret.is_some();
            listener.input_method.set_caret(caret);
        }
    }
}

/// Sends on each event with its time of arrival, until the X server or the receiver has gone.
fn forward_events(connection: &RustConnection, sender: &Sender<(XEvent, Instant)>) {
    loop {
        let x_event = match connection.wait_for_event() {
            Ok(x_event) => x_event,
            Err(error) => return log::warn!("the X server is gone: {error}"),
        };
        if sender.send((x_event, Instant::now())).is_err() {
            return;
        }
    }
}

fn select_events(connection: &RustConnection, window: Window) -> Result<(), Failure> {
    let of_window = EventMask::KEY_PRESS
        | EventMask::KEY_RELEASE
        | EventMask::KEYMAP_STATE
        | EventMask::EXPOSURE
        | EventMask::FOCUS_CHANGE
        | EventMask::STRUCTURE_NOTIFY;
    connection.change_window_attributes(
        window,
        &ChangeWindowAttributesAux::new().event_mask(of_window),
    )?;
    let of_pointer = EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE
        | EventMask::POINTER_MOTION
        | EventMask::LEAVE_WINDOW;
    let child = connection.generate_id()?;
    // The child is larger than any window, so it never has to be resized.
    let side = i16::MAX as u16;
    let options = CreateWindowAux::new().event_mask(of_pointer);
    let class = WindowClass::INPUT_ONLY;
    connection.create_window(0, child, window, 0, 0, side, side, 0, class, 0, &options)?;
    Ok(connection.map_window(child)?.check()?)
}

impl Listener {
    fn wait(&mut self, mut timeout: Duration) -> Result<Vec<(Event, Instant)>, Failure> {
        if let Some((x_event, _)) = self.waiting.front()
            && let Some(deadline) = self.input_method.holds_back(x_event)
        {
            timeout = timeout.min(deadline.saturating_duration_since(Instant::now()));
        }
        let first = match self.arrivals.recv_timeout(timeout) {
            Ok(first) => Some(first),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return Err("the display was closed".into()),
        };

        let mut events = Vec::new();
        for (x_event, at) in Vec::from_iter(first.into_iter().chain(self.arrivals.try_iter())) {
            match self.input_method.answers_in(&x_event) {
                Some(answers) => {
                    for answer in answers {
                        events.extend(self.events_of(answer)?.into_iter().map(|event| (event, at)));
                    }
                }
                None => {
                    if matches!(x_event, XEvent::KeyPress(_)) {
                        self.input_method.refresh();
                    }
                    self.waiting.push_back((x_event, at));
                }
            }
            self.take_waiting(&mut events)?;
        }
        self.take_waiting(&mut events)?;
        Ok(events)
    }

    /// Translates the waiting events in order, up to the first that the input method holds back.
    fn take_waiting(&mut self, events: &mut Vec<(Event, Instant)>) -> Result<(), Failure> {
        while let Some((x_event, at)) = self
            .waiting
            .pop_front_if(|(x_event, _)| self.input_method.holds_back(x_event).is_none())
        {
            let is_repeat = self.repeats.track(&x_event);
            let event = match x_event {
                XEvent::KeyPress(key) | XEvent::KeyRelease(key)
                    if self.input_method.offer(&key) =>
                {
                    if is_repeat {
                        self.repeats.lend(&key);
                    }
                    None
                }
                XEvent::KeyPress(key) => self.key(&key, is_repeat)?,
                XEvent::XkbMapNotify(_) | XEvent::XkbNewKeyboardNotify(_) => {
                    self.keymap.forget();
                    None
                }
                other => translate(&other),
            };
            if let Some(Event::Input(Input::Focus(focused))) = event {
                self.input_method.set_focus(focused);
            }
            events.extend(event.map(|event| (event, at)));
        }
        Ok(())
    }

    fn events_of(&mut self, answer: Answer) -> Result<Vec<Event>, Failure> {
        Ok(match answer {
            Answer::Unwanted(key) => {
                let is_repeat = self.repeats.take_back(&key);
                Vec::from_iter(self.key(&key, is_repeat)?)
            }
            // The text box has lost the focus, so these letters would be taken for commands.
            Answer::Text(_) if !self.is_typing => Vec::new(),
            Answer::Text(text) => {
                text.chars().map(|symbol| Event::key(Key::Char(symbol))).collect()
            }
        })
    }

    fn key(&mut self, press: &KeyPressEvent, is_repeat: bool) -> Result<Option<Event>, Failure> {
        let mut stroke = self.keymap.stroke(press.detail, press.state)?;
        if self.is_typing {
            stroke = self.accents.apply(stroke);
        }
        let event = stroke.event();
        // What is typed may be a room's code, and logs are sent to strangers.
        if event.is_none() && !self.is_typing {
            log::debug!("no use for {stroke:?}");
        }
        Ok(event.and_then(|event| event.repeated_if(is_repeat)))
    }
}

fn button_of(number: u8) -> Option<Button> {
    match number {
        1 => Some(Button::Left),
        2 => Some(Button::Middle),
        3 => Some(Button::Right),
        WHEEL_UP..=WHEEL_RIGHT => None,
        other => {
            log::debug!("no use for button {other}");
            None
        }
    }
}

/// Translates any event but a key's.
fn translate(x_event: &XEvent) -> Option<Event> {
    Some(match x_event {
        XEvent::ButtonPress(press) => {
            let at = (press.event_x.into(), press.event_y.into());
            let wheel = |notches| Event::wheel(notches, at, modifiers(press.state));
            match press.detail {
                WHEEL_UP => wheel((0.0, -1.0)),
                WHEEL_DOWN => wheel((0.0, 1.0)),
                WHEEL_LEFT => wheel((-1.0, 0.0)),
                WHEEL_RIGHT => wheel((1.0, 0.0)),
                number => Event::press(button_of(number)?, at, modifiers(press.state).control),
            }
        }
        XEvent::ButtonRelease(up) => {
            Event::Release(button_of(up.detail)?, (up.event_x.into(), up.event_y.into()))
        }
        XEvent::MotionNotify(motion) => {
            Event::Motion((motion.event_x.into(), motion.event_y.into()))
        }
        XEvent::LeaveNotify(leave) => Event::Motion((leave.event_x.into(), leave.event_y.into())),
        XEvent::FocusIn(_) => Event::Input(Input::Focus(true)),
        // A shortcut of the desktop's, such as a volume key, borrows the focus only for a moment.
        XEvent::FocusOut(out)
            if out.mode != NotifyMode::GRAB && out.detail != NotifyDetail::POINTER =>
        {
            Event::Input(Input::Focus(false))
        }
        XEvent::Expose(_) | XEvent::ConfigureNotify(_) => Event::Exposed,
        XEvent::Error(error) => {
            log::warn!("the X server refused a request: {error:?}");
            return None;
        }
        _ => return None,
    })
}
