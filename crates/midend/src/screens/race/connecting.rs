//! A room that is being opened or joined. Leaving its form calls that off.

use race::RoomCode;
use session::{
    Command, Race, SeatKeyFile,
    host::{Lane, Network, Task},
};
use view::Tone;

use crate::{context::Context, screens::shell::InputContext, words::say};

#[derive(Default)]
pub(super) struct Connecting(Task<Result<Race, Failure>>);

struct Failure {
    /// The address that was being joined or listened on.
    address: String,
    error: race::Error,
}

impl Connecting {
    pub(super) fn start(
        address: String,
        context: &Context,
        work: impl FnOnce(&dyn Network) -> Result<Race, race::Error> + Send + 'static,
    ) -> Self {
        let Some(network) = context.host().network() else { return Self::default() };
        let work = move || work(&*network).map_err(|error| Failure { address, error });
        Self(Task::start(&**context.host(), Lane::Waiting, work))
    }

    pub(super) fn join(address: String, room: RoomCode, name: String, context: &Context) -> Self {
        let key_file = SeatKeyFile::new(context.host().storage(), context.profile.home().data());
        Self::start(address.clone(), context, move |network| {
            Race::join(network, &address, room, &name, &key_file)
        })
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.0.is_running()
    }

    pub(super) fn poll(&mut self, cx: &mut InputContext<'_>) {
        match self.0.take() {
            Some(Ok(race)) => cx.send(Command::EnterRace(Box::new(race))),
            Some(Err(Failure { error, .. })) if cx.context.is_visiting => {
                cx.tell(Tone::Bad, cx.words().visit_error(&error))
            }
            // The form shows what was typed. That may be the room code, and errors are logged.
            Some(Err(Failure { error: race::Error::BadAddress, .. })) => {
                cx.tell(Tone::Bad, say!(cx.words(), "race-form-bad-address"))
            }
            Some(Err(Failure { address, error })) => {
                cx.tell(Tone::Bad, cx.words().race_error(&address, &error))
            }
            None => {}
        }
    }

    pub(super) fn call_off(&mut self, cx: &mut InputContext<'_>) {
        if let Some(Ok(race)) = self.0.take() {
            cx.context.session.close_race(race);
        }
    }
}
