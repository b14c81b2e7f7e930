//! A whole frame, as JSON.

use midend::{
    App, Request, Words,
    view::{Body, Button, ButtonKind, Icon, Palette, Rgb, Shade, Theme, View},
};
use serde_json::{Map, Value, json};

use super::{
    board::{self, Sight},
    figures,
    handles::Handles,
    page,
};

/// What every part of a frame is written with.
pub(super) struct Writer<'a> {
    pub(super) handles: &'a mut Handles,
    pub(super) palette: Palette,
    pub(super) words: &'a Words,
}

pub(super) fn frame(
    app: &App,
    device_shade: Shade,
    requests: &[Request],
    handles: &mut Handles,
    sight: &mut Sight,
) -> Value {
    handles.forget_if_crowded();
    let (shown, words) = (app.view(), app.words());
    let palette = shown.look.palette(device_shade);
    let theme = match shown.look.theme {
        Theme::Classic => "classic",
        Theme::Contrast => "contrast",
        _ => "hearts",
    };
    let look = json!({
        "theme": theme,
        "dark": shown.look.shade.unwrap_or(device_shade) == Shade::Dark,
        "colours": colours(&palette),
        "cellSize": shown.look.cell_size,
        "rulers": shown.look.rulers,
        "still": shown.look.still,
        "holdMs": app.hold_time().as_millis() as u64,
    });
    let mut frame = json!({
        "look": look,
        "language": words.language().tag(),
        "words": Map::from_iter(words.for_page().map(|(name, text)| (name.into(), text.into()))),
        "requests": Vec::from_iter(requests.iter().filter_map(request)),
    });
    frame["view"] = view(&shown, sight, &mut Writer { handles, palette, words });
    frame
}

fn view(view: &View<'_>, sight: &mut Sight, writer: &mut Writer<'_>) -> Value {
    let mut json = json!({
        "title": view.title,
        "subtitle": view.subtitle,
        "page": null,
        "board": null,
        "exhibit": null,
        "behind": null,
        "headline": view.headline.as_ref().map(figures::headline),
        "qrCode": view.qr_code.as_ref().map(figures::qr_code),
        "document": view.document.as_ref().map(|one| page::document(one, writer.handles)),
        "panel": Vec::from_iter(view.panel.iter().map(figures::item)),
        "chart": view.chart.as_ref().map(figures::chart),
        "sections": Vec::from_iter(view.sections.iter().map(figures::section)),
        "message": figures::lines(&view.message),
        "buttons": Vec::from_iter(view.buttons.iter().map(|one| button(one, writer.handles))),
    });
    // These are large, and `json!` would copy them.
    match &view.body {
        Body::Page(body) => json["page"] = page::page(body, writer.handles),
        Body::Board(body) => json["board"] = board::board(body, sight, writer),
    }
    if let Some(exhibit) = &view.exhibit {
        json["exhibit"] = board::board(exhibit, sight, writer);
    }
    if let Some(behind) = &view.behind {
        json["behind"] = self::view(behind, sight, writer);
    }
    json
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
        "kind": kind,
        "icon": button.icon.map(Icon::name),
    })
}

fn request(request: &Request) -> Option<Value> {
    Some(match request {
        Request::Copy(text) => json!({ "type": "copy", "text": text }),
        Request::Paste => json!({ "type": "paste" }),
        Request::Zoom(steps) => json!({ "type": "zoom", "steps": steps }),
        Request::Cue(cue) => {
            json!({ "type": "cue", "cue": cue.kind.name(), "sound": cue.sound, "buzz": cue.buzz })
        }
        Request::PickFile { most_bytes } => json!({ "type": "pickFile", "mostBytes": most_bytes }),
        Request::Download { name, text } => {
            json!({ "type": "download", "name": name, "text": text })
        }
        _ => return None,
    })
}

fn colours(palette: &Palette) -> Value {
    json!({
        "background": css(palette.background),
        "surface": css(palette.surface),
        "card": css(palette.card),
        "edge": css(palette.edge),
        "text": css(palette.text),
        "dim": css(palette.dim),
        "accent": css(palette.accent),
        "good": css(palette.good),
        "bad": css(palette.bad),
        "mine": css(palette.mine),
        "covered": css(palette.covered()),
        "open": css(palette.open()),
    })
}

pub(super) fn css(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
