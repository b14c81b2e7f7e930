//! What moves: motion on the board, the pointer's path in a replay, and ghosts.

use std::time::Duration;

use engine::{Board, Button, Cell, Dice, Layout, Rules, Seed, Signal, State, Tile, Topology};
use lovesweeper_midend::{Abilities, Input, Launch, Target, host::Host, view::MotionKind};
use player::{Player, SMALL};
use replay::{Act, Format, Log, Playback};

fn kinds(player: &Player) -> Vec<MotionKind> {
    player.board().motions.iter().map(|motion| motion.kind).collect()
}

fn pass(player: &mut Player, milliseconds: u64) -> bool {
    player.host.advance(Duration::from_millis(milliseconds));
    player.app.tick(player.host.now())
}

#[test]
fn moves_set_off_motion_which_ends_by_itself() {
    let mut player = Player::on_board(SMALL);
    let abilities = Abilities { animates: true, ..Abilities::default() };
    player.app.set_abilities(abilities);
    player.click(0);
    let board = player.board();
    let rippling = Vec::from_iter(board.motions[0].cells.iter().map(|(cell, _)| cell.index()));
    assert_eq!(rippling, [0, 1, 2, 4, 5, 6, 8, 9]);
    assert_eq!(board.face(2, 1).unwrap().1.tile, Tile::Open(2));
    assert!(pass(&mut player, 16) && player.app.patience() <= Duration::from_millis(16));

    player.keys("jjllf");
    player.click(3);
    assert_eq!(kinds(&player), [MotionKind::Ripple, MotionKind::Flag, MotionKind::Break]);
    assert!(pass(&mut player, 2000) && kinds(&player).is_empty());
    assert!(!pass(&mut player, 16) && player.app.patience() > Duration::from_millis(100));

    player.keys("u");
    player.win(1000);
    assert_eq!(kinds(&player), [MotionKind::Burst]);
}

#[test]
fn motion_can_be_turned_off() {
    for (settings, moves) in [("()", true), ("(motion: false)", false)] {
        let mut player = Player::with_settings(settings);
        player.app.set_abilities(Abilities { animates: true, ..Abilities::default() });
        player.start_board(SMALL).click(0);
        assert_eq!(!kinds(&player).is_empty(), moves, "{settings}");
    }
}

fn last_game(player: &Player) -> (Log, usize) {
    let store = player.store();
    let id = store.history().entries.pop().unwrap().id;
    let file = player.host.storage().inspect(format!("home/games/{id}.game").as_ref()).unwrap();
    (store.load(&id).unwrap(), file.length as usize)
}

#[test]
fn a_replay_follows_the_pointer_round_a_corner_and_waits_where_it_waited() {
    let mut player = Player::on_board(SMALL);
    player.send(Input::PointerAt(8, 8));
    player.click(0);
    pass(&mut player, 1000);
    for step in 1..=20 {
        pass(&mut player, 10);
        player.send(Input::PointerAt(8 + 5 * (step - 10).max(0), 8 + 5 * step.min(10)));
    }
    player.click(15);
    player.click(3);
    player.keys("b");
    for (milliseconds, (near_x, near_y)) in [(900, (0.5, 0.5)), (200, (0.5, 3.6)), (50, (2.1, 3.6))]
    {
        pass(&mut player, milliseconds);
        let (x, y) = *player.board().trail.last().unwrap();
        assert!((x - near_x).hypot(y - near_y) < 0.3, "{x},{y} is not near {near_x},{near_y}");
    }
}

#[test]
fn a_slow_and_fidgety_expert_game_stays_under_40_kb_in_every_format() {
    let rules = Rules::new(Topology::new(30, 16).unwrap(), 99).unwrap();
    let board = rules.topology().clone();
    let mut dice = Dice::new(Seed(5));
    let layout = Layout::random(&rules, board.middle(), &mut dice);
    let mut player = Player::at_menu();
    player
        .app
        .launch(Launch::Board(Board { layout: layout.clone(), first: Some(board.middle()) }, None));
    for cell in board.cells() {
        if player.position().tile(cell) != Tile::Covered {
            continue;
        }
        for _ in 0..30 {
            pass(&mut player, 70);
            player.send(Input::PointerAt(dice.below(480) as i32, dice.below(256) as i32));
        }
        let button = if layout.is_mine(cell) { Button::Right } else { Button::Left };
        player.send(Input::Press(button, Target::Cell(cell)));
        pass(&mut player, 80);
        player.send(Input::Release(button, Target::Cell(cell)));
    }
    assert_eq!(player.state(), State::Won);

    let path = |log: &Log| {
        Vec::from_iter(
            log.events
                .iter()
                .copied()
                .filter(|event| matches!(event.act, Act::Input(Signal::Motion, _))),
        )
    };
    let (log, length) = last_game(&player);
    assert!(path(&log).len() > 900 && length < 40_000, "{length}");
    for format in [Format::Evf, Format::Rawvf] {
        let bytes = replay::export(&log, format).unwrap().bytes;
        assert!(bytes.len() < 40_000, "{format:?}: {}", bytes.len());
        let read = replay::import(&bytes).unwrap();
        assert_eq!(path(&read), path(&log));
        assert_eq!(Playback::end(&read).game().state(), State::Won);
    }
}

#[test]
fn a_ghost_waits_for_the_countdown_and_is_then_drawn_on_the_board() {
    let mut player = Player::begun();
    player.wait(2);
    player.click(15);
    player.wait(2);
    player.click(3);
    player.keys("g");
    player.click(7);
    player.wait(2);
    assert_eq!((player.board().countdown, player.board().ghost), (Some(1), None));
    player.wait(1);
    let board = player.board();
    assert_eq!((board.cover, board.clock.as_str(), board.ghost), (None, "0 s", Some((0.5, 0.5))));
    assert_eq!(board.position.tile(Cell::new(7)), Tile::Covered);
    player.wait(3);
    assert!(player.board().face(3, 3).unwrap().1.ghost);
}
