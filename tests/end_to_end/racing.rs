//! Races between real processes, all on loopback.

mod recorded;

use std::{
    fs,
    io::Write,
    net::{TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
};

use engine::Board;
use harness::{Display, Pty, Sandbox, Talk, eventually};

use crate::{
    players::{dealt, winning_clicks},
    sandbox,
};

const LEVEL: &str = "--level Beginner --seed 4 --no-guess";

fn board() -> Board {
    dealt(&sandbox(), LEVEL)
}

/// A text host, and its address.
fn host(sandbox: &Sandbox, players: usize) -> (Talk, String) {
    let arguments = format!(
        "race host {LEVEL} --listen 127.0.0.1:0 --room love --players {players} --name Host"
    );
    let mut talk = Talk::start(
        sandbox.script(&format!("exec \"$0\" {arguments} --frontend text --json 2> invitation")),
    );
    assert_eq!(talk.hear()["state"], "menu");
    let invitation = sandbox.read("invitation");
    (talk, invitation.split(' ').find(|word| word.starts_with("127.")).unwrap().into())
}

fn join(sandbox: &Sandbox, address: &str, name: &str) -> Talk {
    let mut talk =
        Talk::start(sandbox.command(&format!(
            "race join {address} --room LOVE --name {name} --frontend text --json"
        )));
    talk.hear();
    talk
}

fn clear(talk: &mut Talk) {
    winning_clicks(&board()).iter().for_each(|at| talk.say(&format!("open {at}")));
}

#[test]
fn eight_players_race_while_one_is_killed_and_bad_peers_knock() {
    let sandbox = sandbox();
    let (host, address) = host(&sandbox, 8);
    let mut players = vec![host];
    players.extend((1..8).map(|number| join(&sandbox, &address, &format!("P{number}"))));
    let boards: Vec<_> = players.iter_mut().map(|player| player.hear_of("rows")).collect();
    assert!(boards.iter().all(|board| *board == boards[0] && board["state"] == "playing"));
    sandbox
        .run(&format!("race join {address} --room love --frontend text"))
        .fails_with(1, "the room is full");
    sandbox
        .run(&format!("race join {address} --room hate --frontend text"))
        .fails_with(1, "the room code is wrong");
    let _peers = ["", "{\"type\":", "\u{0}\u{ff}\n", &"x".repeat(100_000)].map(|says| {
        let mut peer = TcpStream::connect(&address).unwrap();
        _ = peer.write_all(says.as_bytes());
        peer
    });
    assert!(players[1].ask("hint")["error"].as_str().unwrap().contains("off in a race"));
    players.pop().unwrap().kill();

    clear(&mut players[3]);
    players.iter_mut().for_each(|player| assert_eq!(player.hear_of("winner")["winner"], "P3"));
    let standings = players[0].ask("standings")["text"].to_string();
    assert!(standings.starts_with("\"P3: ") && standings.contains("1 win"), "{standings}");
    players[0].say("rematch");
    assert_ne!(players[1].hear_of("rows"), boards[0]);
    players.into_iter().for_each(Talk::finish);
    let history = sandbox.run("history --json").json();
    assert!(
        history.iter().all(|game| game["ranked"] == false)
            && history.iter().any(|game| game["won"] == true)
    );
}

#[test]
fn when_the_host_is_killed_a_guest_is_told_and_can_finish() {
    let sandbox = sandbox();
    let (host, address) = host(&sandbox, 2);
    let mut guest = join(&sandbox, &address, "Guest");
    guest.hear_of("rows");
    host.kill();
    assert!(guest.hear()["notice"].as_str().unwrap().contains("The host has left"));
    clear(&mut guest);
    assert!(eventually(|| (guest.hear()["state"] == "won").then_some(())).is_some());
    sandbox
        .run(&format!("race join {address} --room love --frontend text"))
        .fails_with(1, "nobody is hosting");
}

#[test]
fn a_guest_who_is_killed_gets_their_seat_back_and_nobody_else_does() {
    let (at_home, elsewhere) = (sandbox(), sandbox());
    let (mut host, address) = host(&elsewhere, 2);
    let mut ada = join(&at_home, &address, "Ada");
    ada.hear_of("rows");
    clear(&mut ada);
    host.hear_of("winner");
    ada.kill();
    expect_in_standings(&mut host, "left");

    let mut namesake = join(&elsewhere, &address, "Ada");
    expect_in_standings(&mut namesake, "Ada 2 (you): waiting");
    let mut ada = join(&at_home, &address, "Ada");
    expect_in_standings(&mut ada, " s (1 win)");
    expect_in_standings(&mut ada, "Ada (you)");
    let key_file = fs::metadata(at_home.path("home/seat-key.txt")).unwrap();
    assert_eq!(key_file.permissions().mode() & 0o777, 0o600);
}

#[track_caller]
fn expect_in_standings(talk: &mut Talk, wanted: &str) {
    let seen = eventually(|| {
        talk.say("standings");
        talk.hear_of("text")["text"].as_str()?.contains(wanted).then_some(())
    });
    assert!(seen.is_some(), "no {wanted:?} in the standings");
}

#[test]
fn a_flood_of_starts_leaves_a_guests_history_empty() {
    let sandbox = sandbox();
    let code = replay::Challenge::new(board().layout.rules(), board()).unwrap().code().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let arguments = format!("race join {address} --room love --frontend text --json");
    let mut guest = Talk::start(sandbox.command(&arguments));

    let (mut stream, _) = listener.accept().unwrap();
    writeln!(stream, r#"{{"type":"welcome","seat":1}}"#).unwrap();
    for round in (1..=750).flat_map(|round| [round, round]) {
        writeln!(stream, r#"{{"type":"start","round":{round},"code":"{code}"}}"#).unwrap();
    }
    stream.shutdown(std::net::Shutdown::Write).unwrap();
    let heard = std::iter::repeat_with(|| guest.hear()).take_while(|line| line["notice"].is_null());
    assert_eq!(heard.filter(|line| line["rows"].is_array()).count(), 750, "a round starts once");
    guest.finish();
    assert!(sandbox.run("history --json").json().is_empty());
}

#[test]
fn a_terminal_hosts_from_the_menu_and_a_window_wins() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox().with("USER", "Terminal");
    sandbox.write("levels.ron", "[(name: \"Strip\", width: 7, height: 1, mines: 2)]");
    // The opening leaves a safe cell at each end, which the count decides.
    let seed = (0..)
        .find(|seed| {
            dealt(&sandbox, &format!("--level Strip --no-guess --seed {seed}")).layout.rows()
                == [".*...*."]
        })
        .unwrap();
    let mut terminal = Pty::start(sandbox.command(&format!("--seed {seed} --json")));
    terminal.click_on("v Race");
    terminal.click_on("Host a race");
    terminal.click_on("Listen on");
    terminal.send("\x1b[200~127.0.0.1:0\x1b[201~\r");
    let invitation = terminal.until("an invitation", |screen| {
        Some(screen.contents().split_once("lovesweeper race join")?.1.lines().next()?.to_owned())
    });

    let window = display.open(
        sandbox.command(&format!("race join {invitation} --name Window --frontend pixel --json")),
    );
    terminal.expect("Window");
    let lobby = window.image();
    terminal.click_on("Start the race");
    terminal.expect("Get ready");
    terminal.expect("Flag mode");
    let has_board = |image: &harness::Image| {
        crate::players::covered_pixels(image).count()
            > crate::players::covered_pixels(&lobby).count() + 1000
    };
    eventually(|| has_board(&window.image()).then_some(())).unwrap();
    window.keys("hhh ");
    terminal.expect("66%");
    window.keys("llllll ");
    terminal.expect("Window wins the round");
    terminal.send("q");
    terminal.expect("Close the room?");
    terminal.click_on("Close the room and quit");
    assert_eq!(terminal.wait(), 0);
    assert_eq!(window.quit()["state"], "won");
}
