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
board-was-found = An ordinary board is offered only when no other can be found.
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
no-key = (no key)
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
    hint explains the next step. Once a game is over, review says why, undo takes a loss back, and code gives its share code.
    In a replay, next and previous step, and undo plays on from there.
    In a race, standings says who leads, start asks for the next round, and the host can stop this one.
    new deals a board. retry starts this one over. resume brings back an unfinished game.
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

## Hints and odds

thinking = Thinking...
loading = One moment...
hint-first = Open any cell: the first one is always safe.
hint-wrong-flag = The marked flag is wrong. { $reason }
hint-guess = Nothing is certain. This is the best guess, with a { $risk } risk of a heart.
hint-rough-guess = This is too hard to work out exactly. Here is a fair guess, with about a { $risk } risk of a heart.
spelt =
    { $number ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $number }
    }
reason-blank = This cell is blank, so all its neighbours are safe.
reason-one-safe =
    This { $number } already touches { $spelt } { $number ->
        [one] heart
       *[other] hearts
    }, so its other neighbours are safe.
reason-one-mine =
    This { $number } has only { $spelt } { $number ->
        [one] neighbour that can be a heart, so that cell is a heart.
       *[other] neighbours that can be hearts, so they all are hearts.
    }
reason-two-safe = The { $other } forces all the hearts of the { $own } into the cells they share, so the { $own }'s other neighbours are safe.
reason-two-mine = The { $other } allows too few hearts in the cells it shares with the { $own }, so the { $own }'s other neighbours are hearts.
reason-twins-safe = One { $own } forces all the hearts of a second { $own } into the cells they share, so the second one's other neighbours are safe.
reason-twins-mine = One { $own } allows too few hearts in the cells it shares with a second { $own }, so the second one's other neighbours are hearts.
reason-group-safe =
    These { $count } numbers can all be right only if { $cells ->
        [one] this cell is
       *[other] these cells are
    } safe.
reason-group-mine =
    These { $count } numbers can all be right only if { $cells ->
        [one] this cell is a heart.
       *[other] these cells are hearts.
    }
reason-count-safe = Every heart is accounted for, so the other cells are safe.
reason-count-mine = There are as many hearts left as cells to hold them, so each is one.
reason-count-and-clues-safe =
    With { $left } { $left ->
        [one] heart
       *[other] hearts
    } left to place, these numbers work out only if { $cells ->
        [one] this cell is
       *[other] these cells are
    } safe.
reason-count-and-clues-mine =
    With { $left } { $left ->
        [one] heart
       *[other] hearts
    } left to place, these numbers work out only if { $cells ->
        [one] this cell is a heart.
       *[other] these cells are hearts.
    }
spoken-safe = Safe: { $cells }. { $reason }
spoken-mine = Heart: { $cells }. { $reason }
spoken-guess = Guess: { $cell }. { $reason }
spoken-clues =
    { $text } The { $count ->
        [one] clue is
       *[other] clues are
    } at { $clues }.
spoken-more = { $count } more
odds-estimate = This is too hard to work out exactly, so the percentages are estimates.
no-board = No board that needs no guess was found from that cell. Try another, or press { $key } for an ordinary board.
note-assisted = Assisted
note-unranked = Unranked
solve-exact = The chance of a heart (o is safe, * is a heart):
solve-estimate = Not exact: this position is over the solver's budget. The estimated chance of a heart (o is safe, * is a heart):
solve-best-safe = Best move: { $cell }, which is safe.
solve-best-guess = Best move: { $cell }, a guess with a { $risk } risk.
solve-done = No cell is left to open.
solve-impossible = this position is impossible: { $english }
autoplay-result = Won { $won } of { $games } games: { $rate } (95% interval { $low } to { $high }).

## Watching the solver

demo-title = The solver plays { $level }
demo-won =
    { $guesses ->
        [0] The solver won without a guess.
        [one] The solver won, with one guess.
       *[other] The solver won, with { $guesses } guesses.
    }
demo-lost = The solver had to guess, and lost.
demo-no-board = No board that needs no guess was found for this level.
fact-steps = Steps
fact-guesses = Guesses
fact-pace = Speed

## Results, review and replays

result-best = New record!
best-first = It is your first win on this level!
best-time = A new best time, by { $time } s!
best-speed = A new best 3BV/s!
share-code = Code: { $code }
copied = Copied.
copied-to-tmux = Copied to tmux's buffer. Paste it with tmux's prefix key, then ].
copied-unconfirmed = Asked the terminal to copy. If nothing pastes, hold Shift and select it: { $text }
copied-not = Not copied: there is no clipboard to use. Here it is: { $text }
fact-clicks = Clicks
fact-ioe = IOE
fact-zini = ZiNi
fact-estimate = Est. time
fact-click-kinds = Left/right/double
fact-openings = Openings
fact-islands = Islands
fact-move = Move
outcome-won = Won
outcome-lost = Lost
outcome-abandoned = Abandoned
outcome-unfinished = Unfinished
unranked = unranked
basis-clues =
    { $spelt } { $count ->
        [one] number
       *[other] numbers
    }
basis-count = the count of hearts
verdict-first-click = { $cell } was the first click, and nothing could have warned of it.
verdict-proven-mine = { $cell } was provably a heart: { $basis } showed it.
verdict-needless = { $cell } was a needless guess, at a { $risk } risk: { $basis } showed that { $safe } was safe.
verdict-forced = { $cell } was a forced guess, at a { $risk } risk; the safest cell, { $best }, had { $least }.
verdict-forced-best = { $cell } was a forced guess, at a { $risk } risk, and no cell was safer.
verdict-too-hard = { $cell } was a guess at about a { $risk } risk, in a position too hard to work out exactly.
verdict-wrong-flag = The flag on { $cell } was wrong.
verdict-chord = The flag on { $cell } was wrong, and the chord on { $number } relied on it.
verdict-last-flag = The last flag ended the game, and not all were right: the one on { $cell } was wrong.
verdict-pause-safe = A pause of { $time } s, while { $cell } was provably safe.
verdict-pause-mine = A pause of { $time } s, while { $cell } was provably a heart.
verdict-pause-guess = A pause of { $time } s, with nothing certain; the best guess was { $cell }.
kind-first_click = First click
kind-proven_mine = Opened a provable heart
kind-needless_guess = Needless guess
kind-forced_guess = Forced guess
kind-wrong_flag = Wrong flag
kind-pause = Long pause
kind-fatal = Why you lost: { $kind }
review-title = Review: { $game }
review-keys = { $open } shows this moment on the board.
review-at = At { $time } s: { $text }
review-clean = No mistakes.
review-partial = This game is too large for every move to be judged.
replay-keys = { $left } and { $right } step; { $up }, { $down } or a click on the line seeks.

## Records and keeping

records-title = Records
records-empty = No games yet.
records-explained = Only fresh boards without hints count. Choose a level to see its games.
records-chart = Times of the last { $count } wins:
history-title = All games
history-best = Best times
history-latest = Latest games
history-newer = Newer games
history-older = Older games
history-explained = Choose a game to review it, watch it, play on from it or race its ghost.
fact-best-time = Best time
fact-best-speed = Best 3BV/s
fact-won = Won
fact-streak = Streak
fact-best-streak = Best streak
fact-id = Id
not-saving = Not saving: { $why }
nothing-to-resume = There is no unfinished game to resume.
farewell-resume = lovesweeper --resume brings it back.
store-damaged = line { $line } is damaged
store-newer = it is from a newer lovesweeper, and is left as it is
find-no-games = { $english }
find-unknown = { $english }
import-foreign = { $english }
import-truncated = { $english }
import-other = { $english }

## Racing

race-title = Race
race-keys = Type or paste into a box; Enter goes ahead.
race-by-code = A friend's board
race-by-code-explained = Every finished game shows a code. Whoever enters it here gets the same board, with the same opening.
race-code = Code
race-play-code = Play this code
race-joining = Join a live race
race-joining-explained = The host's screen shows the address and the room code. You need the same network, not the internet.
race-name = Your name
race-address = Address
race-room = Room code
race-join = Join
race-hosting = Host a live race
race-hosting-explained = 2 to 8 players get the same board. The fastest clear wins, or else the most 3BV. 0.0.0.0 listens on every network that this machine is on.
race-level = Level
race-listen = Listen on
race-host = Host
race-by-ghost = Against a ghost
race-by-ghost-explained = Play a replay's board with its progress beside yours. Give a replay file or an id from the history, or leave it empty for your last game.
race-best = Race your best
race-replay = Replay
race-play-replay = Race this replay
race-no-best = You have no ranked win on this level yet.
race-needs-address = Enter the address that the host's screen shows.
code-foreign = { $english }
code-mistyped = { $english }
code-newer = { $english }
game-id-wrong = { $english }
you = You
ghost = Ghost
ghost-ahead = 3BV: { $lead } ahead
ghost-behind = 3BV: { $lead } behind
ghost-level = Neck and neck
ghost-beaten = You beat the ghost by { $time } s.
ghost-faster = The ghost was { $time } s faster.
ghost-outlived = The ghost never cleared this board.
lobby-title = Race: { $level }
race-invitation = To join: { $command }
race-players = Players
race-round = Round { $round }
race-you = { $name } (you)
race-start = Start the race
race-ready = I am ready
race-to-board = Back to the board
race-stop = End this round
race-leave = Leave the race
race-wait-guests = Tell the others the address and the room code, and start when all are in.
race-wait-host = You are in. The host starts the race.
race-countdown = Starting in { $seconds }...
race-under-way = A round is under way.
race-alone = A race needs a second player.
race-away = The race goes on
race-no-help = Hints and pause are off in a race.
race-leave-first = Leave the race before starting another game.
race-no-board = No board that needs no guess was found. Start again to race on an ordinary board.
race-host-left = The host has left. You can still finish your board.
race-won-by-time = { $name } wins the round, in { $time } s.
race-won-by-bbbv = Nobody cleared it. { $name } wins the round, with a solved 3BV of { $solved }.
standing-lost = { $percent }%, out
standing-gone = left
standing-waiting = waiting
standing-ready = ready
standing-wins =
    { $score } { $score ->
        [one] win
       *[other] wins
    }
race-bad-room = { $english }
race-too-large = { $english }
race-bad-address = { $english }
race-cannot-listen = { $english }
race-unreachable = { $english }
race-not-a-host = { $english }
race-wrong-room = { $english }
race-version = { $english }
race-full = { $english }

## More buttons and commands

button-hint = Hint
button-odds = Odds
button-ordinary = Ordinary board
button-undo = Undo
button-play_on = Play on
button-review = Review
button-replay = Replay
button-copy = Copy code
button-invite = Copy invitation
button-paste = Paste
button-ghost = Ghost
button-next_mistake = Mistake
button-slower = Slower
button-faster = Faster
button-play = Play
button-step = Step
button-step-back = Step back
button-records = Records
button-race = Race
button-solver = Solver
button-rematch = Rematch
button-standings = Standings
command-hint = Hint: explain the next step
command-odds = Show the odds of each cell
command-play_on = Undo a loss, or play on from a replay
command-review = Review a finished game
command-replay = Watch its replay
command-copy = Copy its share code
command-ghost = Race its ghost
command-next_mistake = Next mistake, in a replay
command-slower = Watch more slowly
command-faster = Watch faster
command-records = Records and history
command-race = Race, from the menu
command-solver = Watch the solver, from the menu

## Hints, replays and races by ear

talk-ask-why = Type review to hear why, or undo to take it back.
talk-no-board = No board that needs no guess was found from that cell. Open another, or type ordinary for an ordinary board.
talk-not-over = The game is not over yet.
talk-not-lost = Only a lost game can be taken back.
talk-no-code = A game has a code once it is over, if its board has at most 10,000 cells.
talk-no-replay = No replay is open.
talk-replay =
    Replay of { $game }, in { $moves } { $moves ->
        [one] move
       *[other] moves
    }. Type next or previous to step, show to hear the board, review for the mistakes, or undo to play on.
talk-replay-start = This is the start of the game.
talk-replay-move = Move { $number } of { $moves }, at { $time } s: { $what }.
talk-replay-open = open { $cell }
talk-replay-flag = flag { $cell }
talk-replay-chord = chord { $cell }
talk-no-race = You are not in a race.
talk-host-only = Only the host can do that.
talk-hosting = Type start when all are in.
talk-joined = { $name } is here.
talk-left = { $name } has left.
talk-ready = { $name } is ready.
talk-rival-lost = { $name } has lost.
odds-elsewhere = Risks are in percent. Away from the numbers, each cell has { $risk }.
race-room-closed = The host has left, and the room is closed.
hint-then-open = Press { $key } to open it.
hint-then-flag = Press { $key } to flag it.
hint-then-unflag = Press { $key } to remove it.
review-fatal-at = Lost at { $time } s: { $text }
records-unranked = There is no record yet. Only fresh boards played without hints count.
ghost-done = The ghost won in { $time } s.
race-still-in = You are still in a race. { $key } goes back to it.
race-needs-code = Type or paste a share code first.
