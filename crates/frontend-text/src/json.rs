//! This module writes answers and news as JSON, one object to a line.

use engine::State;
use midend::{Advice, Answer, App, Bulletin, Topic, view::Mark};
use serde::Serialize;
use serde_json::json;

/// The answer to one line of input.
#[derive(Serialize)]
struct Reply {
    state: ReplyState,
    #[serde(skip_serializing_if = "Option::is_none")]
    mines_left: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lives: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forced_guess: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paused: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    levels: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<serde_json::Value>,
}

/// The `state` of a reply: that of the game, or `"menu"` if there is no game.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum ReplyState {
    Menu,
    #[serde(untagged)]
    Game(State),
}

/// Returns the line that gives `answer` and the board as it stands, or else the error.
pub(crate) fn reply(app: &App, answer: &Result<Answer, String>) -> serde_json::Result<String> {
    let answer = match answer {
        Ok(answer) => answer,
        Err(error) => return Ok(json!({ "error": error }).to_string()),
    };
    let board = app.board();
    let names = || app.levels().levels.iter().map(|level| level.name().to_owned()).collect();
    serde_json::to_string(&Reply {
        state: board.map_or(ReplyState::Menu, |(state, ..)| ReplyState::Game(state)),
        mines_left: board.map(|(_, mines_left, _)| mines_left),
        lives: app.lives_left(),
        rows: board.map(|(.., position)| position.rows()),
        forced_guess: answer.has_forced_guess.then_some(true),
        paused: app.is_paused().then_some(true),
        text: answer.informs.then(|| answer.sentences.join("\n")),
        levels: answer.lists_levels.then(names),
        hint: answer.hint.as_ref().map(hint),
    })
}

fn hint(advice: &Advice) -> serde_json::Value {
    let kind = match advice.kind {
        Mark::Safe => "safe",
        Mark::Mine => "mine",
        Mark::Guess | Mark::Clue => "guess",
    };
    let mut hint = json!(advice.working);
    hint["cell"] = json!([advice.cell.column + 1, advice.cell.row + 1]);
    hint["kind"] = kind.into();
    hint["text"] = advice.text.clone().into();
    hint
}

/// Returns the line for `bulletin`, or `None` if it holds nothing that a program must act on.
pub(crate) fn news(app: &App, bulletin: &Bulletin) -> serde_json::Result<Option<String>> {
    Ok(match &bulletin.topic {
        Topic::Board => Some(reply(app, &Ok(Answer::default()))?),
        Topic::Winner(name) => Some(json!({ "winner": name }).to_string()),
        Topic::NoWinner => Some(json!({ "winner": null }).to_string()),
        Topic::HostLeft => Some(json!({ "notice": bulletin.text }).to_string()),
        Topic::Trouble | Topic::Room => None,
    })
}
