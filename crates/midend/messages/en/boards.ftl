## Boards, codes, positions and replays that cannot be read.
## An error whose English is in the code is in errors.ftl instead.

import-board = this replay's board is not possible: { $why }
import-choose =
    { $count ->
        [1] { $file } holds only one game
       *[other] { $file } holds { $count } games: name one, from { $file }#1 to { $file }#{ $count }
    }

game-id-first-click = this game ID's first click is on a { -heart }, or off the board

board-is-a-replay = this is a replay, not a board: race it with --ghost, or see it with `lovesweeper watch`
board-is-a-position = this is a position, not a board, so it does not say where the { -hearts } are: give it to `lovesweeper solve`
board-line = line { $line }: { $problem }
board-header =
    the header says { $stated } { $field ->
        [rows] { $stated ->
            [one] row
           *[other] rows
        }
        [columns] { $stated ->
            [one] column
           *[other] columns
        }
       *[mines] { $stated ->
            [one] { -heart }
           *[other] { -hearts }
        }
    }, but the board has { $found }
board-number = the number at { $cell } does not match the { -hearts } around it
board-not-mbf = this is not an MBF file: its length does not match its number of { -hearts }
board-digits =
    its layout has { $found ->
        [one] 1 digit
       *[other] { $found } digits
    }, but a board of that size needs { $needed }
board-grid-or-mbf = this could be rows of digits, or MBF in hexadecimal: write * for the { -hearts }, or name the file .mbf
board-array-number = { $number } is not a cell here: besides 0 to 8, a board has -1 for a { -heart }, and a position has 10 for covered and 11 for a flag

rows-board-symbol = { $symbol } is not a cell: write * for a { -heart }, . for a safe cell or - for a hole
rows-position-symbol = { $symbol } is not a cell: write 0 to 8, H for covered, F for a flag, X for { -exploded } or - for a hole
rows-length =
    this row has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but the board is { $expected } wide
rows-count =
    the board is { $expected } high, but { $found ->
        [one] 1 row follows
       *[other] { $found } rows follow
    }
rows-mines =
    the header says { $stated ->
        [one] 1 { -heart }
       *[other] { $stated } { -hearts }
    }, but the rows have { $found }
rows-other-mines =
    the header says { $stated ->
        [one] 1 { -heart }
       *[other] { $stated } { -hearts }
    }, but { $given ->
        [one] 1 was
       *[other] { $given } were
    } asked for
rows-dimensions = a position starts with its width, height and number of { -hearts }, such as 9x9x10
rows-unclear-digits = these digits do not show where the { -hearts } are: write * for a { -heart }; or 9, with true numbers around it; or only 1 for a { -heart } and 0 for a safe cell

position-is-a-replay = this is a replay, not a position to solve: give it to `lovesweeper review`
position-needs-mines = { $problem }; without that line, give the number with --mines N
position-impossible = this position is impossible: { $why }
position-bad-count = the { -heart } count, { $mines }, does not fit: the numbers need at least { $least }, and allow at most { $most }
