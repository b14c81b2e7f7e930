//! The stops at the levels editor and at Move games, which only the page has.

use std::ops::ControlFlow::{self, Continue};

use midend::{Input, Key, Request};

use crate::{Player, tour::Onlooker};

const MISSPELT: &str =
    "[\n    BuiltIn,\n    (name: \"Commute\", widht: 6, height: 6, mines: 5),\n]";
const UNDEALABLE: &str =
    "[\n    BuiltIn,\n    (name: \"Commute\", width: 5, height: 5, mines: 2, grade: Evil),\n]";

pub(super) fn page(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("the editor", player.key(Key::Function(3)))?;
    see("a mistake", player.edit(MISSPELT))?;
    see("a warning", player.edit(UNDEALABLE))?;
    let discard = player.app.view().buttons[1].handle;
    see("asking before discarding", player.press(discard))?;
    see("a draft is kept", player.keys("<<"))?;

    see("moving games", player.key(Key::Function(4)))?;
    see("the file is saved", player.choose_row(0))?;
    let Some(Request::Download { name, text }) = player.app.take_requests().pop() else {
        panic!("no download in {}", player.text())
    };
    see("the file is added", player.send(Input::File { name, text }))?;
    let picture = Input::File { name: "holiday.jpg".into(), text: "JFIF".into() };
    see("the wrong file", player.send(picture))?;
    Continue(())
}
