//! The bar at the top: the way back, the title, and a game's Pause.

use ratatui_core::style::Style;
use view::{Button, ButtonKind, Tone, View, layout::Area};

use super::buttons;
use crate::{
    canvas::{Canvas, width_of, width_of_all},
    paints::Paper,
};

/// The columns of a Pause button that has only its sign.
const PAUSE_SIGN_WIDTH: i32 = 4;

/// Returns the background of the bar, which a new record lights up.
pub(crate) fn paper(view: &View<'_>) -> Paper {
    let is_festive = view.headline.as_ref().is_some_and(|headline| headline.is_festive);
    if is_festive { Paper::Lit } else { Paper::Raised }
}

pub(crate) fn draw(canvas: &mut Canvas, view: &View<'_>, area: Area) {
    let paints = canvas.paints;
    let paper = paper(view);
    let title = (&*view.title, paints.plain_on(paper).bold());
    titled(canvas, view, area, title, &view.subtitle);
}

/// Draws the bar with this title and subtitle in place of the view's own. Returns false if the
/// subtitle had to be left out.
pub(crate) fn titled(
    canvas: &mut Canvas,
    view: &View<'_>,
    bar: Area,
    title: (&str, Style),
    subtitle: &str,
) -> bool {
    let paints = canvas.paints;
    let paper = paper(view);
    canvas.clear(bar, paints.plain_on(paper));
    let (title_text, _) = title;
    let mut rest = bar;
    rest.cut_left(back(canvas, view, bar, bar.width - width_of(title_text) - 2));
    rest.cut_right(pause(canvas, view, bar, rest.width - width_of(title_text) - 2));
    let rest = rest.inset(1, 0);

    let dim = paints.tone_on(paper, Tone::Dim);
    let mut spans = vec![title, ("  ", dim), (subtitle, dim)];
    let fits = width_of_all(&spans) <= rest.width;
    if subtitle.is_empty() || !fits {
        spans.truncate(1);
    }
    let middle = bar.centred(width_of_all(&spans), 1);
    canvas.spans(if middle.overlap(rest) == middle { middle } else { rest }, &spans);
    fits || subtitle.is_empty()
}

/// Draws the header at the top of the side, for a board that leaves no row for the bar. Takes its
/// rows off `side`.
pub(crate) fn beside(canvas: &mut Canvas, view: &View<'_>, side: &mut Area) {
    let paints = canvas.paints;
    let paper = paper(view);
    let bar = side.cut_top(1);
    canvas.clear(bar, paints.plain_on(paper));
    let taken = back(canvas, view, bar, bar.width - PAUSE_SIGN_WIDTH);
    pause(canvas, view, bar, bar.width - taken);
    canvas.text(side.cut_top(1), &view.title, paints.plain().bold());
    canvas.text(side.cut_top(1), &view.subtitle, paints.dim());
}

/// Draws the Back button at the left, as fully as the `room` allows, and returns its width. At
/// least its arrow is drawn, so that the mouse always has a way back.
fn back(canvas: &mut Canvas, view: &View<'_>, mut bar: Area, room: i32) -> i32 {
    let Some(button) = view.buttons_of(ButtonKind::Back).next() else { return 0 };
    let paints = canvas.paints;
    let paper = match (paper(view), button.hovered) {
        (Paper::Lit, true) => Paper::Raised,
        (_, true) => Paper::Lit,
        (paper, false) => paper,
    };
    let accent = paints.accent_on(paper).bold();
    let plain = paints.plain_on(paper);
    let key = format!("{} ", button.key);
    let label = format!("{} ", button.label);
    let arrow = (paints.glyphs.either(" ‹ ", " < "), accent);
    let mut spans = vec![arrow, (key.trim_start(), accent), (&label, plain)];
    if width_of_all(&spans) > room {
        spans.remove(1);
    }
    if width_of_all(&spans) > room.max(bar.width / 3) {
        spans.truncate(1);
    }
    let spot = bar.cut_left(width_of_all(&spans));
    canvas.spans(spot, &spans);
    canvas.claim(spot, button.handle);
    spot.width
}

/// Draws the Pause button at the right, or only its sign if the `room` is short, and returns its
/// width.
fn pause(canvas: &mut Canvas, view: &View<'_>, mut bar: Area, room: i32) -> i32 {
    let Some(button) = view.pause_button().filter(|_| room >= PAUSE_SIGN_WIDTH) else { return 0 };
    let sign = Button { label: "||".into(), key: String::new(), ..button.clone() };
    let button = if buttons::width(button) <= room { button } else { &sign };
    let spot = bar.cut_right(buttons::width(button));
    buttons::draw(canvas, button, spot);
    spot.width
}
