//! The form that a browser is shown if it comes to a race without the room code, or with a wrong one.

use midend::{Language, Words};

use crate::server::net::{Answer, Request};

const TEMPLATE: &str = include_str!("prompt.html");

/// The answers are made once, so that a stranger's request costs next to nothing.
pub(in crate::server) struct CodePrompt {
    /// The answers are in the order of [`Language::ALL`].
    answers: Vec<Answers>,
}

struct Answers {
    first_form: String,
    form_after_wrong_code: String,
    other_name: String,
}

impl Answers {
    /// Only the catalogue's text goes into a form, and never anything from a request.
    fn new(language: Language) -> Self {
        let words = Words::new(language);
        let mut form = TEMPLATE.replace("{language}", language.tag());
        for name in ["title", "label", "button"] {
            form = form.replace(&format!("{{{name}}}"), &words.room_code_prompt(name));
        }
        Self {
            first_form: form.replace("{sentence}", &words.room_code_prompt("ask")),
            form_after_wrong_code: form.replace("{sentence}", &words.room_code_prompt("wrong")),
            other_name: words.room_code_prompt("other-name"),
        }
    }
}

impl CodePrompt {
    pub(super) fn new() -> Self {
        Self { answers: Language::ALL.iter().copied().map(Answers::new).collect() }
    }

    /// Answers a browser that has given no code.
    pub(in crate::server) fn ask(&self, request: &Request) -> Answer {
        Answer::Form(self.answers_for(request).first_form.clone())
    }

    /// Answers a browser that has given a wrong code.
    pub(in crate::server) fn ask_again(&self, request: &Request) -> Answer {
        Answer::FormAgain(self.answers_for(request).form_after_wrong_code.clone())
    }

    /// Answers a browser that has called this machine by a name that the room does not go by.
    pub(in crate::server) fn refuse_name(&self, request: &Request) -> Answer {
        Answer::Apology(self.answers_for(request).other_name.clone())
    }

    fn answers_for(&self, request: &Request) -> &Answers {
        let language = request.languages().find_map(Language::from_tag);
        &self.answers[language.unwrap_or(Language::English) as usize]
    }
}
