//! Two fonts give large digits and a few other symbols: one in dots, and one in ASCII strokes.

/// The symbols that both fonts have. Each row of a font lists them in this order, between commas.
const SYMBOLS: &str = "0123456789-. ♥*";
/// A dot is a column by half a row, and so about square.
const DOTS: [&str; 5] = [
    "###,## ,###,###,# #,###,###,###,###,###,   , ,,## ##,# # #",
    "# #, # ,  #,  #,# #,#  ,#  ,  #,# #,# #,   , ,,#####, ### ",
    "# #, # ,###,###,###,###,###,  #,###,###,###, ,,#####,#####",
    "# #, # ,#  ,  #,  #,  #,# #,  #,# #,  #,   , ,, ### , ### ",
    "###,###,###,###,  #,###,###,  #,###,###,   ,#,,  #  ,# # #",
];
const STROKES: [&str; 3] = [
    " _ ,   , _ , _ ,   , _ , _ , _ , _ , _ ,   , , , , ",
    "| |,  |, _|, _|,|_|,|_ ,|_ ,  |,|_|,|_|, _ , , ,*,*",
    "|_|,  |,|_ , _|,  |, _|,|_|,  |,|_|, _|,   ,., , , ",
];

/// Returns the rows of `symbol`, with `#` for each dot.
pub(crate) fn dots(symbol: char) -> Option<[&'static str; 5]> {
    find(DOTS, symbol)
}

/// Returns the rows of `symbol` in ASCII strokes.
pub(crate) fn strokes(symbol: char) -> Option<[&'static str; 3]> {
    find(STROKES, symbol)
}

fn find<const ROWS: usize>(font: [&str; ROWS], symbol: char) -> Option<[&str; ROWS]> {
    let place = SYMBOLS.chars().position(|known| known == symbol)?;
    Some(font.map(|row| row.split(',').nth(place).unwrap_or_default()))
}

/// Returns the character that shows two dots, one above the other.
pub(crate) fn half_block(upper: bool, lower: bool) -> char {
    match (upper, lower) {
        (false, false) => ' ',
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
    }
}
