//! The calls into Windows, which are unsafe only because they are foreign.
//!
//! minifb boils a window's messages down to one flag for each button, so a quick click is lost.
//! The only way to see each message is to put a procedure of our own in front of minifb's. All of
//! this runs on the window's thread, and no pointer is kept past the call that it is made for.
#![expect(unsafe_code)]

use std::{
    cell::{Cell, RefCell},
    io::{self, IsTerminal},
    ptr::null_mut,
    time::{Duration, Instant},
};

use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM},
    Graphics::Gdi::ScreenToClient,
    System::Console::*,
    UI::{
        Controls::WM_MOUSELEAVE,
        HiDpi::*,
        Input::{Ime::*, KeyboardAndMouse::*},
        WindowsAndMessaging::*,
    },
};

use super::messages::{Message, halves};
use crate::{
    device::{LEAST_SIZE, Modifiers, Point, Screen},
    icon,
};

/// The flags of a mouse message for the left, right and middle buttons.
const ANY_BUTTON: usize = 0x1 | 0x2 | 0x10;

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "it is const, but not seen so with MinGW")]
    static MINIFB: Cell<WNDPROC> = const { Cell::new(None) };
    #[allow(clippy::missing_const_for_thread_local)]
    static HEARD: RefCell<Vec<(Message, Instant)>> = const { RefCell::new(Vec::new()) };
}

/// Records a window's messages. Windows checks the handle, so a stale one does no harm.
pub(super) struct Hook(HWND);

impl Hook {
    pub(super) fn install(window: &minifb::Window) -> io::Result<Self> {
        let window = window.get_window_handle();
        // SAFETY: `listen` is a window procedure, and what this returns is another, or null.
        let previous: WNDPROC = unsafe {
            let ours = listen as *const () as usize;
            std::mem::transmute(SetWindowLongPtrW(window, GWLP_WNDPROC, ours as _))
        };
        MINIFB.set(Some(previous.ok_or_else(io::Error::last_os_error)?));
        for (kind, side) in [(ICON_SMALL, 32), (ICON_BIG, 64)] {
            let (colours, mask) = (icon::pixels(side), vec![0; (side * side / 8) as usize]);
            // SAFETY: `colours` has 32 bits and `mask` 1 bit for each pixel, and Windows copies both.
            unsafe {
                let (side, colours) = (side as i32, colours.as_ptr().cast());
                let icon = CreateIcon(null_mut(), side, side, 1, 32, mask.as_ptr(), colours);
                SendMessageW(window, WM_SETICON, kind as usize, icon as isize);
            }
        }
        Ok(Self(window))
    }

    /// Sleeps until there is a message, or for `timeout`.
    pub(super) fn wait(&self, timeout: Duration) {
        if HEARD.with_borrow(Vec::is_empty) {
            let ms = timeout.as_micros().div_ceil(1000).try_into().unwrap_or(u32::MAX);
            // SAFETY: the call is given no handles to read.
            unsafe {
                MsgWaitForMultipleObjectsEx(0, null_mut(), ms, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
            };
        }
    }

    pub(super) fn take_messages(&self) -> Vec<(Message, Instant)> {
        HEARD.take()
    }

    pub(super) fn is_maximised(&self) -> bool {
        // SAFETY: the call takes only the handle.
        unsafe { IsZoomed(self.0) != 0 }
    }

    pub(super) fn maximise(&self) {
        // SAFETY: the call takes only the handle and a constant.
        unsafe { ShowWindow(self.0, SW_MAXIMIZE) };
    }

    /// Switches the input method on at the caret, or off if there is no caret.
    pub(super) fn set_caret(&self, caret: Option<Point>) {
        // SAFETY: the context is released again, and the form is read during the call.
        unsafe {
            ImmAssociateContextEx(
                self.0,
                null_mut(),
                if caret.is_some() { IACE_DEFAULT } else { 0 },
            );
            if let Some((x, y)) = caret {
                let (context, at) = (ImmGetContext(self.0), POINT { x, y });
                let form =
                    COMPOSITIONFORM { dwStyle: CFS_POINT, ptCurrentPos: at, ..Default::default() };
                ImmSetCompositionWindow(context, &form);
                ImmReleaseContext(self.0, context);
            }
        }
    }
}

/// Records the messages of the mouse, keys, focus and size, and passes most messages on to minifb.
///
/// # Safety
///
/// Only Windows may call this procedure, so that `lparam` is what the message `id` documents.
unsafe extern "system" fn listen(window: HWND, id: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
    let (x, y) = halves(lparam as usize);
    let mut at = POINT { x, y };
    // SAFETY: `lparam` is cast only to what its message documents. `HEARD` is not borrowed during
    // the calls that may send this procedure more messages.
    unsafe {
        match id {
            // With the mouse captured, a button that is let go outside the window is still heard.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP if wparam & ANY_BUTTON == 0 => {
                ReleaseCapture();
            }
            WM_MOUSEWHEEL | WM_MOUSEHWHEEL => _ = ScreenToClient(window, &mut at),
            WM_MOUSEMOVE => {
                let mut request = TRACKMOUSEEVENT { dwFlags: TME_LEAVE, ..Default::default() };
                (request.cbSize, request.hwndTrack) = (size_of_val(&request) as u32, window);
                TrackMouseEvent(&mut request);
            }
            WM_GETMINMAXINFO => {
                let (right, bottom) = (LEAST_SIZE.0 as i32, LEAST_SIZE.1 as i32);
                let mut frame = RECT { left: 0, top: 0, right, bottom };
                AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, 0);
                let least = POINT { x: frame.right - frame.left, y: frame.bottom - frame.top };
                (*(lparam as *mut MINMAXINFO)).ptMinTrackSize = least;
                return 0;
            }
            WM_DPICHANGED => {
                let RECT { left, top, right, bottom } = *(lparam as *const RECT);
                let flags = SWP_NOZORDER | SWP_NOACTIVATE;
                SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags);
                return 0;
            }
            _ => {}
        }
        if matches!(id, WM_MOUSEFIRST..=WM_MOUSELAST | WM_KEYFIRST..=WM_KEYLAST)
            || matches!(id, WM_MOUSELEAVE | WM_SETFOCUS | WM_KILLFOCUS | WM_SIZE)
        {
            let is_held = |key: VIRTUAL_KEY| GetKeyState(key.into()) < 0;
            let modifiers = Modifiers {
                shift: is_held(VK_SHIFT),
                control: is_held(VK_CONTROL),
                desktop: is_held(VK_MENU) || is_held(VK_LWIN) || is_held(VK_RWIN),
            };
            let message = Message { id, wparam, lparam, at: (at.x, at.y), modifiers };
            HEARD.with_borrow_mut(|heard| heard.push((message, Instant::now())));
        }
        match id {
            // minifb would swallow Alt+F4.
            WM_SYSKEYDOWN | WM_SYSKEYUP => DefWindowProcW(window, id, wparam, lparam),
            _ => CallWindowProcW(MINIFB.get(), window, id, wparam, lparam),
        }
    }
}

/// Asks for real pixels. Otherwise Windows stretches the picture on a scaled screen, and blurs it.
pub(super) fn use_real_pixels() {
    // SAFETY: the call takes only a constant.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
}

/// Returns the main screen, less its task bar.
pub(super) fn screen() -> Option<Screen> {
    let mut room = RECT::default();
    // SAFETY: this request writes one `RECT`.
    let (is_known, dpi) = unsafe {
        (SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut room).cast(), 0), GetDpiForSystem())
    };
    let size = ((room.right - room.left) as usize, (room.bottom - room.top) as usize);
    (is_known != 0).then_some(Screen { size, scale: dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32 })
}

/// Returns whether no other process shares the console, as a shell that started the game would.
pub(super) fn is_alone_in_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the call is told how many ids the array has room for.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}

pub(super) fn close_console() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: the streams forget the console's handles first. Otherwise a later file could get one
    // of their numbers, and with it whatever is printed.
    unsafe {
        for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
            SetStdHandle(stream, null_mut());
        }
        FreeConsole();
    }
}
