//! This module finds which user of this machine has opened a connection on loopback.

use std::fs;

use super::net::Endpoints;

/// Linux lists every TCP socket in these files, with its owner. Other systems have no such files.
const SOCKET_TABLES: [&str; 2] = ["/proc/net/tcp", "/proc/net/tcp6"];
/// Root can read the game's memory anyway, and owns the relay for a Windows browser under WSL.
const ROOT: u32 = 0;

/// One line of a socket table.
struct Socket {
    local_port: u16,
    remote_port: u16,
    user: u32,
}

impl Socket {
    fn parse(line: &str) -> Option<Self> {
        let columns = Vec::from_iter(line.split_whitespace());
        let port = |column: usize| {
            let (_, port) = columns.get(column)?.split_once(':')?;
            u16::from_str_radix(port, 16).ok()
        };
        let user = columns.get(7)?.parse().ok()?;
        Some(Self { local_port: port(1)?, remote_port: port(2)?, user })
    }
}

/// Returns false if the caller is the player, and also if the system does not say who it is.
pub(super) fn is_another_user(ends: Endpoints) -> bool {
    let Some(player) = own_user() else { return false };
    let tables = SOCKET_TABLES.map(|path| fs::read_to_string(path).unwrap_or_default());
    callers(&tables.concat(), ends).any(|user| user != player && user != ROOT)
}

#[cfg(unix)]
fn own_user() -> Option<u32> {
    fs::metadata("/proc/self").ok().map(|process| std::os::unix::fs::MetadataExt::uid(&process))
}

#[cfg(not(unix))]
fn own_user() -> Option<u32> {
    None
}

/// Returns the owner of each socket in `table` that could be the client's end of the connection.
fn callers(table: &str, ends: Endpoints) -> impl Iterator<Item = u32> {
    let is_client = move |socket: &Socket| {
        socket.local_port == ends.client.port() && socket.remote_port == ends.server.port()
    };
    table.lines().filter_map(Socket::parse).filter(is_client).map(|socket| socket.user)
}

#[test]
fn the_caller_is_found_in_either_table() {
    let table = "\
  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode
   0: 0100007F:0FA0 00000000:0000 0A 00000000:00000000 00:00000000 00000000  1000        0 11
   1: 0100007F:0FA0 0100007F:C350 01 00000000:00000000 00:00000000 00000000  1000        0 12
   2: 0100007F:C350 0100007F:0FA0 01 00000000:00000000 00:00000000 00000000  1001        0 13
   0: 0000000000000000FFFF00000100007F:C351 0000000000000000FFFF00000100007F:0FA0 01 \
      00000000:00000000 00:00000000 00000000  1002        0 14";
    let callers_from = |port| {
        let on_loopback = |port| std::net::SocketAddr::from(([127, 0, 0, 1], port));
        let ends = Endpoints { client: on_loopback(port), server: on_loopback(4000) };
        Vec::from_iter(callers(table, ends))
    };
    assert_eq!([50_000, 50_001, 50_002].map(callers_from), [vec![1001], vec![1002], vec![]]);
}
