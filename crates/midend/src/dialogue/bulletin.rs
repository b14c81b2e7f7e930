//! Bulletins, which tell of events between two lines without being asked for.

use session::Event;

use super::{memory::Memory, narration::Narrator, racing::room_bulletin};
use crate::{context::Context, words::say};

/// Something that happened between two lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bulletin {
    /// What the bulletin is about, for a program to act on.
    pub topic: Topic,
    /// The news in the player's language.
    pub text: String,
}

/// What a [`Bulletin`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A race has started: see [`App::board`](crate::App::board).
    Board,
    /// The player of this name has won the round.
    Winner(String),
    /// The race is over, because its host has left.
    HostLeft,
    /// Something is wrong, and play goes on.
    Trouble,
    /// A player has come, gone or finished, or there is other news of the room, such as the
    /// countdown.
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
    /// Starts to collect bulletins. Before a frontend talks, nobody would take them.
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
        Event::Room(news) => room_bulletin(news, context)?,
        Event::LayoutRevealed => (Topic::Room, say!(words, "talk-layout-revealed")),
        // These events follow a line, whose answer tells of them.
        Event::GameBegan(_)
        | Event::Moved(_)
        | Event::Ruled(_)
        | Event::NoBoard
        | Event::AnyCellIsSafe => {
            return None;
        }
        Event::Changed | Event::GameTaken | Event::EnteredRoom | Event::CountdownBegan => {
            return None;
        }
    };
    Some(Bulletin { topic, text })
}
