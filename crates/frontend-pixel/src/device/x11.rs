//! Lossless input on X11: an invisible child covers the window, and its events come over a
//! connection of our own.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use engine::Button;
use x11rb::{
    connection::Connection,
    protocol::{
        Event as Wire,
        xproto::{
            ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask, NotifyDetail,
            NotifyMode, WindowClass,
        },
    },
    rust_connection::RustConnection,
};

use super::{Event, Failure};

pub(crate) struct Pointer {
    /// Until the listening thread takes it.
    line: Option<(RustConnection, Sender<(Event, Instant)>)>,
    events: Receiver<(Event, Instant)>,
    screen: (usize, usize),
}

impl Pointer {
    pub(crate) fn connect() -> Result<Self, Failure> {
        let (connection, screen) = x11rb::connect(None)?;
        let root = &connection.setup().roots[screen];
        let screen = (root.width_in_pixels.into(), root.height_in_pixels.into());
        let (sender, events) = mpsc::channel();
        Ok(Self { line: Some((connection, sender)), events, screen })
    }

    pub(crate) fn screen_size(&self) -> Option<(usize, usize)> {
        Some(self.screen)
    }

    pub(crate) fn listen(&mut self, window: &minifb::Window) -> Result<(), Failure> {
        let Some((connection, sender)) = self.line.take() else { return Ok(()) };
        let parent = u32::try_from(window.get_window_handle().addr())?;
        let of_window = EventMask::KEY_PRESS
            | EventMask::EXPOSURE
            | EventMask::FOCUS_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        connection
            .change_window_attributes(
                parent,
                &ChangeWindowAttributesAux::new().event_mask(of_window),
            )?
            .check()?;
        let of_pointer = EventMask::BUTTON_PRESS
            | EventMask::BUTTON_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::LEAVE_WINDOW;
        let (child, side) = (connection.generate_id()?, i16::MAX as u16);
        let options = CreateWindowAux::new().event_mask(of_pointer);
        connection.create_window(
            0,
            child,
            parent,
            0,
            0,
            side,
            side,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &options,
        )?;
        connection.map_window(child)?.check()?;

        thread::spawn(move || {
            while let Ok(wire) = connection.wait_for_event() {
                if translate(&wire)
                    .is_some_and(|event| sender.send((event, Instant::now())).is_err())
                {
                    break;
                }
            }
        });
        Ok(())
    }

    /// The events so far, after waiting up to `patience` for the first.
    pub(crate) fn wait(
        &mut self,
        window: &mut minifb::Window,
        patience: Duration,
    ) -> Vec<(Event, Instant)> {
        let first = self.events.recv_timeout(patience).ok();
        let events = first.into_iter().chain(self.events.try_iter()).collect();
        window.update();
        events
    }
}

fn translate(wire: &Wire) -> Option<Event> {
    let button = |detail| match detail {
        1 => Some(Button::Left),
        2 => Some(Button::Middle),
        3 => Some(Button::Right),
        _ => None,
    };
    Some(match wire {
        Wire::ButtonPress(press) => {
            let at = (press.event_x.into(), press.event_y.into());
            match press.detail {
                4 => Event::Wheel(at, (0.0, -1.0)),
                5 => Event::Wheel(at, (0.0, 1.0)),
                6 => Event::Wheel(at, (-1.0, 0.0)),
                7 => Event::Wheel(at, (1.0, 0.0)),
                detail => Event::Press(button(detail)?, at),
            }
        }
        Wire::ButtonRelease(up) => {
            Event::Release(button(up.detail)?, (up.event_x.into(), up.event_y.into()))
        }
        Wire::MotionNotify(motion) => Event::Motion((motion.event_x.into(), motion.event_y.into())),
        Wire::LeaveNotify(leave) => Event::Motion((leave.event_x.into(), leave.event_y.into())),
        Wire::KeyPress(_) => Event::Key,
        Wire::FocusIn(_) => Event::Focus(true),
        // A shortcut of the desktop's, such as a volume key, borrows the focus only for a moment.
        Wire::FocusOut(out)
            if out.mode != NotifyMode::GRAB && out.detail != NotifyDetail::POINTER =>
        {
            Event::Focus(false)
        }
        Wire::Expose(_) | Wire::ConfigureNotify(_) => Event::Exposed,
        _ => return None,
    })
}
