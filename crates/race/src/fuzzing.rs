//! The entry point for `cargo xtask fuzz`, which feeds messages in with no socket.

use std::time::{Duration, Instant};

use crate::{
    News, RoomCode,
    link::news_of,
    message::{Hello, ToGuest, ToHost},
    referee::Referee,
};

/// Takes each line as a host would, and as a guest would.
pub fn hear(lines: &[u8]) {
    let mut referee = Referee::new("Fuzz");
    let now = Instant::now();
    for (number, line) in (0..).zip(lines.split(|&byte| byte == b'\n')) {
        match serde_json::from_slice(line) {
            Ok(ToHost::Hello(Hello { room, name, seat_token, .. })) => {
                _ = room.parse::<RoomCode>().map(|_| referee.admit(number, &name, seat_token))
            }
            Ok(ToHost::Move { round, kind, cell }) => {
                referee.play(number % 2, round, kind.at(cell), now)
            }
            Ok(ToHost::Ready) => referee.leave(number % 3),
            Ok(ping @ ToHost::Ping { .. }) => referee.hear(number % 2, ping, now),
            Err(_) => {}
        }
        match serde_json::from_slice::<ToGuest>(line).map(news_of) {
            Ok(Ok(Some(News::Room(room)))) => {
                assert_eq!(room.standings().len(), room.players.len())
            }
            Ok(Ok(Some(News::Start { challenge, .. }))) => {
                referee.deal(*challenge, String::new(), now);
                referee.tick(now + Duration::from_secs(9));
            }
            _ => {}
        }
    }
}
