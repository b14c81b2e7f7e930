//! Logs, share codes and other programs' files.

mod boards;
mod codes;
mod community;
mod files;
mod passed_on;
mod pasted;
mod transcoding;

use engine::Board;

fn board(picture: &str) -> Board {
    picture.replace(' ', "\n").parse().unwrap()
}
