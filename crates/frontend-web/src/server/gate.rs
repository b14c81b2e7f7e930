//! The gate lets in only a browser that was given the address.
//!
//! Any web page, and anyone on the machine or the network, can aim a request at a port. The `Host`
//! header gives away a page that has pointed its own name at this server, and `Origin` gives away a
//! page that calls from elsewhere. Only those who are welcome have the secret.

use super::{
    net::{Answer, Endpoints, Inbox, Refusal, Request, Site},
    page_files,
    phones::CodePrompt,
    secret::Secret,
    ticket::Ticket,
};

/// Finds the seat for a socket that has been let in.
type FindSeat = dyn Fn(&Request) -> Result<Inbox, Refusal> + Send + Sync;

pub(super) struct Gate {
    /// The values that the `Host` header may have. Links use the first.
    names: Vec<String>,
    secret: Secret,
    ticket: Option<Ticket>,
    /// The form that asks for the secret, if that is a room code which people type by hand.
    prompt: Option<CodePrompt>,
    find_seat: Box<FindSeat>,
}

impl Gate {
    pub(super) fn new(
        names: Vec<String>,
        secret: Secret,
        find_seat: impl Fn(&Request) -> Result<Inbox, Refusal> + Send + Sync + 'static,
    ) -> Self {
        Self { names, secret, ticket: None, prompt: None, find_seat: Box::new(find_seat) }
    }

    pub(super) fn asking_for_code(self, prompt: CodePrompt) -> Self {
        Self { prompt: Some(prompt), ..self }
    }

    /// Returns the page's address. The secret is a folder in it, so that relative links carry it.
    pub(super) fn url(&self) -> String {
        format!("http://{}{}", self.names[0], self.page())
    }

    /// Lets `ticket` stand in for the secret, and returns the URL that presents it.
    pub(super) fn accept(&mut self, ticket: Ticket) -> String {
        let url = format!("http://{}/{}/", self.names[0], ticket.folder());
        self.ticket = Some(ticket);
        url
    }

    fn page(&self) -> String {
        format!("/{}/", self.secret.folder())
    }

    fn is_our_name(&self, host: &str) -> bool {
        self.names.iter().any(|name| name == host)
    }

    /// Answers a request whose path lacks the secret. The request may be the prompt's form, filled in.
    fn answer_stranger(&self, request: &Request) -> Answer {
        let Some(prompt) = &self.prompt else { return Answer::Refusal(Refusal::Forbidden) };
        match request.parameter("room") {
            Some(typed) if self.secret.is_typed_as(typed) => Answer::Redirect(self.page()),
            None if request.path().is_empty() => prompt.ask(request),
            _ => prompt.ask_again(request),
        }
    }
}

impl Site for Gate {
    fn answer(&self, request: &Request, ends: Endpoints) -> Answer {
        let Some(host) = request.header("host").filter(|host| self.is_our_name(host)) else {
            return match &self.prompt {
                Some(prompt) => prompt.refuse_name(request),
                None => Answer::Refusal(Refusal::Forbidden),
            };
        };
        let origin = request.header("origin");
        if origin.is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Answer::Refusal(Refusal::Forbidden);
        }
        let (folder, rest) = match request.path().split_once('/') {
            Some((folder, rest)) => (folder, Some(rest)),
            None => (request.path(), None),
        };
        if let Some(ticket) = self.ticket.as_ref().filter(|ticket| ticket.is(folder)) {
            return ticket.redeem(ends, self.page());
        }
        if !self.secret.is(folder) {
            return self.answer_stranger(request);
        }
        if let Some(ticket) = &self.ticket {
            ticket.cancel();
        }
        match rest {
            None => Answer::Redirect(self.page()),
            // A browser may leave the origin out when it asks for a file, but never for a socket.
            Some("socket") if origin.is_none() => Answer::Refusal(Refusal::Forbidden),
            Some("socket") if request.socket_key().is_none() => {
                Answer::Refusal(Refusal::BadRequest)
            }
            Some("socket") => {
                (self.find_seat)(request).map_or_else(Answer::Refusal, Answer::Socket)
            }
            Some(path) => match page_files::find(path) {
                Some(file) => Answer::File(file),
                // A chat program may take the punctuation after an invitation for a part of it.
                None if self.prompt.is_some() && request.is_for_a_page() => {
                    Answer::Redirect(self.page())
                }
                None => Answer::Refusal(Refusal::NotFound),
            },
        }
    }
}
