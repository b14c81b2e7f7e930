//! The web frontend's server, with a stand-in for the page.

mod guards;

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use engine::Coord;
use harness::{Sandbox, Server, Tab, eventually};
use serde_json::{Value, json};

use crate::{players::Player, sandbox};

/// Close codes that the page tells apart.
const ENDED: u16 = 4000;
const REPLACED: u16 = 4001;

fn serve(sandbox: &Sandbox, arguments: &str) -> Server {
    Server::start(sandbox.command(&format!("--frontend web --no-open --json {arguments}")))
}

fn click(tab: &mut Tab, button: &str, place: [usize; 2]) {
    for kind in ["press", "release"] {
        tab.send(json!({ "type": kind, "button": button, "target": { "place": place } }));
    }
}

/// How many places show `symbol`.
fn count(view: &Value, symbol: &str) -> usize {
    let board = &view["board"];
    let faces = board["places"].as_array().into_iter().flatten().filter_map(Value::as_u64);
    faces.filter(|&face| board["faces"][face as usize]["symbol"] == symbol).count()
}

/// Makes the first move on the small board, which shows five numbers.
fn begin(tab: &mut Tab) {
    click(tab, "left", [0, 0]);
    tab.frame_where(|view| count(view, "number") == 5);
}

/// Shows that the tab is being listened to.
fn plant_a_flag(tab: &mut Tab) {
    click(tab, "right", [3, 0]);
    tab.frame_where(|view| count(view, "flag") == 1);
}

/// A game that has been out of sight, as it is between two pages, waits for the player.
fn resumed(mut tab: Tab) -> Tab {
    assert!(tab.view()["board"]["cover"].is_string(), "{}", tab.view());
    tab.key("p");
    tab.frame_where(|view| view["board"]["cover"].is_null());
    tab
}

fn quit(mut tab: Tab, server: Server) -> Value {
    tab.key("q");
    assert_eq!(tab.close_code(), ENDED);
    server.finish()
}

pub(crate) struct AtBrowser {
    server: Server,
    tab: Tab,
}

impl AtBrowser {
    pub(crate) fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let server = serve(sandbox, arguments);
        Self { tab: server.open(), server }
    }

    fn click(&mut self, button: &str, at: Coord) {
        let margin = self.tab.view()["board"]["margin"].as_u64().unwrap() as usize;
        click(&mut self.tab, button, [at.column + margin, at.row + margin]);
    }
}

impl Player for AtBrowser {
    fn open(&mut self, at: Coord) {
        self.click("left", at);
    }

    fn flag(&mut self, at: Coord) {
        self.click("right", at);
    }

    fn leave(self: Box<Self>) -> Value {
        quit(self.tab, self.server)["state"].take()
    }
}

#[test]
fn a_game_joins_the_history_that_the_other_frontends_keep() {
    let sandbox = sandbox();
    for frontend in ["text", "web"] {
        harness::win_in(frontend, &sandbox);
    }
    let games = sandbox.run("history --json").json();
    assert_eq!(games.len(), 2);
    for field in ["level", "state", "bbbv", "ranked", "left"] {
        assert!(!games[0][field].is_null() && games[0][field] == games[1][field], "{games:?}");
    }
}

#[test]
fn every_file_of_the_page_is_served_with_its_precautions() {
    fn check(server: &Server, folder: &Path, prefix: &str) {
        for entry in fs::read_dir(folder).unwrap().flatten() {
            let name = format!("{prefix}{}", entry.file_name().display());
            if entry.path().is_dir() {
                check(server, &entry.path(), &format!("{name}/"));
                continue;
            }
            let media_type = match name.rsplit('.').next() {
                Some("js") => "text/javascript",
                Some("css") => "text/css",
                Some("html") => "text/html",
                _ => continue,
            };
            let response = server.get(&name);
            let (head, body) = response.split_once("\r\n\r\n").unwrap();
            assert!(body == fs::read_to_string(entry.path()).unwrap(), "{name}: {head}");
            for wanted in [media_type, "default-src 'none'", "nosniff", "no-referrer", "no-store"] {
                assert!(head.contains(wanted) && !head.contains("unsafe"), "{name}: {head}");
            }
        }
    }
    let sandbox = sandbox();
    let server = serve(&sandbox, "");
    check(&server, Path::new("crates/frontend-web/page"), "");
    assert_eq!(server.get(""), server.get("index.html"));
}

#[test]
fn a_reloaded_page_finds_the_game_as_it_was() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "--board small.txt");
    let mut tab = server.open();
    begin(&mut tab);
    plant_a_flag(&mut tab);
    drop(tab);

    let tab = resumed(server.open());
    assert_eq!([count(tab.view(), "number"), count(tab.view(), "flag")], [5, 1]);
    assert_eq!(quit(tab, server)["state"], "playing");
}

#[test]
fn the_clock_stops_while_there_is_no_page() {
    let sandbox = sandbox().logging();
    let server = serve(&sandbox, "--board small.txt");
    let started = Instant::now();
    let mut tab = server.open();
    begin(&mut tab);
    drop(tab);
    sandbox.expect_logged("the page has left", 1);
    let with_a_page = started.elapsed().as_millis() as u64;

    // However slow the machine, none of this pause may be on the clock.
    thread::sleep(Duration::from_millis(300));
    assert!(server.stop("TERM")["time_ms"].as_u64().unwrap() <= with_a_page);
}

#[test]
fn a_second_tab_takes_over_and_the_first_can_take_the_game_back() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "--board small.txt");
    let mut first = server.socket("page=1").introduced();
    begin(&mut first);

    let mut second = resumed(server.socket("page=2").introduced());
    assert_eq!(first.close_code(), REPLACED);
    plant_a_flag(&mut second);

    let first = resumed(server.socket("page=1").introduced());
    assert_eq!(second.close_code(), REPLACED);
    assert_eq!(count(first.view(), "flag"), 1);
    assert_eq!(quit(first, server)["state"], "playing");
}

#[test]
fn a_tab_that_is_only_reconnecting_takes_over_from_itself_alone() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "--board small.txt");
    let mut in_use = server.socket("page=1").introduced();
    assert_eq!(server.socket("page=2&again").close_code(), REPLACED);
    begin(&mut in_use);

    let mut mended = resumed(server.socket("page=1&again").introduced());
    assert_eq!(in_use.close_code(), REPLACED);
    plant_a_flag(&mut mended);
}

#[test]
fn a_signal_tells_the_page_and_saves_the_game() {
    for signal in ["INT", "TERM", "HUP"] {
        let sandbox = sandbox();
        let server = serve(&sandbox, "--board small.txt");
        let mut tab = server.open();
        begin(&mut tab);
        assert_eq!(server.stop(signal)["state"], "playing");
        assert_eq!(tab.close_code(), ENDED);
        assert_eq!(sandbox.run("--frontend text --json --resume").json()[0]["rows"][0], "001H");
    }
}

#[test]
fn the_address_is_new_each_time_and_is_kept_out_of_the_log() {
    let sandbox = sandbox().logging();
    let (english, chinese) = (serve(&sandbox, ""), serve(&sandbox, "--lang zh"));
    assert!(english.invitation.starts_with("Play in a browser"));
    assert!(chinese.invitation.contains("浏览器"));
    assert_ne!(english.secret, chinese.secret);
    for server in [english, chinese] {
        assert!(server.invitation.ends_with(&format!(" {}", server.url())));
        assert!(server.host.starts_with("127.0.0.1:"));
        let secret = server.secret.clone();
        quit(server.open(), server);
        assert!(!sandbox.read("log.txt").contains(&secret));
    }
}

/// The only browser on its `PATH` writes down its arguments.
fn with_opener(sandbox: Sandbox) -> Sandbox {
    let openers = sandbox.path("bin");
    for name in ["xdg-open", "open"] {
        sandbox.write(&format!("bin/{name}"), "#!/bin/sh\necho \"$@\" >> opened.txt\n");
        fs::set_permissions(openers.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    sandbox.with("PATH", openers.to_str().unwrap())
}

/// Waits for the browser to be opened. That must have happened once, and on `server`.
fn opened_path(sandbox: &Sandbox, server: &Server) -> String {
    let opened = eventually(|| {
        fs::read_to_string(sandbox.path("opened.txt")).ok().filter(|text| text.ends_with('\n'))
    });
    let opened = opened.expect("a browser");
    assert_eq!(opened.lines().count(), 1, "{opened}");
    opened.trim().strip_prefix(&format!("http://{}", server.host)).expect(&opened).into()
}

#[test]
fn the_browser_is_opened_unless_that_is_declined() {
    let bare = sandbox().with("PATH", "no-such-folder");
    let lacking = Server::start(bare.command("--frontend web"));
    lacking.notice_with("No browser could be started");
    lacking.open();

    let sandbox = with_opener(sandbox());
    serve(&sandbox, "").stop("TERM");
    let server = Server::start(sandbox.command("--frontend web"));
    assert!(opened_path(&sandbox, &server).starts_with('/'));
}

fn visit(server: &Server, path: &str) -> String {
    server.ask(format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", server.host))
}

#[test]
fn what_is_on_the_browser_s_command_line_works_once() {
    let sandbox = with_opener(sandbox().logging());
    let server = Server::start(sandbox.command("--frontend web"));
    let path = opened_path(&sandbox, &server);
    assert!(!path.contains(&server.secret));
    assert!(visit(&server, &path).contains(&format!("Location: /{}/\r\n", server.secret)));

    for file in ["", "main.js", "socket"] {
        let answer = visit(&server, &format!("{path}{file}"));
        assert!(answer.starts_with("HTTP/1.1 403") && answer.contains("works only once"));
        assert!(!answer.contains(&server.secret));
    }
    // A reload and a new tab both use the address that the browser was sent on to.
    for _ in 0..2 {
        assert!(server.get("").starts_with("HTTP/1.1 200"));
        server.open();
    }
    assert!(!sandbox.read("log.txt").contains(&path));
}

#[test]
fn what_is_on_that_command_line_is_useless_once_the_player_is_in() {
    let sandbox = with_opener(sandbox());
    let server = Server::start(sandbox.command("--frontend web"));
    server.open();
    assert!(visit(&server, &opened_path(&sandbox, &server)).starts_with("HTTP/1.1 403"));
}
