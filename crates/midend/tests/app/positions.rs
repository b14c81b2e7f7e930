//! Giving a friend the position of a game that is under way.

use engine::{Cell, Position, State, Tile};
use lovesweeper_midend::{
    Hosting, Launch, Request,
    host::Host,
    view::{Access, RowKind},
};
use player::Player;

fn by_ear(player: &mut Player) -> Result<String, String> {
    let answer = player.app.converse("position", player.host.now())?;
    assert!(answer.informs);
    Ok(answer.sentences.join("\n") + "\n")
}

#[track_caller]
fn copied(player: &mut Player) -> String {
    match &player.app.take_requests()[..] {
        [Request::Copy(text)] => text.clone(),
        other => panic!("nothing was copied: {other:?}"),
    }
}

/// Reads a file as `solve` does.
#[track_caller]
fn read(file: &str) -> Position {
    let [position] = <[_; 1]>::try_from(replay::read_positions(file, None)).unwrap();
    position.unwrap()
}

#[test]
fn the_position_has_the_players_flags_and_no_mine() {
    let mut player = Player::begun();
    player.app.converse("flag 4,4", player.host.now()).unwrap();
    player.keys(".");
    assert_eq!(player.row("Copy position").kind, RowKind::Link { access: Some(Access::Copy) });
    player.choose("Copy position");

    assert_eq!(copied(&mut player), "4x4x3\n001H\n012H\n12HH\nHHHF\n");
    player.sees("Copied the position");
}

#[test]
fn solve_reads_the_position_back_on_every_kind_of_board() {
    let plain = "......\n......\n...*..\n..*.*.\n...*..\n......\n";
    let holed = ".....-\n-.....\n...*..\n..*.*.\n...*..\n------\n";
    for options in ["", "# grid=hex\n", "# wrap\n", "# grid=hex wrap\n"] {
        for rows in [plain, holed] {
            let mut player = Player::at_menu();
            player.app.launch(Launch::Board(format!("{options}{rows}").parse().unwrap(), None));
            player.click(0);
            player.keys("y");

            let file = copied(&mut player);
            assert_eq!(&read(&file), player.position(), "{file}");
            assert_eq!(by_ear(&mut player).unwrap(), file);
        }
    }
}

#[test]
fn a_paused_game_gives_its_position_only_by_starting_the_clock() {
    let mut player = Player::begun();
    assert!(player.keys("p").app.is_paused());
    player.keys("y");
    assert!(!player.app.is_paused());
    let file = copied(&mut player);

    player.app.converse("pause", player.host.now()).unwrap();
    let answer = by_ear(&mut player).unwrap();
    assert!(!player.app.is_paused());
    assert_eq!(answer, format!("# The clock is running.\n{file}"));
    assert_eq!(read(&answer), read(&file));
}

#[test]
fn a_lost_game_has_no_position_to_ask_about() {
    let mut player = Player::begun();
    player.click(3);
    assert!(by_ear(&mut player).unwrap_err().contains("over"));

    player.app.converse("undo", player.host.now()).unwrap();
    assert_eq!(read(&by_ear(&mut player).unwrap()).tile(Cell::new(3)), Tile::Covered);
}

#[test]
fn nobody_is_helped_in_a_race() {
    let mut host = Player::at_menu();
    let mut hosting = Hosting::on(&*host.host, host.app.levels().levels[0].clone());
    hosting.room = "love".parse().unwrap();
    host.app.host(hosting).unwrap();
    let mut guest = host.neighbour();
    guest.app.join("127.0.0.1:15683", "love".parse().unwrap(), Some("Ada")).unwrap();
    host.settle();
    host.app.converse("start", host.host.now()).unwrap();
    host.settle();
    host.wait(3);
    assert_eq!(host.state(), State::Playing);

    assert!(by_ear(&mut host).unwrap_err().contains("can't ask a friend in a race"));
    host.keys("y");
    host.sees("can't ask a friend in a race");
    host.keys(".");
    host.sees_no("Copy position");
    assert_eq!(host.app.take_requests(), []);
}
