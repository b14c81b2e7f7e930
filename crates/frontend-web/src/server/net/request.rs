//! The head of an HTTP request. Only `GET` is served, so no request has a body.

use std::{collections::HashMap, io::Read};

use super::{Refusal, limits};

#[derive(Debug)]
pub(in crate::server) struct Request {
    path: String,
    query: String,
    /// The headers by their names, which are in lower case.
    headers: HashMap<String, String>,
}

impl Request {
    /// Reads a request, and returns it with any bytes that came after it. Returns `None` if the
    /// client never finished.
    pub(super) fn read(mut stream: impl Read) -> Result<Option<(Self, Vec<u8>)>, Refusal> {
        let mut bytes = Vec::new();
        let mut piece = [0; 2048];
        loop {
            let room = piece.len().min(limits::REQUEST_BYTES - bytes.len());
            if room == 0 {
                return Err(Refusal::TooLarge);
            }
            let Ok(count @ 1..) = stream.read(&mut piece[..room]) else { return Ok(None) };
            bytes.extend(&piece[..count]);
            if let Some((request, length)) = Self::parse(&bytes)? {
                return Ok(Some((request, bytes.split_off(length))));
            }
        }
    }

    /// Returns the request that `bytes` begin with, and its length, or `None` if there is more to come.
    pub(in crate::server) fn parse(bytes: &[u8]) -> Result<Option<(Self, usize)>, Refusal> {
        let mut fields = [httparse::EMPTY_HEADER; limits::REQUEST_HEADERS];
        let mut head = httparse::Request::new(&mut fields);
        let length = match head.parse(bytes) {
            Ok(httparse::Status::Complete(length)) => length,
            Ok(httparse::Status::Partial) => return Ok(None),
            Err(httparse::Error::TooManyHeaders) => return Err(Refusal::TooLarge),
            Err(_) => return Err(Refusal::BadRequest),
        };
        if head.method != Some("GET") {
            return Err(Refusal::NotGet);
        }
        let target =
            head.path.and_then(|path| path.strip_prefix('/')).ok_or(Refusal::BadRequest)?;
        let (path, query) = target.split_once('?').unwrap_or((target, ""));

        // A repeated header is one list, so a second `Host` spoils the first and cannot hide it.
        let mut headers = HashMap::<String, String>::new();
        for field in head.headers.iter() {
            let value = String::from_utf8_lossy(field.value);
            headers
                .entry(field.name.to_ascii_lowercase())
                .and_modify(|list| *list += &format!(", {value}"))
                .or_insert_with(|| value.to_string());
        }
        Ok(Some((Self { path: path.into(), query: query.into(), headers }, length)))
    }

    /// Returns the path without its first slash. Escapes are left as they came.
    pub(in crate::server) fn path(&self) -> &str {
        &self.path
    }

    /// Returns the value of `name` in the query, which is empty if only the name is there.
    pub(in crate::server) fn parameter(&self, name: &str) -> Option<&str> {
        let mut pairs =
            self.query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// Returns the value of a header, whose `name` must be given in lower case.
    pub(in crate::server) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(String::as_str)
    }

    /// Returns the tags of the player's languages. Browsers list the favourite first, so the weights
    /// are dropped.
    pub(in crate::server) fn languages(&self) -> impl Iterator<Item = &str> {
        let listed = self.header("accept-language").unwrap_or_default().split(',');
        listed.filter_map(|entry| entry.split(';').next()).map(str::trim)
    }

    /// Returns whether the browser means to show the answer, and not to use it as a script or a style.
    pub(in crate::server) fn is_for_a_page(&self) -> bool {
        self.lists("accept", "text/html")
    }

    /// Returns the client's key, if the client is asking properly for a WebSocket.
    pub(in crate::server) fn socket_key(&self) -> Option<&str> {
        let asks = self.lists("connection", "upgrade")
            && self.lists("upgrade", "websocket")
            && self.lists("sec-websocket-version", "13");
        self.header("sec-websocket-key").filter(|_| asks)
    }

    fn lists(&self, header: &str, word: &str) -> bool {
        let mut words = self.header(header).unwrap_or_default().split(',');
        words.any(|listed| listed.trim().eq_ignore_ascii_case(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_may_come_in_pieces_and_with_more_behind_it() {
        let pieces = b"GET /a/b?page=7&again HTTP/1.1\r\nHO".chain(&b"ST: here\r\n\r\nmore"[..]);
        let (request, rest) = Request::read(pieces).unwrap().unwrap();
        assert_eq!((request.path(), request.header("host")), ("a/b", Some("here")));
        let parameters = ["page", "again", "pag"].map(|name| request.parameter(name));
        assert_eq!(parameters, [Some("7"), Some(""), None]);
        assert_eq!(rest, b"more");
    }

    #[test]
    fn a_socket_is_asked_for_as_firefox_does_it() {
        let head = "GET / HTTP/1.1\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\n\
                    Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: key\r\n\r\n";
        let read = |head: &str| Request::read(head.as_bytes()).unwrap().unwrap().0;
        assert_eq!(read(head).socket_key(), Some("key"));
        assert_eq!(read(&head.replace("13", "8")).socket_key(), None);
    }
}
