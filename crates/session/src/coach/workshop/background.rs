//! Runs checks and surveys as short jobs. Dropping a runner cancels its work.

use std::{
    collections::{HashMap, VecDeque},
    mem,
};

use engine::Rules;
use levels::Level;

use super::{Comparison, DealCheck, DealVerdict, Remedy, Report, Survey, Trial};
use crate::host::{Host, Task};

/// A round of a survey is shared out among at most this many jobs.
const JOBS_PER_ROUND: usize = 8;

/// Checks whether levels can be dealt, one at a time, and remembers the verdicts.
#[derive(Default)]
pub struct DealChecks {
    verdicts: HashMap<Rules, DealVerdict>,
    /// The first of these is the check whose next step `task` may be taking.
    waiting: VecDeque<DealCheck>,
    task: Task<(DealCheck, Option<DealVerdict>)>,
}

impl DealChecks {
    /// Makes these the checks to run. The work on any others is dropped.
    pub fn set(&mut self, checks: impl IntoIterator<Item = DealCheck>) {
        let mut known = mem::take(&mut self.verdicts);
        let under_way = self.waiting.pop_front();
        self.waiting.clear();
        for check in checks {
            match known.remove_entry(check.rules()) {
                Some((rules, verdict)) => _ = self.verdicts.insert(rules, verdict),
                None => self.waiting.push_back(check),
            }
        }
        self.skip_known();
        match (under_way, self.waiting.front_mut()) {
            (Some(under_way), Some(first)) if first.rules() == under_way.rules() => {
                *first = under_way;
            }
            _ => self.task = Task::default(),
        }
    }

    /// Takes in a step that has ended, and starts the next. Returns true if a level has just been
    /// found to have no board, or a puzzle to need a guess.
    pub fn poll(&mut self, host: &dyn Host) -> bool {
        let mut has_news = false;
        if let Some((check, verdict)) = self.task.take() {
            self.waiting.pop_front();
            match verdict {
                Some(verdict) => {
                    has_news = verdict != DealVerdict::Dealt;
                    self.verdicts.insert(check.rules().clone(), verdict);
                    self.skip_known();
                }
                None => self.waiting.push_front(check),
            }
        }
        if let Some(mut check) = self.waiting.front().filter(|_| !self.task.is_running()).cloned() {
            self.task = Task::think(host, move |solver| {
                let verdict = check.step(solver);
                (check, verdict)
            });
        }
        has_news
    }

    /// Several levels may have the same rules, which need only one check.
    fn skip_known(&mut self) {
        while self.waiting.pop_front_if(|check| self.verdicts.contains_key(check.rules())).is_some()
        {
        }
    }

    /// Whether any level is still to be checked.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Returns what would mend `rules`, if they are known to have no board.
    pub fn remedy(&self, rules: &Rules) -> Option<Remedy> {
        self.verdict(rules)?.remedy()
    }

    /// Returns how the check of `rules` ended, if it has.
    pub fn verdict(&self, rules: &Rules) -> Option<&DealVerdict> {
        // Hashing a huge shape would be slow, and it has no verdict anyway.
        DealCheck::applies_to(rules).then(|| self.verdicts.get(rules))?
    }
}

/// Surveys a level, and the shipped one that it is to stand beside.
pub struct Reporter {
    own: RunningSurvey,
    beside: Option<(Level, RunningSurvey)>,
}

impl Reporter {
    /// Prepares the work, which the first poll starts. The survey of a shipped level is taken over
    /// from an `earlier` reporter, if that had the same one.
    pub fn new(rules: Rules, beside: Option<&Level>, earlier: Option<Self>) -> Self {
        let kept =
            earlier.and_then(|earlier| earlier.beside).filter(|(level, _)| Some(level) == beside);
        let fresh =
            || beside.map(|level| (level.clone(), RunningSurvey::new(level.rules().clone())));
        Self { own: RunningSurvey::new(rules), beside: kept.or_else(fresh) }
    }

    /// Lets the work go on. Returns the result once all of it is done.
    pub fn poll(&mut self, host: &dyn Host) -> Option<Comparison> {
        let report = self.own.poll(host)?;
        let beside = match &mut self.beside {
            Some((level, running)) if report.has_boards() => {
                Some((level.clone(), running.poll(host)?))
            }
            _ => None,
        };
        Some(Comparison { report, beside })
    }
}

struct RunningSurvey {
    survey: Survey,
    round: Vec<Task<Vec<Trial>>>,
}

impl RunningSurvey {
    fn new(rules: Rules) -> Self {
        Self { survey: Survey::new(rules), round: Vec::new() }
    }

    /// Starts the next round once the last has ended. Returns the report after the last round.
    fn poll(&mut self, host: &dyn Host) -> Option<Report> {
        for task in &mut self.round {
            task.poll();
        }
        if self.round.iter().any(Task::is_running) {
            return None;
        }
        self.survey.add(self.round.drain(..).filter_map(|mut task| task.take()).flatten());

        let indices = Vec::from_iter(self.survey.next_round());
        for chunk in indices.chunks(indices.len().div_ceil(JOBS_PER_ROUND).max(1)) {
            let chunk = chunk.to_vec();
            let rules = self.survey.rules().clone();
            self.round.push(Task::think(host, move |solver| {
                chunk.into_iter().map(|index| Trial::run(solver, &rules, index)).collect()
            }));
        }
        self.round.is_empty().then(|| self.survey.report())
    }
}
