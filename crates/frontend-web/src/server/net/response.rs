//! The responses to a request. Every response ends its connection, unless it opens a socket.

use std::io::{self, Write};

use tungstenite::handshake::derive_accept_key;

/// The page runs its own files and talks to its own server, and can do nothing else.
const PAGE_POLICY: &str = "\
default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A form has a style of its own and is sent to its own server, and can do nothing else.
const FORM_POLICY: &str = "\
default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'self'; \
frame-ancestors 'none'";
/// The page's address holds a secret, so it is neither passed on nor kept.
const PRECAUTIONS: &str = "\
X-Content-Type-Options: nosniff\r\n\
Referrer-Policy: no-referrer\r\n\
Cache-Control: no-store\r\n\
Cross-Origin-Opener-Policy: same-origin\r\n\
Cross-Origin-Resource-Policy: same-origin\r\n";
const HTML: &str = "Content-Type: text/html; charset=utf-8";

pub(in crate::server) struct File {
    pub(in crate::server) media_type: &'static str,
    pub(in crate::server) bytes: &'static [u8],
}

#[derive(Clone, Copy, Debug)]
pub(in crate::server) enum Refusal {
    BadRequest,
    Forbidden,
    NotFound,
    NotGet,
    TooLarge,
    Full,
}

impl Refusal {
    fn status(self) -> &'static str {
        match self {
            Self::BadRequest => "400 Bad Request",
            Self::Forbidden => "403 Forbidden",
            Self::NotFound => "404 Not Found",
            Self::NotGet => "405 Method Not Allowed",
            Self::TooLarge => "431 Request Header Fields Too Large",
            Self::Full => "503 Service Unavailable",
        }
    }
}

pub(super) fn refuse(out: impl Write, refusal: Refusal) -> io::Result<()> {
    respond(out, refusal.status(), "Allow: GET", &[])
}

pub(super) fn apologise(out: impl Write, sentence: &str) -> io::Result<()> {
    let header = "Content-Type: text/plain; charset=utf-8";
    respond(out, Refusal::Forbidden.status(), header, sentence.as_bytes())
}

pub(super) fn send_form(out: impl Write, html: &str) -> io::Result<()> {
    respond_under(FORM_POLICY, out, "200 OK", HTML, html.as_bytes())
}

pub(super) fn refuse_with_form(out: impl Write, html: &str) -> io::Result<()> {
    respond_under(FORM_POLICY, out, Refusal::Forbidden.status(), HTML, html.as_bytes())
}

pub(super) fn redirect(out: impl Write, path: &str) -> io::Result<()> {
    respond(out, "307 Temporary Redirect", &format!("Location: {path}"), &[])
}

pub(super) fn send_file(out: impl Write, file: &File) -> io::Result<()> {
    respond(out, "200 OK", &format!("Content-Type: {}", file.media_type), file.bytes)
}

pub(super) fn accept_socket(mut out: impl Write, key: &str) -> io::Result<()> {
    let head = format!(
        "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Accept: {}\r\n\r\n",
        derive_accept_key(key.as_bytes())
    );
    out.write_all(head.as_bytes())
}

fn respond(out: impl Write, status: &str, header: &str, body: &[u8]) -> io::Result<()> {
    respond_under(PAGE_POLICY, out, status, header, body)
}

fn respond_under(
    policy: &str,
    mut out: impl Write,
    status: &str,
    header: &str,
    body: &[u8],
) -> io::Result<()> {
    let head = format!(
        "HTTP/1.1 {status}\r\n{header}\r\nContent-Security-Policy: {policy}\r\n{PRECAUTIONS}\
         Content-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    out.write_all(&[head.as_bytes(), body].concat())
}
