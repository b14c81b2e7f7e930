//! Lossless input on Windows, taken from the window's own messages.

#[cfg(windows)]
mod desktop;
mod messages;
#[cfg(windows)]
mod system;

#[cfg(windows)]
pub(crate) use desktop::Windows;
