//! The protocol is a promise. The fixture is a race between two copies of an earlier release, as it
//! was recorded on loopback, and today's program takes each side of it in turn.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    time::{Duration, Instant},
};

use engine::{Board, Guesses};
use harness::Talk;
use race::Link;
use replay::Challenge;
use serde_json::{Value, json};

use crate::sandbox;

const PATIENCE: Duration = Duration::from_secs(60);
const RECORDING: &str = include_str!("../../fixtures/race-protocol-1.txt");

/// Each line of the recording, as who did it, what they did, and the text.
fn recording() -> impl Iterator<Item = [&'static str; 3]> {
    RECORDING.lines().map(|line| Vec::from_iter(line.splitn(3, ' ')).try_into().unwrap())
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).expect(text)
}

/// Whether `said` has all that `recorded` has. New fields are allowed, and clocks may differ.
fn covers(said: &Value, recorded: &Value) -> bool {
    match (said, recorded) {
        (Value::Object(said), Value::Object(recorded)) => recorded.iter().all(|(field, value)| {
            said.get(field).is_some_and(|said| match field.as_str() {
                "time_ms" | "countdown" => said.is_u64(),
                _ => covers(said, value),
            })
        }),
        (Value::Array(said), Value::Array(recorded)) => {
            said.len() == recorded.len() && said.iter().zip(recorded).all(|(a, b)| covers(a, b))
        }
        _ => said == recorded,
    }
}

/// The recorded side of the connection.
struct OldPeer {
    stream: BufReader<TcpStream>,
    /// The types of message that it can read. Any other would end its connection.
    known_types: &'static [&'static str],
    latest: Value,
}

impl OldPeer {
    fn new(stream: TcpStream, known_types: &'static [&'static str]) -> Self {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self { stream: BufReader::new(stream), known_types, latest: Value::Null }
    }

    fn send(&mut self, line: &str) {
        self.stream.get_mut().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Reads until today's program has said what was recorded. Pings depend on the clock.
    fn expect(&mut self, recorded: &Value) {
        let deadline = Instant::now() + PATIENCE;
        while recorded["type"] != "ping" && !covers(&self.latest, recorded) {
            let mut line = String::new();
            let is_open = self.stream.read_line(&mut line).is_ok_and(|length| length > 0);
            assert!(is_open && Instant::now() < deadline, "wanted {recorded}, had {}", self.latest);

            let said = json(&line);
            assert!(self.known_types.iter().any(|known| said["type"] == *known), "{said}");
            if said["type"] != "ping" {
                self.latest = said;
            }
        }
    }
}

#[test]
fn a_recorded_guest_races_with_today_s_host() {
    let host = Link::host("127.0.0.1:0", &"love".parse().unwrap(), "Host", "Beginner").unwrap();
    let stream = TcpStream::connect(host.room_address()).unwrap();
    let mut guest = OldPeer::new(stream, &["welcome", "room", "start", "ping"]);
    // The host is given the recorded boards, so that the dealer is free to change.
    let mut boards = recording()
        .filter(|[_, verb, _]| *verb == "sends")
        .filter_map(|[.., text]| Some(json(text)["code"].as_str()?.parse().unwrap()));

    for line in recording() {
        match line {
            ["guest", "sends", text] => guest.send(text),
            ["host", "sends", text] => guest.expect(&json(text)),
            ["host", "types", "start"] => host.deal(boards.next().unwrap()).unwrap(),
            ["host", "types", "stop"] => host.stop_round(),
            ["host", "types", text] => host.set_level(text.strip_prefix("level ").unwrap()),
            _ => {}
        }
    }
}

#[test]
fn today_s_guest_races_with_a_recorded_host() {
    let sandbox = sandbox();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let arguments = format!("race join {address} --room love --name Ada --frontend text --json");
    let mut guest = Talk::start(sandbox.command(&arguments));
    let mut host = OldPeer::new(listener.accept().unwrap().0, &["hello", "move", "ready", "ping"]);

    for line in recording() {
        match line {
            ["host", "sends", text] => host.send(text),
            ["guest", "sends", text] => host.expect(&json(text)),
            ["guest", "types", text] => guest.say(text),
            ["guest", "prints", text] => {
                let mut printed = json(text);
                // Sentences may be reworded.
                printed.as_object_mut().unwrap().remove("text");
                while !covers(&guest.hear(), &printed) {}
            }
            _ => {}
        }
    }
    guest.finish();
}

#[test]
fn a_guest_plays_without_the_guesses_and_lives_that_a_host_s_code_has() {
    // After the first click, 3,1 is a coin toss that either rule would let the guest survive.
    let board: Board = "# first=1,1\n..*\n...".parse().unwrap();
    let rules = board.layout.rules().with_guesses(Guesses::Fair).unwrap().with_lives(3).unwrap();
    let code = Challenge::new(rules, board).unwrap().code().unwrap();

    let sandbox = sandbox();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let arguments = format!("race join {address} --room love --name Ada --frontend text --json");
    let mut guest = Talk::start(sandbox.command(&arguments));
    let mut host = OldPeer::new(listener.accept().unwrap().0, &[]);
    let sent = recording().filter(|line| matches!(line, ["host", "sends", _]));
    for [.., text] in sent.take_while(|[.., text]| json(text)["type"] != "start") {
        host.send(text);
    }
    host.send(&json!({ "type": "start", "round": 1, "code": code }).to_string());

    guest.hear_of("rows");
    guest.say("open 3,1");
    assert_eq!(guest.hear_of("state")["state"], "lost");
}
