//! What is shown beside and under a game that is over.

use engine::{Guesses, State};
use replay::{Score, figures::whole_percent};
use session::{
    Best, Placing, Play,
    coach::{Debrief, PaceCurve},
    host::Task,
};
use solver::{Judgement, Verdict};
use view::{Action, Chart, Headline, Item, Line, Tone};

use super::{puzzle, rivals};
use crate::{
    context::Context,
    screens::{
        charts,
        shell::{ViewContext, cleared_share},
    },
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
        Self(Task::think(&**context.host(), move |_| {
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
        return cx.time_headline(words.race_caption(play, &raced), raced.time_ms);
    }
    if play.is_puzzle() {
        return puzzle::headline(play, cx);
    }
    let broke = play.placing().and_then(|placing| placing.broke);
    let caption = match (score.state, broke) {
        (State::Won, Some(Best::FirstWin)) => cx.line(Tone::Good, "result-first"),
        (State::Won, Some(Best::Time(_))) => cx.line(Tone::Good, "result-best"),
        (State::Won, _) => cx.line(Tone::Good, "result-won"),
        _ => cx.line(Tone::Bad, "result-lost"),
    };
    let mut headline = cx.time_headline(caption, score.time_ms);
    headline.is_festive = matches!(broke, Some(Best::FirstWin | Best::Time(_)));
    if score.state == State::Lost {
        let cleared = cleared_share(play.rules(), play.game().cells_left());
        let note = say!(words, "result-cleared", percent = whole_percent(cleared));
        headline.notes.push(Tone::Plain.line(note));
    }
    if let Some(placing) = play.placing() {
        headline.notes = placing_notes(placing, words);
    } else if let Some(best) = cx.session().autosave().fastest(play.rules_key()) {
        let note = say!(words, "result-best-is", time = seconds(best.time_ms));
        headline.notes.push(Tone::Plain.line(note));
    }
    if let Some(note) = unranked_note(play, cx) {
        // A small screen shows only the first note, and a win's time must not pass for a record.
        let place = if score.state == State::Won { 0 } else { headline.notes.len() };
        headline.notes.insert(place, note);
    }
    headline
}

fn placing_notes(placing: Placing, words: &Words) -> Vec<Line> {
    let rank = say!(words, "result-rank", rank = placing.rank, wins = placing.wins);
    let gap = match placing.broke {
        Some(Best::FirstWin) => return vec![Tone::Plain.line(say!(words, "result-to-beat"))],
        Some(Best::Time(by_ms)) => {
            Tone::Good.line(say!(words, "result-ahead", time = seconds(by_ms)))
        }
        _ if placing.behind_ms == 0 => Tone::Good.line(say!(words, "result-level")),
        _ => Tone::Plain.line(say!(words, "result-behind", time = seconds(placing.behind_ms))),
    };
    let speed = (placing.broke == Some(Best::Speed))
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
    let grade = play.grade().filter(|_| !is_full);
    panel.extend(grade.map(|grade| cx.fact("fact-grade", cx.words().grade(grade))));
    panel
}

fn figures(score: &Score, cx: ViewContext<'_>) -> Vec<Item> {
    vec![
        cx.fact("fact-bbbv", cx.words().bbbv(score.solved, score.bbbv.total)),
        cx.fact("fact-speed", ratio(score.speed())),
        cx.fact("fact-ioe", ratio(score.efficiency())),
    ]
}

/// Says why a game is not ranked. A race or a ghost is plainly not for the records, and needs no
/// such note.
pub(super) fn unranked_note(play: &Play, cx: ViewContext<'_>) -> Option<Line> {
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
    let mut sentences = vec![why.unwrap_or_else(|| words.ending(play))];
    sentences.extend(words.new_record(play));
    sentences.extend(puzzle::news_of_pack(play, cx));
    sentences.extend(words.ghost_verdict(play));
    sentences.extend(words.lives_spent(play.game()));
    sentences.extend(play.debrief().and_then(|debrief| words.guesses_made(debrief)));
    let tone = if play.state() == State::Won { Tone::Good } else { Tone::Plain };
    let mut lines = vec![tone.line(words.passage(sentences))];
    // A small screen has room for one more line, and a strict loss has most need of its layout.
    let is_unspoiled_guess = play.is_unspoiled() && is_lost_to_strictness(play);
    lines.extend(is_unspoiled_guess.then(|| cx.line(Tone::Dim, "loss-unspoiled-strict")));
    lines.extend(way_to_steps(play, cx));
    if play.is_unspoiled() && lines.len() == 1 {
        lines.push(cx.line(Tone::Dim, "loss-unspoiled"));
    }
    lines.extend(play.is_layout_secret().then(|| cx.line(Tone::Plain, "race-layout-secret")));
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

/// Says how to see the steps of a loss's reason, if it has more than were told.
fn way_to_steps(play: &Play, cx: ViewContext<'_>) -> Option<Line> {
    let debrief = play.debrief()?;
    if !debrief.has_untold_steps(debrief.fatal()?) {
        return None;
    }
    let key = cx.key_of(Action::Hint);
    if play.is_unspoiled() && (key.is_none() || cx.abilities().touch) {
        return Some(cx.line(Tone::Dim, "loss-steps-in-more"));
    }
    Some(Tone::Dim.line(say!(cx.words(), &cx.for_device("loss-steps"), key = key)))
}
