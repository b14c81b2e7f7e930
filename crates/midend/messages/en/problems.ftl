## Problems in the levels, the settings or the system.
## An error brings its own English, as $english, which serves unless a theme or a plural changes it.

problem-no-levels = { $english }
problem-levels = { $english }
problem-no-mines = a level needs at least 1 { -heart }
problem-name = { $english }
problem-name-not-plain = { $english }
problem-name-taken = { $english }
problem-shape-symbol = { $english }
problem-shape-size = { $english }
problem-shapes = { $english }
problem-size = { $english }
problem-wrap-small = { $english }
problem-wrap-odd = { $english }
problem-no-cells = { $english }
problem-mines =
    { $most ->
        [0] a board of one cell has no room for a { -heart }
       *[other] so many { -hearts } leave no safe cell: use at most { $most }
    }
problem-mine-off-board = a { -heart } lies outside the board
problem-mines-in-percent = { $english }
problem-mines-and-density = `mines` and `density` both say how many { -hearts } there are: remove one
problem-density =
    `density` is a percentage, and must give { $most ->
        [one] 1 { -heart }
       *[other] from 1 to { $most } { -hearts }
    } on this board
problem-not-a-line = { $english }
problem-unknown-entry = { $english }
problem-built-in-comma = { $english }
problem-not-in-file = { $english }
problem-only-level = { $english }
problem-encoding-in-app = line { $line } is not UTF-8 text: in Edit levels, type again whatever shows as �

form-large = { $english }
form-encoding = { $english }
form-unclosed = { $english }
form-expected = { $english }
form-comma = { $english }
form-colon = { $english }
form-quoted-field = { $english }
form-trailing = { $english }
form-misspelt = { $english }
form-unknown = { $english }
form-missing = { $english }
form-twice = { $english }
form-number = { $english }
form-choice = { $english }
form-like = { $english }
form-not-a-value = { $english }
form-stray-words = { $english }
form-syntax = { $english }

unreadable-shown = Some characters of this file cannot be read, and show as �. Type them again, and then save.
unreadable-title = Replace the unreadable file?
unreadable-explained = The file is not UTF-8, so some of its characters could not be shown. Your text takes its place, and the old file is kept beside it as a .bak file.
unreadable-replace = Yes, replace it

system-not-found = { $english }
system-no-permission = { $english }
system-read-only = { $english }
system-no-space = { $english }
system-too-large = { $english }
system-is-a-folder = this is a folder, not a file
system-file-in-the-way = part of this path is a file, where a folder is needed
system-not-saving = Not saving, but it keeps trying until you quit: { $why }
