//! What the window manager is told about the window.

use x11rb::{
    properties::{WmHints, WmSizeHints},
    protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode, Window},
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};

use crate::{
    device::{Failure, LEAST_SIZE, NAME},
    icon,
};

const ICON_SIDES: [u32; 3] = [16, 48, 128];

pub(super) fn set(connection: &RustConnection, window: Window) -> Result<(), Failure> {
    // The class ties the window to `lovesweeper.desktop`.
    let class = format!("{NAME}\0{NAME}\0");
    let (replace, text) = (PropMode::REPLACE, AtomEnum::STRING);
    connection.change_property8(replace, window, AtomEnum::WM_CLASS, text, class.as_bytes())?;

    let least = Some((LEAST_SIZE.0 as i32, LEAST_SIZE.1 as i32));
    WmSizeHints { min_size: least, ..WmSizeHints::new() }.set_normal_hints(connection, window)?;
    WmHints { input: Some(true), ..WmHints::new() }.set(connection, window)?;

    let icons = ICON_SIDES.map(|side| [vec![side, side], icon::pixels(side)].concat()).concat();
    let property = connection.intern_atom(false, b"_NET_WM_ICON")?.reply()?.atom;
    Ok(connection
        .change_property32(replace, window, property, AtomEnum::CARDINAL, &icons)?
        .check()?)
}
