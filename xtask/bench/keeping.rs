//! Measures a long history, a game's size and review, and a race's delay.

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use engine::{Board, Button, Cell, Dice, Layout, Move, Rules, Seed, Signal, Topology};
use harness::Sandbox;
use midend::{Debrief, Home, Input, Key};
use race::{Link, News, Phase, Room, RoomCode, SeatKey};
use replay::{Act, Challenge, Event, Log, Playback, Spot};
use solver::Solver;
use store::Store;

use crate::{
    frames::app,
    measure::{median, median_of, percentile, report, time},
    processes::first_frame_in_terminal,
    sandbox,
};

/// Returns an Expert game that is won by mouse in two minutes, with every mine flagged. It goes
/// outwards from the first click whatever the numbers say, so its review has many needless guesses
/// to prove.
fn expert_game(seed: u64) -> Result<Log> {
    let rules = Rules::new(Topology::new(30, 16)?, 99)?;
    let board = rules.topology();
    let first = board.middle();
    let layout = Layout::random(&rules, first, &mut Dice::new(Seed(seed)));
    let mut log = Log::new(rules.clone(), Default::default());
    log.layout = Some(layout.clone());
    let mut playback = Playback::start(&log);
    let mut cells = Vec::from_iter(board.cells());
    cells.sort_by_key(|&cell| board.squared_distance(cell, first));
    for cell in cells {
        let button = if layout.is_mine(cell) { Button::Right } else { Button::Left };
        if playback.game().position().tile(cell).is_openable() {
            for signal in [Signal::Press(button), Signal::Release(button)] {
                let event = Event {
                    time_ms: 170 * log.events.len() as u64,
                    act: Act::Input(signal, Spot::of(board, Some(cell))),
                };
                log.events.push(event);
                playback.apply(event);
            }
        }
    }
    Ok(log)
}

/// Writes a history of `games` games: one real line, repeated under other ids, each with an empty file.
pub(crate) fn fill_history(folder: &std::path::Path, games: usize) -> Result<()> {
    let store = Store::at(folder);
    let log = expert_game(0)?;
    let mut entry =
        store.finish(store.begin(&log, Seed(0)), &log)?.context("the game was begun")?;
    fs::remove_file(folder.join(format!("games/{}.game", entry.id)))?;
    let mut text = String::from("lovesweeper history 1\n");
    for number in 0..games {
        entry.id = format!("g{number:08}");
        entry.time_ms = 60_000 + (number as u64 * 7919) % 90_000;
        fs::write(folder.join(format!("games/{}.game", entry.id)), "")?;
        let line = serde_json::to_string(&entry)?;
        text += &format!("{:08x} {line}\n", crc32fast::hash(line.as_bytes()));
    }
    Ok(fs::write(folder.join("history.txt"), text)?)
}

pub(crate) fn run() -> Result<()> {
    let full = sandbox();
    fill_history(&full.path("home"), 100_000)?;
    starting(&full);
    opening_records(&full)?;
    sizes_and_reviews()
}

fn starting(full: &Sandbox) {
    const STARTS: usize = 31;
    let empty = sandbox();
    // The two take turns, so that a change in the machine's load affects both.
    let (with_games, without): (Vec<f64>, Vec<f64>) = (0..STARTS)
        .map(|_| (first_frame_in_terminal(full), first_frame_in_terminal(&empty)))
        .unzip();
    let without = [("with none", median(without))];
    report("first frame with 100,000 games", median(with_games), &without);

    let huge = sandbox();
    huge.feed("--frontend text --size 1000x1000 --mines 150000", "open 500,500").success();
    let start = median((0..STARTS).map(|_| first_frame_in_terminal(&huge)));
    report("first frame with a saved 1000x1000 game", start, &without);
}

fn opening_records(full: &Sandbox) -> Result<()> {
    // The records open at the level that was played last.
    full.write("home/settings.ron", r#"(last_level: "Expert")"#);
    let mut app = app(Home::at(full.path("home")))?;
    let opening = median_of(7, || {
        app.handle(Input::Key(Key::Char('t')), Instant::now());
        while app.is_busy() {
            std::thread::sleep(app.patience());
            app.tick(Instant::now());
        }
        app.view().title
    });
    report("the records screen with 100,000 games", opening, &[]);
    Ok(())
}

fn sizes_and_reviews() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let store = Store::at(folder.path());
    let mut largest = 0;
    let mut reviews = Vec::new();
    for seed in 0..20 {
        let log = expert_game(seed)?;
        let entry =
            store.finish(store.begin(&log, Seed(seed)), &log)?.context("the game was begun")?;
        let file = folder.path().join(format!("games/{}.game", entry.id));
        largest = largest.max(fs::metadata(file)?.len());
        reviews.push(time(|| Debrief::of(&log, &mut Solver::new())));
    }
    println!("  the largest of 20 Expert games: {largest} bytes");
    report("the slowest of their reviews", percentile(reviews, 100), &[]);
    Ok(())
}

/// Times the way from one guest's move to another guest, who polls as a frontend does.
pub(crate) fn race() -> Result<()> {
    let room = RoomCode::random();
    let host = Link::host("127.0.0.1:0", &room, "Host", "Bench")?;
    let join = |name| Link::join(&host.addresses()[0].to_string(), &room, name, SeatKey::random());
    let mover = join("Mover")?;
    let watcher = join("Watcher")?;
    let board = Board { first: Some(Cell::new(0)), ..".*".repeat(301).parse()? };
    host.deal(Challenge::new(board.layout.rules(), board).context("the board fits")?)?;
    let until = |holds: &dyn Fn(&Room) -> bool| loop {
        match watcher.wait(Duration::ZERO) {
            Some(News::Room(room)) if holds(&room) => break,
            Some(_) => {}
            None => std::thread::sleep(Duration::from_millis(8)),
        }
    };
    until(&|room| room.phase == Phase::Racing);
    let delays = (1..300).map(|step| {
        time(|| {
            mover.play(1, Move::Open(Cell::new(2 * step as usize)));
            until(&|room| room.players[1].solved > step);
        })
    });
    report("progress reaches another player, percentile 99", percentile(delays, 99), &[]);
    Ok(())
}
