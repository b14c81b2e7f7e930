//! Talking to the web frontend's server as a page would.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    sync::mpsc::Receiver,
    time::Instant,
};

use serde_json::{Value, json};
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

use crate::{PATIENCE, eventually, signal, talk::lines_of};

/// The program, running with `--frontend web`. It is killed when dropped.
pub struct Server {
    child: Child,
    notices: Receiver<String>,
    /// The line that told the player where to go.
    pub invitation: String,
    /// The server's address, such as `127.0.0.1:4000`.
    pub host: String,
    /// The secret that every path on the server begins with.
    pub secret: String,
}

impl Server {
    /// Runs `command`, and waits for it to print its address.
    pub fn start(mut command: Command) -> Self {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let notices = lines_of(child.stderr.take().unwrap());
        // The server is made before the wait, so that the program is killed if the wait fails.
        let mut server = Self {
            child,
            notices,
            invitation: String::new(),
            host: String::new(),
            secret: String::new(),
        };

        let invitation = server.notice_with("http://");
        let mut parts = invitation.split('/').skip(2).map(String::from);
        server.host = parts.next().unwrap();
        server.secret = parts.next().unwrap();
        server.invitation = invitation;
        server
    }

    /// Returns the address of the page.
    pub fn url(&self) -> String {
        format!("http://{}/{}/", self.host, self.secret)
    }

    /// Waits for the next line of the program's stderr that has `text` in it.
    #[track_caller]
    pub fn notice_with(&self, text: &str) -> String {
        loop {
            let line = self.notices.recv_timeout(PATIENCE).expect(text);
            if line.contains(text) {
                return line;
            }
        }
    }

    /// Opens a connection on which nothing has been said.
    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// Sends `request` as it is, and returns the whole response.
    pub fn ask(&self, request: impl AsRef<[u8]>) -> String {
        let (mut stream, mut response) = (self.connect(), Vec::new());
        stream.write_all(request.as_ref()).unwrap();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }

    /// Returns the whole response for `path`, which is relative to the page.
    pub fn get(&self, path: &str) -> String {
        self.ask(format!("GET /{}/{path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.secret, self.host))
    }

    /// Opens a socket as a page does, and says nothing on it.
    pub fn socket(&self, query: &str) -> Tab {
        let url = format!("ws://{}/{}/socket?{query}", self.host, self.secret);
        let request = ClientRequestBuilder::new(url.parse().unwrap())
            .with_header("Origin", format!("http://{}", self.host));
        let (socket, _) = tungstenite::client(request, self.connect()).unwrap();
        Tab { socket, frame: Value::Null, games: None }
    }

    /// Opens a tab, and waits for its first frame.
    pub fn open(&self) -> Tab {
        self.socket("").introduced()
    }

    /// Sends the program a signal, such as `TERM`, and then does as [`Server::finish`].
    pub fn stop(self, name: &str) -> Value {
        signal(self.child.id(), name);
        self.finish()
    }

    /// Waits for the program to exit with the status 0, and returns what `--json` had it print.
    pub fn finish(mut self) -> Value {
        let status = eventually(|| self.child.try_wait().unwrap()).expect("it to exit");
        assert!(status.success(), "{status}: {:?}", Vec::from_iter(self.notices.try_iter()));
        serde_json::from_reader(self.child.stdout.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Stands in for the page, on a [`Server`]'s socket.
pub struct Tab {
    socket: WebSocket<TcpStream>,
    frame: Value,
    games: Option<String>,
}

impl Tab {
    /// Tells the server what device the tab is on, and waits for the first frame.
    pub fn introduced(mut self) -> Self {
        self.send(json!({ "type": "device", "dark": false, "touch": false }));
        // The game ignores a click that seems to have brought the focus, so the focus comes first.
        self.send(json!({ "type": "focus", "focused": true }));
        self.frame_where(Value::is_object);
        self
    }

    /// Sends one of the page's messages.
    pub fn send(&mut self, message: Value) {
        self.try_send(&message).unwrap();
    }

    /// Sends one of the page's messages to a server that may have hung up.
    pub fn try_send(&mut self, message: &Value) -> tungstenite::Result<()> {
        self.socket.send(Message::text(message.to_string()))
    }

    /// Sends any text as a message.
    pub fn send_text(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    /// Sends bytes that need not be a WebSocket's.
    pub fn send_raw(&mut self, bytes: &[u8]) {
        self.socket.get_mut().write_all(bytes).unwrap();
    }

    /// Presses the key called `name`, such as `Space`.
    pub fn key(&mut self, name: &str) {
        self.send(json!({ "type": "key", "key": name }));
    }

    /// Returns the view of the latest frame that has been read.
    pub fn view(&self) -> &Value {
        &self.frame["view"]
    }

    /// Returns the latest file of games that a phone has been sent.
    pub fn games(&self) -> Option<&str> {
        self.games.as_deref()
    }

    /// Reads frames until the view is as `wanted`, and returns it.
    #[track_caller]
    pub fn frame_where(&mut self, wanted: impl Fn(&Value) -> bool) -> &Value {
        let deadline = Instant::now() + PATIENCE;
        while !wanted(self.view()) {
            assert!(Instant::now() < deadline, "it stayed at {}", self.view());
            assert_eq!(self.read(), None, "it closed at {}", self.view());
        }
        self.view()
    }

    /// Reads frames until one shows all that has been sent, and returns its view. It finds that
    /// frame by switching the device between light and dark, so the settings must follow the device.
    #[track_caller]
    pub fn fresh_frame(&mut self) -> &Value {
        let dark = self.frame["look"]["dark"] != true;
        self.send(json!({ "type": "device", "dark": dark, "touch": false }));
        while self.frame["look"]["dark"] != dark {
            assert_eq!(self.read(), None, "it closed at {}", self.view());
        }
        self.view()
    }

    /// Reads until the server closes the socket, and returns the code that it gave.
    #[track_caller]
    pub fn close_code(mut self) -> u16 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "it stayed open");
            if let Some(code) = self.read() {
                _ = self.socket.flush();
                return code;
            }
        }
    }

    /// Reads until the server closes the socket, and returns the last file of games that it sent.
    #[track_caller]
    pub fn last_games(mut self) -> Option<String> {
        while self.read().is_none() {}
        self.games
    }

    /// Reads one message. Returns the close code if that message closes the socket.
    #[track_caller]
    fn read(&mut self) -> Option<u16> {
        match self.socket.read().unwrap() {
            Message::Text(text) => {
                let message: Value = serde_json::from_str(&text).unwrap();
                match message["games"]["text"].as_str() {
                    Some(games) => self.games = Some(games.into()),
                    None => self.frame = message,
                }
            }
            Message::Close(frame) => return Some(frame.expect("a close code").code.into()),
            _ => {}
        }
        None
    }
}
