//! Lossless input on macOS, taken from the window's own events.

#[cfg(target_os = "macos")]
mod desktop;
mod keyboard;
#[cfg(test)]
mod tests;
mod translator;

#[cfg(target_os = "macos")]
pub(crate) use desktop::MacOs;
