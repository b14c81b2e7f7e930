## Hints, odds, reviews and the solver

thinking = Thinking...
still-dealing = Still looking for a board, after { $seconds } s. Go back to stop.

hint-first = Open any cell: the first one is always safe.
hint-guess = You have to guess. Try { $cell }: the chance of a { -heart } is { $risk }.
hint-rough-guess = This is too hard to work out exactly. Try { $cell }: the chance of a { -heart } is about { $risk }.
hint-fair-guess = You have to guess, but guesses are fair here: any cell that could be safe will be. Try { $cell }.
hint-rough-fair-guess = This is too hard to work out exactly. Try { $cell }: fair guesses give you the benefit of the doubt.
hint-guess-flagged = Take your flag off it first.
hint-then-open = Press { $key } to open the marked cell.
hint-then-flag = Press { $key } to flag the marked cell.
hint-then-unflag = Press { $key } to take the flag off.
stage-to-steps = Work it out, or press { $key } for the steps.
stage-to-next = Press { $key } for the next step.
stage-to-answer = Press { $key } for the answer.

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

odds-estimate = This is too hard to work out exactly, so these odds are rough.
odds-elsewhere = Away from the numbers, the risk is { $risk }.
odds-here = This cell's risk is { $risk }.
odds-fair = You have to guess, and guesses are fair here: any cell that could be safe will be.
odds-fair-tosses = Fair guesses make a true 50/50 safe.
odds-fair-doubt = Fair guesses give you the benefit of the doubt.
odds-strict = Guesses are strict here: any guess loses, however good the odds.

solve-exact = The chance of a { -heart } (o is safe, * is a { -heart }):
solve-estimate = Not exact: this position is too hard to work out. The rough chance of a { -heart } (o is safe, * is a { -heart }):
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
demo-no-board = No board without guesses was found for this level.

## What a move was, with cells named by their coordinates. $basis is one of the first four.

verdict-clues = { $spelt } numbers
verdict-clue =
    the { $number ->
        [0] blank
       *[other] { $number }
    } at { $cell }
verdict-count = the count of { -hearts }
verdict-everything = all the numbers together

verdict-first-click = { $cell } was the first click: just bad luck.
verdict-proven-mine = { $cell } had to be a { -heart }, as { $basis } showed.
verdict-needless = { $cell } was a needless guess, with a risk of { $risk }: { $basis } showed that { $safe } was safe.
verdict-strict = { $cell } was a guess, and here any guess loses. Yet { $basis } showed that { $safe } was safe.
verdict-strict-flag = The flag on { $cell } was a guess, and here any guess loses.
verdict-was-safe = Yet { $basis } showed that { $safe } was safe.
verdict-forced = { $cell } was a forced guess, with a risk of { $risk }. { $best } was safer, at { $least }.
verdict-forced-worth = { $cell } was a forced guess, with a risk of { $risk }. Others were safer, but a hint would have picked it too.
verdict-forced-best = { $cell } was a forced guess, with a risk of { $risk }, and no cell was safer.
verdict-forced-near = { $cell } was a forced guess, with a risk of { $risk }, and no cell was much safer.
verdict-toss = { $cell } was a true 50/50: no number could have helped.
verdict-too-hard = It is too hard to tell whether opening { $cell } was a mistake.
verdict-wrong-flag = The flag on { $cell } was wrong.
verdict-chord = The flag on { $cell } was wrong, and the chord on { $number } trusted it.
verdict-last-flag = The last flag ended the game, but the one on { $cell } was wrong.
verdict-flag-needless = That was a needless guess, with a risk of { $risk }: { $basis } showed that { $safe } was safe.
verdict-pause-safe = A pause of { $time } s, when the numbers showed that { $cell } was safe.
verdict-pause-mine = A pause of { $time } s, when the numbers showed that { $cell } was a { -heart }.
verdict-pause-guess = A pause of { $time } s, with nothing certain. The best guess was { $cell }.
verdict-pause-too-hard = A pause of { $time } s, at a spot too hard to work out.

## The same, for a board that shows the marks. Here $basis begins a sentence.

pointed-clues = The marked numbers
pointed-clue =
    This { $number ->
        [0] blank cell
       *[other] { $number }
    }
pointed-count = Counting the { -hearts }
pointed-everything = All the numbers together

pointed-first-click = A { -heart } on the first click: just bad luck.
pointed-proven-mine = You opened a { -heart }. { $basis } showed where it was.
pointed-needless = You guessed, but each ticked cell was safe. Your risk was { $risk }.
pointed-strict = You guessed, and here any guess loses. Each ticked cell was safe.
pointed-strict-flag = The crossed-out flag was a guess, and here any guess loses.
pointed-was-safe = Each ticked cell was safe.
pointed-forced = You had to guess, and took a risk of { $risk }. The marked cell was safer, at { $least }.
pointed-forced-worth = You had to guess, and took a risk of { $risk }. Others were safer, but a hint would have picked it too.
pointed-forced-best = You had to guess, and no cell was safer. The risk was { $risk }.
pointed-forced-near = You had to guess, and no cell was much safer. The risk was { $risk }.
pointed-toss = That was a true 50/50: no number could have helped you.
pointed-too-hard = It is too hard to tell whether that was a mistake.
pointed-wrong-flag = The crossed-out flag was wrong.
pointed-chord = The crossed-out { $wrong ->
        [one] flag was
       *[other] flags were
    } wrong, so the number opened a { -heart }.
pointed-last-flag = Your last flag ended the game, but the crossed-out { $wrong ->
        [one] flag was
       *[other] flags were
    } wrong.
pointed-flag-needless = You did not need to guess: each ticked cell was safe.
pointed-pause-safe = You paused for { $time } s. The marked numbers showed a safe cell.
pointed-pause-mine = You paused for { $time } s. The marked numbers showed a { -heart }.
pointed-pause-guess = You paused for { $time } s, with nothing certain. The marked cell was the best guess.
pointed-pause-too-hard = You paused for { $time } s, at a spot too hard to work out.

## Whether a move that trusted a wrong flag could have known better

flag-avoidable = The numbers could have told you.
flag-needless = That was a needless guess, with a risk of { $risk }.
flag-toss = That was a true 50/50: no number could have helped.
flag-forced = You had to guess, and took a risk of { $risk }.

## The review

kind-first_click = First click
kind-proven_mine = Overlooked { -heart }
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
review-cost-lives = Each { -heart } that it opened cost a life.
review-clean = No mistakes.
review-partial = Some moves were not judged: the game is too large or too hard to work out.
review-fatal-at = Lost at { $time } s: { $text }
review-life-at = Life lost at { $time } s: { $text }

replay-keys = { $left } and { $right } step. To jump, use { $up } and { $down }, or click the line.
