//! Tries out the level in the form, in the background, each time that its rules change.

use std::time::Duration;

use engine::Rules;
use levels::Level;
use session::coach::workshop::{Comparison, DealCheck, DealChecks, Reporter, nearest};
use view::{Item, Line, Tone};
use web_time::Instant;

use crate::{
    context::Context,
    screens::shell::{ViewContext, facts},
    words::ShownRules,
};

/// The rules must stand still for this long, so that the digits of one number start only one survey.
const PAUSE: Duration = Duration::from_millis(200);
/// A browser cannot interrupt a job, and one board of more cells would freeze its form for seconds.
const MOST_CELLS: usize = 250_000;

pub(super) struct Tryout {
    shipped: Vec<Level>,
    /// This is `None` while the form describes no level.
    rules: Option<Rules>,
    progress: Progress,
    /// The reporter outlives its rules, so that the next one can take over its shipped level.
    reporter: Option<Reporter>,
    /// The search for advice, once the survey has found no board.
    check: DealChecks,
}

enum Progress {
    /// There are no rules, or their board is too large.
    NotTried,
    Surveying {
        from: Instant,
    },
    Done(Box<Comparison>),
}

impl Tryout {
    pub(super) fn new(shipped: Vec<Level>) -> Self {
        let check = DealChecks::default();
        Self { shipped, rules: None, progress: Progress::NotTried, reporter: None, check }
    }

    /// Follows the form's `rules`, and cancels the work on any others. Returns true if the view has
    /// changed.
    pub(super) fn poll(&mut self, rules: Option<&Rules>, context: &Context) -> bool {
        let now = context.session.now();
        let host = &**context.host();
        if rules != self.rules.as_ref() {
            self.start_over(rules, now);
            return true;
        }
        let is_due = matches!(self.progress, Progress::Surveying { from } if from <= now);
        let reporter = self.reporter.as_mut().filter(|_| is_due);
        let Some(comparison) = reporter.and_then(|reporter| reporter.poll(host)) else {
            return self.check.poll(host);
        };
        if !comparison.report.has_boards() {
            self.check.set(DealCheck::after_failure(&comparison.report.rules));
            self.check.poll(host);
        }
        self.progress = Progress::Done(comparison.into());
        true
    }

    fn start_over(&mut self, rules: Option<&Rules>, now: Instant) {
        self.rules = rules.cloned();
        self.check.set(None);
        let earlier = self.reporter.take();
        self.progress = match rules.filter(|rules| rules.topology().area() <= MOST_CELLS) {
            Some(rules) => {
                let beside = nearest(&self.shipped, rules);
                self.reporter = Some(Reporter::new(rules.clone(), beside, earlier));
                Progress::Surveying { from: now + PAUSE }
            }
            None => Progress::NotTried,
        };
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(self.progress, Progress::Surveying { .. }) || self.check.is_busy()
    }

    fn comparison(&self) -> Option<&Comparison> {
        match &self.progress {
            Progress::Done(comparison) => Some(comparison),
            Progress::NotTried | Progress::Surveying { .. } => None,
        }
    }

    /// Returns the usual panel of a level, with the report's figures in place of those that the form
    /// shows already.
    pub(super) fn panel(&self, rules: &Rules, cx: ViewContext<'_>) -> Vec<Item> {
        if rules.puzzle().is_some() || matches!(self.progress, Progress::NotTried) {
            return cx.level_panel(rules);
        }
        let words = cx.words();
        let report = self.comparison().map(|comparison| &comparison.report);
        let shown = match report {
            Some(report) => ShownRules::of_level(rules, !report.has_boards()),
            None => cx.context.shown_rules(rules),
        };

        let mut panel = vec![Item::Preview(rules.topology().clone())];
        panel.push(cx.fact("fact-density", words.density(rules)));
        panel.extend(facts(words.tried_figures(report)));
        let sentences = words.passage(words.rule_sentences(shown));
        panel.push(Item::Note(Tone::Plain.line(sentences)));
        panel
    }

    /// Sums the report up, for the message. A small screen has that in sight, but not the panel.
    pub(super) fn summary(&self, cx: ViewContext<'_>) -> Line {
        let words = cx.words();
        match &self.progress {
            Progress::NotTried => cx.line(Tone::Dim, "tried-too-large"),
            Progress::Done(comparison) if comparison.report.has_boards() => {
                Tone::Plain.line(words.tried_gist(comparison))
            }
            Progress::Done(comparison) if !self.check.is_busy() => {
                let rules = &comparison.report.rules;
                Tone::Bad.line(words.undealable_in_form(rules, self.check.remedy(rules)))
            }
            Progress::Surveying { .. } | Progress::Done(_) => cx.line(Tone::Dim, "tried-waiting"),
        }
    }
}
