//! What a screen may do.

use std::any::Any;

use engine::Effect;
use session::{Command, NewGame, Refusal};
use view::{Cue, CueKind, Request, Tone};

use super::{InputState, Next, Shell, ViewContext};
use crate::{context::Context, words::Words};

pub(crate) struct InputContext<'a> {
    pub(crate) context: &'a mut Context,
    pub(super) shell: &'a mut Shell,
}

impl<'a> InputContext<'a> {
    pub(in crate::screens) fn new(context: &'a mut Context, shell: &'a mut Shell) -> Self {
        Self { context, shell }
    }

    pub(crate) fn viewing(&self) -> ViewContext<'_> {
        ViewContext::new(self.context, self.shell)
    }

    pub(crate) fn words(&self) -> &Words {
        self.context.words()
    }

    pub(in crate::screens) fn input(&mut self) -> &mut InputState {
        &mut self.shell.input
    }

    pub(super) fn card_columns(&self) -> usize {
        self.shell.card_columns
    }

    pub(in crate::screens) fn set_card_columns(&mut self, columns: usize) {
        self.shell.card_columns = columns;
    }

    pub(in crate::screens) fn fitted_cell_size(&self) -> u16 {
        self.shell.fitted_cell_size
    }

    pub(in crate::screens) fn set_fitted_cell_size(&mut self, size: u16) {
        self.shell.fitted_cell_size = size;
    }

    /// Notes that the view has changed, though no input came.
    pub(crate) fn redraw(&mut self) {
        self.shell.has_changed = true;
    }

    /// Says something until the next key or click.
    pub(crate) fn tell(&mut self, tone: Tone, text: String) {
        if tone == Tone::Bad {
            log::warn!("{text}");
        }
        self.shell.notice = Some(tone.line(text));
        self.redraw();
    }

    pub(crate) fn dismiss_notice(&mut self) {
        self.shell.notice = None;
    }

    /// Gives the session a command. Any screen that should follow comes with its events.
    pub(crate) fn send(&mut self, command: Command) {
        if let Err(refusal) = self.context.run(command) {
            self.refuse(refusal);
        }
    }

    /// Does what [`Self::send`] does, for a caller that must return a [`Next`].
    pub(crate) fn run(&mut self, command: Command) -> Next {
        self.send(command);
        Next::Stay
    }

    pub(crate) fn start(&mut self, game: NewGame) -> Next {
        self.run(Command::Start(game))
    }

    pub(crate) fn refuse(&mut self, refusal: Refusal) {
        match refusal {
            Refusal::InARoom
            | Refusal::NoHelpInRace
            | Refusal::MoveFirst
            | Refusal::NothingToResume
            | Refusal::OpenElsewhere { .. }
            | Refusal::Unraceable(_)
            | Refusal::LayoutIsSecret
            | Refusal::Alone => {
                self.tell(Tone::Bad, self.words().refusal(refusal));
            }
            // The screen shows these already, and has no button for what was asked.
            Refusal::NoGame
            | Refusal::GameOver
            | Refusal::NotLost
            | Refusal::NotOver
            | Refusal::NoRace => {}
            Refusal::Paused | Refusal::BoardWasFound => {}
            Refusal::HostLeft { .. } | Refusal::HostOnly | Refusal::RoundUnderWay => {}
        }
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.shell.requests.push(request);
    }

    /// Lets the player hear and feel a move that had `effect`, where they can and want to.
    pub(crate) fn cue(&mut self, effect: Effect) {
        let play = self.context.session.play();
        if let Some(kind) = play.and_then(|play| CueKind::of(effect, play.state())) {
            self.cue_as(kind);
        }
    }

    pub(crate) fn cue_as(&mut self, kind: CueKind) {
        let wanted = self.context.profile.settings().touch;
        let sound = wanted.sound;
        let buzz = wanted.buzz && self.shell.abilities.touch;
        if self.shell.abilities.cues && (sound || buzz) {
            self.request(Request::Cue(Cue { kind, sound, buzz }));
        }
    }

    /// Keeps what was typed into a form, for when it is next opened.
    pub(crate) fn keep_draft(&mut self, draft: impl Any) {
        self.shell.drafts.push(Box::new(draft));
    }

    pub(crate) fn take_draft<D: Any>(&mut self) -> Option<D> {
        let place = self.shell.drafts.iter().position(|draft| draft.is::<D>())?;
        self.shell.drafts.swap_remove(place).downcast().ok().map(|draft| *draft)
    }
}
