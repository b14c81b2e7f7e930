//! The loop: the desktop's events in, frames out.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use engine::Button;
use midend::App;
use signal_hook::{consts, flag};
use view::{Abilities, Body, Copied, Input, Request, Target, View};

use crate::{
    Renderer,
    clipboard::Clipboard,
    device::{
        Desktop, Event, Failure, LEAST_SIZE, NAME, Native, Point, Screen, WindowState, describe,
    },
    paint::Grip,
    renderer::DESIGN_SIZE,
};

/// A new window leaves the rest of the screen for its frame, and for the desktop's bars.
const MOST_OF_SCREEN: f32 = 0.9;

struct Loop<'a> {
    app: &'a mut App,
    desktop: Native,
    window: minifb::Window,
    renderer: Renderer,
    clipboard: Clipboard,
    size: (usize, usize),
    /// Pixels to one that is independent of the device.
    scale: f32,
    title: String,
    /// Where the pointer was last seen.
    pointer: Point,
    /// The button that the left one stands for, from when it last went down.
    left_button: Button,
    /// The scroll bar or the minimap that is being dragged.
    dragging: Option<Grip>,
    /// What the application was last told of cards.
    card_columns: Option<usize>,
    /// What a touchpad has given of the next step of zoom.
    part_zoom: f32,
    /// Scrolling has changed the picture, though not the view.
    moved: bool,
    unshown: bool,
}

pub(crate) fn run(app: &mut App) -> Result<(), Failure> {
    let stop = Arc::new(AtomicBool::new(false));
    for &signal in consts::TERM_SIGNALS {
        flag::register(signal, stop.clone())?;
    }
    app.set_abilities(Abilities {
        zoom: true,
        paste: true,
        confirms_copy: true,
        animates: true,
        tells_repeats: true,
        ..Abilities::default()
    });

    let mut desktop = Native::connect()?;
    let screen = desktop.screen();
    let size = first_size(app.window_size(), screen);
    let scale = screen.map_or(1.0, |screen| screen.scale);
    log::info!("a window of {size:?}, on {screen:?}");
    let mut this = Loop {
        app,
        window: desktop.open(size)?,
        desktop,
        renderer: Renderer::on_screen(scale),
        clipboard: Clipboard::default(),
        size,
        scale,
        title: NAME.into(),
        pointer: (-1, -1),
        left_button: Button::Left,
        dragging: None,
        card_columns: None,
        part_zoom: 0.0,
        moved: true,
        unshown: true,
    };
    if this.app.window_is_maximised() {
        // On Windows, minifb hears of no change in size until its first update.
        this.window.update();
        this.desktop.maximise()?;
    }
    while this.window.is_open() && !this.app.is_done() && !stop.load(Ordering::SeqCst) {
        this.show()?;
        let events = this.desktop.wait(&mut this.window, this.app.patience())?;
        this.notice_size(events.first().map_or_else(Instant::now, |&(_, at)| at));
        for (event, at) in events {
            this.take(event, at);
        }
    }
    Ok(())
}

/// The size of last time, or else one in proportion to the screen. Either fits on the screen.
fn first_size(remembered: Option<(usize, usize)>, screen: Option<Screen>) -> (usize, usize) {
    let Screen { size: room, scale } = screen.unwrap_or(Screen { size: (8192, 8192), scale: 1.0 });
    let fitting = (room.0 as f32 / DESIGN_SIZE.0).min(room.1 as f32 / DESIGN_SIZE.1);
    let scale = scale.min(MOST_OF_SCREEN * fitting);
    let usual = ((DESIGN_SIZE.0 * scale) as usize, (DESIGN_SIZE.1 * scale) as usize);
    let (width, height) = remembered.unwrap_or(usual);
    (width.max(LEAST_SIZE.0).min(room.0), height.max(LEAST_SIZE.1).min(room.1))
}

/// A board is named, so that two windows can be told apart.
fn title_of(view: &View<'_>) -> String {
    let view = view.behind.as_deref().unwrap_or(view);
    match view.body {
        Body::Board(_) => format!("{} - {NAME}", view.title),
        Body::Page(_) => NAME.into(),
    }
}

impl Loop<'_> {
    fn notice_size(&mut self, now: Instant) {
        let size = self.window.get_size();
        // On Windows, one that is minimised has no size.
        if size != self.size && size.0 > 0 && size.1 > 0 {
            self.size = size;
            self.moved = true;
            self.remember_size(now);
        }
    }

    /// The size of a maximised window is left out, so that it can go back to the one before.
    fn remember_size(&mut self, now: Instant) {
        match self.desktop.window_state() {
            Ok(WindowState::Ordinary) => {
                self.app.handle(Input::WindowMaximised(false), now);
                self.app.handle(Input::WindowSize(self.size.0, self.size.1), now);
            }
            Ok(WindowState::Maximised) => self.app.handle(Input::WindowMaximised(true), now),
            Ok(WindowState::FullScreen) => {}
            Err(error) => log::warn!("asking whether the window is maximised: {error}"),
        }
    }

    fn lay_out(&mut self, now: Instant) {
        self.notice_size(now);
        if !(self.app.tick(now) | std::mem::take(&mut self.moved)) {
            return;
        }
        let view = self.app.view();
        self.renderer.draw(&view, self.size.0, self.size.1);
        self.unshown = true;
        self.desktop.set_caret(view.wants_input_method().then(|| self.renderer.caret()));
        let title = title_of(&view);
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
        if let Some(columns) = self.renderer.card_columns()
            && self.card_columns.replace(columns) != Some(columns)
        {
            self.app.handle(Input::CardColumns(columns), now);
        }
    }

    fn show(&mut self) -> Result<(), Failure> {
        self.lay_out(Instant::now());
        if std::mem::take(&mut self.unshown) {
            let (width, height) = self.size;
            self.window
                .update_with_buffer(self.renderer.pixels(), width, height)
                .map_err(describe)?;
        }
        Ok(())
    }

    fn take(&mut self, event: Event, now: Instant) {
        match event {
            Event::Press(button, at) => self.press(button, false, at, now),
            Event::CtrlPress(at) => self.press(Button::Left, true, at, now),
            Event::Release(button, at) => {
                self.dragging = None;
                let button = self.meaning_of(button);
                self.point(at, |target| Input::Release(button, target), now);
            }
            Event::Motion(at) => match self.dragging {
                Some(grip) => self.reposition(|renderer| renderer.drag(grip, at)),
                None => self.point(at, Input::Hover, now),
            },
            Event::Scroll(across, down) => self.scroll((across, down), now),
            Event::Zoom(notches, at) => {
                let zoom = self.part_zoom + notches;
                self.part_zoom = zoom.fract();
                self.zoom(zoom as i32, Some(at), now);
            }
            Event::Input(input) => {
                // The last event may have brought cards, whose columns an arrow key must know.
                self.lay_out(now);
                if matches!(input, Input::Repeat(_)) {
                    log::debug!("a held key repeats");
                }
                self.app.handle(input, now);
            }
            Event::Paste => self.grant(Request::Paste, now),
            Event::Exposed => self.unshown = true,
        }
        for request in self.app.take_requests() {
            self.grant(request, now);
        }
    }

    fn press(&mut self, button: Button, has_ctrl: bool, at: Point, now: Instant) {
        // The last event may have changed what is under the pointer.
        self.lay_out(now);
        log::debug!("{button:?} goes down at {at:?}");
        self.dragging = self.renderer.grip_at(at).filter(|_| button == Button::Left);
        if let Some(grip) = self.dragging {
            return self.reposition(|renderer| renderer.drag(grip, at));
        }

        if button == Button::Left {
            let is_on_cell = matches!(self.renderer.target(at.0, at.1), Target::Cell(_));
            self.left_button = if has_ctrl && is_on_cell { Button::Right } else { Button::Left };
        }
        let button = self.meaning_of(button);
        let unscaled = |pixels: i32| (pixels as f32 / self.scale) as i32;
        self.app.handle(Input::Aim(unscaled(at.0), unscaled(at.1)), now);
        self.point(at, |target| Input::Press(button, target), now);
    }

    fn meaning_of(&self, button: Button) -> Button {
        if button == Button::Left { self.left_button } else { button }
    }

    /// Says exactly where on a board the pointer is, and then what it did to the thing under it.
    fn point(&mut self, at: Point, input: impl FnOnce(Target) -> Input, now: Instant) {
        self.pointer = at;
        if let Some((x, y)) = self.renderer.spot(at) {
            self.app.handle(Input::PointerAt(x, y), now);
        }
        self.app.handle(input(self.renderer.target(at.0, at.1)), now);
    }

    fn scroll(&mut self, notches: (f32, f32), now: Instant) {
        let at = self.pointer;
        self.reposition(|renderer| renderer.scroll(notches, at));
        if matches!(self.renderer.target(at.0, at.1), Target::Cell(_)) {
            // Another cell has slid under the pointer.
            self.lay_out(now);
            self.point(at, Input::Hover, now);
        }
    }

    fn zoom(&mut self, steps: i32, around: Option<Point>, now: Instant) {
        // Each step starts from the size that the one before it left.
        self.lay_out(now);
        if let Some(size) = self.renderer.zoom(steps, around) {
            self.app.handle(Input::CellSize(size), now);
        }
    }

    fn reposition(&mut self, change: impl FnOnce(&mut Renderer)) {
        change(&mut self.renderer);
        self.moved = true;
    }

    fn grant(&mut self, request: Request, now: Instant) {
        match request {
            Request::Zoom(steps) => self.zoom(steps, None, now),
            Request::Copy(text) => {
                let copied = if self.clipboard.copy(&text) { Copied::Yes } else { Copied::No };
                self.app.handle(Input::Copied(copied), now);
            }
            Request::Paste => {
                if let Some(text) = self.clipboard.paste() {
                    self.app.handle(Input::Paste(text), now);
                }
            }
            other => log::warn!("the window cannot {other:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_window_grows_with_the_screen_s_scale_and_always_fits() {
        let on = |size, scale| first_size(None, Some(Screen { size, scale }));
        assert_eq!(on((1920, 1040), 1.0), (1200, 720));
        assert_eq!(on((3840, 2080), 2.0), (2400, 1440));
        for (room, scale) in [((1920, 1008), 1.5), ((1366, 728), 1.0)] {
            let (width, height) = on(room, scale);
            assert!(width < room.0 && (room.1 - 120..room.1 - 40).contains(&height), "{room:?}");
        }
        let small = Some(Screen { size: (800, 600), scale: 1.0 });
        assert_eq!(first_size(Some((3000, 10)), small), (800, 320));
    }
}
