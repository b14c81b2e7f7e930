//! The event loop, which passes the desktop's events to the `App` and shows its frames.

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
        Desktop, Event, Failure, LEAST_SIZE, NAME, Native, OUTSIDE, Point, Screen, WindowState,
        describe,
    },
    paint::{Grip, Pane},
    renderer::{DESIGN_HEIGHT, DESIGN_WIDTH},
};

/// A new window takes at most this share of the screen, to leave room for its frame and the
/// desktop's bars.
const MOST_OF_SCREEN: f32 = 0.9;
/// Where the desktop does not tell the screen's size, it is taken to have room for any window.
const UNKNOWN_SCREEN: Screen = Screen { size: (8192, 8192), scale: 1.0 };
/// A middle click becomes a drag once the pointer has gone this many device-independent pixels.
const LEAST_DRAG: f32 = 10.0;

/// The middle button is down on a board that scrolls.
#[derive(Clone, Copy)]
struct Hand {
    pane: Pane,
    /// Where the button went down, or once the board is moving, where the pointer last was.
    at: Point,
    is_panning: bool,
}

struct EventLoop<'a> {
    app: &'a mut App,
    desktop: Native,
    window: minifb::Window,
    renderer: Renderer,
    clipboard: Clipboard,
    size: (usize, usize),
    /// How many pixels make one device-independent pixel.
    scale: f32,
    title: String,
    /// Where the pointer was last seen.
    pointer: Point,
    /// The button that the left one has stood for since it last went down: Ctrl makes it the right.
    left_button: Button,
    /// The scroll bar or the minimap that is being dragged.
    dragging: Option<Grip>,
    hand: Option<Hand>,
    /// The cell size at Fit that the `App` was last told.
    fitted_cell_size: Option<u16>,
    /// The number of cards on a line that the `App` was last told.
    card_columns: Option<usize>,
    /// The fraction of the next step of zoom that a touchpad has given so far.
    part_zoom: f32,
    /// Whether scrolling or resizing has changed the picture, although the view is the same.
    needs_drawing: bool,
    /// Whether the renderer's pixels must be copied to the window.
    needs_showing: bool,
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
    let mut this = EventLoop {
        app,
        window: desktop.open(size)?,
        desktop,
        renderer: Renderer::on_screen(scale),
        clipboard: Clipboard::default(),
        size,
        scale,
        title: NAME.into(),
        pointer: OUTSIDE,
        left_button: Button::Left,
        dragging: None,
        hand: None,
        fitted_cell_size: None,
        card_columns: None,
        part_zoom: 0.0,
        needs_drawing: true,
        needs_showing: true,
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
            this.handle(event, at);
        }
    }
    Ok(())
}

/// Returns the remembered size, or else one in proportion to the screen, made to fit on the screen.
fn first_size(remembered: Option<(usize, usize)>, screen: Option<Screen>) -> (usize, usize) {
    let Screen { size: (screen_width, screen_height), scale } = screen.unwrap_or(UNKNOWN_SCREEN);
    let fitting = (screen_width as f32 / DESIGN_WIDTH).min(screen_height as f32 / DESIGN_HEIGHT);
    let scale = scale.min(MOST_OF_SCREEN * fitting);
    let usual = ((DESIGN_WIDTH * scale) as usize, (DESIGN_HEIGHT * scale) as usize);
    let (width, height) = remembered.unwrap_or(usual);
    let (least_width, least_height) = LEAST_SIZE;
    (width.max(least_width).min(screen_width), height.max(least_height).min(screen_height))
}

/// Returns the window's title, which names the board so that two windows can be told apart.
fn title_of(view: &View<'_>) -> String {
    let view = view.behind.as_deref().unwrap_or(view);
    match view.body {
        Body::Board(_) => format!("{} - {NAME}", view.title),
        Body::Page(_) => NAME.into(),
    }
}

impl EventLoop<'_> {
    fn notice_size(&mut self, now: Instant) {
        let (width, height) = self.window.get_size();
        // On Windows, a minimised window has no size.
        if (width, height) != self.size && width > 0 && height > 0 {
            self.size = (width, height);
            self.needs_drawing = true;
            self.remember_size(now);
        }
    }

    /// Tells the `App` the window's size, to keep for next time. A maximised window's size is left
    /// out, so that the window can go back to the size that it had before.
    fn remember_size(&mut self, now: Instant) {
        match self.desktop.window_state() {
            Ok(WindowState::Ordinary) => {
                self.app.handle(Input::WindowMaximised(false), now);
                let (width, height) = self.size;
                self.app.handle(Input::WindowSize(width, height), now);
            }
            Ok(WindowState::Maximised) => self.app.handle(Input::WindowMaximised(true), now),
            Ok(WindowState::FullScreen) => {}
            Err(error) => log::warn!("asking whether the window is maximised: {error}"),
        }
    }

    /// Draws the view if anything has changed, so that the renderer knows what is at each pixel.
    fn lay_out(&mut self, now: Instant) {
        self.notice_size(now);
        self.needs_drawing |= self.app.tick(now);
        if !self.needs_drawing {
            return;
        }
        let view = self.app.view();
        let (width, height) = self.size;
        self.renderer.draw(&view, width, height);
        self.needs_drawing = false;
        self.needs_showing = true;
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
        if let Some(size) = self.renderer.fitted_cell_size()
            && self.fitted_cell_size.replace(size) != Some(size)
        {
            self.app.handle(Input::FittedCellSize(size), now);
        }
    }

    fn show(&mut self) -> Result<(), Failure> {
        self.lay_out(Instant::now());
        if std::mem::take(&mut self.needs_showing) {
            let (width, height) = self.size;
            self.window
                .update_with_buffer(self.renderer.pixels(), width, height)
                .map_err(describe)?;
        }
        Ok(())
    }

    fn handle(&mut self, event: Event, now: Instant) {
        match event {
            Event::Press(button, at) => self.press(button, false, at, now),
            Event::CtrlPress(at) => self.press(Button::Left, true, at, now),
            Event::Release(button, at) => self.release(button, at, now),
            Event::Motion(at) => match (self.dragging, self.hand) {
                (Some(grip), _) => self.drag(grip, at),
                (None, Some(hand)) => self.move_hand(hand, at, now),
                (None, None) => self.point(at, Input::Hover, now),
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
            Event::Paste => self.fulfil(Request::Paste, now),
            Event::Exposed => self.needs_showing = true,
        }
        for request in self.app.take_requests() {
            self.fulfil(request, now);
        }
    }

    fn press(&mut self, button: Button, has_ctrl: bool, at: Point, now: Instant) {
        // The last event may have changed what is under the pointer.
        self.lay_out(now);
        log::debug!("{button:?} goes down at {at:?}");
        self.dragging = self.renderer.grip_at(at).filter(|_| button == Button::Left);
        if let Some(grip) = self.dragging {
            return self.drag(grip, at);
        }

        let pane = self.renderer.board_pane_at(at).filter(|_| button == Button::Middle);
        self.hand = pane.map(|pane| Hand { pane, at, is_panning: false });
        if button == Button::Left {
            let is_right_click = has_ctrl && self.is_on_cell(at);
            self.left_button = if is_right_click { Button::Right } else { Button::Left };
        }
        let button = self.meaning_of(button);
        let unscaled = |pixels: i32| (pixels as f32 / self.scale) as i32;
        let (x, y) = at;
        self.app.handle(Input::Aim(unscaled(x), unscaled(y)), now);
        self.point(at, |target| Input::Press(button, target), now);
    }

    fn release(&mut self, button: Button, at: Point, now: Instant) {
        self.dragging = None;
        if self.hand.take_if(|_| button == Button::Middle).is_some_and(|hand| hand.is_panning) {
            self.lay_out(now);
            return self.point(at, Input::Hover, now);
        }
        let button = self.meaning_of(button);
        self.point(at, |target| Input::Release(button, target), now);
    }

    /// Pans the board with the pointer, once that has moved too far for a click.
    fn move_hand(&mut self, hand: Hand, to: Point, now: Instant) {
        let (across, down) = (to.0 - hand.at.0, to.1 - hand.at.1);
        if !hand.is_panning {
            if (across as f32).hypot(down as f32) < LEAST_DRAG * self.scale {
                return self.point(to, Input::Hover, now);
            }
            // A button that comes up off the board chords nothing.
            self.point(OUTSIDE, |target| Input::Release(Button::Middle, target), now);
        }
        self.renderer.pan(hand.pane, (across, down));
        self.hand = Some(Hand { at: to, is_panning: true, ..hand });
        self.needs_drawing = true;
    }

    fn is_on_cell(&self, (x, y): Point) -> bool {
        matches!(self.renderer.target(x, y), Target::Cell(_))
    }

    fn meaning_of(&self, button: Button) -> Button {
        if button == Button::Left { self.left_button } else { button }
    }

    /// Tells the `App` exactly where on a board the pointer is, and then what it did there.
    fn point(&mut self, at: Point, input: impl FnOnce(Target) -> Input, now: Instant) {
        self.pointer = at;
        if let Some((x, y)) = self.renderer.spot(at) {
            self.app.handle(Input::PointerAt(x, y), now);
        }
        let (x, y) = at;
        self.app.handle(input(self.renderer.target(x, y)), now);
    }

    fn scroll(&mut self, notches: (f32, f32), now: Instant) {
        let at = self.pointer;
        self.renderer.scroll(notches, at);
        self.needs_drawing = true;
        if self.is_on_cell(at) {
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

    fn drag(&mut self, grip: Grip, to: Point) {
        self.renderer.drag(grip, to);
        self.needs_drawing = true;
    }

    fn fulfil(&mut self, request: Request, now: Instant) {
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
