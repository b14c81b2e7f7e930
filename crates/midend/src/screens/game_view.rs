//! What is shown during a game.

use engine::{Button as MouseButton, Game, State};

use solver::{Claim, Hint};

use crate::{
    App,
    action::Action,
    evidence,
    keymap::Command,
    play::Play,
    view::{BoardView, Button, Cursor, Item, Line, Mood, Tone, View},
    words::say,
};

impl App {
    pub(super) fn game_view<'a>(&'a self, play: &'a Play) -> View<'a> {
        let mut view = self.board_screen(self.title_of(&play.log.level), self.board_view(play));
        view.message.extend(self.race_message(play));
        match &play.score {
            Some(score) => {
                view.panel = self.result_panel(play, score);
                view.message.extend(self.result_message(play));
            }
            None => {
                view.panel = self.rivals_panel(play).unwrap_or_else(|| self.progress_panel(play));
                view.message.extend(self.game_message(play));
            }
        }
        if let Some(complaint) = self.not_saving() {
            let at = view
                .message
                .iter()
                .position(|line| line.tone == Tone::Dim)
                .unwrap_or(view.message.len());
            view.message.insert(at, Tone::Bad.line(complaint));
        }
        view.buttons = self.game_buttons(play);
        view
    }

    fn board_view<'a>(&self, play: &'a Play) -> BoardView<'a> {
        let (game, gestures) = (play.game(), play.playback.gestures());
        let mut board = BoardView::of(game, play.time_ms(self.now), self.words());
        if play.paused || (self.hands.away && game.state() == State::Playing) {
            board.cover =
                Some(say!(self.words(), if play.race.is_some() { "race-away" } else { "paused" }));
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
        if let Some(Some(hint)) = play.hint.get() {
            board.marks = evidence::of_hint(hint);
        } else if let Some(fatal) = play.debrief.get().and_then(|debrief| debrief.fatal()) {
            board.marks = evidence::of_finding(fatal);
        }
        board
    }

    fn progress_panel(&self, play: &Play) -> Vec<Item> {
        [self.cleared_meter(play.game())].into_iter().chain(self.unranked_note(play)).collect()
    }

    pub(super) fn cleared_meter(&self, game: &Game) -> Item {
        let safe = game.rules().topology().cell_count() - game.rules().mines();
        let open = safe - game.cells_left();
        Item::Meter {
            label: say!(self.words(), "fact-cleared"),
            value: format!("{}%", 100 * open / safe),
            filled: open as f32 / safe as f32,
            tone: Tone::Plain,
        }
    }

    pub(super) fn unranked_note(&self, play: &Play) -> Option<Item> {
        let key = if play.playback.assisted() { "note-assisted" } else { "note-unranked" };
        (!play.is_ranked()).then(|| Item::Note(Tone::Dim.line(say!(self.words(), key))))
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
        if play.no_board {
            return vec![Tone::Bad.line(say!(
                words,
                "no-board",
                key = self.key_of(Command::PlayOn)
            ))];
        }
        let mut lines =
            Vec::from_iter(self.last_flag_warning(play).map(|text| Tone::Bad.line(text)));
        let [open, flag, mode] =
            [Command::Open, Command::Flag, Command::FlagMode].map(|command| self.key_of(command));
        lines.push(match play.hint.get() {
            Some(Some(hint)) => {
                // The cursor is on the hint's cell, where the wrong key could lose the game.
                let (then, key) = match hint {
                    Hint::WrongFlag(_) => ("hint-then-unflag", flag),
                    Hint::Certain(proof) if proof.claim == Claim::Mine => ("hint-then-flag", flag),
                    _ => ("hint-then-open", open),
                };
                Tone::Plain.line(words.passage([
                    words.hint(play.game().position(), hint),
                    say!(words, then, key = key),
                ]))
            }
            _ if play.is_laying() || play.hint.is_running() => {
                Tone::Dim.line(say!(words, "thinking"))
            }
            _ if play.playback.gestures().flag_mode() => {
                Tone::Plain.line(say!(words, "flag-mode-keys", open = open, mode = mode))
            }
            _ => Tone::Dim.line(say!(
                words,
                "game-keys",
                keys = self.movement_keys(),
                open = open,
                flag = flag
            )),
        });
        lines
    }

    pub(crate) fn last_flag_warning(&self, play: &Play) -> Option<String> {
        let one_left = play.log.rules.last_flag_ends() && play.game().mines_left() == 1;
        (one_left && !play.is_over()).then(|| say!(self.words(), "last-flag-warning"))
    }

    /// Only for a board that is large enough to need them.
    pub(super) fn zoom_buttons(&self, game: &Game) -> Vec<Button> {
        let board = game.rules().topology();
        let needed = self.abilities.zoom && (board.width() > 36 || board.height() > 22);
        self.buttons(if needed { &[Command::ZoomIn, Command::ZoomOut] } else { &[] })
    }

    /// It shows the key that asks twice, and itself deals at once.
    pub(super) fn deal_button(&self, label: &str) -> Button {
        self.button(
            say!(self.words(), label),
            self.key_on_button(Command::New),
            Action::Command(Command::Deal),
        )
    }

    fn game_buttons(&self, play: &Play) -> Vec<Button> {
        let (in_a_room, is_over) = (self.is_in_a_room(), play.is_over());
        let may_rematch = self.race.as_ref().is_some_and(|race| race.is_between_rounds());
        let switch = |on, command, label| Button { on, ..self.labelled(command, label) };
        let flag_mode = play.playback.gestures().flag_mode();
        let offers = [
            (!in_a_room, self.deal_button("button-deal")),
            (
                in_a_room && may_rematch && (is_over || play.race.is_none()),
                self.deal_button("button-rematch"),
            ),
            (!in_a_room, self.labelled(Command::Retry, "button-retry")),
            (play.no_board, self.labelled(Command::PlayOn, "button-ordinary")),
            (!is_over, switch(flag_mode, Command::FlagMode, "button-flag_mode")),
            (!is_over && play.race.is_none(), switch(play.paused, Command::Pause, "button-pause")),
            (!is_over && play.race.is_none(), self.labelled(Command::Hint, "button-hint")),
            (!is_over && play.race.is_none(), self.odds_button()),
            (
                !in_a_room && play.game().state() == State::Lost,
                self.labelled(Command::PlayOn, "button-undo"),
            ),
            (is_over, self.labelled(Command::Review, "button-review")),
            (is_over, self.labelled(Command::Replay, "button-replay")),
            (is_over && !in_a_room, self.labelled(Command::Ghost, "button-ghost")),
            (play.code.is_some(), self.labelled(Command::Copy, "button-copy")),
        ];
        let mut buttons: Vec<Button> =
            offers.into_iter().filter_map(|(offered, button)| offered.then_some(button)).collect();
        buttons.extend(self.zoom_buttons(play.game()));
        let back =
            if self.is_open(super::Screen::Lobby) { "button-standings" } else { "button-menu" };
        buttons.push(self.labelled(Command::Back, back));
        buttons.extend(self.buttons(&[Command::Help, Command::Quit]));
        buttons
    }
}
