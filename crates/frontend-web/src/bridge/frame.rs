//! A whole frame, as JSON.

use midend::{App, Words};
use serde::Serialize;
use serde_json::{Value, json, value::RawValue};
use view::{Body, Button, ButtonKind, Icon, Request, Shade, Theme, View};

use super::{
    board::{self, BoardJson, Sight},
    figures,
    handles::Handles,
    page,
    style::Style,
};

/// What is kept from one frame to the next.
#[derive(Default)]
pub(super) struct Frames {
    pub(super) handles: Handles,
    pub(super) sight: Sight,
    style: Option<Style>,
}

/// What every part of a frame is written with.
pub(super) struct Writer<'a> {
    pub(super) handles: &'a mut Handles,
    pub(super) style: &'a mut Style,
    pub(super) words: &'a Words,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FrameJson<'a> {
    view: ViewJson,
    look: LookJson<'a>,
    language: &'static str,
    words: &'a RawValue,
    copy_keys: Vec<String>,
    requests: Vec<Value>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LookJson<'a> {
    theme: &'static str,
    dark: bool,
    colours: &'a RawValue,
    cell_size: Option<u16>,
    rulers: bool,
    still: bool,
    hold_ms: u64,
    buzz: bool,
}

#[derive(Serialize)]
struct ViewJson {
    page: Option<Value>,
    board: Option<BoardJson>,
    exhibit: Option<BoardJson>,
    behind: Option<Box<Self>>,
    #[serde(flatten)]
    rest: Value,
}

impl Frames {
    pub(super) fn write(&mut self, app: &App, device_shade: Shade, requests: Vec<Value>) -> String {
        self.handles.forget_if_crowded();
        let (shown, words) = (app.view(), app.words());
        let look = shown.look;
        let style = Style::current(&mut self.style, look.palette(device_shade), words);
        let mut writer = Writer { handles: &mut self.handles, style, words };
        let frame = FrameJson {
            view: view(&shown, &mut self.sight, &mut writer),
            look: LookJson {
                theme: match look.theme {
                    Theme::Classic => "classic",
                    Theme::Contrast => "contrast",
                    _ => "hearts",
                },
                dark: look.shade.unwrap_or(device_shade) == Shade::Dark,
                colours: &writer.style.colours,
                cell_size: look.cell_size,
                rulers: look.rulers,
                still: look.still,
                hold_ms: app.hold_time().as_millis() as u64,
                buzz: app.buzzes(),
            },
            language: words.language().tag(),
            words: &writer.style.words,
            copy_keys: app.copy_keys().iter().map(ToString::to_string).collect(),
            requests,
        };
        serde_json::to_string(&frame).expect("every key is a string")
    }
}

fn view(view: &View<'_>, sight: &mut Sight, writer: &mut Writer<'_>) -> ViewJson {
    let (page, board) = match &view.body {
        Body::Page(body) => (Some(page::page(body, writer.handles)), None),
        Body::Board(body) => (None, Some(board::board(body, sight, writer))),
    };
    ViewJson {
        page,
        board,
        exhibit: view.exhibit.as_ref().map(|exhibit| board::board(exhibit, sight, writer)),
        behind: view.behind.as_ref().map(|behind| self::view(behind, sight, writer).into()),
        rest: json!({
            "title": view.title,
            "subtitle": view.subtitle,
            "headline": view.headline.as_ref().map(figures::headline),
            "qrCode": view.qr_code.as_ref().map(figures::qr_code),
            "document": view.document.as_ref().map(|one| page::document(one, writer.handles)),
            "panel": Vec::from_iter(view.panel.iter().map(figures::item)),
            "chart": view.chart.as_ref().map(figures::chart),
            "sections": Vec::from_iter(view.sections.iter().map(figures::section)),
            "message": figures::lines(&view.message),
            "buttons": Vec::from_iter(view.buttons.iter().map(|one| button(one, writer.handles))),
        }),
    }
}

fn button(button: &Button, handles: &mut Handles) -> Value {
    let kind = match button.kind {
        ButtonKind::Primary => "primary",
        ButtonKind::Quiet => "quiet",
        ButtonKind::Back => "back",
        ButtonKind::Tab => "tab",
        _ => "usual",
    };
    json!({
        "label": button.label,
        "key": button.key,
        "on": button.on,
        "handle": handles.number(button.handle),
        "copies": button.handle.copies(),
        "kind": kind,
        "icon": button.icon.map(Icon::name),
    })
}

/// `None` for a request that does not go to the page as it is.
pub(super) fn request(request: &Request) -> Option<Value> {
    Some(match request {
        Request::Copy(text) => json!({ "type": "copy", "text": text }),
        Request::Paste => json!({ "type": "paste" }),
        Request::Zoom(steps) => json!({ "type": "zoom", "steps": steps }),
        Request::Fit => json!({ "type": "fit" }),
        Request::Type(key) => json!({ "type": "type", "key": key.to_string() }),
        Request::Cue(cue) => {
            json!({ "type": "cue", "cue": cue.kind.name(), "sound": cue.sound, "buzz": cue.buzz })
        }
        Request::PickFile { most_bytes } => json!({ "type": "pickFile", "mostBytes": most_bytes }),
        _ => return None,
    })
}
