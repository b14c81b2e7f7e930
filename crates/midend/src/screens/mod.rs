//! The screens. Each is a value that owns its state, its actions and its view; `shell` has what
//! they share, and [`Screens`] sends each input to the one on top.

mod charts;
mod complaints;
mod custom;
mod daily;
mod deal_over;
mod game;
mod gate;
mod help;
mod home;
mod keys;
mod learn;
mod levels_editor;
mod more;
mod move_games;
mod open_file;
mod past_game;
mod question;
mod race;
mod records;
mod replay_saver;
mod routing;
mod settings;
mod shell;
mod solver;
mod stack;

use std::{collections::VecDeque, time::Duration};

use game::GameScreen;
use gate::Gate;
use home::{AllLevels, PackScreen};
use past_game::PastGameScreen;
use race::{Countdown, Lobby};
use session::{Event, Launch, NewGame, coach::ReplayPlayer};
use shell::{InputContext, ListScreen, Next, ScreenEvent, Shell, ViewContext, paragraphs};
use stack::Stack;
use view::{Abilities, Input, Request, Tone, View};
use web_time::Instant;

use crate::context::Context;

pub(crate) struct Screens {
    stack: Stack,
    shell: Shell,
    gate: Gate,
    /// Input that the screen on top has put off.
    deferred: VecDeque<Input>,
}

impl Screens {
    pub(crate) fn new() -> Self {
        Self {
            stack: Stack::new(),
            shell: Shell::new(),
            gate: Gate::default(),
            deferred: VecDeque::new(),
        }
    }

    /// Puts the screen that joins `room` in the menu's place, for a phone that has only that room.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn start_at_phone_join(&mut self, room: ::race::RoomCode, context: &Context) {
        self.stack = Stack::at_phone_join(race::PhoneJoinScreen::new(room, context));
    }

    pub(crate) fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let mut view = self.stack.view(ViewContext::new(context, &self.shell));
        // Letters go into the box, so the buttons must not promise them.
        if view.typing().is_some() {
            for button in view.buttons.iter_mut().filter(|button| button.key.chars().count() == 1) {
                button.key.clear();
            }
        }
        if let Some(notice) = self.shell.notice() {
            // Under a complaint, earlier good news would say that the same action had worked.
            view.message.retain(|line| match (notice.tone, line.tone) {
                (_, Tone::Dim) | (Tone::Bad, Tone::Good) => false,
                _ => line.text != notice.text,
            });
            view.message.splice(0..0, paragraphs(notice.tone, &notice.text));
        }
        complaints::make_sentences(&mut view);
        view
    }

    /// Takes an input, which acts when [`Screens::handle_next`] comes to it.
    pub(crate) fn receive(&mut self, input: Input, time: Instant, context: &Context) {
        self.gate.push(input, time, &self.stack, ViewContext::new(context, &self.shell));
    }

    /// Carries out the earliest input whose turn has come. Returns false if there is none.
    pub(crate) fn handle_next(&mut self, context: &mut Context) -> bool {
        let to_defer = self.stack.top().activity().deferred;
        let deferred = self.deferred.pop_front_if(|input| !to_defer.includes(input));
        let cx = ViewContext::new(context, &self.shell);
        let Some(input) = deferred.or_else(|| self.gate.next(&self.stack, cx)) else {
            return false;
        };
        if to_defer.includes(&input) {
            // Keys may be typed ahead, but a click was aimed at the screen that is about to go.
            if !matches!(input, Input::Press(..) | Input::Tap(_) | Input::Hold(_)) {
                self.deferred.push_back(input);
            }
            return true;
        }
        if self.deferred.front().is_some_and(|first| to_defer.includes(first)) {
            // This input calls the job off, so the screen that the deferred ones were for will not
            // come.
            self.deferred.clear();
        }
        routing::route(input, &mut self.stack, &mut InputContext::new(context, &mut self.shell));
        true
    }

    /// Notes that the frontend is about to draw the screen on top.
    pub(crate) fn note_shown(&mut self, context: &Context) {
        let scene = self.stack.scene(ViewContext::new(context, &self.shell));
        self.gate.show(scene, context.session.now());
    }

    pub(crate) fn launch(&mut self, launch: Launch, context: &mut Context) {
        let cx = &mut InputContext::new(context, &mut self.shell);
        let next = launch_screen(launch, cx);
        self.stack.follow(next, cx);
    }

    pub(crate) fn learn(&mut self, context: &mut Context) {
        let cx = &mut InputContext::new(context, &mut self.shell);
        let next = learn::Learn::open(cx);
        self.stack.follow(next, cx);
    }

    /// Shows what has happened in the session, whoever asked for it.
    pub(crate) fn hear(&mut self, event: &Event, context: &mut Context) {
        let cx = &mut InputContext::new(context, &mut self.shell);
        cx.redraw();
        if let Event::Moved(effect) = *event {
            cx.cue(effect);
        }
        match *event {
            Event::GameBegan(game) => {
                cx.dismiss_notice();
                self.stack.follow(GameScreen::over_menu(game, cx.viewing()), cx);
            }
            Event::GameTaken if self.stack.find::<GameScreen>().is_some() => {
                self.stack.follow(Next::ToMenu, cx);
            }
            Event::EnteredRoom => show_lobby(&mut self.stack, cx),
            Event::HostLeft { .. } if cx.context.is_visiting => show_lobby(&mut self.stack, cx),
            Event::CountdownBegan => {
                show_lobby(&mut self.stack, cx);
                self.stack.follow(Countdown::open(cx.context), cx);
            }
            Event::RoundBegan(game) => {
                show_lobby(&mut self.stack, cx);
                self.stack.follow(GameScreen::over_lobby(game, cx.viewing()), cx);
            }
            _ => {
                if let Some(notice) = cx.words().notice(event) {
                    cx.tell(notice.tone, notice.text);
                }
            }
        }
    }

    pub(crate) fn advance(&mut self, passed: Duration, context: &mut Context) {
        let cx = &mut InputContext::new(context, &mut self.shell);
        routing::send(ScreenEvent::TimePassed(passed), &mut self.stack, cx);
    }

    /// Takes in what the jobs of the import, the school and the screens have done.
    pub(crate) fn poll(&mut self, context: &mut Context) {
        self.follow_import(context);
        let cx = &mut InputContext::new(context, &mut self.shell);
        if cx.context.poll_saving() {
            cx.redraw();
        }
        cx.context.school.follow(&cx.context.session);
        // Home counts the mistakes that are due, and looking for them there never slows a game.
        if self.stack.is_at_menu() && !cx.context.is_visiting {
            cx.context.school.keep_up(&cx.context.session);
        }
        if cx.context.school.poll() {
            cx.redraw();
        }
        self.stack.poll(cx);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.stack.is_busy() || self.gate.is_holding()
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.stack.top().activity().is_animated
    }

    pub(crate) fn is_at_menu(&self) -> bool {
        self.stack.is_at_menu()
    }

    /// Whether the screen on top is Home, All levels or a pack, which all follow the player's files.
    pub(crate) fn shows_levels(&self) -> bool {
        self.stack.is_at_menu()
            || self.stack.top_is::<ListScreen<AllLevels>>()
            || self.stack.top_is::<ListScreen<PackScreen>>()
    }

    /// Selects the level that the file has just gained or changed, if the levels are on show.
    pub(crate) fn show_level_just_saved(&mut self, context: &mut Context) {
        if self.shows_levels()
            && let Some(name) = context.levels.take_just_saved()
        {
            self.stack
                .follow(Next::ToLevel(name), &mut InputContext::new(context, &mut self.shell));
        }
    }

    /// Whether the player can see the game in hand.
    pub(crate) fn shows_game(&self) -> bool {
        self.stack.top_is::<GameScreen>() && !self.shell.input.is_away
    }

    /// Whether a device is showing the game in hand, or another screen that lies over it.
    pub(crate) fn has_game_open(&self) -> bool {
        self.stack.find::<GameScreen>().is_some() && !self.shell.input.is_disconnected
    }

    /// Whether the game on show is still covered by its countdown.
    pub(crate) fn is_counting_down(&self) -> bool {
        self.stack.top_as::<GameScreen>().is_some_and(GameScreen::is_counting_down)
    }

    pub(crate) fn abilities(&self) -> Abilities {
        self.shell.abilities()
    }

    pub(crate) fn replay(&self) -> Option<&ReplayPlayer> {
        self.stack.find::<PastGameScreen>().map(PastGameScreen::player)
    }

    pub(crate) fn replay_mut(&mut self) -> Option<&mut ReplayPlayer> {
        self.stack.find_mut::<PastGameScreen>().map(PastGameScreen::player_mut)
    }

    /// Whether the view has changed since this was last asked.
    pub(crate) fn take_change(&mut self) -> bool {
        self.shell.take_change()
    }

    pub(crate) fn set_abilities(&mut self, abilities: Abilities) {
        self.shell.set_abilities(abilities);
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        self.shell.take_requests()
    }
}

fn show_lobby(stack: &mut Stack, cx: &mut InputContext<'_>) {
    stack.follow(Next::ToMenu, cx);
    stack.follow(Lobby::open(cx.context), cx);
}

/// Starts a game from the share code or the board that was pasted. Any game in hand is kept.
fn launch_pasted(text: &str, cx: &mut InputContext<'_>) -> Next {
    match Launch::from_text(text) {
        Ok(board) => launch_screen(board, cx),
        Err(error) => {
            cx.tell(Tone::Bad, cx.words().not_a_board(&error));
            Next::Stay
        }
    }
}

/// Starts what a code, a file or the command line asks for.
fn launch_screen(launch: Launch, cx: &mut InputContext<'_>) -> Next {
    match launch {
        Launch::Level(level) => cx.start(NewGame::Level(level)),
        Launch::Board(board, rules) => {
            let session = &mut cx.context.session;
            match session.unfinished_on(&board.layout, rules.as_ref()) {
                Some(game) if session.may_start_game().is_ok() => {
                    deal_over::continue_game(game, cx)
                }
                _ => cx.start(NewGame::Board(board, rules)),
            }
        }
        Launch::BoardAfresh(board, rules) => cx.start(NewGame::Board(board, rules)),
        Launch::Ghost(log) => cx.start(NewGame::Ghost(log)),
        Launch::Watch(log) => PastGameScreen::replay(log, cx.context),
    }
}
