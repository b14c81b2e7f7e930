## Playing by ear

talk-greeting = Type help for the commands.
talk-choose = To play one, type level and its name.
talk-goodbye = Goodbye.
talk-help =
    A cell is its column, a comma and its row, counted from 1 at the top left.
    open 4,2 opens a cell. flag 4,2 places or removes a flag.
    chord 4,2 opens the other neighbours of a number whose flags match it.
    around 4,2 reads a cell and its neighbours. row 2 and column 4 read a line. show reads the board.
    status gives the { -hearts } left and the time.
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
        [one] 1 { -heart }
       *[other] { $mines } { -hearts }
    }.
talk-status = { -Hearts } left: { $mines }. Safe cells left: { $cells }. Seconds: { $seconds }.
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
talk-exploded = { $cell } was a { -heart }.
talk-flagged = Flagged { $cell }. { -Hearts } left: { $mines }.
talk-unflagged = Now { $cell }. { -Hearts } left: { $mines }.
talk-nothing = Nothing changed: { $cell }.
talk-no-chord = Nothing opened: { $cell }. A chord needs a number with that many flags and a covered cell around it.
talk-over = The game is over. Type new for another.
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
talk-hosting = Type start when all are in. Between rounds, level and a name changes the level.
talk-joined = { $name } is here.
talk-left = { $name } has left.
talk-ready = { $name } is ready.
talk-rival-lost = { $name } has lost.
talk-race-level = The next round is on { $level }.
talk-watch = Type standings to hear how the others are doing.
talk-layout-revealed = The round is over. Type show to hear the whole board, or review to hear why you lost.
talk-quit-again = Type quit again to close the room.

tile-number = a { $number }
tile-blank = blank
tile-hole = a hole
tile-covered = covered
tile-flag = flagged
tile-question = a question mark
tile-exploded = { -exploded }
tile-mine = a { -heart }
tile-wrong-flag = a wrong flag
