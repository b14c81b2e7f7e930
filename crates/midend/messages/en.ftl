## Everywhere

list-separator = { ", " }
named = { $name }: { $value }
seconds = { $time } s
arrow-keys = Arrows
missing-terminal = there is no terminal here: try --frontend pixel for a window, or --frontend text
missing-display = there is no display to open a window on: play in the terminal with --frontend tui
farewell-menu = No game played.
farewell-ready = { $level }: not begun.
farewell-playing = { $level }: unfinished at { $time } s.
farewell-won = { $level }: won in { $time } s.
farewell-lost = { $level }: lost after { $time } s.

## Buttons

button-back = Back
button-menu = Menu
button-quit = Quit
button-help = Help
button-custom = Custom
button-settings = Settings
button-deal = New
button-retry = Retry
button-flag_mode = Flag mode
button-pause = Pause

## Levels

menu-title = lovesweeper
menu-continue = Continue
menu-keys = { $keys } choose a level, { $open } plays it.
levels-built-in = Levels: built in. Add your own with: lovesweeper levels edit
levels-from = Levels: { $file }
levels-guessed = Levels: { $file } (not Unicode, so read as GB18030)
unknown-level = there is no level called "{ $name }": the levels are { $known }
level-size = { $width }x{ $height }, { $mines ->
        [one] 1 heart
       *[other] { $mines } hearts
    }
rule-opening = safe opening
rule-safe = safe first cell
rule-any = unprotected
rule-no-guess = no guessing
rule-last-flag = last flag ends it
rule-hex = hexagons
rule-wrap = edges join
rule-shape = shaped
rule-opening-explained = The first cell and its neighbours are safe.
rule-safe-explained = Only the first cell is sure to be safe.
rule-any-explained = Even the first cell may be a heart.
rule-no-guess-explained = Logic alone wins from the first click.
rule-last-flag-explained = The last flag ends the game: won if all flags are right, lost if not.
rule-hex-explained = Hexagons touch six cells. Even rows sit half a cell to the right.
rule-wrap-explained = Opposite edges touch.
rule-shape-explained = The board has a shape of its own.
fact-size = Size
fact-mines = Hearts
fact-density = Density

## The game

game-keys = { $keys } move. { $open } or a click opens. { $flag } or a right click flags.
flag-mode-keys = Flag mode: { $open } or a click now flags. { $mode } turns it off.
paused = Paused
paused-keys = Press { $key } or click the board to go on.
confirm-new = Press { $key } again to leave this game for a new board.
confirm-retry = Press { $key } again to start this board over.
last-flag-warning = One flag left: placing it ends the game, and loses it unless every flag is right.
last-flag-refused = The last flag ends the game, so open a cell first.
result-won = You won!
result-lost = You lost
ending-cleared = You won in { $time } s: every safe cell is open.
ending-flags-right = You won in { $time } s: every flag is right.
ending-mine = You lost after { $time } s: a heart broke.
ending-flags-wrong = You lost after { $time } s: the last flag is down, and not all are right.
fact-cleared = Cleared
fact-time = Time
fact-bbbv = 3BV
fact-speed = 3BV/s

## Help

help-title = Help
help-rules = How to play
help-goal = Open every cell that hides no heart.
help-numbers = A number counts the hearts that touch it. Flag the ones you find.
help-chording = Chord on a number whose flags match it to open its other neighbours.
help-bbbv = 3BV is the fewest plain clicks that clear a board.
help-keys = Keys
help-mouse = Mouse
help-open = Open
help-flag = Flag
help-chord = Chord
help-zoom = Zoom
help-scroll = Scroll; with Shift, sideways
gesture-left = Click
gesture-right = Right click
gesture-single = Click on a number
gesture-double = Double click
gesture-middle = Middle click
gesture-both = Both buttons
gesture-wheel = Wheel
gesture-control-wheel = Ctrl and wheel
command-up = Move up
command-down = Move down
command-left = Move left
command-right = Move right
command-open = Open, or chord on a number
command-flag = Flag
command-flag_mode = Flag mode
command-pause = Pause
command-new = New board (twice in mid-game)
command-deal = New board at once
command-retry = Retry this board (twice in mid-game)
command-zoom_in = Zoom in
command-zoom_out = Zoom out
command-custom = Custom level, from the menu
command-settings = Settings
command-help = Help
command-back = Back
command-quit = Quit

## A custom level

custom-title = Custom level
custom-width = Width
custom-height = Height
custom-start = Start
custom-no-guess = No guessing
custom-last-flag = The last flag ends the game
custom-hex = Hexagons
custom-wrap = Opposite edges join
custom-play = Play
custom-keep = Keep it
custom-name = Name
custom-save = Add to the menu
custom-keys = Type a number, or step it with Left and Right. Enter plays.
custom-number = { $field } needs a whole number.
custom-saved = Added { $name } to { $file }

## Settings

setting-theme = Theme
setting-shade = Light or dark
setting-ascii = Plain ASCII in the terminal
setting-language = Language
setting-frontend = Start in
setting-question-marks = Question marks
setting-chords = Chord by
choice-auto = Automatic
choice-hearts = Hearts
choice-classic = Classic
choice-contrast = High contrast
choice-light = Light
choice-dark = Dark
choice-en = English
choice-zh = 简体中文
choice-tui = Terminal
choice-pixel = Window
choice-text = Text
settings-file = Settings: { $file }
settings-not-saved = The file is left as it is, so changes here last only until you quit.
settings-newer = this is format { $version }, from a newer version of lovesweeper: it is left untouched
settings-conflict = { $key } is the key of both `{ $one }` and `{ $other }`: give one of them another
keys-title = Key bindings
keys-waiting = press a key
keys-reset = Restore the usual keys
keys-explained = Choose a command, then press its new key. Esc cancels. In settings.ron a command can have several.
keys-taken = { $key } is already the key for "{ $command }". Change that one first.

## Playing by ear

talk-greeting = Type help for the commands.
talk-choose = To play one, type level and its name.
talk-goodbye = Goodbye.
talk-help =
    A cell is its column, a comma and its row, counted from 1 at the top left.
    open 4,2 opens a cell. flag 4,2 places or removes a flag.
    chord 4,2 opens the other neighbours of a number whose flags match it.
    around 4,2 reads a cell and its neighbours. row 2 and column 4 read a line. show reads the board.
    status gives the hearts left and the time.
    new deals a board. retry starts this one over.
    levels lists the levels, and level with a name plays one. quit leaves.
talk-unknown = "{ $line }" is not a command. Type help for the commands.
talk-no-game = No level is chosen. Type levels to hear them, then level and a name.
talk-cell-format = Give a cell as its column and row, counted from 1, such as 4,2.
talk-outside = { $cell } is off the board, which has { $width } columns and { $height } rows.
talk-hole = { $cell } is a hole, not a cell.
talk-line-range = Give a number from 1 to { $most }.
talk-level = { $name }: { $width } columns, { $height } rows, { $mines ->
        [one] 1 heart
       *[other] { $mines } hearts
    }.
talk-status = Hearts left: { $mines }. Safe cells left: { $cells }. Seconds: { $seconds }.
talk-result = { $ending } 3BV { $solved } of { $bbbv }, { $speed } per second.
talk-separator = { "; " }
talk-is = { $place } is { $what }
talk-run = { $first } to { $last }, each { $what }
talk-row = Row { $number }: { $cells }.
talk-column = Column { $number }: { $cells }.
talk-around = { $cell }. It touches { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }: { $cells }.
talk-opened = Opened: { $cells }.
talk-flooded = Opened { $count } cells, in columns { $left } to { $right } and rows { $top } to { $bottom }.
talk-exploded = { $cell } was a heart.
talk-flagged = Flagged { $cell }. Hearts left: { $mines }.
talk-unflagged = Now { $cell }. Hearts left: { $mines }.
talk-nothing = Nothing changed: { $cell }.
talk-no-chord = Nothing opened: { $cell }. A chord needs a number with that many flags and a covered cell around it.
talk-over = The game is over. Type new for another.
tile-number = a { $number }
tile-blank = blank
tile-hole = a hole
tile-covered = covered
tile-flag = flagged
tile-question = a question mark
tile-exploded = a broken heart
tile-mine = a heart
tile-wrong-flag = a wrong flag

## Problems in files. An error brings its own English, as $english.

problem-no-levels = { $english }
problem-levels = { $english }
problem-no-mines = { $english }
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
problem-mines = { $english }
form-large = { $english }
form-encoding = { $english }
form-unclosed = { $english }
form-expected = { $english }
form-comma = { $english }
form-trailing = { $english }
form-misspelt = { $english }
form-unknown = { $english }
form-missing = { $english }
form-twice = { $english }
form-number = { $english }
form-choice = { $english }
form-like = { $english }
form-syntax = { $english }
too-small = Too small: enlarge me
button-zoom_in = Zoom in
button-zoom_out = Zoom out
