## Playing by ear

talk-greeting = Type help for the commands.
talk-choose = To play one, type level and its name.
talk-just-saved = You have just saved { $level }.
talk-goodbye = Goodbye.
talk-help =
    A cell is its column and row, counted from the top left, such as 4,2.
    open, flag and chord, or o, f and c, take one cell or several: f 4,2 5,2. A cell alone is opened.
    numbers, or n, reads the numbers that have covered neighbours, and more, or m, goes on.
    around, or a, reads a cell's neighbours. row, or r, and column, or col, read a line. show reads the board.
    hint and odds help, but then the game sets no record. position writes the board out, for asking a friend.
    After a game: review, undo, code, retry and new. why explains a lost life or game, and show all reads the { -hearts } that a loss has left hidden.
    level and a pack's name starts its first unsolved puzzle, and next goes on to another.
    Also: status, or s; pause, or p; resume; levels; level and a name; records; learn; quit.
talk-help-replay = Type next or previous to step, review to hear the mistakes, or undo to play on from there.
talk-help-race = In a race, standings says who leads, start asks for the next round, and the host can stop this one.
talk-unknown = "{ $line }" is not a command. Type help for the commands.
talk-no-game = No level is chosen. Type levels to hear them, then level and a name.
talk-cell-format = Give a cell as its column and row, counted from 1, such as 4,2. Put a space between cells.
talk-outside = { $cell } is off the board, which has { $size }.
talk-abandoned = You gave up the last game, which counts as a loss.
talk-hole = { $cell } is a hole, not a cell.
talk-line-range = Give a number from 1 to { $most }.

## The board

talk-size =
    { $width ->
        [one] 1 column
       *[other] { $width } columns
    } and { $height ->
        [one] 1 row
       *[other] { $height } rows
    }
talk-level =
    { $name }: { $size }, with { $mines ->
        [one] 1 { -heart }
       *[other] { $mines } { -hearts }
    }.
talk-type-resume = Type resume to go back to it.
talk-progress = Safe cells left: { $cells }. Seconds: { $seconds }.
talk-score = 3BV { $solved } of { $bbbv }, { $speed } per second.
talk-score-untimed = 3BV { $solved } of { $bbbv }.
talk-separator = { "; " }
talk-and-others = { $cells }; and { $count } more
talk-cell = { $cell } { $what }
talk-row = Row { $number }: { $cells }.
talk-column = Column { $number }: { $cells }.
talk-run-in-row =
    { $count ->
        [1] { $first }
        [2] { $first } and { $last }
       *[other] { $first } to { $last }
    } { $what }
talk-run-in-column = { talk-run-in-row }
talk-around =
    { $fact }. { $count ->
        [0] It touches no cell.
        [one] It touches 1 cell: { $cells }.
       *[other] It touches { $count } cells: { $cells }.
    }
talk-tile-is =
    is { $kind ->
        [blank] blank
        [hole] a hole
        [covered] covered
        [flag] flagged
        [question] a question mark
        [exploded] { -exploded }
        [mine] a { -heart }
        [wrong-flag] a wrong flag
       *[number]
            { $number ->
                [8] an 8
               *[other] a { $number }
            }
    }
# The numbers are spelt, because a screen reader takes "2s" for two seconds.
talk-tiles-are =
    are { $kind ->
        [blank] blank
        [hole] holes
        [covered] covered
        [flag] flagged
        [question] question marks
        [exploded] each { -exploded }
        [mine] { -hearts }
        [wrong-flag] wrong flags
       *[number]
            { $number ->
                [1] ones
                [2] twos
                [3] threes
                [4] fours
                [5] fives
                [6] sixes
                [7] sevens
               *[8] eights
            }
    }

## Moves

talk-opened = Opened: { $cells }.
talk-flooded = Opened { $count } cells, in { $columns } and { $rows }.
talk-columns =
    { $count ->
        [1] column { $first }
       *[other] columns { $first } to { $last }
    }
talk-rows =
    { $count ->
        [1] row { $first }
       *[other] rows { $first } to { $last }
    }
talk-exploded =
    { $count ->
        [one] { $cells } was a { -heart }.
       *[other] These were { -hearts }: { $cells }.
    }
talk-at-cell = At { $cell }: { $text }
talk-flagged = Flagged { $cells }.
talk-unflagged = Unflagged { $cells }.
talk-marked = Question mark on { $cells }.
talk-unmarked = Question mark off { $cells }.
talk-mines-left = { -Hearts } left: { $count }.
talk-spare-flags =
    { $count ->
        [one] 1 flag
       *[other] { $count } flags
    } too many.
talk-nothing = No change: { $fact }.
talk-chord-no-number = Not a number: { $fact }.
talk-chord-too-few =
    Too few flags: the { $number } at { $cell } has { $flags ->
        [0] none
       *[other] only { $flags }
    }.
talk-chord-too-many = Too many flags: the { $number } at { $cell } has { $flags }.
talk-chord-nothing-left = Nothing is left to open around the { $number } at { $cell }.
talk-chord-counts-exploded =
    { $count ->
        [one] That includes { -exploded }, which counts as a flag.
       *[other] That includes { $count } opened { -hearts }, which count as flags.
    }
talk-more-idle =
    { $count ->
        [one] 1 more cell
       *[other] { $count } more cells
    } did nothing.
talk-unplayed =
    { $count ->
        [one] The cell after that was
       *[other] The { $count } cells after that were
    } not played.
talk-over = The game is over. Type new for another.
talk-ask-why = Type review to hear why, undo to take it back, or new for another game.
talk-ask-review = Type review to hear why.
talk-no-board = No board without guesses was found from that cell. Open another, or type ordinary for an ordinary board.
talk-not-over = The game is not over yet.
talk-not-lost = Only a lost game can be taken back.
talk-code-later = You get a code once the game is over.
talk-no-code = This board is too large for a code: the limit is 10,000 cells.

talk-paused = Paused. Type resume, or just play on.
talk-unpaused = The clock is running.
talk-clock-not-started = The clock starts when you open a cell.

## Lives, and a loss that leaves the board unspoiled

talk-lives-left = Lives left: { $count }.
talk-lives-lost =
    That cost { $count ->
        [one] a life
       *[other] { $count } lives
    }.
talk-line-stopped = Stopped there. Played: { $played }. Not played: { $unplayed }.
talk-why-has-steps = Type why for the steps.
talk-nothing-to-explain = You have not lost a life or the game, so there is nothing to explain.
talk-unspoiled = The other { -hearts } stay hidden. Type undo to take the move back, show all to hear where they are, or new for another game.
talk-unspoiled-no-undo = The other { -hearts } stay hidden. Type show all to hear where they are.

## The numbers that have covered neighbours

talk-numbers-near = { $count } numbers have covered neighbours. Nearest to { $cell }:
talk-number-needs = The { $number } at { $cell } needs { $count } more. Covered: { $cells }.
talk-number-full = The { $number } at { $cell } needs no more. Covered: { $cells }.
talk-number-over =
    The { $number } at { $cell } has { $count ->
        [one] 1 flag
       *[other] { $count } flags
    } too many. Covered: { $cells }.
talk-numbers-more =
    Type more for the { $count ->
        [one] last one
       *[other] other { $count }
    }.
talk-no-more = That is all of them. Type numbers to start again.
talk-nothing-open = Nothing is open yet.
talk-no-numbers = No number has a covered neighbour. Still covered: { $cells }.
talk-all-flagged = Every covered cell has a flag, so at least one flag is wrong.

## Odds and records

talk-now-unranked = With this help, the game sets no record.
talk-odds-open = { $cell } is open already.
talk-odds-safe = { $cell } is safe.
talk-odds-mine = { $cell } is a { -heart }.
talk-odds-exploded = { $cell } is { -exploded }.
talk-odds-uncertain = { $cell } could go either way.
talk-odds-risk = The risk at { $cell } is { $risk }.
talk-odds-safe-cells = Safe: { $cells }.
talk-odds-wrong-flags = Flagged, but safe: { $cells }.
talk-odds-mines = { -Hearts } to flag: { $cells }.
talk-odds-safest = No cell is sure to be safe. The lowest risk is { $risk }, at { $cells }.
talk-odds-estimate = This board is too hard to work out exactly, so these risks are rough.
talk-no-odds = The odds could not be worked out.

talk-record = { $level }: won { $won } of { $games }.
talk-record-time = Best time: { $time } seconds.
talk-record-speed = Best 3BV per second: { $speed }.
talk-record-streak = Streak: { $now }. Best streak: { $best }.
talk-no-record = { $level } has no record yet.
talk-no-records = There are no records yet. Only new boards played without help count.
talk-more-records =
    { $count ->
        [one] 1 more level has
       *[other] { $count } more levels have
    } records. Type records and a level's name.

## Replays

talk-no-replay = No replay, lesson or drill is open.
talk-only-a-replay = This is a replay. Type undo to play on from here.
talk-replay =
    Replay of { $game }, in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
talk-replay-start = This is the start of the game.
talk-replay-end = This is the end of the game.
talk-replay-move = Move { $number } of { $moves }, at { $time } seconds: { $what }.
talk-replay-open = open { $cell }
talk-replay-flag = flag { $cell }
talk-replay-chord = chord { $cell }

## Races

talk-no-race = You are not in a race.
talk-host-only = Only the host can do that.
talk-hosting = Type start when everyone is in. Between rounds, level and a name changes the level.
talk-no-round = You have no board until the next round starts.
talk-in-a-room = You are in a race. Between rounds, type start for another board.
talk-no-help = Hints, odds and pause are off in a race.
talk-own-round-over = Your game is over.
talk-round-over = The round is over. Type start for another.
talk-joined = { $name } is here.
talk-left = { $name } has left.
talk-ready = { $name } is ready.
talk-rival-lost = { $name } is out.
talk-race-level = The next round is on { $level }.
talk-watch = Type standings to hear how the others are doing.
talk-layout-revealed = The round is over. Type review to hear why you lost, or start for another round.
