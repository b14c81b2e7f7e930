//! The theme and the other settings that the page applies by itself.

use midend::App;
use serde::Serialize;
use serde_json::value::RawValue;
use view::{Palette, Rgb, Shade, Theme};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Look<'a> {
    theme: Theme,
    dark: bool,
    #[cfg_attr(feature = "typescript", ts(as = "Colours"))]
    colours: &'a RawValue,
    /// The width of a cell in CSS pixels, if the player has fixed it.
    cell_size: Option<u16>,
    rulers: bool,
    /// Nothing is to move but the game itself.
    still: bool,
    /// How long a finger stays down to make a hold.
    hold_ms: u64,
    /// The phone is to buzz when a finger has stayed that long.
    buzz: bool,
    /// Moves will have sounds.
    sound: bool,
}

impl<'a> Look<'a> {
    pub(super) fn new(
        look: view::Look,
        app: &App,
        device_shade: Shade,
        colours: &'a RawValue,
    ) -> Self {
        Self {
            theme: look.theme,
            dark: look.shade.unwrap_or(device_shade) == Shade::Dark,
            colours,
            cell_size: look.cell_size,
            rulers: look.rulers,
            still: !look.motion,
            hold_ms: app.hold_time().as_millis() as u64,
            buzz: app.buzzes(),
            sound: app.sounds(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Colours {
    background: CssColour,
    surface: CssColour,
    card: CssColour,
    edge: CssColour,
    text: CssColour,
    dim: CssColour,
    accent: CssColour,
    good: CssColour,
    bad: CssColour,
    mine: CssColour,
    covered: CssColour,
}

impl Colours {
    pub(super) fn new(palette: &Palette) -> Self {
        Self {
            background: palette.background.into(),
            surface: palette.surface.into(),
            card: palette.card.into(),
            edge: palette.edge.into(),
            text: palette.text.into(),
            dim: palette.dim.into(),
            accent: palette.accent.into(),
            good: palette.good.into(),
            bad: palette.bad.into(),
            mine: palette.mine.into(),
            covered: palette.covered().into(),
        }
    }
}

/// A colour such as "#c2255c".
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct CssColour(String);

impl From<Rgb> for CssColour {
    fn from(Rgb(red, green, blue): Rgb) -> Self {
        Self(format!("#{red:02x}{green:02x}{blue:02x}"))
    }
}
