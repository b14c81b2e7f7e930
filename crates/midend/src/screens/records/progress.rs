//! One level's progress: its best, its times, its form, and how its games are lost.

use session::{
    coach::{
        form::{Form, Spell},
        losses::{self, Cause},
    },
    host::{PastGames, Task},
};
use store::{Record, RulesKey};
use view::{Figure, Headline, Section, Tone, View};

use super::archive::Archive;
use crate::{
    context::Context,
    screens::{
        charts,
        shell::{ViewContext, facts},
    },
    words::{Words, percent, ratio, say, tenths},
};

pub(super) struct Progress {
    form: Form,
    losses: Task<Vec<(Cause, usize)>>,
}

impl Progress {
    pub(super) fn of(level: RulesKey, archive: &Archive, context: &Context) -> Self {
        let games = archive.ranked_games(level);
        let lost = losses::latest(&games);
        let store = context.session.autosave().store().clone();
        let losses = Task::think_about(&**context.host(), PastGames::of(&lost), move |solver| {
            losses::causes(&lost, &store, solver)
        });
        Self { form: Form::of(&games), losses }
    }

    pub(super) fn poll(&mut self) -> bool {
        self.losses.poll()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.losses.is_running()
    }

    pub(super) fn show(&self, record: &Record, view: &mut View<'_>, cx: ViewContext<'_>) {
        let words = cx.words();
        view.headline = Some(headline(record, cx));
        // The first is the best time, which is the headline.
        view.panel = facts(words.record_figures(record)).skip(1).collect();
        view.chart = charts::times(&self.form, words, cx.context.time_zone());
        view.sections = vec![self.form_section(words), self.loss_section(words)];
    }

    fn form_section(&self, words: &Words) -> Section {
        let when_empty = say!(words, "form-too-few");
        let Some((latest, earlier)) = self.form.spells else {
            return Section { title: say!(words, "form-title"), figures: Vec::new(), when_empty };
        };
        let in_seconds = |time_ms: f64| say!(words, "seconds", time = tenths(time_ms as u64));
        let change =
            |label, of: fn(Spell) -> Option<f64>, show: &dyn Fn(f64) -> String, more_is_better| {
                let (now, before) = (of(latest), of(earlier));
                let note = now.zip(before).map(|(now, before)| {
                    let has_risen = now > before;
                    let (tone, key) = if show(now) == show(before) {
                        (Tone::Dim, "form-same")
                    } else {
                        let tone = if has_risen == more_is_better { Tone::Good } else { Tone::Bad };
                        (tone, if has_risen { "form-up" } else { "form-down" })
                    };
                    tone.line(say!(words, key, before = show(before)))
                });
                Figure {
                    label: say!(words, label),
                    value: now.map_or("-".into(), show),
                    note,
                    share: None,
                }
            };
        let as_ratio = |value| ratio(Some(value));
        let figures = vec![
            change("fact-won", |spell| Some(spell.win_rate), &percent, true),
            change("fact-time", |spell| spell.time_ms, &in_seconds, false),
            change("fact-speed", |spell| spell.speed, &as_ratio, true),
            change("fact-ioe", |spell| spell.efficiency, &as_ratio, true),
        ];
        Section {
            title: say!(words, "form-compared", count = self.form.compared),
            figures,
            when_empty,
        }
    }

    fn loss_section(&self, words: &Words) -> Section {
        let causes = self.losses.get().map_or(&[][..], Vec::as_slice);
        let total: usize = causes.iter().map(|&(_, count)| count).sum();
        let figure = |&(cause, count): &(Cause, usize)| Figure {
            label: match cause {
                Cause::Move(verdict) => say!(words, &format!("kind-{verdict}")),
                Cause::Abandoned => say!(words, "outcome-abandoned"),
            },
            value: count.to_string(),
            note: None,
            share: Some(count as f32 / total as f32),
        };
        Section {
            title: say!(words, "losses-title", count = total),
            figures: causes.iter().map(figure).collect(),
            when_empty: say!(words, if self.is_busy() { "thinking" } else { "losses-none" }),
        }
    }
}

fn headline(record: &Record, cx: ViewContext<'_>) -> Headline {
    match record.best_times.first() {
        Some(best) => cx.time_headline(cx.line(Tone::Plain, "fact-best-time"), best.time_ms),
        None => headline_without_time("records-no-win", cx),
    }
}

/// `reason` is the key of the message that says why there is no best time.
pub(super) fn headline_without_time(reason: &str, cx: ViewContext<'_>) -> Headline {
    Headline {
        caption: cx.line(Tone::Plain, "fact-best-time"),
        figure: "-".into(),
        unit: String::new(),
        notes: vec![cx.line(Tone::Dim, reason)],
        is_festive: false,
    }
}
