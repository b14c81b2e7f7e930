//! A whole frontend. It prints each view, and takes each typed character for a key.
//!
//! Run it with `cargo run -p lovesweeper-midend --example minimal_frontend`.

#![expect(clippy::disallowed_methods, reason = "a frontend has its own clock, unlike the midend")]

use std::{error::Error, io, time::Instant};

use engine::Tile;
use lovesweeper_midend::{
    App, Frontend, Home, Input, Key, Missing, Profile,
    view::{Body, View},
};

struct Teletype;

impl Frontend for Teletype {
    fn name(&self) -> &'static str {
        "teletype"
    }

    fn check(&self) -> Result<(), Missing> {
        Ok(())
    }

    fn run(&self, app: &mut App) -> Result<(), Box<dyn Error + Send + Sync>> {
        let mut lines = io::stdin().lines();
        while !app.is_done() {
            app.tick(Instant::now());
            // Reading a line blocks, so this frontend lets background work finish first.
            if app.is_busy() {
                std::thread::sleep(app.patience());
                continue;
            }
            draw(&app.view());
            let Some(line) = lines.next() else { break };
            line?.chars().for_each(|key| app.handle(Input::Key(Key::Char(key)), Instant::now()));
        }
        Ok(())
    }
}

fn draw(view: &View<'_>) {
    println!("== {}", view.title);
    match &view.body {
        Body::Page(page) => {
            for (index, row) in page.rows.iter().enumerate() {
                println!(
                    "{} {:30} {}",
                    if index == page.focus { '>' } else { ' ' },
                    row.label,
                    row.value
                );
            }
        }
        Body::Board(board) => {
            let (columns, rows) = board.size();
            for row in 0..rows {
                let cells = (0..columns).map(|column| match board.face(column, row) {
                    Some((_, face)) => format!(
                        "{}{}",
                        if face.cursor.is_some() { '>' } else { ' ' },
                        symbol(face.tile)
                    ),
                    None => "  ".into(),
                });
                println!(
                    "{}{}",
                    if board.is_shifted(row) { " " } else { "" },
                    cells.collect::<String>()
                );
            }
        }
    }
    view.message.iter().for_each(|line| println!("{}", line.text));
}

fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Hole | Tile::Open(0) => ' ',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Mine | Tile::Exploded => '*',
        Tile::WrongFlag => 'x',
    }
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let home = Home::find();
    let shelf = levels::Shelf::new(
        home.levels_file(),
        r#"[(name: "Small", width: 9, height: 9, mines: 10)]"#,
    );
    let mut app = App::new(Profile::load(home, None), shelf)?;
    Teletype.run(&mut app)?;
    println!("{}", app.close().text);
    Ok(())
}
