//! A frame, which is all that the page needs in order to draw one moment of the app.

use std::{collections::BTreeMap, mem};

use midend::{App, Words};
use serde::Serialize;
use serde_json::value::RawValue;
use view::{Icon, Shade, SvgPaths};

use super::{
    handles::Handles, look::Look, motion::SentMotions, region::Region, request::Request,
    screen::View, style::Style,
};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Frame<'a> {
    view: View<'a>,
    /// The theme, and the other settings that the page applies by itself.
    look: Look<'a>,
    /// A language tag, such as "zh".
    language: &'static str,
    /// The few words that only a page needs, from `messages/en/browser.ftl` or its translation.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string>"))]
    words: &'a RawValue,
    /// The icons by name. Only the frame that answers the page's `device` message has them, and the
    /// page keeps them.
    icons: BTreeMap<Icon, SvgPaths>,
    /// The keys that may lead to a `copy` request.
    copy_keys: Vec<String>,
    /// What the app asks of the browser, such as to copy text. The page carries out each one once.
    requests: Vec<Request>,
}

/// What is kept from one frame to the next.
#[derive(Default)]
pub(super) struct Frames {
    /// The numbers by which the page names the things that can be clicked.
    pub(super) handles: Handles,
    /// The part of a huge board that the page is looking at.
    pub(super) wanted_region: Option<Region>,
    /// The page is showing a minimap, or is waiting for one to show.
    pub(super) wants_minimap: bool,
    /// The next frame is to carry the icons.
    pub(super) owes_icons: bool,
    /// The board's animations that the page already has, so that none is sent twice.
    sent_motions: SentMotions,
    /// The JSON that changes only with the theme and the language, kept so as to be written once.
    style: Option<Style>,
}

/// What the parts of one frame are written with.
pub(super) struct Writer<'a> {
    pub(super) handles: &'a mut Handles,
    pub(super) wanted_region: Option<Region>,
    pub(super) wants_minimap: bool,
    pub(super) sent_motions: &'a mut SentMotions,
    pub(super) style: &'a mut Style,
    pub(super) words: &'a Words,
}

impl Frames {
    /// Returns the JSON of a frame that shows `app` as it is now. `device_shade` says whether the
    /// browser prefers light or dark.
    pub(super) fn write(
        &mut self,
        app: &App,
        device_shade: Shade,
        requests: Vec<Request>,
    ) -> String {
        // The handles may get new numbers only between frames, so that all in one frame are good.
        self.handles.forget_if_crowded();
        let view = app.view();
        let words = app.words();
        let mut writer = Writer {
            handles: &mut self.handles,
            wanted_region: self.wanted_region,
            wants_minimap: self.wants_minimap,
            sent_motions: &mut self.sent_motions,
            style: Style::current(&mut self.style, view.look.palette(device_shade), words),
            words,
        };
        let frame = Frame {
            view: View::new(&view, &mut writer),
            look: Look::new(view.look, app, device_shade, &writer.style.colours),
            language: words.language().tag(),
            words: &writer.style.words,
            icons: if mem::take(&mut self.owes_icons) {
                Icon::ALL.iter().map(|&icon| (icon, SvgPaths::of(icon.parts()))).collect()
            } else {
                BTreeMap::new()
            },
            copy_keys: app.copy_keys().iter().map(ToString::to_string).collect(),
            requests,
        };
        serde_json::to_string(&frame).expect("every key is a string")
    }
}
