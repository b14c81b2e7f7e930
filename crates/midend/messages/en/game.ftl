## The game, its figures, and words that are used everywhere

sentence-separator = { " " }
list-separator = { ", " }
named = { $name }: { $value }
seconds = { $time } s
unit-seconds = s
missing-terminal = there is no terminal here: try --frontend pixel for a window, or --frontend text
missing-display = there is no display to open a window on: play in the terminal with --frontend tui

fact-size = Size
fact-mines = { -Hearts }
fact-density = Density
fact-cleared = Cleared
fact-time = Time
fact-bbbv = 3BV
fact-speed = 3BV/s
fact-steps = Steps
fact-guesses = Guesses
fact-forced-guesses = Forced guesses
fact-needless-guesses = Needless guesses
fact-lives-lost = Lives lost
gauge-lives = Lives
fact-clicks = Clicks
fact-ioe = IOE
fact-zini = ZiNi
fact-estimate = Est. time
fact-left-clicks = Left clicks
fact-right-clicks = Right clicks
fact-chords = Chords
fact-best = Best
fact-openings = Openings
fact-islands = Islands
fact-move = Move
fact-best-time = Best time
fact-best-speed = Best 3BV/s
fact-won = Won
fact-streak = Streak
fact-best-streak = Best streak

game-keys = { $keys } move, { $open } or click opens, { $flag } or right click flags. Help: { $help }  Quit: { $quit }
game-keys-no-quit = { $keys } move, { $open } or click opens, { $flag } or right click flags. Help: { $help }
flag-mode-keys = Flag mode: { $open } or a click now flags. { $mode } turns it off.
board-was-found = An ordinary board is offered only when no other can be found.
show-all-too-soon = The { -hearts } can be shown only once the game is over.
paused = Paused
paused-keys = Press { $key } or click the board to go on.
stake-way-back = Back ({ $key }) returns to it.
stake-move-first = Hints and odds begin after your first move here.
open-elsewhere =
    Your unfinished game is open { $frontend ->
        [tui] in a terminal
        [pixel] in a window
        [text] in the text frontend
        [web] in a browser tab
       *[unknown] in another copy of lovesweeper
    }. To play it here, go to the menu there, or close that.
stale-level = The levels file has a mistake, so this level is as it was before your edit.
last-flag-warning = One flag left: placing it ends the game, and loses it unless every flag is right.
no-last-flag = No flag is left to end the game with, so open the other cells to win.
last-flag-refused = The last flag ends the game, so open a cell first.

ending-cleared = You won in { $time } s: every safe cell is open.
ending-flags-right = You won in { $time } s: every flag is right.
ending-mine = You lost after { $time } s: { -went-off }.
ending-flags-wrong = You lost after { $time } s: the last flag is down, and not all are right.

call-forced = That guess was forced, and so it was safe.
call-saved = Saved! That guess was forced, so the { -hearts } moved out of your way.
call-held-back = That last flag would be a guess. Open an uncertain cell instead: fair guesses make it safe.
call-doubt = Saved! That was too hard to judge, so the { -hearts } moved out of your way.
guesses-made-none = You made no guess.
guesses-made-forced =
    { $forced ->
        [one] You made one forced guess.
       *[other] You made { $forced } forced guesses.
    }
guesses-made-needless =
    { $needless ->
        [one] You made one needless guess.
       *[other] You made { $needless } needless guesses.
    }
guesses-made-both = Of your guesses, { $forced } { $forced ->
        [one] was
       *[other] were
    } forced and { $needless } needless.

life-lost = Ouch, { -went-off }! { $lives ->
        [one] One life is left.
       *[other] { $lives } lives are left.
    }
lives-spent =
    { $lost ->
        [0] No life was lost.
        [one] One of { $lives } lives was lost.
       *[other] { $lost } of { $lives } lives were lost.
    }
lives-all-spent =
    { $lives ->
        [2] Both lives were lost.
       *[other] All { $lives } lives were lost.
    }

loss-unspoiled = The other { -hearts } are hidden, for another try.
loss-unspoiled-strict = Show all has a layout that fits every number, and in which the guess loses.
loss-missed-clue = You missed a clue
loss-needless-guess = No need to guess
loss-forced-guess = Bad luck: you had to guess
loss-toss = Bad luck: a true 50/50
loss-first-click = Bad luck on the first click
loss-wrong-flag = A flag was wrong
loss-opened-mine = You opened a { -heart }
loss-cleared = You lost, { $percent }% cleared

no-key = (no key)
no-board = No board that needs no guess was found from that cell. Try another, or press { $key } for an ordinary board.
too-small = Too small: enlarge me
loading = One moment...
note-assisted = Assisted: unranked
note-unranked = Known board: unranked

best-first = It is your first win on this level!
best-time = A new best time, by { $time } s!
best-speed = A new best 3BV/s!

share-code = Code: { $code }
share-copied =
    { $kind ->
        [link] Link copied. Send it to a friend!
       *[code] Code copied. Send it to a friend!
    }
share-copied-unconfirmed =
    Asked the terminal to copy the { $kind ->
        [link] link
       *[code] code
    }. If it won't paste, share again.
share-by-hand =
    Copy this { $kind ->
        [link] link
       *[code] code
    } by hand

copied = Copied: { $text }
copied-to-tmux = Copied to tmux's buffer. Paste it with tmux's prefix key, then ].
copied-unconfirmed = Asked the terminal to copy. If nothing pastes, hold Shift and select it: { $text }
copied-not = Not copied: there is no clipboard to use. Here it is: { $text }

position-copy = Copy position
position-copied = Copied the position, as you see it.
position-copied-unconfirmed = Asked the terminal to copy the position.
position-copied-not = The position was not copied: there is no clipboard to use.
position-not-in-race = The position is for asking a friend, and so is off in a race.

outcome-won = Won
outcome-lost = Lost
outcome-abandoned = Abandoned
outcome-unfinished = Unfinished

unranked = unranked
