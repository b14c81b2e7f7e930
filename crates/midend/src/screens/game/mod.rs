//! The game in hand: its keys and clicks.

mod controls;
mod daily;
mod experience;
mod game_view;
mod instructions;
mod live;
mod loss;
mod motions;
mod puzzle;
mod result;
mod rivals;
mod touch;

use std::time::Duration;

use super::{
    more::More,
    past_game::PastGameScreen,
    replay_saver::ReplaySaver,
    shell::{
        Activity, InputContext, Next, OddsOverlay, Phase, Pointer, Screen, ScreenEvent, Touch,
        ViewContext,
    },
};
use engine::{Button, Cell, Signal, Tile};
use live::LiveFigures;
use motions::Motions;
use result::Paces;
use session::{Command, HasGame, NewGame, Play, RaceStep, Refusal, coach::frontier};
use solver::Claim;
use view::{Action, Key, Tone, View};

use crate::words::say;

const GHOST_COUNTDOWN: Duration = Duration::from_secs(3);

pub(super) struct GameScreen {
    game: HasGame,
    /// Back leads to a race's standings, and not to the menu.
    is_over_lobby: bool,
    odds: OddsOverlay,
    saver: ReplaySaver,
    /// The time that is left until a ghost sets off.
    countdown: Duration,
    /// The board's animations, or `None` while they are turned off.
    motions: Option<Motions>,
    live: LiveFigures,
    /// The curves of the pace chart, which are measured once the game is over.
    paces: Option<Paces>,
    /// A ghost or an animation is moving.
    is_animated: bool,
}

impl GameScreen {
    pub(super) fn over_menu(game: HasGame, cx: ViewContext<'_>) -> Next {
        Next::Only(Box::new(Self::new(game, false, cx)))
    }

    pub(super) fn over_lobby(game: HasGame, cx: ViewContext<'_>) -> Next {
        Next::Open(Box::new(Self::new(game, true, cx)))
    }

    fn new(game: HasGame, is_over_lobby: bool, cx: ViewContext<'_>) -> Self {
        let play = cx.session().play_in(game);
        Self {
            game,
            is_over_lobby,
            odds: OddsOverlay::default(),
            saver: ReplaySaver::default(),
            countdown: if play.ghost().is_some() && !play.is_over() {
                GHOST_COUNTDOWN
            } else {
                Duration::ZERO
            },
            motions: cx.settings().look.motion.then(|| Motions::new(play)),
            live: LiveFigures::default(),
            paces: None,
            is_animated: false,
        }
    }

    pub(super) fn is_counting_down(&self) -> bool {
        !self.countdown.is_zero()
    }

    fn seconds_to_go(&self) -> Option<u8> {
        self.is_counting_down().then(|| self.countdown.as_secs_f32().ceil() as u8)
    }

    fn play<'a>(&self, cx: &'a InputContext<'_>) -> &'a Play {
        cx.context.session.play_in(self.game)
    }

    /// Carries out New, Deal, Retry or Ghost. Only Deal, which has no button, gives a game up at
    /// once. On a puzzle New and Retry are one thing, until it is won and New leads on.
    fn start_over(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let play = self.play(cx);
        if let Err(refusal) = cx.context.session.may_start_game() {
            if matches!(action, Action::New | Action::Deal) && !cx.context.session.is_racing() {
                return super::race::attempt(RaceStep::NextRound, cx);
            }
            cx.refuse(refusal);
            return Next::Stay;
        }
        if let Some(solved) = puzzle::just_solved(play, cx.context)
            && matches!(action, Action::New | Action::Deal)
        {
            return puzzle::go_on(solved, cx);
        }
        match action {
            Action::New => cx.run(Command::Preview(NewGame::Another)),
            Action::Retry if play.is_puzzle() => cx.run(Command::Preview(NewGame::Another)),
            Action::Retry => cx.run(Command::Preview(NewGame::Retry)),
            Action::Ghost if play.is_over() => cx.start(NewGame::Ghost(play.log().clone())),
            Action::Ghost => Next::Stay,
            _ => cx.start(NewGame::Another),
        }
    }

    /// Carries out the actions that need the board to be in sight.
    fn act_on_board(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        if self.is_counting_down() {
            return Next::Stay;
        }
        // A pause's More offers these two, and a board is never given out while its clock is stopped.
        if matches!(action, Action::Copy | Action::Odds) && self.play(cx).is_paused() {
            cx.send(Command::Unpause);
        }
        let command = match action {
            Action::Pause => Command::Pause,
            Action::Hint => Command::Hint,
            Action::Copy => return self.copy_position(cx),
            Action::Odds => {
                match cx.context.run(Command::UseOdds) {
                    Ok(()) => self.odds.toggle(),
                    Err(refusal) => cx.refuse(refusal),
                }
                return Next::Stay;
            }
            Action::FlagMode => Command::Signal(Signal::ToggleFlagMode, None),
            Action::Open | Action::Flag if cx.context.profile.settings().cursor_moves_on => {
                cx.send(self.move_at_cursor(action, cx));
                Command::MoveCursorOn
            }
            Action::Open | Action::Flag => self.move_at_cursor(action, cx),
            _ => match action.stride() {
                Some(stride) => Command::MoveCursor(stride),
                None => return Next::Stay,
            },
        };
        cx.run(command)
    }

    fn copy_position(&self, cx: &mut InputContext<'_>) -> Next {
        if cx.context.session.is_racing() {
            cx.tell(Tone::Bad, say!(cx.words(), "position-not-in-race"));
            return Next::Stay;
        }
        let file = self.play(cx).position().to_string();
        cx.copy_position(file);
        Next::Stay
    }

    /// The command that Open or Flag stands for at the cursor.
    fn move_at_cursor(&self, action: Action, cx: &InputContext<'_>) -> Command {
        let play = self.play(cx);
        let position = play.game().position();
        let cell = play.cursor().cell;
        if cx.context.profile.settings().numbers_flag
            && !frontier::obvious_mines(position, cell).is_empty()
        {
            return Command::FlagAround(cell);
        }
        // A hint has said that this key opens the cell, whatever the mode.
        let is_told_to_open = play
            .answered_hint()
            .is_some_and(|hint| hint.cell() == cell && hint.claim() != Some(Claim::Mine));
        Command::SignalAtCursor(match action {
            Action::Open if matches!(position.tile(cell), Tile::Open(_)) => Signal::Chord,
            Action::Open if is_told_to_open || !play.playback().gestures().flag_mode() => {
                Signal::Open
            }
            _ => Signal::Flag,
        })
    }

    fn press(&self, button: Button, cell: Option<Cell>, cx: &mut InputContext<'_>) {
        // A click beside the cells ends a pause too, since a shaped board leaves much of its room bare.
        if self.play(cx).is_paused() && !cx.viewing().is_over_control() {
            cx.send(Command::Unpause);
        } else if let Some(cell) = cell.filter(|_| !self.is_counting_down()) {
            cx.send(Command::PointAt(Some(cell)));
            cx.send(Command::Signal(Signal::Press(button), Some(cell)));
        }
    }

    fn touch(&self, touch: Touch, cell: Cell, cx: &mut InputContext<'_>) {
        let play = self.play(cx);
        if play.is_paused() {
            cx.send(Command::Unpause);
        } else if !self.is_counting_down() && play.rules().topology().contains(cell) {
            let command = touch::command(touch, cell, play, cx.context.profile.settings());
            // The cursor comes here, and no hover stays behind.
            cx.send(Command::PointAt(Some(cell)));
            cx.send(command);
            cx.send(Command::PointAt(None));
        }
    }

    fn release(&self, button: Button, cell: Option<Cell>, cx: &mut InputContext<'_>) {
        let play = self.play(cx);
        // While the mines are being laid, the press may still be waiting its turn.
        if play.is_dealing() || play.playback().gestures().is_held(button) {
            cx.send(Command::Signal(Signal::Release(button), cell));
        }
    }

    fn perform(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        if let Some(next) = daily::perform_on_result(action, cx) {
            return next;
        }
        let play = self.play(cx);
        match action {
            Action::Deal | Action::New | Action::Retry | Action::Ghost => {
                self.start_over(action, cx)
            }
            Action::More => More::open(controls::offers(self, play, cx.viewing()), cx.viewing()),
            Action::PlayOn if play.has_no_board() => cx.start(NewGame::Ordinary),
            Action::PlayOn => cx.start(NewGame::Undo),
            Action::ShowAll => cx.run(Command::ShowAll),
            Action::Figures if play.is_over() => {
                let are_shown = experience::shows_figures(cx.viewing());
                cx.context.change_settings(|settings| settings.figures = Some(!are_shown));
                Next::Stay
            }
            Action::Review | Action::Hint | Action::Replay | Action::Copy | Action::Save
                if play.is_layout_secret() =>
            {
                cx.refuse(Refusal::LayoutIsSecret);
                Next::Stay
            }
            Action::Review if play.is_over() => {
                PastGameScreen::review(play.log().clone(), cx.context)
            }
            Action::Hint if play.is_over() => {
                PastGameScreen::explain_loss(play.log().clone(), cx.context)
            }
            Action::Replay if play.is_over() => {
                PastGameScreen::replay(play.log().clone(), cx.context)
            }
            Action::Save if play.is_over() => {
                self.saver.save(play.log().clone(), cx);
                Next::Stay
            }
            Action::Copy if play.is_over() => {
                if let Some(code) = play.code().map(String::from) {
                    cx.copy_code(&code);
                }
                Next::Stay
            }
            Action::Pause | Action::Open if play.is_paused() => cx.run(Command::Unpause),
            _ => self.act_on_board(action, cx),
        }
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut InputContext<'_>) {
        match pointer {
            Pointer::Hover(target) => cx.send(Command::PointAt(target.cell())),
            Pointer::At(spot) => cx.send(Command::Trace(spot)),
            Pointer::Press { button, cell } => self.press(button, cell, cx),
            Pointer::Touch(touch, cell) => self.touch(touch, cell, cx),
            Pointer::Release { button, cell } => self.release(button, cell, cx),
        }
    }

    fn advance(&mut self, passed: Duration, cx: &mut InputContext<'_>) {
        let seconds_to_go = self.seconds_to_go();
        self.countdown = self.countdown.saturating_sub(passed);
        if self.seconds_to_go() != seconds_to_go || (self.is_animated && !passed.is_zero()) {
            cx.redraw();
        }
        if let Some(motions) = &mut self.motions {
            motions.drop_finished(cx.context.session.now());
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) {
        self.saver.poll(cx);
        experience::note_controls(self.game, cx);
        let play = self.play(cx);
        let settings = cx.context.profile.settings();
        let now = cx.context.session.now();
        if !settings.look.motion {
            self.motions = None;
        } else {
            self.motions.get_or_insert_with(|| Motions::new(play)).follow(play, now);
        }
        if settings.live_figures {
            self.live.follow(play.game());
        }
        if play.is_over() && !play.is_puzzle() && self.paces.is_none() {
            self.paces = Some(Paces::measure(play, cx.context));
        }
        let has_motion = self.motions.as_ref().is_some_and(Motions::is_running);
        let has_ghost_moving = play.until_next_second(now).is_some()
            && play.ghost().is_some_and(|ghost| play.time_ms(now) < ghost.pace.length_ms);
        self.is_animated = has_ghost_moving || (has_motion && cx.viewing().abilities().animates);

        let has_paces = self.paces.as_mut().is_some_and(Paces::poll);
        if self.odds.follow(play.game(), &**cx.context.host()) || has_paces {
            cx.redraw();
        }
    }
}

/// Returns to the game that a first move on this board would give up, or else to the pack or the menu.
fn back(game: HasGame, cx: &mut InputContext<'_>) -> Next {
    // A search that has hardly begun is left to finish, so that a quick player keeps their first click.
    if cx.context.session.play_in(game).seconds_of_dealing().is_some() {
        cx.send(Command::StopDealing);
    }
    match cx.context.session.autosave().at_stake().map(|game| game.id.clone()) {
        Some(id) => cx.start(NewGame::Saved(id)),
        None => puzzle::back_to_pack(cx.context.session.play_in(game), cx.context)
            .unwrap_or(Next::Close),
    }
}

impl Screen for GameScreen {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        game_view::view(self, cx.session().play_in(self.game), cx)
    }

    fn handle(&mut self, event: ScreenEvent<'_>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ScreenEvent::Key(Key::Enter, _)
                if self.play(cx).is_over() && controls::takes_enter(cx.viewing()) =>
            {
                return self.perform(Action::Deal, cx);
            }
            ScreenEvent::Action(action) => return self.perform(action, cx),
            ScreenEvent::Back => return back(self.game, cx),
            ScreenEvent::Paste(text) => return super::launch_pasted(text, cx),
            ScreenEvent::Pointer(pointer) => self.pointer(pointer, cx),
            ScreenEvent::TimePassed(passed) => self.advance(passed, cx),
            ScreenEvent::Poll => self.poll(cx),
            ScreenEvent::Hidden => self.odds.switch_off(),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        let is_measuring = self.paces.as_ref().is_some_and(Paces::is_busy);
        Activity {
            is_busy: self.odds.is_busy() || self.saver.is_busy() || is_measuring,
            is_animated: self.is_animated || self.is_counting_down(),
            ..Activity::default()
        }
    }

    fn phase(&self, cx: ViewContext<'_>) -> Phase {
        let play = cx.session().play_in(self.game);
        let is_hidden = play.is_paused() || cx.is_away() || self.is_counting_down();
        Phase { board: Some(0), is_covered: is_hidden && !play.is_over(), is_over: play.is_over() }
    }
}
