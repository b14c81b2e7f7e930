## Hints, odds, reviews and the solver

thinking = Thinking...

hint-first = Open any cell: the first one is always safe.
hint-wrong-flag = The marked flag is wrong. { $reason }
hint-guess = Nothing is certain. This is the best guess: its risk is { $risk }.
hint-rough-guess = This is too hard to work out exactly. Here is a fair guess: its risk is about { $risk }.
hint-guess-flagged = It has your flag, which must come off before it can be opened.
hint-then-open = Press { $key } to open the cell under the cursor.
hint-then-flag = Press { $key } to flag the cell under the cursor.
hint-then-unflag = Press { $key } to take the flag off.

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
        [one] { -heart }
       *[other] { -hearts }
    }, so its other neighbours are safe.
reason-one-mine =
    This { $number } has only { $spelt } { $number ->
        [one] neighbour that can be a { -heart }, so that cell is a { -heart }.
       *[other] neighbours that can be { -hearts }, so they all are { -hearts }.
    }
reason-two-safe = The { $other } forces all the { -hearts } of the { $own } into the cells they share, so the { $own }'s other neighbours are safe.
reason-two-mine = The { $other } allows too few { -hearts } in the cells it shares with the { $own }, so the { $own }'s other neighbours are { -hearts }.
reason-twins-safe = One { $own } forces all the { -hearts } of a second { $own } into the cells they share, so the second one's other neighbours are safe.
reason-twins-mine = One { $own } allows too few { -hearts } in the cells it shares with a second { $own }, so the second one's other neighbours are { -hearts }.
reason-group-safe =
    These { $count } numbers can all be right only if { $cells ->
        [one] this cell is
       *[other] these cells are
    } safe.
reason-group-mine =
    These { $count } numbers can all be right only if { $cells ->
        [one] this cell is a { -heart }.
       *[other] these cells are { -hearts }.
    }
reason-count-safe = Every { -heart } is accounted for, so the other cells are safe.
reason-count-mine = There are as many { -hearts } left as cells to hold them, so each is one.
reason-count-and-clues-safe =
    With { $left } { $left ->
        [one] { -heart }
       *[other] { -hearts }
    } left to place, these numbers work out only if { $cells ->
        [one] this cell is
       *[other] these cells are
    } safe.
reason-count-and-clues-mine =
    With { $left } { $left ->
        [one] { -heart }
       *[other] { -hearts }
    } left to place, these numbers work out only if { $cells ->
        [one] this cell is a { -heart }.
       *[other] these cells are { -hearts }.
    }

spoken-safe = Safe: { $cells }. { $reason }
spoken-mine = { -Heart }: { $cells }. { $reason }
spoken-guess = Guess: { $cell }. { $reason }
spoken-clues =
    { $text } The { $count ->
        [one] clue is
       *[other] clues are
    } at { $clues }.
spoken-more = { $count } more

odds-estimate = This is too hard to work out exactly, so the percentages are estimates.
odds-elsewhere = Away from the numbers, each cell's risk is { $risk }.
odds-here = This cell's risk is { $risk }.

solve-exact = The chance of a { -heart } (o is safe, * is a { -heart }):
solve-estimate = Not exact: this position is over the solver's budget. The estimated chance of a { -heart } (o is safe, * is a { -heart }):
solve-best-safe = Best move: { $cell }, which is safe.
solve-best-guess = Best move: { $cell }, a guess with a risk of { $risk }.
solve-done = No cell is left to open.

autoplay-result = Won { $won } of { $games } games: { $rate } (95% interval { $low } to { $high }).

demo-subtitle = The solver plays
demo-won =
    { $guesses ->
        [0] The solver won without a guess.
        [one] The solver won, with one guess.
       *[other] The solver won, with { $guesses } guesses.
    }
demo-lost = The solver had to guess, and lost.
demo-no-board = No board that needs no guess was found for this level.

verdict-clues = { $spelt } { $count ->
        [one] number
       *[other] numbers
    }
pointed-clues = the highlighted { $count ->
        [one] number
       *[other] numbers
    }
basis-count = the count of { -hearts }

verdict-first-click = { $cell } was the first click, and nothing could have warned of it.
verdict-proven-mine = { $cell } was provably a { -heart }: { $basis } showed it.
verdict-needless = { $cell } was a needless guess, with a risk of { $risk }: { $basis } showed that { $safe } was safe.
verdict-forced = { $cell } was a forced guess, with a risk of { $risk }; the safest cell, { $best }, had { $least }.
verdict-forced-best = { $cell } was a forced guess, with a risk of { $risk }, and no cell was safer.
verdict-too-hard = { $cell } was a guess with a risk of about { $risk }, in a position too hard to work out exactly.
verdict-wrong-flag = The flag on { $cell } was wrong.
verdict-chord = The flag on { $cell } was wrong, and the chord on { $number } relied on it.
verdict-last-flag = The last flag ended the game, and not all were right: the one on { $cell } was wrong.
verdict-pause-safe = A pause of { $time } s, while { $cell } was provably safe.
verdict-pause-mine = A pause of { $time } s, while { $cell } was provably a { -heart }.
verdict-pause-guess = A pause of { $time } s, with nothing certain; the best guess was { $cell }.

pointed-first-click = It was the first click, and nothing could have warned of it.
pointed-proven-mine = This could have been avoided: { $basis } showed that it was a { -heart }.
pointed-needless = That was a guess, with a risk of { $risk }, but the ticked cells were safe, as { $basis } showed.
pointed-forced = That was a forced guess, with a risk of { $risk }. The highlighted cell was safer, with { $least }.
pointed-forced-best = That was a forced guess, with a risk of { $risk }, and no cell was safer.
pointed-too-hard = That was a guess with a risk of about { $risk }, in a position too hard to work out exactly.
pointed-wrong-flag = The highlighted cell was flagged, but it was safe.
pointed-chord = The flag on the highlighted cell was wrong, and a chord relied on it.
pointed-last-flag = The last flag ended the game, and { $wrong ->
        [one] one was wrong: it is highlighted.
       *[other] { $wrong } were wrong: they are crossed out.
    }
pointed-pause-safe = A pause of { $time } s, while the highlighted numbers showed a safe cell.
pointed-pause-mine = A pause of { $time } s, while the highlighted numbers showed a { -heart }.
pointed-pause-guess = A pause of { $time } s, with nothing certain. The highlighted cell was the best guess.

kind-first_click = First click
kind-proven_mine = Provable { -heart }
kind-needless_guess = Needless guess
kind-forced_guess = Forced guess
kind-wrong_flag = Wrong flag
kind-pause = Long pause

review-title = Review: { $game }
review-why = Why it was lost
review-on-the-way = On the way
review-figures = Figures
review-at = At { $time } s: { $text }
review-clean = No mistakes.
review-partial = This game is too large for every move to be judged.
review-fatal-at = Lost at { $time } s: { $text }

replay-keys = { $left } and { $right } step; { $up }, { $down } or a click on the line seeks.
