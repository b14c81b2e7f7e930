//! Phones in a race: the code that they scan, the seat that they keep, and all that they cannot reach.

use std::{net::TcpStream, process::Command};

use engine::{Board, Coord};
use harness::{Display, Pty, Sandbox, Server, Tab, Talk, eventually, note_skip};
use serde_json::{Value, json};

use crate::{
    players::{dealt, winning_clicks},
    sandbox,
};

const HOSTING: &str = "race host --level Beginner --seed 4 --listen 127.0.0.1:0 --name Host";
const RACE_OVER: u16 = 4002;
const MOST_SEATS: usize = 16;

/// The first address that it prints is the one for phones.
fn host(sandbox: &Sandbox, options: &str) -> Server {
    Server::start(sandbox.command(&format!("{HOSTING} {options} --frontend web --no-open --json")))
}

fn phone(server: &Server, number: usize) -> Tab {
    server.socket(&format!("seat={number:016}")).introduced()
}

fn row(view: &Value, label: &str) -> Option<Value> {
    view["page"]["rows"].as_array()?.iter().find(|row| row["label"] == label).cloned()
}

fn click_row(phone: &mut Tab, label: &str) {
    let view = phone.frame_where(|view| row(view, label).is_some());
    let handle = row(view, label).unwrap()["handle"].clone();
    phone.send(json!({ "type": "click", "handle": handle }));
}

fn join(phone: &mut Tab, name: &str) {
    let handle = row(phone.view(), "Your name").unwrap()["handle"].clone();
    phone.send(json!({ "type": "text", "handle": handle, "text": name }));
    click_row(phone, "Join the race");
}

/// Hosts on every address of a network namespace, from which nothing can reach a real network. Its
/// default route is at 10.1.2.3, and an idle bridge has an address that looks like a home network's.
fn host_on_made_up_networks(sandbox: &Sandbox, options: &str) -> Option<Command> {
    const NETWORKS: &str = "
        PATH=$PATH:/usr/sbin:/sbin
        ip link set lo up
        ip link add idle type bridge
        ip address add 192.168.122.1/24 dev idle
        ip link add office type veth peer name router
        ip address add 10.1.2.3/24 dev office
        ip link set router up
        ip link set office up
        ip route add default via 10.1.2.1
        exec \"$@\"";
    sandbox.write("networks.sh", NETWORKS);
    let inside = "unshare --map-root-user --net sh -e networks.sh";
    if !sandbox.script(&format!("{inside} true")).output().unwrap().status.success() {
        note_skip("this machine makes no network namespaces");
        return None;
    }
    let hosting = "race host --level Beginner --room K7PQ2MXD --json";
    Some(sandbox.script(&format!("exec {inside} \"$0\" {hosting} {options}")))
}

/// What the one QR code in a picture says.
fn scan(width: usize, height: usize, brightness: impl FnMut(usize, usize) -> u8) -> Option<String> {
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, brightness);
    Some(picture.detect_grids().first()?.decode().ok()?.1)
}

#[test]
fn the_window_s_code_is_scanned_from_a_screenshot() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let options = "--frontend pixel 2> invitation";
    let Some(command) = host_on_made_up_networks(&sandbox, options) else { return };
    let window = display.open(command);
    let url = eventually(|| {
        let image = window.image();
        let green = |x: usize, y: usize| image.pixels[y * image.width + x][1];
        scan(image.width, image.pixels.len() / image.width, green)
    });
    let (url, invitation) = (url.expect("a code"), sandbox.read("invitation"));
    assert!(invitation.contains(&format!("On a phone: {url}\n")), "{url} in {invitation}");
    window.quit();
}

#[test]
fn a_terminal_of_80_by_24_shows_the_code_of_the_default_route_and_can_choose_another() {
    /// Pixels to a module.
    const SCALE: usize = 6;
    let sandbox = sandbox();
    let Some(command) = host_on_made_up_networks(&sandbox, "") else { return };
    let mut terminal = Pty::start(command);
    let scan_of = |terminal: &Pty| {
        terminal.until("a code", |screen| {
            scan(80 * SCALE, 2 * 24 * SCALE, |x, y| {
                let cell = screen.cell((y / SCALE / 2) as u16, (x / SCALE) as u16).unwrap();
                let is_ink = cell.contents() == "▄" && y / SCALE % 2 == 1;
                let colour = if is_ink { cell.fgcolor() } else { cell.bgcolor() };
                if colour == harness::Color::Idx(16) { 0 } else { 255 }
            })
        })
    };
    terminal.expect("On a phone: http://10.1.2.3:15683/K7PQ2MXD/");
    assert_eq!(scan_of(&terminal), "http://10.1.2.3:15683/K7PQ2MXD/");

    terminal.click_on("Address");
    terminal.expect("On a phone: http://192.168.122.1:15683/K7PQ2MXD/");
    assert_eq!(scan_of(&terminal), "http://192.168.122.1:15683/K7PQ2MXD/");
    terminal.quit();
}

#[test]
fn a_phone_needs_the_room_code_and_is_served_only_while_the_room_is_open() {
    let sandbox = sandbox();
    let mut server = host(&sandbox, "--room 爱love");
    let (address, code) = (server.host.clone(), server.secret.clone());
    assert_eq!(code, "%E7%88%B1LOVE");
    assert!(server.get("").starts_with("HTTP/1.1 200"));
    let rebound = format!("GET /{code}/ HTTP/1.1\r\nHost: rebound.invalid\r\n\r\n");
    assert!(server.ask(rebound).starts_with("HTTP/1.1 403"));
    for wrong in ["", "LOVE", "%E7%88%B1LOVER"] {
        server.secret = wrong.into();
        let answer = server.get("");
        assert!(answer.starts_with("HTTP/1.1 403"), "{wrong}");
        assert!(answer.contains("That room code is wrong.") && !answer.contains(&code), "{answer}");
    }
    server.secret = code;
    let guest = phone(&server, 1);

    let own_url = server.notice_with("http://");
    let mut parts = own_url.split('/').skip(2).map(String::from);
    (server.host, server.secret) = (parts.next().unwrap(), parts.next().unwrap());
    let mut own = server.open();
    assert!(own.view()["panel"].to_string().contains(&address));
    assert!(own.view()["qrCode"].is_null(), "no phone can reach loopback");
    click_row(&mut own, "Leave the race");
    assert_eq!(guest.close_code(), RACE_OVER);
    eventually(|| TcpStream::connect(&address).err()).expect("the port closes");
}

#[test]
fn the_bare_address_asks_for_the_room_code_in_the_phone_s_language() {
    let sandbox = sandbox();
    let server = host(&sandbox, "--room love");
    let visit = |path: &str, languages: &str| {
        server.ask(format!(
            "GET {path} HTTP/1.1\r\nHost: {}\r\nAccept: text/html\r\n\
             Accept-Language: {languages}\r\n\r\n",
            server.host
        ))
    };
    for (path, languages, status, expected) in [
        ("/", "fr, en;q=0.5", "200", "Enter the room code"),
        ("/", "zh-CN, en;q=0.5", "200", "请输入房主屏幕上的房间码"),
        ("/LOVF/", "zh-CN", "403", "房间码不对"),
        ("/?room=hate", "en", "403", "That room code is wrong"),
        ("/?room=", "en", "403", "That room code is wrong"),
        ("/?room=lo+ve", "en", "307", "Location: /LOVE/\r\n"),
        ("/?room=http%3A%2F%2F127.0.0.1%3A7%2FLOVE%2F", "en", "307", "Location: /LOVE/\r\n"),
        ("/?room=http%3A%2F%2F127.0.0.1%3A7%2FHATE%2F", "en", "403", "That room code is wrong"),
        ("/LOVE/).", "en", "307", "Location: /LOVE/\r\n"),
    ] {
        let answer = visit(path, languages);
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{path}: {answer}");
        assert!(answer.contains(expected), "{path}: {answer}");
    }
}

#[test]
fn a_room_on_a_port_that_browsers_refuse_invites_everyone_to_another() {
    let sandbox = sandbox();
    let hosting = "race host --level Beginner --room love --listen 127.0.0.1:6666";
    let server =
        Server::start(sandbox.command(&format!("{hosting} --frontend web --no-open --json")));
    let port: u16 = server.host.rsplit(':').next().unwrap().parse().unwrap();
    assert!(port > 6669, "{port}");
    assert!(server.get("").starts_with("HTTP/1.1 200"));
    for address in [&server.host, "127.0.0.1:6666"] {
        let arguments = format!("race join {address} --room love --frontend text --json");
        let mut guest = Talk::start(sandbox.command(&arguments));
        assert_eq!(guest.hear()["state"], "menu");
        guest.finish();
    }
}

#[test]
fn a_phone_that_closes_its_tab_is_away_until_it_comes_back() {
    let sandbox = sandbox();
    let server = host(&sandbox, "");
    let (mut ada, mut bo) = (phone(&server, 1), phone(&server, 2));
    join(&mut ada, "Ada");
    join(&mut bo, "Bo");
    let shows_ada = |standing: &'static str| {
        move |view: &Value| row(view, "Ada").is_some_and(|row| row["value"] == standing)
    };
    bo.frame_where(shows_ada("waiting"));
    drop(ada);
    bo.frame_where(shows_ada("away"));
    let _ada = phone(&server, 1);
    bo.frame_where(shows_ada("waiting"));
}

#[test]
fn a_phone_that_drops_out_comes_back_to_its_board() {
    let sandbox = sandbox();
    let server = host(&sandbox, "--players 2");
    let mut guest = phone(&server, 1);
    join(&mut guest, "<b>Ada</b>");
    let is_playing = |view: &Value| view["board"].is_object() && view["board"]["cover"].is_null();
    let board = guest.frame_where(is_playing)["board"].clone();
    let is_covered =
        |index: &Value| board["faces"][index.as_u64().unwrap() as usize]["raised"] == true;
    let covered = board["places"].as_array().unwrap().iter().position(is_covered).unwrap();
    guest.send(json!({ "type": "hold", "place": [covered % 9, covered / 9] }));
    let before = guest.frame_where(|view| view["board"]["counter"] == 9)["board"].clone();
    drop(guest);

    let stranger = phone(&server, 2);
    assert!(row(stranger.view(), "Your name").is_some());
    let mut guest = phone(&server, 1);
    let after = guest.frame_where(is_playing);
    assert_eq!(
        (&after["board"]["counter"], &after["board"]["places"]),
        (&json!(9), &before["places"])
    );
    assert!(after["panel"].to_string().contains("<b>Ada</b>"), "{}", after["panel"]);
}

/// A phone whose first round has begun, and that round's board.
fn phone_in_a_round(sandbox: &Sandbox, server: &Server) -> (Tab, Board) {
    let mut guest = phone(server, 1);
    join(&mut guest, "Ada");
    guest.frame_where(|view| view["board"].is_object() && view["board"]["cover"].is_null());
    (guest, dealt(sandbox, "--level Beginner --seed 4 --no-guess"))
}

fn tap(phone: &mut Tab, at: Coord) {
    phone.send(json!({ "type": "tap", "place": [at.column, at.row] }));
}

/// Imports the file that a phone was sent, on another device.
fn carry_home(games: Option<&str>) -> Sandbox {
    let home = sandbox();
    home.write("phone.games", games.expect("a file of games"));
    home.run("import phone.games").success();
    home
}

#[test]
fn a_phone_has_its_games_as_soon_as_it_has_won() {
    let sandbox = sandbox();
    let server = host(&sandbox, "--players 2");
    let (mut guest, board) = phone_in_a_round(&sandbox, &server);
    winning_clicks(&board).into_iter().for_each(|at| tap(&mut guest, at));
    guest.frame_where(|view| view["headline"].is_object());

    let history = carry_home(guest.games()).run("history --json").json();
    assert!(matches!(&history[..], [game] if game["won"] == true), "{history:?}");
}

#[test]
fn a_phone_that_has_lost_gets_no_mines_until_it_leaves_and_is_then_offered_its_games() {
    let sandbox = sandbox();
    let server = host(&sandbox, "--players 2");
    let (mut guest, Board { layout, .. }) = phone_in_a_round(&sandbox, &server);
    let mine = layout.topology().cells().find(|&cell| layout.is_mine(cell)).unwrap();
    tap(&mut guest, layout.topology().coord(mine));
    guest.key("Esc");
    guest.frame_where(|view| row(view, "Leave the race").is_some());
    assert_eq!(guest.games(), None);

    click_row(&mut guest, "Leave the race");
    guest.frame_where(|view| row(view, "Save your games").is_some());
    let history = carry_home(guest.games()).run("history --json").json();
    assert!(matches!(&history[..], [game] if game["won"] == false), "{history:?}");

    let reloaded = phone(&server, 1);
    assert_eq!(reloaded.games(), guest.games());
}

#[test]
fn a_phone_is_sent_its_unfinished_game_when_the_host_quits() {
    let sandbox = sandbox();
    let server = host(&sandbox, "--players 2");
    let (mut guest, Board { layout, .. }) = phone_in_a_round(&sandbox, &server);
    let mine = layout.topology().cells().find(|&cell| layout.is_mine(cell)).unwrap();
    let at = layout.topology().coord(mine);
    guest.send(json!({ "type": "hold", "place": [at.column, at.row] }));
    guest.frame_where(|view| view["board"]["counter"] == 9);
    assert_eq!(guest.games(), None);

    server.stop("TERM");
    let resumed =
        carry_home(guest.last_games().as_deref()).run("--resume --frontend text --json").json();
    assert_eq!(resumed[0]["mines_left"], 9);
}

#[test]
fn a_phone_reaches_nothing_of_the_host_s() {
    let sandbox = sandbox().with("USER", "Secret-login");
    sandbox
        .write("levels.ron", r#"[BuiltIn, (name: "Secret-level", width: 5, height: 5, mines: 3)]"#);
    let settings = "(theme: Classic, last_level: \"Secret-level\")";
    sandbox.write("home/settings.ron", settings);
    let server = host(&sandbox, "");
    let race_port = server.host.split(':').nth(1).unwrap().to_owned();
    let home = sandbox.path("home").display().to_string();
    let mut guest = phone(&server, 1);

    let mut titles = std::collections::BTreeSet::new();
    for has_joined in [false, true] {
        if has_joined {
            join(&mut guest, "Ada");
            guest.frame_where(|view| row(view, "Leave the race").is_some());
        }
        for key in
            ('a'..='z').map(String::from).chain(["F2", "F3", "F4", ".", "?"].map(String::from))
        {
            // Off the box for the name, so that the letter is a command.
            guest.key("End");
            guest.key(&key);
            let view = guest.fresh_frame().clone();
            let text = view.to_string();
            for secret in ["Secret", &home, "127.0.0.1", &format!(":{race_port}")] {
                assert!(!text.contains(secret), "{key} shows {secret}: {text}");
            }
            let title = view["title"].as_str().unwrap().to_owned();
            if matches!(&*title, "Settings" | "Help") {
                guest.key("Esc");
            }
            titles.insert(title);
        }
        guest.fresh_frame();
    }
    assert_eq!(Vec::from_iter(titles), ["Help", "Race: Beginner", "Settings", "lovesweeper"]);

    guest.key("s");
    click_row(&mut guest, "Rulers");
    guest.frame_where(|view| row(view, "Rulers").is_some_and(|row| row["on"] == true));
    assert_eq!(row(guest.view(), "Theme").unwrap()["value"], "Hearts");
    server.stop("TERM");
    assert_eq!(sandbox.read("home/settings.ron"), settings);
}

#[test]
fn seats_are_limited_and_a_garbled_phone_stalls_nobody() {
    let sandbox = sandbox();
    let server = host(&sandbox, "");
    let mut phones = Vec::from_iter((0..MOST_SEATS).map(|number| phone(&server, number)));
    let (host, code) = (&server.host, &server.secret);
    for (query, status) in [("seat=one-seat-too-many", "503"), ("seat=short", "400"), ("", "400")] {
        let answer = server.ask(format!(
            "GET /{code}/socket?{query} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
             Sec-WebSocket-Key: bG92ZXN3ZWVwZXIgdGVzdA==\r\n\r\n"
        ));
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{query}: {answer}");
    }

    let mut garbled = phones.pop().unwrap();
    garbled.send_text("{\"type\":");
    assert_eq!(garbled.close_code(), 1008);
    // The host has one of the eight places.
    for guest in &mut phones[..7] {
        join(guest, "");
        guest.frame_where(|view| row(view, "Leave the race").is_some());
    }
    phones[0].frame_where(|view| row(view, "Phone 7").is_some());
    join(&mut phones[7], "Late");
    phones[7].frame_where(|view| view["message"].to_string().contains("The room is full"));
}
