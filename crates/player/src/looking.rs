//! What the player can see, and the checks that a test makes of it.

use engine::{Cell, Position, State, Tile};
use midend::view::{
    Arrangement, BoardView, Body, Card, Column, Cursor, Face, Handle, Item, Mark, Page, Row,
    RowKind,
};

use crate::Player;

impl Player {
    /// Checks that the latest action brought `text` onto the screen. Text that was there already
    /// fails the check, because it would be there even if the action had done nothing.
    #[track_caller]
    pub fn sees(&self, text: &str) {
        self.still_sees(text);
        let before = &self.text_before;
        assert!(!before.contains(text), "{text:?} was there before the action, in:\n{before}");
    }

    /// Checks that `text` is on the screen, however long it has been there.
    #[track_caller]
    pub fn still_sees(&self, text: &str) {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
    }

    /// Checks that `text` is not on the screen.
    #[track_caller]
    pub fn sees_no(&self, text: &str) {
        assert!(!self.text().contains(text), "{text:?} is in:\n{}", self.text());
    }

    /// Returns all the words on the screen except those of its buttons, with a line for each row or
    /// figure.
    pub fn text(&self) -> String {
        let view = self.app.view();
        let mut lines = vec![view.title, view.subtitle];
        if let Some(headline) = view.headline {
            lines.push(format!("{} {}", headline.caption.text, headline.figure));
            lines.extend(headline.notes.into_iter().map(|note| note.text));
        }
        for figure in view.sections.into_iter().flat_map(|section| section.figures) {
            let note = figure.note.map(|note| note.text).unwrap_or_default();
            lines.push(format!("{} {} {note}", figure.label, figure.value));
        }
        if let Body::Page(page) = view.body {
            for row in page.rows {
                let mut parts = vec![row.label, row.value, row.detail];
                match row.kind {
                    RowKind::Card(Card { badges, .. }) | RowKind::Cells { badges, .. } => {
                        parts.extend(badges.into_iter().map(|badge| badge.text));
                    }
                    RowKind::Switch { is_on: true } => parts.push("(on)".into()),
                    _ => {}
                }
                parts.retain(|part| !part.is_empty());
                lines.push(parts.join(" "));
            }
        }
        lines.extend(view.panel.into_iter().filter_map(|item| match item {
            Item::Heading(line) | Item::Note(line) => Some(line.text),
            Item::Fact { label, value } | Item::Meter { label, value, .. } => {
                Some(format!("{label} {value}"))
            }
            _ => None,
        }));
        lines.extend(view.message.into_iter().map(|line| line.text));
        lines.join("\n")
    }

    /// The page on the screen.
    #[track_caller]
    pub fn page(&self) -> Page {
        let Body::Page(page) = self.app.view().body else { panic!("no page in {}", self.text()) };
        page
    }

    /// The label of the row that has the focus.
    #[track_caller]
    pub fn selected(&self) -> String {
        let page = self.page();
        page.rows[page.focus].label.clone()
    }

    /// The last row that has this label.
    #[track_caller]
    pub fn row(&self, label: &str) -> Row {
        let row = self.page().rows.into_iter().rfind(|row| row.label == label);
        row.unwrap_or_else(|| panic!("no row {label:?} in:\n{}", self.text()))
    }

    /// The card in the last row that has this label. Panics if that row is of another kind.
    #[track_caller]
    pub fn card(&self, label: &str) -> Card {
        let RowKind::Card(card) = self.row(label).kind else { panic!("{label:?} is no card") };
        card
    }

    /// The column headings of the table on the screen.
    #[track_caller]
    pub fn columns(&self) -> Vec<Column> {
        let Arrangement::Table(table) = self.page().arrangement else {
            panic!("no table in {}", self.text())
        };
        table.columns
    }

    /// The labels of the screen's main buttons, which leave out Back, tabs and quiet buttons.
    pub fn controls(&self) -> Vec<String> {
        self.app.view().controls().map(|button| button.label.clone()).collect()
    }

    /// The button that has this label, if there is one.
    pub fn button(&self, label: &str) -> Option<Handle> {
        let buttons = self.app.view().buttons;
        buttons.iter().find(|button| button.label == label).map(|button| button.handle)
    }

    /// The board on the screen.
    #[track_caller]
    pub fn board(&self) -> BoardView<'_> {
        let view = self.app.view();
        match (view.body, view.exhibit) {
            (Body::Board(board), _) | (_, Some(board)) => *board,
            _ => panic!("no board in {}", self.text()),
        }
    }

    /// The tile that is drawn in the cell with this index.
    pub fn tile(&self, index: usize) -> Tile {
        self.board().position.tile(Cell::new(index))
    }

    /// Where the keyboard's cursor is drawn.
    pub fn cursor(&self) -> Option<Cell> {
        let mut faces = self.faces().into_iter();
        faces.find(|(_, face)| face.cursor == Some(Cursor::Keys)).map(|(cell, _)| cell)
    }

    /// The indices of the cells that have this mark.
    pub fn marked(&self, mark: Mark) -> Vec<usize> {
        let faces = self.faces().into_iter();
        faces.filter(|(_, face)| face.mark == Some(mark)).map(|(cell, _)| cell.index()).collect()
    }

    /// The indices of the cells that are drawn as this tile.
    pub fn drawn_as(&self, tile: Tile) -> Vec<usize> {
        let faces = self.faces().into_iter();
        faces.filter(|(_, face)| face.tile == tile).map(|(cell, _)| cell.index()).collect()
    }

    /// Returns each cell of the board on the screen, with how it is drawn, in reading order. That
    /// board may be a page's exhibit.
    pub fn faces(&self) -> Vec<(Cell, Face)> {
        let board = self.app.view().exhibit.map_or_else(|| self.board(), |exhibit| *exhibit);
        let (columns, rows) = board.size();
        (0..columns * rows).filter_map(|at| board.face(at % columns, at / columns)).collect()
    }

    /// The state of the game in hand.
    #[track_caller]
    pub fn state(&self) -> State {
        let (state, ..) = self.app.board().expect("there is a game");
        state
    }

    /// The position of the game in hand, whether or not it is on the screen.
    #[track_caller]
    pub fn position(&self) -> &Position {
        let (.., position) = self.app.board().expect("there is a game");
        position
    }
}

#[test]
#[should_panic(expected = "was there before")]
fn text_that_was_there_before_the_action_fails_the_test() {
    Player::at_menu().keys("j").sees("Tiny");
}
