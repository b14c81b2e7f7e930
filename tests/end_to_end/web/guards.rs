//! Who is kept out, and who is dropped. The player plays on through all of it.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use frontend_web::Bridge;
use harness::{Server, eventually};
use serde_json::json;

use super::{begin, count, plant_a_flag, resumed, serve};
use crate::sandbox;

const GARBLED: u16 = 1008;
const OVERSIZED: u16 = 1009;
const MOST_CONNECTIONS: usize = 64;

/// The status of the answer, which for a socket has no end to wait for.
fn status(server: &Server, request: &str) -> String {
    let (mut stream, mut start) = (server.connect(), [0; 12]);
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

/// A request for `path` with all that a socket needs.
fn request(server: &Server, path: &str) -> String {
    let Server { host, secret, .. } = server;
    format!(
        "GET /{secret}/{path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
         Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
         Sec-WebSocket-Key: bG92ZXN3ZWVwZXIgdGVzdA==\r\n\r\n"
    )
}

/// Whether the server has hung up, having said nothing.
fn is_closed(mut stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    match stream.read(&mut [0]) {
        Ok(count) => count == 0,
        Err(error) => error.kind() != ErrorKind::WouldBlock,
    }
}

#[test]
fn the_secret_the_host_and_the_origin_must_all_be_right() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "--board small.txt");
    let Server { host, secret, .. } = &server;
    let (host_line, origin_line) =
        (format!("Host: {host}\r\n"), format!("Origin: http://{host}\r\n"));
    let mut tab = server.open();
    for path in ["", "main.js", "socket"] {
        for (right, wrong) in [
            (secret, "0".repeat(secret.len())),
            (secret, secret[..secret.len() - 1].into()),
            (secret, format!("{secret}0")),
            (secret, String::new()),
            (&format!("/{secret}"), String::new()),
            // A page that has pointed its own name at this machine is its own origin.
            (host, host.replace("127.0.0.1", "rebound.invalid")),
            (host, "127.0.0.1".into()),
            (&host_line, String::new()),
            (&host_line, format!("{host_line}Host: other.invalid\r\n")),
            (&origin_line, "Origin: http://other.invalid\r\n".into()),
            (&origin_line, "Origin: http://127.0.0.1\r\n".into()),
            (&origin_line, format!("Origin: http://{host}.invalid\r\n")),
            (&origin_line, "Origin: null\r\n".into()),
        ] {
            let request = request(&server, path).replace(right, &wrong);
            assert_eq!(status(&server, &request), "403", "{request}");
        }
    }
    let socket = request(&server, "socket");
    assert_eq!(status(&server, &socket.replace(&origin_line, "")), "403");
    begin(&mut tab);

    assert_eq!(status(&server, &socket), "101");
    assert_eq!(status(&server, &socket.replace("127.0.0.1", "localhost")), "101");
}

#[test]
fn no_path_leads_out_of_the_page() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "");
    let absolute = sandbox.path("small.txt").display().to_string();
    for path in ["small.txt", "../small.txt", "%2e%2e/Cargo.toml", "../build.rs", &absolute] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    let without_slash = server.ask(request(&server, "").replacen("/ HTTP", " HTTP", 1));
    assert!(without_slash.contains(&format!("Location: /{}/\r\n", server.secret)));
}

#[test]
fn a_garbled_or_oversized_request_is_refused() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "--board small.txt");
    let mut tab = server.open();
    let good = request(&server, "socket");
    let with = |headers: String| good.replacen("\r\n", &format!("\r\n{headers}"), 1);
    for (request, wanted) in [
        ("\u{16}\u{3}\u{1} hello\r\n\r\n".into(), "400"),
        (with("no colon\r\n".into()), "400"),
        (good.replace("Version: 13", "Version: 8"), "400"),
        (good.replace("GET", "POST"), "405"),
        (with(format!("Cookie: {}\r\n", "x".repeat(20_000))), "431"),
        (with("A: b\r\n".repeat(100)), "431"),
    ] {
        assert_eq!(status(&server, &request), wanted, "{request:.200}");
    }
    begin(&mut tab);
}

#[test]
fn a_garbled_or_oversized_message_drops_the_page_and_spares_the_game() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "--board small.txt");
    begin(&mut server.open());
    for text in ["{", r#"{"type":"explode"}"#, r#"{"type":"tap","place":[-1,"a"]}"#] {
        let mut tab = server.open();
        tab.send_text(text);
        assert_eq!(tab.close_code(), GARBLED, "{text}");
    }
    let too_long = (Bridge::LONGEST_MESSAGE as u64 + 1).to_be_bytes();
    for (frame, code) in [
        // Binary; text that is not UTF-8; text with no mask; and only the head of a long text.
        (vec![0x82, 0x81, 0, 0, 0, 0, b'1'], GARBLED),
        (vec![0x81, 0x81, 0, 0, 0, 0, 0xff], GARBLED),
        (vec![0x81, 0x01, b'1'], GARBLED),
        ([&[0x81, 0xff][..], &too_long, &[0; 4]].concat(), OVERSIZED),
    ] {
        let mut tab = server.open();
        tab.send_raw(&frame);
        assert_eq!(tab.close_code(), code, "{frame:?}");
    }
    let mut tab = resumed(server.open());
    assert_eq!(count(tab.view(), "number"), 5);
    plant_a_flag(&mut tab);
}

#[test]
fn a_request_that_drips_is_dropped() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "--board small.txt");
    let mut slow = server.connect();
    slow.write_all(b"GET /").unwrap();
    begin(&mut server.open());
    let dropped = eventually(|| {
        thread::sleep(Duration::from_millis(100));
        (slow.write_all(b"a").is_err() || is_closed(&slow)).then_some(())
    });
    assert!(dropped.is_some());
}

#[test]
fn a_page_that_falls_silent_is_dropped_and_one_that_only_watches_is_not() {
    let (watched, stuck) = (sandbox(), sandbox().logging());
    let (watched_server, stuck_server) =
        (serve(&watched, "--board small.txt"), serve(&stuck, "--board small.txt"));
    let mut watcher = watched_server.open();
    begin(&mut watcher);
    let mut silent = stuck_server.open();
    // The start of a message, whose end never comes.
    silent.send_raw(&[0x81, 0x85, 0, 0, 0, 0, b'{']);

    // Its clock brings a frame each second, and reading them answers the pings.
    while !stuck.read("log.txt").contains("the page has left") {
        let clock = watcher.view()["board"]["clock"].clone();
        assert!(!clock.as_str().unwrap().contains("59"), "the silent page was never dropped");
        watcher.frame_where(|view| view["board"]["clock"] != clock);
    }
    plant_a_flag(&mut watcher);
}

#[test]
fn a_page_that_never_reads_holds_nothing_up() {
    let sandbox = sandbox().logging();
    let server = serve(&sandbox, "--size 100x100 --mines 9");
    let mut deaf = server.open();
    // Each of these is answered with a whole frame.
    let device = json!({ "type": "device", "dark": false, "touch": false });
    let dropped = eventually(|| {
        let log = sandbox.read("log.txt");
        let is_dropped = log.contains("not taking its frames") || log.contains("the page has left");
        (is_dropped || deaf.try_send(&device).is_err()).then_some(())
    });
    assert!(dropped.is_some());
    plant_a_flag(&mut server.open());
}

#[test]
fn idle_connections_make_way_for_the_player() {
    let sandbox = sandbox();
    let server = serve(&sandbox, "--board small.txt");
    let mut tab = server.open();
    let idle = Vec::from_iter((0..MOST_CONNECTIONS + 20).map(|_| server.connect()));
    // Connections are taken in turn, so all of those have been by the time that this one is.
    assert!(server.get("main.js").starts_with("HTTP/1.1 200"));
    assert!(idle.iter().filter(|stream| !is_closed(stream)).count() < MOST_CONNECTIONS);
    begin(&mut tab);
    plant_a_flag(&mut resumed(server.open()));
}
