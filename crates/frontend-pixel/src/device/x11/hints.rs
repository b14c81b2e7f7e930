//! Tells the window manager the window's class, least size and icon.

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
    let mode = PropMode::REPLACE;
    connection.change_property8(
        mode,
        window,
        AtomEnum::WM_CLASS,
        AtomEnum::STRING,
        class.as_bytes(),
    )?;

    let (width, height) = LEAST_SIZE;
    let min_size = Some((width as i32, height as i32));
    WmSizeHints { min_size, ..WmSizeHints::new() }.set_normal_hints(connection, window)?;
    WmHints { input: Some(true), ..WmHints::new() }.set(connection, window)?;

    // Each icon is its width, its height and then its pixels.
    let icons = ICON_SIDES.map(|side| [vec![side, side], icon::pixels(side)].concat()).concat();
    let property = connection.intern_atom(false, b"_NET_WM_ICON")?.reply()?.atom;
    connection.change_property32(mode, window, property, AtomEnum::CARDINAL, &icons)?.check()?;
    Ok(())
}
