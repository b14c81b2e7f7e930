## Grades and puzzles

fact-grade = Grade
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-evil = Evil
grade-of-board = This board's grade is { $grade }.

rule-easy = easy logic
rule-medium = medium logic
rule-hard = hard logic
rule-evil = evil logic
rule-puzzle = puzzle
rule-easy-explained = One number at a time is always enough.
rule-medium-explained = Sometimes you compare two numbers, but never more.
rule-hard-explained = Never needs a guess, but has one really hard spot.
rule-evil-explained = Never needs a guess, but has at least two really hard spots.
rule-puzzle-explained = A puzzle is the same board every time, so it sets no record.

advice-for-easy = fewer { -hearts }
advice-for-harder = an easier grade, or about one { -heart } in five cells
no-graded-board = No { $grade } board was found. Try { $advice }.
no-board-way-out = Or open another cell, or press { $key } for an ordinary board.
no-board-way-out-touch = Or open another cell, or choose an ordinary board.
talk-no-board-way-out = Or open another cell, or type ordinary for an ordinary board.
race-no-graded-board = Or start again, to race on a board of any grade.

custom-puzzle = Keep the puzzle
grade-of-puzzle = Its grade is { $grade }.
puzzle-all-covered = It needs a guess at the first click, since no cell starts open. Write o for one that does.
puzzle-needs-guess =
    It needs a guess: logic cannot decide { $cells }{ $others ->
        [0] {""}
       *[other] , and { $others } more
    } (column,row).
puzzle-drawn = Each ? is a cell that logic cannot decide:
puzzle-open =
    { $count ->
        [one] To mend it, start with { $cells } open: write o there.
       *[other] To mend it, start with these { $count } cells open: write o at { $cells }.
    }
puzzle-move = Opening cells would leave nothing to play. To mend it, move a { -heart }: write # at { $from } and * at { $to }.
puzzle-no-remedy = No easy mend was found. Open more cells where you get stuck, or move the { -hearts } there.

cli-no-graded-board = no { $grade } board was found: try { $advice }
cli-not-for-puzzle = a puzzle is played just as it is drawn, so --start, --no-guess and --grade do not apply
cli-needs-games = give --games N, the number of games to play
cli-first-needs-board = --first goes with a board, and this file holds positions
cli-first-is-a-mine = the first click, { $cell }, is on a { -heart }
cli-board-has-other-mines = --mines does not match this board, which has { $found }: leave it out
cli-board-untouched = This is a board with its { -hearts } in place and no cell open. Add --first C,R to open one.
cli-board-won = The solver wins this board.
cli-board-won-by-luck = The solver has to guess on this board, and wins.
cli-board-lost = The solver has to guess on this board, and loses.

problem-puzzle-symbol = { $symbol } has no meaning in a puzzle: write * for a { -heart }, # for a covered safe cell, the letter o for an open one, and . or a space for a hole
problem-empty-puzzle = a puzzle needs at least one { -heart } (*) and one covered safe cell (#)
