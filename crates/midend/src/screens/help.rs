//! How to play, the controls in force, and what each figure means.

use engine::{Board, Cell, Coord, Game, Move};
use view::{Action, Arrangement, BoardView, Item, Key, Mark, Tone, View};

use super::shell::{Caption, InputContext, List, ListEvent, Next, Role, ViewContext};
use crate::words::say;

/// The board that illustrates the rules. Opening its first cell leaves a 1 beside the flag, whose
/// other neighbours must be safe.
const PICTURE: &str = "...*...\n.....*.\n.......\n....*..\n";
const FLAG: Coord = Coord::new(3, 0);
const CLUE: Coord = Coord::new(3, 1);
const SAFE: [Coord; 3] = [Coord::new(4, 0), Coord::new(4, 1), Coord::new(4, 2)];

/// The message keys of the terms on the Rules tab. The meaning of each is under `KEY-explained`.
const RULES: &[&str] = &["help-goal", "help-numbers", MOVES, "help-stuck"];
/// The one term whose meaning names the player's own keys or touches.
const MOVES: &str = "help-moves";
const FIGURES: &[&str] = &[
    "fact-time",
    "fact-bbbv",
    "fact-speed",
    "fact-estimate",
    "fact-clicks",
    "help-chord",
    "fact-ioe",
    "fact-zini",
    "fact-openings",
    "fact-islands",
    "fact-cleared",
    "fact-density",
    "chart-pace",
    "form-title",
    "fact-streak",
    "help-ranked",
    "help-odds",
];

const TABS: [(Tab, &str); 3] =
    [(Tab::Rules, "help-rules"), (Tab::Controls, "help-controls"), (Tab::Figures, "help-figures")];

pub(super) struct Help {
    tab: Tab,
    picture: Game,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Rules,
    Controls,
    Figures,
}

/// Each text is the key of a message.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Heading(&'static str),
    Term(&'static str),
    Key(Action),
    Chord,
    Gesture { effect: &'static str, gesture: &'static str },
}

impl Help {
    pub(super) fn open() -> Next {
        Self::turn_to(Tab::Rules as usize)
    }

    /// Opens the tab at `place`, counting round. Each tab is a new screen, so it is read from the top.
    fn turn_to(place: usize) -> Next {
        let (tab, _) = TABS[place % TABS.len()];
        let board: Board = PICTURE.parse().expect("the picture is a board");
        let mut help = Self { tab, picture: Game::on(board.layout) };
        help.picture.play(Move::Open(Cell::new(0)));
        help.picture.play(Move::Flag(help.cell(FLAG)));
        Next::replace_list(help)
    }

    fn cell(&self, at: Coord) -> Cell {
        self.picture.rules().topology().cell_at(at).expect("it is in the picture")
    }
}

fn controls(cx: ViewContext<'_>) -> Vec<Row> {
    let gesture = |effect, gesture| Row::Gesture { effect, gesture };
    if cx.abilities().touch {
        let (open, flag) = opening_and_flagging_touches(cx);
        return vec![
            Row::Heading("setting-touch"),
            gesture("help-open", open),
            gesture("help-flag", flag),
            gesture("help-chord", "touch-number"),
            gesture("help-pan", "touch-drag"),
            gesture("help-zoom", "touch-pinch"),
        ];
    }
    let mut rows = vec![
        Row::Heading("help-mouse"),
        gesture("help-open", "gesture-left"),
        gesture("help-flag", "gesture-right"),
    ];
    rows.extend((!chord_gestures(cx).is_empty()).then_some(Row::Chord));
    rows.push(gesture("help-scroll", "gesture-wheel"));
    rows.extend(cx.abilities().zoom.then(|| gesture("help-zoom", "gesture-control-wheel")));
    let bound = Action::all().filter(|&action| cx.can(action) && cx.key_of(action).is_some());
    let (moves, commands): (Vec<_>, Vec<_>) = bound.partition(|action| action.stride().is_some());
    rows.push(Row::Heading("help-keys"));
    rows.extend(commands.into_iter().map(Row::Key));
    rows.push(Row::Heading("help-moving"));
    rows.extend(moves.into_iter().map(Row::Key));
    rows
}

fn opening_and_flagging_touches(cx: ViewContext<'_>) -> (&'static str, &'static str) {
    if cx.settings().touch.tap_flags {
        ("touch-hold", "touch-tap")
    } else {
        ("touch-tap", "touch-hold")
    }
}

/// What the term with the key `label` means.
fn meaning(label: &str, cx: ViewContext<'_>) -> String {
    let words = cx.words();
    let key = format!("{label}-explained");
    if cx.abilities().touch && label == MOVES {
        let (open, flag) = opening_and_flagging_touches(cx);
        return say!(
            words,
            &cx.for_device(&key),
            open = say!(words, open),
            flag = say!(words, flag)
        );
    }
    say!(words, &key, open = cx.key_of(Action::Open), flag = cx.key_of(Action::Flag))
}

/// Says which keys turn the page. Arrows are called arrows, since "left" and "right" alone could be
/// the buttons of a mouse.
fn how_to_turn(cx: ViewContext<'_>) -> String {
    let words = cx.words();
    let keys = [Action::Left, Action::Right].map(|action| cx.key_of(action));
    if keys == [Key::Left, Key::Right].map(|arrow| Some(words.key_name(arrow))) {
        return say!(words, "help-turn-arrows");
    }
    let [left, right] = keys;
    say!(words, "help-turn", left = left, right = right)
}

/// The names of the chording gestures that are switched on.
fn chord_gestures(cx: ViewContext<'_>) -> Vec<String> {
    let gestures = cx.settings().gestures;
    let all = [
        (gestures.single_click_chords, "gesture-single"),
        (gestures.double_click_chords, "gesture-double"),
        (gestures.middle_click_chords, "gesture-middle"),
        (gestures.both_buttons_chord, "gesture-both"),
    ];
    all.into_iter().filter(|&(is_on, _)| is_on).map(|(_, label)| say!(cx.words(), label)).collect()
}

impl List for Help {
    type Row = Row;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Article
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "help-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        match self.tab {
            Tab::Rules => RULES.iter().copied().map(Row::Term).collect(),
            Tab::Controls => controls(cx),
            Tab::Figures => FIGURES.iter().copied().map(Row::Term).collect(),
        }
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Heading(_) => Role::Heading,
            Row::Term(_) | Row::Key(_) | Row::Chord | Row::Gesture { .. } => Role::Text,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Heading(label) => cx.caption(label),
            Row::Term(label) => cx.caption(label).detail(meaning(label, cx)),
            Row::Chord => cx.caption("help-chord").value(chord_gestures(cx).join(" / ")),
            Row::Key(action) => cx.binding(action),
            Row::Gesture { effect, gesture } => cx.caption(effect).value(say!(cx.words(), gesture)),
        }
    }

    fn decorate<'a>(&'a self, view: &mut View<'a>, focused: Option<Row>, cx: ViewContext<'a>) {
        let tabs = TABS
            .iter()
            .enumerate()
            .map(|(place, &(tab, label))| cx.tab(place, label, tab == self.tab));
        view.buttons.extend(tabs);
        if let Some(row @ Row::Term(_)) = focused {
            view.panel.push(Item::Note(Tone::Plain.line(self.caption(row, cx).detail)));
        }
        if !cx.abilities().touch {
            view.message.push(Tone::Dim.line(how_to_turn(cx)));
        }
        if self.tab == Tab::Rules {
            let mut picture = BoardView::still(self.picture.position());
            let safe = SAFE.map(|at| (self.cell(at), Mark::Safe));
            picture.mark([&safe[..], &[(self.cell(CLUE), Mark::Clue)]].concat());
            view.exhibit = Some(Box::new(picture));
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, _: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Choose(place) => Self::turn_to(place),
            ListEvent::Action(Action::Left, _) => Self::turn_to(self.tab as usize + TABS.len() - 1),
            ListEvent::Action(Action::Right, _) => Self::turn_to(self.tab as usize + 1),
            _ => Next::Unhandled,
        }
    }
}
