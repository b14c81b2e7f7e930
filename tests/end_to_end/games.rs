//! Whole games, on every kind of board, in every frontend.

use engine::Topology;
use harness::{Display, Sandbox};

use crate::{
    players::{AtTerminal, AtWindow, Player, Typist, dealt, winning_clicks},
    sandbox,
    web::AtBrowser,
};

const ALL_AT_ONCE: &str = r######"[(name: "All", mines: 4, grid: Hex, wrap: true,
    shape: ["#####", "##.##", "#####", "#####"])]"######;

fn play_every_ending<'a>(start: impl Fn(&Sandbox, &str, &Topology) -> Box<dyn Player + 'a>) {
    let sandbox = sandbox();
    sandbox.write("all.ron", ALL_AT_ONCE);
    let play = |level: &str, moves: &dyn Fn(&mut dyn Player, &engine::Board)| {
        let level = format!("--level {level} --seed 7");
        let board = dealt(&sandbox, &level);
        let mut player = start(&sandbox, &level, board.layout.topology());
        player.open(winning_clicks(&board)[0]);
        moves(&mut *player, &board);
        player.leave()
    };
    let mines = |board: &engine::Board| -> Vec<_> {
        board.layout.mines().map(|mine| board.layout.topology().coord(mine)).collect()
    };

    for level in ["Expert", "Heart", "Honeycomb", "Doughnut", "All --levels all.ron"] {
        let cleared = play(level, &|player, board| {
            winning_clicks(board).into_iter().for_each(|at| player.open(at))
        });
        assert_eq!(cleared, "won", "{level}");
    }
    assert_eq!(play("Beginner", &|player, board| player.open(mines(board)[0])), "lost");
    assert_eq!(
        play("Gold", &|player, board| mines(board).into_iter().for_each(|at| player.flag(at))),
        "won"
    );
    let wrong_last_flag = play("Gold", &|player, board| {
        mines(board)
            .into_iter()
            .skip(1)
            .chain(winning_clicks(board))
            .for_each(|at| player.flag(at));
    });
    assert_eq!(wrong_last_flag, "lost");
}

#[test]
fn in_text() {
    play_every_ending(|sandbox, level, _| Box::new(Typist::start(sandbox, level)));
}

#[test]
fn in_the_terminal() {
    play_every_ending(|sandbox, level, board| Box::new(AtTerminal::start(sandbox, level, board)));
}

#[test]
fn in_the_window() {
    let Some(display) = Display::start() else { return };
    play_every_ending(|sandbox, level, board| {
        Box::new(AtWindow::start(&display, sandbox, level, board))
    });
}

#[test]
fn in_the_browser() {
    play_every_ending(|sandbox, level, _| Box::new(AtBrowser::start(sandbox, level)));
}
