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

game-goal = Open every cell that doesn't hide a { -heart }.
game-keys = { $keys } move, { $open } opens, { $flag } flags. Or use the mouse. Help: { $help }  Quit: { $quit }
game-keys-no-quit = { $keys } move, { $open } opens, { $flag } flags. Or use the mouse. Help: { $help }
flag-mode-keys = Flag mode is on: { $open } or a click now flags. { $mode } turns it off.
board-was-found = You can have an ordinary board only when the game cannot find a better one.
show-all-too-soon = You can see the { -hearts } once the game is over.
paused = Paused
paused-keys = Press { $key } or click the board to go on.
stake-way-back = Press { $key } to go back to it.
stake-move-first = Make a move here first. Then you can have hints and odds.
open-elsewhere =
    Your unfinished game is open { $frontend ->
        [tui] in a terminal
        [pixel] in a window
        [text] in the text frontend
        [web] in a browser tab
       *[unknown] in another copy of lovesweeper
    }. To play it here, go to the menu there, or close that.
stale-level = There is a mistake in the levels file, so your edit has not changed this level yet.
last-flag-warning = One flag left! Placing it ends the game: you win only if every flag is right.
no-last-flag = You have no flag left to finish with, so open the other cells to win.
last-flag-refused = The last flag ends the game, so open a cell first.

ending-cleared = You won in { $time } s: every safe cell is open.
ending-flags-right = You won in { $time } s: every flag is right.
ending-mine = You lost after { $time } s: { -went-off }.
ending-flags-wrong = You lost after { $time } s: you placed the last flag, and one was wrong.
untimed-ending-cleared = You won: every safe cell is open.
untimed-ending-flags-right = You won: every flag is right.
untimed-ending-mine = You lost: { -went-off }.
untimed-ending-flags-wrong = You lost: you placed your last flag, and at least one is wrong.

call-forced = You had to guess there, so it was safe.
call-saved = Saved! You had to guess, so the { -hearts } moved out of your way.
call-held-back = That last flag would be a guess. Open a cell instead: when you have to guess, it is safe.
call-doubt = Saved! That one was too hard to call, so the { -hearts } moved out of your way.
guesses-made-none = You never guessed.
guesses-made-forced =
    { $forced ->
        [one] You had to guess once.
       *[other] You had to guess { $forced } times.
    }
guesses-made-needless =
    { $needless ->
        [one] You guessed once when you didn't need to.
       *[other] You guessed { $needless } times when you didn't need to.
    }
guesses-made-both = { guesses-made-forced } { guesses-made-needless }

life-lost = Ouch, { -went-off }! { $lives ->
        [one] One life left.
       *[other] { $lives } lives left.
    }
lives-spent =
    { $lost ->
        [0] You kept all your lives.
        [one] You lost one of your { $lives } lives.
       *[other] You lost { $lost } of your { $lives } lives.
    }
lives-all-spent =
    { $lives ->
        [2] You used up both lives.
       *[other] You used up all { $lives } lives.
    }

loss-unspoiled = The other { -hearts } stay hidden for now.
loss-unspoiled-strict = To see how that guess loses, choose "Show all" under More.
loss-missed-clue = You missed a clue
loss-needless-guess = No need to guess
loss-forced-guess = Bad luck: you had to guess
loss-toss = Bad luck: a true 50/50
loss-first-click = Bad luck on the first click
loss-wrong-flag = A flag was wrong
loss-opened-mine = You opened a { -heart }
loss-cleared = You lost, { $percent }% cleared

no-key = (no key)
no-board = Every board from that cell needed a guess. Try another cell, or press { $key } for an ordinary board.
too-small = Too small: enlarge me
loading = One moment...
note-assisted = With help: won't count
note-unranked = Known board: won't count

best-first = That's your first win on this level!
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
copied-unconfirmed = Asked the terminal to copy. If it won't paste, hold Shift and select it: { $text }
copied-not = There is no clipboard here, so copy it by hand: { $text }

position-copy = Copy position
position-copied = Copied the position, as you see it.
position-copied-unconfirmed = Asked the terminal to copy the position.
position-copied-not = There is no clipboard here, so the position was not copied.
position-not-in-race = You can't ask a friend in a race, so the position can't be copied.

outcome-won = Won
outcome-lost = Lost
outcome-abandoned = Abandoned
outcome-unfinished = Unfinished

unranked = unranked
