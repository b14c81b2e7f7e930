//! From the text of a levels file to checked levels.

use std::collections::{BTreeMap, HashSet};

use engine::{Grid, MAX_SIDE, Rules, RulesError, Start, Topology};
use serde::Deserialize;
use textfile::{Document, FormProblem, Raw};

use crate::{Error, Level, Problem, level::checked_name};

/// The most that one file may hold.
pub const MAX_LEVELS: usize = 1000;

/// Short rows are padded, so a small file could otherwise describe gigabytes of holes.
const MAX_SHAPED_AREA: usize = 16_000_000;

const STARTS: &[(&str, Start)] =
    &[("Opening", Start::Opening), ("Safe", Start::Safe), ("Any", Start::Any)];
const GRIDS: &[(&str, Grid)] = &[("Square", Grid::Square), ("Hex", Grid::Hex)];

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct Entry<'a> {
    #[serde(borrow)]
    name: Raw<'a>,
    names: Option<Raw<'a>>,
    width: Option<Raw<'a>>,
    height: Option<Raw<'a>>,
    mines: Raw<'a>,
    start: Option<Raw<'a>>,
    no_guess: Option<Raw<'a>>,
    last_flag_ends: Option<Raw<'a>>,
    shape: Option<Raw<'a>>,
    grid: Option<Raw<'a>>,
    wrap: Option<Raw<'a>>,
}

/// Reads the levels in `text`. Errors call it `file`.
pub fn parse(file: &str, text: &str) -> Result<Vec<Level>, Error> {
    let document = Document::new(file, text)?;
    let entries: Vec<Raw<'_>> = if document.is_blank() { Vec::new() } else { document.root()? };
    if entries.is_empty() {
        return Err(Error::new(file, Problem::NoLevels));
    }
    if let Some(&extra) = entries.get(MAX_LEVELS) {
        return Err(document.error(extra, Problem::TooManyLevels));
    }
    let mut reader = Reader { document: &document, taken: HashSet::new(), shaped_area: 0 };
    entries.into_iter().map(|raw| reader.level(raw)).collect()
}

struct Reader<'a> {
    document: &'a Document<'a>,
    /// The names of earlier levels, in lower case.
    taken: HashSet<String>,
    shaped_area: usize,
}

impl Reader<'_> {
    fn level(&mut self, raw: Raw<'_>) -> Result<Level, Error> {
        let document = self.document;
        let entry: Entry<'_> = document.parse(raw)?;
        let switch =
            |field, raw: Option<_>| raw.map_or(Ok(false), |raw| document.switch(field, raw));
        let name = self.name("name", entry.name)?;
        let grid =
            entry.grid.map_or(Ok(Grid::Square), |raw| document.choice("grid", raw, GRIDS))?;
        let start =
            entry.start.map_or(Ok(Start::Opening), |raw| document.choice("start", raw, STARTS))?;
        let topology = (self.outline(raw, &entry)?.with_grid(grid, switch("wrap", entry.wrap)?))
            .map_err(|error| document.error(entry.wrap.unwrap_or(raw), error))?;
        let rules = Rules::new(topology, document.number("mines", entry.mines)?)
            .map_err(|error| document.error(entry.mines, error))?
            .with_start(start)
            .with_no_guess(switch("no_guess", entry.no_guess)?)
            .with_last_flag_ends(switch("last_flag_ends", entry.last_flag_ends)?);
        let mut level =
            Level::new(&name, rules).map_err(|error| document.error(entry.mines, error))?;
        level.names = entry.names.map(|raw| self.names(raw)).transpose()?.unwrap_or_default();
        self.taken.extend(level.all_names().map(|name| name.to_lowercase()));
        Ok(level)
    }

    fn name(&self, field: &'static str, raw: Raw<'_>) -> Result<String, Error> {
        let name: String = self.document.value(field, raw, r#""Mine", in quotes"#)?;
        match checked_name(&name).map_err(|problem| self.document.error(raw, problem))? {
            name if self.taken.contains(&name.to_lowercase()) => {
                Err(self.document.error(raw, Problem::NameTaken(name)))
            }
            name => Ok(name),
        }
    }

    fn names(&self, raw: Raw<'_>) -> Result<BTreeMap<String, String>, Error> {
        const LIKE: &str = r#"{"zh": "青铜"}"#;
        let mut names = BTreeMap::new();
        for (key, name) in self.document.pairs("names", raw, LIKE)? {
            let language = checked_name(&self.document.value::<String, _>("names", key, LIKE)?)
                .map_err(|problem| self.document.error(key, problem))?;
            if names.insert(language.clone(), self.name("names", name)?).is_some() {
                return Err(self.document.error(key, FormProblem::Twice(language)));
            }
        }
        Ok(names)
    }

    /// The board's size and holes.
    fn outline(&mut self, raw: Raw<'_>, entry: &Entry<'_>) -> Result<Topology, Error> {
        let document = self.document;
        let sides = [("width", entry.width), ("height", entry.height)];
        let Some(shape) = entry.shape else {
            let [width, height] = sides.map(|(field, side)| {
                let side =
                    side.ok_or_else(|| document.error(raw, FormProblem::MissingField(field)))?;
                Ok((side, document.number(field, side)?))
            });
            let ((width_at, width), (height_at, height)) = (width?, height?);
            let culprit = if (1..=MAX_SIDE).contains(&width) { height_at } else { width_at };
            return Topology::new(width, height).map_err(|error| document.error(culprit, error));
        };
        let topology = self.shape(shape)?;
        let (width, height) = (topology.width(), topology.height());
        for ((field, side), actual) in sides.into_iter().zip([width, height]) {
            if let Some(side) = side
                && document.number(field, side)? != actual
            {
                return Err(document.error(side, Problem::ShapeSize { width, height }));
            }
        }
        Ok(topology)
    }

    fn shape(&mut self, raw: Raw<'_>) -> Result<Topology, Error> {
        const LIKE: &str = r####"[".#.", "###"]"####;
        let document = self.document;
        let read_row = |raw| {
            let row: String = document.value("shape", raw, LIKE)?;
            let is_cell = |symbol| match symbol {
                '#' | '＃' => Ok(true),
                '.' | ' ' | '\u{a0}' | '\u{3000}' => Ok(false),
                other => Err(document.error(raw, Problem::ShapeSymbol(other))),
            };
            row.chars().map(is_cell).collect()
        };
        let rows: Vec<Raw<'_>> = document.value("shape", raw, LIKE)?;
        let rows: Vec<Vec<bool>> = rows.into_iter().map(read_row).collect::<Result<_, Error>>()?;
        let refuse = |error: RulesError| document.error(raw, error);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let topology = Topology::new(width, rows.len()).map_err(refuse)?;
        self.shaped_area += topology.area();
        if self.shaped_area > MAX_SHAPED_AREA {
            return Err(document.error(raw, Problem::ShapesTooLarge(MAX_SHAPED_AREA)));
        }
        topology.with_holes(|at| rows[at.row].get(at.column) != Some(&true)).map_err(refuse)
    }
}
