## Boards, codes, positions and replays that cannot be read.
## An error brings its own English, as $english.

find-no-games = { $english }
find-unknown = { $english }

import-foreign = { $english }
import-truncated = { $english }
import-other = { $english }

code-foreign = { $english }
code-mistyped = { $english }
code-newer = { $english }

game-id-wrong = { $english }

import-several = { $english }
board-header = { $english }
board-number = { $english }
board-missing = { $english }
board-foreign = { $english }
board-grid-or-mbf = { $english }
board-other-puzzle = { $english }
board-link = { $english }
board-array = { $english }
board-other = { $english }
rows-empty = { $english }
rows-second-board = { $english }
rows-board-symbol = { $english }
rows-position-symbol = { $english }
rows-length = { $english }
rows-count = { $english }
rows-mines = { $english }
rows-other-mines = { $english }
rows-dimensions = { $english }
rows-unclear-grid = { $english }
rows-unclear-wrap = { $english }
rows-unclear-digits = { $english }

board-line = line { $line }: { $problem }
position-needs-mines = { $problem }; without that line, give the number of mines with --mines N
import-choose =
    { $count ->
        [1] { $file } holds only one game
       *[other] { $file } holds { $count } games: name one, from { $file }#1 to { $file }#{ $count }
    }
