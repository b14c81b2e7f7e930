//! Reads and sets whether the window is maximised, which is kept in `_NET_WM_STATE`.

use x11rb::{
    protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Window},
    rust_connection::RustConnection,
};

use crate::device::{Failure, WindowState};

const ADD_TO_STATE: u32 = 1;
const FROM_AN_APPLICATION: u32 = 1;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_HORZ,
        _NET_WM_STATE_MAXIMIZED_VERT,
    }
}

/// The state of one window.
pub(super) struct StateProperty {
    window: Window,
    atoms: Atoms,
}

impl StateProperty {
    pub(super) fn of(connection: &RustConnection, window: Window) -> Result<Self, Failure> {
        Ok(Self { window, atoms: Atoms::new(connection)?.reply()? })
    }

    pub(super) fn read(&self, connection: &RustConnection) -> Result<WindowState, Failure> {
        let Self { window, atoms } = *self;
        let request =
            connection.get_property(false, window, atoms._NET_WM_STATE, AtomEnum::ATOM, 0, 64);
        let states = Vec::from_iter(request?.reply()?.value32().into_iter().flatten());
        Ok(if states.contains(&atoms._NET_WM_STATE_FULLSCREEN) {
            WindowState::FullScreen
        } else if states.contains(&atoms._NET_WM_STATE_MAXIMIZED_HORZ)
            && states.contains(&atoms._NET_WM_STATE_MAXIMIZED_VERT)
        {
            WindowState::Maximised
        } else {
            WindowState::Ordinary
        })
    }

    /// Asks the window manager to maximise the window. Nothing else may, once the window is shown.
    pub(super) fn ask_to_maximise(
        &self,
        connection: &RustConnection,
        root: Window,
    ) -> Result<(), Failure> {
        let Self { window, atoms } = *self;
        let across = atoms._NET_WM_STATE_MAXIMIZED_HORZ;
        let down = atoms._NET_WM_STATE_MAXIMIZED_VERT;
        let request = [ADD_TO_STATE, across, down, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, window, atoms._NET_WM_STATE, request);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(connection.send_event(false, root, manager, message)?.check()?)
    }
}
