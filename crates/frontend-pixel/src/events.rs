//! The loop: the devices' events in, frames out.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use arboard::Clipboard;
use engine::Button;
use midend::{Abilities, App, Input, Request, layout::Axis};
use minifb::{ScaleMode, WindowOptions};
use signal_hook::{consts, flag};

use crate::{
    Renderer,
    device::{Event, Failure, Keyboard, Point, Pointer, Stroke},
    renderer::DESIGN_SIZE,
};

/// How long a key waits for its place among the pointer's events.
const KEY_WAIT: Duration = Duration::from_millis(4);

struct Loop<'a> {
    app: &'a mut App,
    window: minifb::Window,
    keyboard: Keyboard,
    renderer: Renderer,
    /// Kept open, because on X11 what was copied lasts only as long as this does.
    clipboard: Option<Clipboard>,
    size: (usize, usize),
    /// The scroll bar that is being dragged.
    dragging: Option<Axis>,
    /// Scrolling or zooming has changed the picture, though not the view.
    moved: bool,
    unshown: bool,
}

pub(crate) fn run(app: &mut App) -> Result<(), Failure> {
    let stop = Arc::new(AtomicBool::new(false));
    for &signal in consts::TERM_SIGNALS {
        flag::register(signal, stop.clone())?;
    }
    let mut abilities = Abilities::default();
    (abilities.zoom, abilities.paste) = (true, true);
    app.set_abilities(abilities);

    let mut pointer = Pointer::connect()?;
    let size = first_size(app.window_size(), pointer.screen_size());
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window =
        minifb::Window::new("lovesweeper", size.0, size.1, options).map_err(describe)?;
    window.set_target_fps(0);
    let keyboard = Keyboard::default();
    window.set_input_callback(Box::new(keyboard.clone()));
    // A round trip, so that the window exists before another connection speaks of it.
    window.update();
    pointer.listen(&window)?;

    let (renderer, clipboard, dragging) = Default::default();
    let mut this = Loop {
        app,
        window,
        keyboard,
        renderer,
        clipboard,
        size,
        dragging,
        moved: true,
        unshown: true,
    };
    while this.window.is_open() && !this.app.is_done() && !stop.load(Ordering::SeqCst) {
        this.show()?;
        let keys_wait = !this.keyboard.is_empty();
        let patience = if keys_wait { KEY_WAIT } else { this.app.patience() };
        let events = pointer.wait(&mut this.window, patience);
        this.notice_size(Instant::now());
        while keys_wait && events.is_empty() && !this.keyboard.is_empty() {
            this.take(Event::Key, Instant::now());
        }
        events.into_iter().for_each(|(event, at)| this.take(event, at));
    }
    Ok(())
}

fn describe(error: minifb::Error) -> Failure {
    format!("{error:?}").into()
}

/// The size of last time, or else one in proportion to the screen. Either fits on the screen.
fn first_size(
    remembered: Option<(usize, usize)>,
    screen: Option<(usize, usize)>,
) -> (usize, usize) {
    let (most_wide, most_high) = screen.unwrap_or((8192, 8192));
    let growth = screen.map_or(1.0, |(_, height)| (height as f32 / 1200.0).max(1.0));
    let usual = ((DESIGN_SIZE.0 * growth) as usize, (DESIGN_SIZE.1 * growth) as usize);
    let (width, height) = remembered.unwrap_or(usual);
    (width.max(320).min(most_wide), height.max(240).min(most_high))
}

impl Loop<'_> {
    fn notice_size(&mut self, now: Instant) {
        let size = self.window.get_size();
        if std::mem::replace(&mut self.size, size) != size {
            self.app.handle(Input::WindowSize(size.0, size.1), now);
            self.moved = true;
        }
    }

    fn lay_out(&mut self, now: Instant) {
        self.notice_size(now);
        if self.app.tick(now) | std::mem::take(&mut self.moved) {
            self.renderer.draw(&self.app.view(), self.size.0, self.size.1);
            self.unshown = true;
        }
    }

    fn show(&mut self) -> Result<(), Failure> {
        self.lay_out(Instant::now());
        let (width, height) = self.size;
        if std::mem::take(&mut self.unshown) && width > 0 && height > 0 {
            self.window
                .update_with_buffer(self.renderer.pixels(), width, height)
                .map_err(describe)?;
        }
        Ok(())
    }

    fn take(&mut self, event: Event, now: Instant) {
        let input = match event {
            Event::Press(button, at) => self.press(button, at, now),
            Event::Release(button, at) => {
                self.dragging = None;
                Some(Input::Release(button, self.renderer.target(at.0, at.1)))
            }
            Event::Motion(at) => match self.dragging {
                Some(axis) => self.reposition(|renderer| renderer.drag(axis, at)),
                None => Some(Input::Hover(self.renderer.target(at.0, at.1))),
            },
            Event::Wheel(at, (across, down)) => {
                let held = self.keyboard.held.borrow();
                let (zooms, notches) =
                    (held.control, if held.shift { (down, across) } else { (across, down) });
                drop(held);
                self.reposition(|renderer| match zooms {
                    true => renderer.zoom(-down.signum() as i32, Some(at)),
                    false => renderer.scroll(notches),
                })
            }
            Event::Focus(focused) => {
                // Keys that are let go in another window are never reported.
                self.keyboard.held.take();
                Some(Input::Focus(focused))
            }
            Event::Key => match self.keyboard.next_stroke() {
                Some(Stroke::Key(key)) => Some(Input::Key(key)),
                Some(Stroke::Paste) => self.pasted(),
                Some(Stroke::Modifier) | None => None,
            },
            Event::Exposed => return self.unshown = true,
        };
        input.into_iter().for_each(|input| self.app.handle(input, now));
        self.app.take_requests().into_iter().for_each(|request| self.grant(request, now));
    }

    fn press(&mut self, button: Button, at: Point, now: Instant) -> Option<Input> {
        // The last event may have changed what is under the pointer.
        self.lay_out(now);
        self.dragging = self.renderer.scroll_bar_at(at).filter(|_| button == Button::Left);
        match self.dragging {
            Some(axis) => self.reposition(|renderer| renderer.drag(axis, at)),
            None => Some(Input::Press(button, self.renderer.target(at.0, at.1))),
        }
    }

    fn reposition(&mut self, change: impl FnOnce(&mut Renderer)) -> Option<Input> {
        change(&mut self.renderer);
        self.moved = true;
        None
    }

    fn grant(&mut self, request: Request, now: Instant) {
        match request {
            Request::Zoom(steps) => _ = self.reposition(|renderer| renderer.zoom(steps, None)),
            Request::Copy(text) => _ = self.clipboard().map(|clipboard| clipboard.set_text(text)),
            Request::Paste => {
                self.pasted().into_iter().for_each(|input| self.app.handle(input, now))
            }
            _ => {}
        }
    }

    fn pasted(&mut self) -> Option<Input> {
        self.clipboard()?.get_text().ok().map(Input::Paste)
    }

    fn clipboard(&mut self) -> Option<&mut Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = Clipboard::new().ok();
        }
        self.clipboard.as_mut()
    }
}
