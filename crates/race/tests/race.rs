//! Every socket here is on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    thread,
    time::{Duration, Instant},
};

use engine::{Board, Cell, Move};
use lovesweeper_race::{Error, Link, News, Phase, Room, RoomCode, SeatKey, Status};
use replay::Challenge;

const PATIENCE: Duration = Duration::from_secs(60);
const KEY: SeatKey = SeatKey(1);

fn code() -> RoomCode {
    "love".parse().unwrap()
}

fn host() -> (Link, String) {
    let host = Link::host("127.0.0.1:0", &code(), "Host", "Tiny").unwrap();
    let address = host.addresses()[0].to_string();
    (host, address)
}

fn join(address: &str, name: &str) -> Result<Link, Error> {
    Link::join(address, &code(), name, KEY)
}

/// Cell 0 starts open. Cells 2, 4 and 6 clear it.
fn deal(host: &Link) {
    let board = Board { first: Some(Cell::new(0)), ..".*.*.*.".parse().unwrap() };
    host.deal(Challenge::new(board.layout.rules(), board).unwrap()).unwrap();
}

fn open(link: &Link, round: u32, cells: &[usize]) {
    cells.iter().for_each(|&cell| link.play(round, Move::Open(Cell::new(cell))));
}

fn until(link: &Link, holds: impl Fn(&Room) -> bool) -> Room {
    loop {
        match link.wait(PATIENCE).expect("news") {
            News::Room(room) if holds(&room) => return room,
            _ => {}
        }
    }
}

fn raw(address: &str, says: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    _ = stream.write_all(says.as_bytes());
    stream
}

fn hello(name: &str) -> String {
    format!("{{\"type\":\"hello\",\"version\":1,\"room\":\"LOVE\",\"name\":\"{name}\"}}\n")
}

fn is_dropped(mut stream: TcpStream) -> bool {
    let deadline = Instant::now() + PATIENCE;
    std::iter::from_fn(|| Some(stream.read(&mut [0; 4096]).unwrap_or(0)))
        .take_while(|_| Instant::now() < deadline)
        .any(|read| read == 0)
}

#[test]
fn the_first_clear_wins_and_then_the_most_solved() {
    let (host, address) = host();
    let guest = Link::join(&address, &" Lo ve ".parse().unwrap(), "Guest", KEY).unwrap();
    open(&guest, 1, &[2, 4, 6]);
    deal(&host);
    until(&guest, |room| matches!(room.phase, Phase::Countdown(_)));
    assert_eq!(until(&guest, |room| room.phase == Phase::Racing).players[1].solved, 1);
    open(&guest, 1, &[2, 4, 6]);
    let room = until(&host, |room| room.winner.is_some());
    assert_eq!(
        (room.winner, room.phase, room.players[0].status),
        (Some(guest.seat()), Phase::Racing, Status::Playing)
    );

    deal(&host);
    until(&guest, |room| room.round == 2 && room.phase == Phase::Racing);
    open(&guest, 1, &[2, 4, 6]);
    open(&guest, 2, &[2, 1]);
    open(&host, 2, &[2, 4, 999, 1]);
    let room = until(&guest, |room| room.phase == Phase::Finished);
    assert_eq!(room.winner, Some(host.seat()));
    assert_eq!(
        Vec::from_iter(room.standings().iter().map(|line| (line.player.solved, line.player.score))),
        [(3, 1), (2, 1)]
    );
}

#[test]
fn each_refusal_says_which() {
    let (_host, address) = host();
    let asked = Instant::now();
    assert!(matches!(
        Link::join(&address, &"hate".parse().unwrap(), "A", KEY),
        Err(Error::WrongRoomCode)
    ));
    assert!(asked.elapsed() >= Duration::from_millis(500), "wrong codes are slowed down");
    let mut answer = String::new();
    BufReader::new(raw(&address, "{\"type\":\"hello\",\"version\":2}\n"))
        .read_line(&mut answer)
        .unwrap();
    assert_eq!(answer, "{\"type\":\"refused\",\"reason\":\"version\",\"version\":1}\n");
    let _seven: Vec<Link> = (0..7).map(|_| join(&address, "A").unwrap()).collect();
    assert!(matches!(join(&address, "A"), Err(Error::Full)));
    assert!(matches!(join("127.0.0.1:port", "A"), Err(Error::BadAddress)));
}

#[test]
fn a_guest_joins_behind_a_crowd_with_wrong_codes() {
    let (_host, address) = host();
    let wrong = hello("Eve").replace("LOVE", "HATE");
    let _crowd: Vec<TcpStream> = (0..100).map(|_| raw(&address, &wrong)).collect();
    join(&address, "Guest").unwrap();
}

#[test]
fn a_guest_who_comes_back_races_in_their_old_seat() {
    let (host, address) = host();
    let seat = join(&address, "Ada").unwrap().seat();
    until(&host, |room| room.players.len() == 2);
    until(&host, |room| room.players.len() == 1);
    let guest = join(&address, "Ada").unwrap();
    assert_eq!(guest.seat(), seat);
    deal(&host);
    until(&guest, |room| room.phase == Phase::Racing);
    open(&guest, 1, &[2, 4, 6]);
    assert_eq!(until(&host, |room| room.winner.is_some()).winner, Some(seat));
}

#[test]
fn a_seat_goes_back_only_to_whoever_has_its_token() {
    let (host, address) = host();
    let seat = join(&address, "Ada").unwrap().seat();
    until(&host, |room| room.players.len() == 2);
    until(&host, |room| room.players.len() == 1);

    let _other_key = Link::join(&address, &code(), "Ada", SeatKey(2)).unwrap();
    let no_token = raw(&address, &hello("Ada"));
    no_token.peek(&mut [0]).unwrap();
    let _owner = join(&address, "Ada").unwrap();
    let _second_copy = join(&address, "Ada").unwrap();

    let room = until(&host, |room| room.players.len() == 5);
    let guests = room.players[1..].iter().map(|player| (&*player.name, player.seat == seat));
    assert_eq!(
        Vec::from_iter(guests),
        [("Ada 2", false), ("Ada 3", false), ("Ada", true), ("Ada 4", false)]
    );
}

#[test]
fn a_guest_with_no_token_comes_back_as_someone_new() {
    let (host, address) = host();
    let visit = || {
        let _stream = raw(&address, &hello("Ada"));
        until(&host, |room| room.players.len() == 2).players.remove(1)
    };
    let first = visit();
    until(&host, |room| room.players.len() == 1);
    let second = visit();
    assert_eq!(second.name, "Ada");
    assert_ne!(second.seat, first.seat);
}

fn join_server_that_says(answer: String) -> Option<Error> {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap().to_string();
    thread::spawn(move || {
        let (mut stream, _) = server.accept().unwrap();
        stream.write_all(answer.as_bytes()).unwrap();
        is_dropped(stream)
    });
    join(&address, "A").err()
}

#[test]
fn a_guest_tells_other_servers_apart() {
    let join = |answer: &str| join_server_that_says(answer.into());
    assert!(matches!(join("HTTP/1.1 400 Bad Request\r\n"), Some(Error::NotAHost)));
    assert!(matches!(
        join("{\"type\":\"refused\",\"reason\":\"version\",\"version\":7}\n"),
        Some(Error::Version { host: 7, guest: 1 })
    ));
}

#[test]
fn names_are_cut_cleaned_and_told_apart() {
    let (host, address) = host();
    let _guests = ["Ho\\u200bst", "\\u001b[2Jx\\n", &"长".repeat(99)].map(|name| {
        let stream = raw(&address, &hello(name));
        stream.peek(&mut [0]).unwrap();
        stream
    });
    let room = until(&host, |room| room.players.len() == 4);
    assert_eq!(
        room.players.iter().map(|player| &player.name).collect::<Vec<_>>(),
        ["Host", "Ho\u{200b}st 2", "[2Jx", &"长".repeat(20)]
    );
}

#[test]
fn bad_peers_are_dropped_while_the_race_goes_on() {
    let (host, address) = host();
    let crowd: Vec<TcpStream> = (0..40).map(|_| raw(&address, "")).collect();
    let guest = join(&address, "Guest").unwrap();
    let bad = [
        raw(&address, "\u{0}\u{ff}garbage\n"),
        raw(&address, "{\"type\":\"ready\"}\n"),
        raw(&address, &"x".repeat(1025)),
        raw(&address, &hello("Silent")),
        raw(&address, &(hello("Slow") + "{\"type\":")),
    ];
    let rude = ["{\"type\":\"won\"}\n".into(), "{\"type\":\"ping\"}\n".repeat(20_000)].map(
        |says: String| {
            let mut stream = raw(&address, &hello("Rude"));
            stream.peek(&mut [0]).unwrap();
            _ = stream.write_all(says.as_bytes());
            stream
        },
    );
    deal(&host);
    until(&guest, |room| room.phase == Phase::Racing);
    open(&guest, 1, &[2, 4, 6]);
    assert_eq!(until(&host, |room| room.winner.is_some()).winner, Some(guest.seat()));
    assert!(bad.into_iter().chain(rude).chain(crowd).all(is_dropped));
}

#[test]
fn when_the_host_leaves_the_guests_hear_and_nothing_listens() {
    let (host, address) = host();
    let guest = join(&address, "Guest").unwrap();
    drop(host);
    assert!(std::iter::from_fn(|| guest.wait(PATIENCE)).any(|news| matches!(news, News::HostLeft)));
    assert!(matches!(join(&address, "Late"), Err(Error::Unreachable(_))));
}

#[test]
fn sizes_and_waiting_connections_end_exactly_at_their_limits() {
    let (_host, address) = host();
    let is_welcomed = |stream: &TcpStream| {
        BufReader::new(stream)
            .lines()
            .next()
            .is_some_and(|line| line.is_ok_and(|line| line.contains("welcome")))
    };
    let padded = |length: usize| " ".repeat(length - hello("A").len()) + &hello("A");
    assert!(is_welcomed(&raw(&address, &padded(1024))));
    assert!(!is_welcomed(&raw(&address, &padded(1025))));

    let mut crowd: Vec<TcpStream> = (0..33).map(|_| raw(&address, "")).collect();
    assert!(is_dropped(crowd.remove(0)));
    crowd[0].write_all(hello("Second").as_bytes()).unwrap();
    assert!(is_welcomed(&crowd[0]));

    let welcome =
        |length: usize| format!("{}{{\"type\":\"welcome\",\"seat\":1}}\n", " ".repeat(length - 28));
    assert!(join_server_that_says(welcome(256 << 10)).is_none());
    assert!(matches!(join_server_that_says(welcome((256 << 10) + 1)), Some(Error::NotAHost)));
}
