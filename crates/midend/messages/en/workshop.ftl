## What is learnt by trying a level: whether it can be dealt, and how it plays

rule-no-board = no board found
rule-no-board-explained = No board was found for these rules.
level-has-warning = has a warning
warnings-more = { $count ->
        [one] There is 1 more warning.
       *[other] There are { $count } more warnings.
    }
cli-warning = warning: { $warning }
cli-levels-unchecked = { $count ->
        [one] 1 level was
       *[other] { $count } levels were
    } not tried, to save time. To try one, run: lovesweeper levels report NAME

undealable = No board without guesses was found, starting from the middle.
undealable-at-grade = No { $grade } board was found, starting from the middle.
remedy-mines = It works with `mines: { $mines }`.
remedy-grade = It works with `grade: { $written }`.
remedy-ordinary = It works without `no_guess`, `grade` and strict guesses.
remedy-unknown = Try { $advice }.
advice-mines = { $mines ->
        [one] 1 { -heart }
       *[other] { $mines } { -hearts }
    }
advice-grade = the grade { $grade }
advice-ordinary = an ordinary board
advice-for-any = fewer { -hearts }, or an ordinary board

share-none = none
share-all = all
share-about = ~{ $figure }

tried-dealt = Boards dealt
tried-dealt-of = { $count } of { $of }
tried-needs-guess = Force a guess
tried-solver-wins = Solver wins
tried-length = Clicks needed
tried-grade = { $grade } logic
tried-pending = ...
tried-waiting = Trying this level out...
tried-too-large = This board is too large to try out here.
tried-with-guesses = Of { $boards } boards, { $guesses } force a guess, and the solver wins { $wins }.
tried-by-logic = Of { $boards } boards, { $share } take { $grade } logic.
tried-often-undealt = Only { $count } of { $of } boards could be dealt.
tried-puzzle-length = It takes at least { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    }.
tried-puzzle-guess = It needs a guess.
tried-nearest = The nearest built-in level is { $level }
tried-won-more = It is easier to win than { $level }.
tried-won-less = It is harder to win than { $level }.
tried-guessed-more = It forces a guess more often than { $level }.
tried-guessed-less = It forces a guess less often than { $level }.
tried-easier-logic = It takes easier logic than { $level }.
tried-easier-though-denser = Though more crowded, it takes easier logic than { $level }.
tried-harder-logic = It takes harder logic than { $level }.
tried-alike = It seems about as hard as { $level }.
tried-margin = These figures may be off by about { $points } points.
tried-few = These boards are slow to try, so the sample is only { $boards }.
tried-sample = One of its boards, where * is a { -heart }:
tried-sample-corner = The top left corner of one of its boards, where * is a { -heart }:
tried-sample-puzzle = It starts like this, where # is covered:
tried-sample-puzzle-corner = Its top left corner starts like this, where # is covered:
