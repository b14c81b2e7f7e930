//! The calls into AppKit, which are all made on the main thread.
#![expect(unsafe_code)]

use std::{
    cell::{Cell, RefCell},
    ffi::c_void,
    ptr::NonNull,
    rc::Rc,
    time::{Duration, Instant},
};

use block2::RcBlock;
use objc2::{
    MainThreadMarker, MainThreadOnly,
    rc::{Retained, autoreleasepool},
    runtime::AnyObject,
};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSWindow,
    NSWindowStyleMask,
};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode};

use crate::{Event, Flags, Location};

/// Records each event of one window before the window gets it, until the monitor is dropped.
///
/// The monitor dispatches nothing. Whoever owns the window must go on running AppKit's event loop.
pub struct Monitor {
    listener: Rc<Listener>,
    /// The object that AppKit needs in order to remove the monitor.
    token: Retained<AnyObject>,
}

struct Listener {
    window: Retained<NSWindow>,
    was_key_window: Cell<bool>,
    heard: RefCell<Vec<(Event, Instant)>>,
}

impl Monitor {
    /// Starts listening to the `NSWindow` at the address `handle`. Returns `None` if the
    /// application has no such window, or if this is not the main thread.
    pub fn install(handle: *const c_void) -> Option<Self> {
        let application = NSApplication::sharedApplication(MainThreadMarker::new()?);
        let windows = application.windows();
        let window = windows.iter().find(|window| Retained::as_ptr(window).cast() == handle)?;
        let listener = Rc::new(Listener {
            window,
            was_key_window: Cell::new(false),
            heard: RefCell::default(),
        });

        let in_handler = listener.clone();
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive for as long as the handler runs.
            in_handler.hear(unsafe { event.as_ref() });
            // The event goes on its way, so that the menu and the title bar keep working.
            event.as_ptr()
        });
        // SAFETY: the handler returns the valid event that it was given. AppKit copies it, and
        // calls it only on the main thread.
        let token = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        }?;
        Some(Self { listener, token })
    }

    /// Sleeps until the application has an event, or for `timeout`. The event stays in its queue.
    pub fn wait(&self, timeout: Duration) {
        self.listener.notice_key_window();
        if !self.listener.heard.borrow().is_empty() {
            return;
        }
        let application = NSApplication::sharedApplication(self.listener.window.mtm());
        // SAFETY: this is a constant of Foundation's.
        let mode = unsafe { NSDefaultRunLoopMode };
        autoreleasepool(|_| {
            let deadline = NSDate::dateWithTimeIntervalSinceNow(timeout.as_secs_f64());
            let dequeue = false;
            application.nextEventMatchingMask_untilDate_inMode_dequeue(
                NSEventMask::Any,
                Some(&deadline),
                mode,
                dequeue,
            );
        });
    }

    /// Returns the events since the last call, each with the time at which it was heard.
    pub fn take_events(&self) -> Vec<(Event, Instant)> {
        self.listener.notice_key_window();
        self.listener.heard.take()
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        // SAFETY: the token is a monitor's, and is removed only here.
        unsafe { NSEvent::removeMonitor(&self.token) };
    }
}

impl Listener {
    fn hear(&self, event: &NSEvent) {
        self.notice_key_window();
        if event.windowNumber() == self.window.windowNumber()
            && let Some(event) = self.copy(event)
        {
            self.heard.borrow_mut().push((event, Instant::now()));
        }
    }

    /// Records a change of keyboard focus. AppKit has no event for that, but switching applications
    /// sends other events, which end a wait.
    fn notice_key_window(&self) {
        let is_key_window = self.window.isKeyWindow();
        if self.was_key_window.replace(is_key_window) != is_key_window {
            self.heard.borrow_mut().push((Event::KeyWindow(is_key_window), Instant::now()));
        }
    }

    /// Copies an event of a type that the game uses. Each arm reads only the properties of its own
    /// type, because an `NSEvent` raises an exception if it is asked for any other.
    fn copy(&self, event: &NSEvent) -> Option<Event> {
        use NSEventType as Type;

        let at = || self.location_of(event);
        let flags = flags_of(event);
        Some(match event.r#type() {
            Type::LeftMouseDown | Type::RightMouseDown | Type::OtherMouseDown => {
                Event::MouseDown { button: event.buttonNumber(), at: at(), flags }
            }
            Type::LeftMouseUp | Type::RightMouseUp | Type::OtherMouseUp => {
                Event::MouseUp { button: event.buttonNumber(), at: at() }
            }
            Type::LeftMouseDragged | Type::RightMouseDragged | Type::OtherMouseDragged => {
                Event::MouseDragged(at())
            }
            Type::MouseMoved => Event::MouseMoved(at()),
            Type::MouseExited => Event::MouseExited(at()),
            Type::ScrollWheel => Event::ScrollWheel {
                delta: (event.scrollingDeltaX(), event.scrollingDeltaY()),
                is_precise: event.hasPreciseScrollingDeltas(),
                at: at(),
                flags,
            },
            Type::KeyDown => Event::KeyDown {
                code: event.keyCode(),
                characters: event.characters().map(|text| text.to_string()).unwrap_or_default(),
                is_repeat: event.isARepeat(),
                flags,
            },
            _ => return None,
        })
    }

    fn location_of(&self, event: &NSEvent) -> Location {
        // minifb's window claims its whole frame as content, so the class is asked instead.
        let content = NSWindow::contentRectForFrameRect_styleMask(
            self.window.frame(),
            NSWindowStyleMask::Titled,
            self.window.mtm(),
        );
        let point = event.locationInWindow();
        Location { x: point.x, y: point.y, content_height: content.size.height }
    }
}

fn flags_of(event: &NSEvent) -> Flags {
    let flags = event.modifierFlags();
    Flags {
        shift: flags.contains(NSEventModifierFlags::Shift),
        control: flags.contains(NSEventModifierFlags::Control),
        command: flags.contains(NSEventModifierFlags::Command),
    }
}
