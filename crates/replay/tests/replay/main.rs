mod boards;
mod codes;
mod community;
mod files;
mod writers;

use engine::Board;

fn board(picture: &str) -> Board {
    picture.replace(' ', "\n").parse().unwrap()
}
