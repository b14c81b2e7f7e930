## Hints, odds, reviews and the solver

thinking = Thinking...

hint-first = Open any cell: the first one is always safe.
hint-guess = No cell is sure to be safe, so you must guess. The chance of a { -heart } in { $cell } is { $risk }.
hint-rough-guess = This is too hard to work out exactly, but { $cell } is a fair guess. Its chance of a { -heart } is about { $risk }.
hint-fair-guess = No cell is sure to be safe, and guesses are fair here, so any of the uncertain cells will do. Try { $cell }.
hint-rough-fair-guess = This is too hard to work out exactly, but try { $cell }. Fair guesses give you the benefit of the doubt.
hint-guess-flagged = It has your flag, which must come off before it can be opened.
hint-then-open = Press { $key } to open the cell under the cursor.
hint-then-flag = Press { $key } to flag the cell under the cursor.
hint-then-unflag = Press { $key } to take the flag off.
stage-to-steps = Try to work it out, or press { $key } for the steps.
stage-to-next = Press { $key } for the next step.
stage-to-answer = Press { $key } for the answer.
loss-steps = Press { $key } to see why, step by step.
loss-steps-in-more = Review, under More, shows why, step by step.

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

spoken-safe = Safe: { $cells }. { $reason }
spoken-mine = { -Heart }: { $cells }. { $reason }
spoken-guess = Guess: { $cells }. { $reason }
spoken-more = { $count } more

odds-estimate = This is too hard to work out exactly, so the percentages are estimates.
odds-elsewhere = Away from the numbers, each cell's risk is { $risk }.
odds-here = This cell's risk is { $risk }.
odds-fair = No cell is certainly safe, so fair guesses make any uncertain one safe, whatever its odds.
odds-fair-tosses = Fair guesses make a true 50/50 safe.
odds-fair-doubt = Fair guesses give you the benefit of the doubt.
odds-strict = Under strict guesses, any cell that is not certainly safe loses, whatever its odds.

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
basis-everything = all the numbers together

verdict-first-click = { $cell } was the first click, and nothing could have warned of it.
verdict-proven-mine = { $cell } was provably a { -heart }: { $basis } showed it.
verdict-needless = { $cell } was a needless guess, with a risk of { $risk }: { $basis } showed that { $safe } was safe.
verdict-strict = Under strict guesses, any guess loses: { $cell } could be a { -heart }, and so it was one. Yet { $basis } showed that { $safe } was safe.
verdict-strict-flag = Under strict guesses, any guess loses: the move relied on the flag on { $cell }, which could be wrong, and so it was.
verdict-was-safe = Yet { $basis } showed that { $safe } was safe.
verdict-forced = { $cell } was a forced guess, with a risk of { $risk }; the safest cell, { $best }, had { $least }.
verdict-forced-worth = { $cell } was a forced guess, with a risk of { $risk }. Others were safer, but a hint would have chosen it too.
verdict-forced-best = { $cell } was a forced guess, with a risk of { $risk }, and no cell was safer.
verdict-forced-near = { $cell } was a forced guess, with a risk of { $risk }, and no cell was much safer.
verdict-toss = { $cell } was a true 50/50: no number could ever have told which way it lay.
verdict-too-hard = The position was too hard to work out whether opening { $cell } was a mistake.
verdict-wrong-flag = The flag on { $cell } was wrong.
verdict-chord = The flag on { $cell } was wrong, and the chord on { $number } relied on it.
verdict-last-flag = The last flag ended the game, and not all were right: the one on { $cell } was wrong.
verdict-flag-needless = That was a needless guess, with a risk of { $risk }: { $basis } showed that { $safe } was safe.
verdict-pause-safe = A pause of { $time } s, while { $cell } was provably safe.
verdict-pause-mine = A pause of { $time } s, while { $cell } was provably a { -heart }.
verdict-pause-guess = A pause of { $time } s, with nothing certain; the best guess was { $cell }.
verdict-pause-too-hard = A pause of { $time } s, in a position too hard to work out.

pointed-first-click = It was the first click, and nothing could have warned of it.
pointed-proven-mine = This could have been avoided: { $basis } showed that it was a { -heart }.
pointed-needless = That was a guess, with a risk of { $risk }, but each ticked cell was safe, as { $basis } showed.
pointed-strict = { brief-strict } Each ticked cell was safe, as { $basis } showed.
pointed-strict-flag = Under strict guesses, any guess loses: the move relied on the crossed-out flag, which could be wrong, and so it was.
pointed-was-safe = Each ticked cell was safe.
pointed-forced = That was a forced guess, with a risk of { $risk }. The highlighted cell was safer, with { $least }.
pointed-forced-worth = That was a forced guess, with a risk of { $risk }. Others were safer, but a hint would have chosen it too.
pointed-forced-best = That was a forced guess, with a risk of { $risk }, and no cell was safer.
pointed-forced-near = That was a forced guess, with a risk of { $risk }, and no cell was much safer.
pointed-toss = That was a true 50/50: no number could ever have told the highlighted cells apart.
pointed-too-hard = The position was too hard to work out whether that was a mistake.
pointed-wrong-flag = The crossed-out flag was wrong.
pointed-chord = The chord relied on { $wrong ->
        [one] a wrong flag, which is
       *[other] { $wrong } wrong flags, which are
    } crossed out.
pointed-last-flag = The last flag ended the game, and the crossed-out { $wrong ->
        [one] flag was
       *[other] flags were
    } wrong.
pointed-flag-needless = That was a needless guess, because each ticked cell was safe.
pointed-pause-safe = A pause of { $time } s, while the highlighted numbers showed a safe cell.
pointed-pause-mine = A pause of { $time } s, while the highlighted numbers showed a { -heart }.
pointed-pause-guess = A pause of { $time } s, with nothing certain. The highlighted cell was the best guess.
pointed-pause-too-hard = A pause of { $time } s, in a position too hard to work out.
brief-avoidable = This could have been avoided.
brief-needless = That was a needless guess, with a risk of { $risk }.
brief-strict = Under strict guesses, any guess loses: this cell could be a { -heart }, and so it was one.
brief-pause = A pause of { $time } s.
flag-toss = That was a true 50/50, which no number could ever have decided.
flag-forced = That was a forced guess, with a risk of { $risk }: no cell was certainly safe.

kind-first_click = First click
kind-proven_mine = Provable { -heart }
kind-needless_guess = Needless guess
kind-forced_guess = Forced guess
kind-too_hard = Too hard to judge
kind-wrong_flag = Wrong flag
kind-pause = Long pause

review-title = Review: { $game }
review-why = Why it was lost
review-on-the-way = On the way
review-figures = Figures
review-at = At { $time } s: { $text }
review-when = at { $time } s
review-taken-back = You took that move back.
review-cost-life = That cost a life.
review-cost-lives = Each { -heart } that the chord opened cost a life.
review-clean = No mistakes.
review-partial = Some moves were not judged, because the game is too large or too hard to work out.
review-fatal-at = Lost at { $time } s: { $text }
review-life-at = Life lost at { $time } s: { $text }

replay-keys = { $left } and { $right } step; { $up }, { $down } or a click on the line seeks.
