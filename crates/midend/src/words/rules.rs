//! The rules of a board, as a summary, as badges and as sentences.

use engine::{Grade, Grid, Guesses, RuleOptions, Rules, Start};
use levels::Twist;
use session::Play;
use view::{Line, Tone};

use super::{Words, say};

/// Rules, as they are to be told to a player.
#[derive(Clone, Copy)]
pub(crate) struct ShownRules<'a> {
    pub(crate) rules: &'a Rules,
    /// The rule for the first cell holds only where the mines are laid after that cell is chosen.
    are_mines_laid: bool,
    /// Rules for which no board was found promise nothing about logic.
    has_no_board: bool,
}

impl<'a> ShownRules<'a> {
    /// For a known board, or a game in which a cell has been opened.
    pub(crate) fn of_laid_board(rules: &'a Rules) -> Self {
        Self { rules, are_mines_laid: true, has_no_board: false }
    }

    pub(crate) fn of_game(play: &'a Play) -> Self {
        if play.log().layout.is_some() {
            Self::of_laid_board(play.rules())
        } else {
            Self::of_level(play.rules(), play.has_no_board())
        }
    }

    /// For a level whose board is yet to be dealt, and may be known not to exist.
    pub(crate) fn of_level(rules: &'a Rules, has_no_board: bool) -> Self {
        Self { has_no_board, ..rules.into() }
    }

    /// What the first click is sure of, if that is still to be decided.
    fn start(self) -> Option<Start> {
        (!self.are_mines_laid).then(|| sure_start(self.rules))
    }
}

/// The rules of a level, whose board is yet to be dealt.
impl<'a> From<&'a Rules> for ShownRules<'a> {
    fn from(rules: &'a Rules) -> Self {
        Self { rules, are_mines_laid: false, has_no_board: false }
    }
}

impl Words {
    /// The size, the density and each unusual rule, on one line.
    pub(super) fn rules_summary(&self, rules: &Rules) -> String {
        let traits = traits(rules.into()).map(|(key, _)| self.about_rule(key, rules));
        self.list([self.size(rules), self.density(rules)].into_iter().chain(traits))
    }

    /// Such as `9x9, 10 hearts`.
    pub(crate) fn size(&self, rules: &Rules) -> String {
        let (width, height) = (rules.topology().width(), rules.topology().height());
        say!(self, "level-size", width = width, height = height, mines = rules.mines())
    }

    pub(crate) fn density(&self, rules: &Rules) -> String {
        format!("{:.1}%", 100.0 * rules.mines() as f64 / rules.topology().cell_count() as f64)
    }

    /// A word or two for each unusual rule that a picture of the board does not show.
    pub(crate) fn rule_badges<'a>(&self, shown: impl Into<ShownRules<'a>>) -> Vec<Line> {
        let shown = shown.into();
        let unseen = traits(shown).filter(|&(key, _)| key != "rule-shape");
        unseen.map(|(key, tone)| tone.line(self.about_rule(key, shown.rules))).collect()
    }

    /// A sentence for each rule that a player should know.
    pub(crate) fn rule_sentences<'a>(&self, shown: impl Into<ShownRules<'a>>) -> Vec<String> {
        let shown = shown.into();
        let rules = shown.rules;
        let usual =
            (shown.start() == Some(Start::Opening) && !rules.no_guess()).then_some("rule-opening");
        // Another badge may stand for no guessing, but here there is room for both.
        let implied = (implies_no_guess(rules) && !shown.has_no_board).then_some("rule-no-guess");
        let keys = implied.into_iter().chain(traits(shown).map(|(key, _)| key)).chain(usual);
        keys.map(|key| self.about_rule(&format!("{key}-explained"), rules)).collect()
    }

    /// Names a twist as its badge does.
    pub(super) fn twist(&self, twist: Twist) -> String {
        match twist {
            Twist::Guesses(guesses) => say!(self, guesses_trait(guesses)),
            Twist::Lives(lives) => say!(self, "rule-lives", lives = lives.get()),
        }
    }

    /// Returns the message `key`, which may speak of the number of lives.
    fn about_rule(&self, key: &str, rules: &Rules) -> String {
        say!(self, key, lives = rules.lives().get())
    }
}

fn implies_no_guess(rules: &Rules) -> bool {
    rules.grade().is_some() || rules.guesses() == Guesses::Strict
}

/// What the first click is sure of, wherever it is. A crowded board has no room for an opening.
fn sure_start(rules: &Rules) -> Start {
    const LARGEST_OPENING: usize = 9;
    let board = rules.topology();
    let safe = board.cell_count() - rules.mines();
    let is_crowded =
        safe < LARGEST_OPENING && board.cells().any(|cell| board.neighbours(cell).len() >= safe);
    if rules.start() == Start::Opening && is_crowded { Start::Safe } else { rules.start() }
}

/// Returns the message key and the badge's tone for each way in which the rules are unusual.
fn traits(shown: ShownRules<'_>) -> impl Iterator<Item = (&'static str, Tone)> {
    let rules = shown.rules;
    let board = rules.topology();
    let RuleOptions { start: _, no_guess, grade, last_flag_ends, guesses, lives } = rules.options();
    let starts_open = rules.puzzle().is_some_and(|puzzle| !puzzle.open_cells().is_empty());
    let no_guess = no_guess && !shown.has_no_board;
    let grade = grade.filter(|_| no_guess);
    [
        (shown.has_no_board, "rule-no-board", Tone::Bad),
        (rules.puzzle().is_some(), "rule-puzzle", Tone::Dim),
        (last_flag_ends, "rule-last-flag", Tone::Plain),
        (guesses == Guesses::Strict, guesses_trait(guesses), Tone::Bad),
        (guesses == Guesses::Fair, guesses_trait(guesses), Tone::Good),
        (no_guess && !implies_no_guess(rules), "rule-no-guess", Tone::Good),
        (grade.is_some(), grade.map_or("rule-no-guess", grade_trait), Tone::Good),
        (lives.are_several(), "rule-lives", Tone::Good),
        (board.grid() == Grid::Hex, "rule-hex", Tone::Dim),
        (board.wraps(), "rule-wrap", Tone::Dim),
        (board.has_holes(), "rule-shape", Tone::Dim),
        (shown.start() == Some(Start::Safe), "rule-safe", Tone::Plain),
        (shown.start() == Some(Start::Any) && !starts_open, "rule-any", Tone::Bad),
    ]
    .into_iter()
    .filter_map(|(holds, key, tone)| holds.then_some((key, tone)))
}

fn guesses_trait(guesses: Guesses) -> &'static str {
    match guesses {
        Guesses::Chance => "rule-chance",
        Guesses::Fair => "rule-fair",
        Guesses::Strict => "rule-strict",
    }
}

fn grade_trait(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "rule-easy",
        Grade::Medium => "rule-medium",
        Grade::Hard => "rule-hard",
        Grade::Evil => "rule-evil",
    }
}
