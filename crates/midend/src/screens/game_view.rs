//! What is shown during a game, and once it is over.

use engine::{Button as MouseButton, Game, State};
use replay::Score;

use crate::{
    App,
    action::Action,
    describe::{ratio, seconds},
    keymap::Command,
    play::Play,
    view::{BoardView, Body, Button, Cursor, Item, Line, Mood, Tone, View},
    words::say,
};

impl App {
    pub(super) fn game_view<'a>(&'a self, play: &'a Play) -> View<'a> {
        let body = Body::Board(Box::new(self.board_view(play)));
        let mut view = self.view_of(self.title_of(&play.log.level), body);
        view.panel = match &play.score {
            Some(score) => self.result_panel(score),
            None => self.progress_panel(play),
        };
        view.message = self.game_message(play);
        view.buttons = self.game_buttons(play);
        view
    }

    fn board_view<'a>(&self, play: &'a Play) -> BoardView<'a> {
        let (game, gestures) = (play.game(), play.playback.gestures());
        let mut board = BoardView::of(game, play.time_ms(self.now), self.words());
        if play.paused || (self.hands.away && game.state() == State::Playing) {
            board.cover = Some(say!(self.words(), "paused"));
            return board;
        }
        board.follow = (play.cursor_by == Some(Cursor::Keys)).then_some(play.cursor);
        board.cursor = play.cursor_by.map(|by| (play.cursor, by));
        if !play.is_over() && play.cursor_by == Some(Cursor::Pointer) {
            board.pressed = gestures.pressed(game.position(), play.cursor);
        }
        if !play.is_over() && gestures.is_held(MouseButton::Left) {
            board.mood = Mood::Tense;
        }
        board
    }

    fn progress_panel(&self, play: &Play) -> Vec<Item> {
        let rules = &play.log.rules;
        let safe = rules.topology().cell_count() - rules.mines();
        let open = safe - play.game().cells_left();
        vec![Item::Meter {
            label: say!(self.words(), "fact-cleared"),
            value: format!("{}%", 100 * open / safe),
            filled: open as f32 / safe as f32,
            tone: Tone::Plain,
        }]
    }

    fn result_panel(&self, score: &Score) -> Vec<Item> {
        let words = self.words();
        let heading = match score.state {
            State::Won => Tone::Good.line(say!(words, "result-won")),
            _ => Tone::Bad.line(say!(words, "result-lost")),
        };
        let bbbv = score.bbbv.total;
        let solved =
            if score.solved == bbbv { String::new() } else { format!("{}/", score.solved) };
        vec![
            Item::Heading(heading),
            self.fact("fact-time", say!(words, "seconds", time = seconds(score.time_ms))),
            self.fact("fact-bbbv", format!("{solved}{bbbv}")),
            self.fact("fact-speed", ratio(score.speed())),
        ]
    }

    fn game_message(&self, play: &Play) -> Vec<Line> {
        let words = self.words();
        if play.paused {
            return vec![Tone::Plain.line(say!(
                words,
                "paused-keys",
                key = self.key_of(Command::Pause)
            ))];
        }
        if play.is_over() {
            let tone = if play.game().state() == State::Won { Tone::Good } else { Tone::Bad };
            return vec![tone.line(self.ending(play))];
        }
        let mut lines =
            Vec::from_iter(self.last_flag_warning(play).map(|text| Tone::Bad.line(text)));
        let [open, flag, mode] =
            [Command::Open, Command::Flag, Command::FlagMode].map(|command| self.key_of(command));
        lines.push(match play.playback.gestures().flag_mode() {
            true => Tone::Plain.line(say!(words, "flag-mode-keys", open = open, mode = mode)),
            false => {
                let keys = self.movement_keys();
                Tone::Dim.line(say!(words, "game-keys", keys = keys, open = open, flag = flag))
            }
        });
        lines
    }

    pub(crate) fn last_flag_warning(&self, play: &Play) -> Option<String> {
        let one_left = play.log.rules.last_flag_ends() && play.game().mines_left() == 1;
        (one_left && !play.is_over()).then(|| say!(self.words(), "last-flag-warning"))
    }

    /// Which of the endings it was.
    pub(crate) fn ending(&self, play: &Play) -> String {
        let by_flag = play.playback.ended_by_flag();
        let key = match (play.game().state(), by_flag) {
            (State::Won, false) => "ending-cleared",
            (State::Won, true) => "ending-flags-right",
            (_, false) => "ending-mine",
            (_, true) => "ending-flags-wrong",
        };
        say!(self.words(), key, time = seconds(play.playback.time_ms()))
    }

    /// Only for a board that is large enough to need them.
    pub(super) fn zoom_buttons(&self, game: &Game) -> Vec<Button> {
        let board = game.rules().topology();
        let needed = self.abilities.zoom && (board.width() > 36 || board.height() > 22);
        self.buttons(if needed { &[Command::ZoomIn, Command::ZoomOut] } else { &[] })
    }

    fn game_buttons(&self, play: &Play) -> Vec<Button> {
        let deal = Action::Command(Command::Deal);
        let mut buttons =
            vec![self.button(say!(self.words(), "button-deal"), self.key_of(Command::New), deal)];
        buttons.extend(self.buttons(&[Command::Retry]));
        if !play.is_over() {
            let on = play.playback.gestures().flag_mode();
            buttons.push(Button { on, ..self.labelled(Command::FlagMode, "button-flag_mode") });
            buttons
                .push(Button { on: play.paused, ..self.labelled(Command::Pause, "button-pause") });
        }
        buttons.extend(self.zoom_buttons(play.game()));
        buttons.push(self.labelled(Command::Back, "button-menu"));
        buttons.extend(self.buttons(&[Command::Help, Command::Quit]));
        buttons
    }
}
