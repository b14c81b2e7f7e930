//! What is shown beside and under a game that is over.

use engine::{Guesses, State};
use replay::Score;
use session::{
    Best, Placing, Play,
    coach::{Debrief, PaceCurve},
    host::{PastGames, Task},
};
use solver::{Judgement, Verdict};
use view::{Chart, Headline, Item, Line, Tone};

use super::{daily, experience, loss, puzzle, rivals};
use crate::{
    context::Context,
    screens::{charts, shell::ViewContext},
    words::{Words, ratio, say, seconds},
};

/// A game with fewer steps forward than this has no pace to speak of.
const FEWEST_STEPS: usize = 3;

/// The pace of a game, and of the level's best before it.
pub(super) struct Paces(Task<(Option<PaceCurve>, Option<PaceCurve>)>);

impl Paces {
    /// Starts to measure both games. This must be called before the game is in the history, where
    /// it may be the best itself.
    pub(super) fn measure(play: &Play, context: &Context) -> Self {
        let autosave = context.session.autosave();
        let log = play.log().clone();
        let store = autosave.store().clone();
        let best = autosave.fastest(play.rules_key()).filter(|_| play.ghost().is_none()).cloned();
        let games = PastGames::These(best.iter().map(|best| best.id.clone()).collect());
        Self(Task::think_about(&**context.host(), games, move |_| {
            let best = best.and_then(|best| PaceCurve::of(&store.load(&best.id).ok()?));
            (PaceCurve::of(&log), best)
        }))
    }

    pub(super) fn poll(&mut self) -> bool {
        self.0.poll()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.0.is_running()
    }

    pub(super) fn chart(&self, play: &Play, words: &Words) -> Option<Chart> {
        let (own, best) = self.0.get()?;
        let own =
            own.as_ref().filter(|own| own.steps.len() >= FEWEST_STEPS && own.length_ms > 0)?;
        let has_beaten_it = play.placing().is_some_and(|placing| placing.rank == 1);
        let rival = match (play.ghost(), best) {
            (Some(ghost), _) => Some((say!(words, "ghost"), &ghost.pace)),
            (None, Some(best)) => {
                let label = if has_beaten_it { "chart-old-best" } else { "chart-your-best" };
                Some((say!(words, label), best))
            }
            (None, None) => None,
        };
        Some(charts::pace(own, rival, words))
    }
}

pub(super) fn headline(play: &Play, score: &Score, cx: ViewContext<'_>) -> Headline {
    let words = cx.words();
    if let Some(raced) = cx.session().raced_game(play) {
        // A racer who is out may still win by having got furthest, so a race has only places.
        return cx.time_headline(words.race_caption(play, &raced), raced.time_ms);
    }
    if score.state == State::Lost {
        let mut headline = loss::headline(play, cx);
        headline.notes.extend(daily::note(play, cx));
        return headline;
    }
    if play.is_puzzle() {
        return puzzle::headline(play, cx);
    }
    let (caption, is_festive) = match play.placing().and_then(|placing| placing.broke) {
        Some(Best::FirstWin) => ("result-first", true),
        Some(Best::Time(_)) => ("result-best", true),
        Some(Best::Speed) | None => ("result-won", false),
    };
    let notes = match play.placing() {
        Some(placing) => placing_notes(placing, cx),
        None => unranked_notes(play, cx),
    };
    Headline { notes, is_festive, ..cx.time_headline(cx.line(Tone::Good, caption), score.time_ms) }
}

/// The reason comes before the best time, so that a win's time cannot pass for a record.
fn unranked_notes(play: &Play, cx: ViewContext<'_>) -> Vec<Line> {
    let best = cx.session().autosave().fastest(play.rules_key());
    let best = best.map(|best| say!(cx.words(), "result-best-is", time = seconds(best.time_ms)));
    unranked_note(play, cx).into_iter().chain(best.map(|text| Tone::Plain.line(text))).collect()
}

fn placing_notes(placing: Placing, cx: ViewContext<'_>) -> Vec<Line> {
    let words = cx.words();
    let rank = say!(words, "result-rank", rank = placing.rank, wins = placing.wins);
    let gap = match placing.broke {
        Some(Best::FirstWin) => return vec![Tone::Plain.line(say!(words, "result-to-beat"))],
        Some(Best::Time(by_ms)) => {
            Tone::Good.line(say!(words, "result-ahead", time = seconds(by_ms)))
        }
        _ if placing.behind_ms == 0 => Tone::Good.line(say!(words, "result-level")),
        _ => Tone::Plain.line(say!(words, "result-behind", time = seconds(placing.behind_ms))),
    };
    let speed = (placing.broke == Some(Best::Speed) && experience::shows_figures(cx))
        .then(|| Tone::Good.line(say!(words, "result-best-speed")));
    [gap, Tone::Plain.line(rank)].into_iter().chain(speed).collect()
}

pub(super) fn panel(play: &Play, score: &Score, cx: ViewContext<'_>) -> Vec<Item> {
    if play.is_puzzle() {
        return puzzle::panel(play, cx);
    }
    let mut panel = rivals::panel(play, cx).unwrap_or_else(|| figures(score, cx));
    // Three racers take all the room that a phone has.
    let is_full = cx.session().race_board().is_some() && panel.len() >= 3;
    let grade = play.grade().filter(|_| !is_full && score.state == State::Won);
    panel.extend(grade.map(|grade| cx.fact("fact-grade", cx.words().grade(grade))));
    panel
}

fn figures(score: &Score, cx: ViewContext<'_>) -> Vec<Item> {
    if !experience::shows_figures(cx) {
        return Vec::new();
    }
    vec![
        cx.fact("fact-bbbv", cx.words().bbbv(score.solved, score.bbbv.total)),
        cx.fact("fact-speed", ratio(score.speed())),
        cx.fact("fact-ioe", ratio(score.efficiency())),
    ]
}

/// Says why a game is not ranked. A race or a ghost is plainly not for the records, and needs no
/// such note.
pub(super) fn unranked_note(play: &Play, cx: ViewContext<'_>) -> Option<Line> {
    if play.day().is_some() {
        return daily::note(play, cx);
    }
    let has_rivals = play.ghost().is_some() || cx.session().race_board().is_some();
    let label = if play.playback().assisted() {
        "note-assisted"
    } else if play.playback().won_by_first_click() {
        "note-first-click"
    } else {
        "note-unranked"
    };
    (!play.is_ranked() && !has_rivals).then(|| cx.line(Tone::Dim, label))
}

pub(super) fn message(play: &Play, cx: ViewContext<'_>) -> Vec<Line> {
    let words = cx.words();
    let why = play.debrief().and_then(|debrief| Some(cx.finding(debrief, debrief.fatal()?)));
    let mut sentences = vec![why.unwrap_or_else(|| words.untimed_ending(play))];
    // The headline tells of any record, but has no room to say why a first click sets none.
    sentences.extend(words.new_record(play).filter(|_| play.playback().won_by_first_click()));
    sentences.extend(puzzle::news_of_pack(play, cx));
    sentences.extend(words.ghost_verdict(play));
    sentences.extend(words.lives_spent(play.game()));
    sentences.extend(play.debrief().and_then(|debrief| words.guesses_made(debrief)));
    let tone = if play.state() == State::Won { Tone::Good } else { Tone::Plain };
    let mut lines = vec![tone.line(words.passage(sentences))];
    if play.is_unspoiled() {
        let is_guess = is_lost_to_strictness(play);
        lines.push(
            cx.line(Tone::Dim, if is_guess { "loss-unspoiled-strict" } else { "loss-unspoiled" }),
        );
    }
    lines.extend(play.is_layout_secret().then(|| cx.line(Tone::Plain, "race-layout-secret")));
    // These lines are dim, so that they give way to the board and to the reason for a loss.
    lines.extend(cx.context.standing(Some(play)).into_iter().map(|line| Tone::Dim.line(line.text)));
    lines
}

/// Whether the game was lost by a guess, under rules where every guess loses.
fn is_lost_to_strictness(play: &Play) -> bool {
    let verdict = play.debrief().and_then(Debrief::fatal).map(|fatal| &fatal.verdict);
    let is_guess = matches!(
        verdict,
        Some(
            Verdict::NeedlessGuess { .. }
                | Verdict::FatalFlag { judgement: Judgement::Needless { .. }, .. }
        )
    );
    is_guess && play.rules().guesses() == Guesses::Strict
}
