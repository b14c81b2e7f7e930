//! What is said without being asked.

use session::Event;

use super::{memory::Memory, narration::Narrator, racing::room_bulletin};
use crate::{context::Context, words::say};

/// Something that happened between two lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bulletin {
    /// What it is about, for a program.
    pub topic: Topic,
    /// The same, for a person.
    pub text: String,
}

/// What a [`Bulletin`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A race has started: see [`App::board`](crate::App::board).
    Board,
    /// The player of this name has won the round.
    Winner(String),
    /// The race is over, for want of its host.
    HostLeft,
    /// Something is wrong, and play goes on.
    Trouble,
    /// Who has come, gone or finished, and the countdown.
    Room,
    /// The round has ended with nobody in the lead.
    NoWinner,
}

/// The part of a dialogue that lasts from one line to the next.
#[derive(Default)]
pub(crate) struct Dialogue {
    is_listening: bool,
    bulletins: Vec<Bulletin>,
    pub(crate) memory: Memory,
}

impl Dialogue {
    /// Until a frontend talks, nobody would take the bulletins.
    pub(crate) fn start_listening(&mut self) {
        self.is_listening = true;
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.is_listening
    }

    pub(crate) fn hear(&mut self, event: &Event, context: &Context) {
        if matches!(event, Event::GameBegan(_) | Event::RoundBegan(_)) {
            self.memory.forget_board();
        }
        if self.is_listening {
            self.bulletins.extend(bulletin_of(event, context));
        }
    }

    pub(crate) fn take_bulletins(&mut self) -> Vec<Bulletin> {
        std::mem::take(&mut self.bulletins)
    }
}

fn bulletin_of(event: &Event, context: &Context) -> Option<Bulletin> {
    let words = context.words();
    let (topic, text) = match event {
        Event::SavingFailed => (Topic::Trouble, context.not_saving()?),
        Event::NoRaceBoard(_) | Event::ResumedCutShort | Event::NotResumed(_) => {
            (Topic::Trouble, words.notice(event)?.text)
        }
        Event::RoundBegan(game) => {
            let sentences = Narrator::new(context).introduce(context.session.play_in(*game));
            (Topic::Board, sentences.join("\n"))
        }
        Event::HostLeft { can_finish } => (Topic::HostLeft, words.host_left(*can_finish)),
        Event::Room(news) => room_bulletin(news, context),
        Event::LayoutRevealed => (Topic::Room, say!(words, "talk-layout-revealed")),
        // These follow a line, whose answer tells of them.
        Event::GameBegan(_) | Event::Moved(_) | Event::NoBoard | Event::AnyCellIsSafe => {
            return None;
        }
        Event::Changed | Event::GameTaken | Event::EnteredRoom | Event::CountdownBegan => {
            return None;
        }
    };
    Some(Bulletin { topic, text })
}
