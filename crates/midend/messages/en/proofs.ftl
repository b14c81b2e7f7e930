## Explanations: where to look, the steps, the answer, and the pattern's name
##
## A message that ends in -at is the twin of another, for where nothing can be highlighted.

look-one = Look at the highlighted { $number }.
look-blank = Look at the highlighted blank cell.
look-several = Look at the { $spelt } highlighted numbers together.
look-count =
    { $count ->
        [0] Look at how many { -hearts } are left.
        [one] Look at how many { -hearts } are left, and at the highlighted number.
       *[other] Look at how many { -hearts } are left, and at the { $spelt } highlighted numbers.
    }
look-wrong-flag = One of your flags is wrong.
look-edges = The edges join: the faded rim repeats the far side.

stage-step =
    { $steps ->
        [one] { $text }
       *[other] ({ $step }/{ $steps }) { $text }
    }

## Cells and amounts

and = { $others } and { $last }
and-separator = { ", " }
group-one = cell { $name }
group-many = the { $letter } cells
group-singles = cells { $letter }
group-whole = { $cells ->
        [2] both { $letter } cells
       *[other] all the { $letter } cells
    }
group-listed = { $group } ({ $cells })
amount-none = no { -heart }
amount-mines = { $figure } { $mines ->
        [one] { -heart }
       *[other] { -hearts }
    }
amount-exactly = exactly { $mines }
amount-at-least = at least { $mines }
amount-at-most = at most { $mines }
amount-sum = { $sum }
clue-subject = This { $number }
clue-subject-other = Another { $number }
clue-subject-at = The { $number } at { $cell }
clue-object = this { $number }
clue-object-at = the { $number } at { $cell }

## What a number needs

need-plain =
    { $clue } needs { $spelt } { $need ->
        [one] { -heart }.
       *[other] { -hearts }.
    }
need-flags =
    { $clue } already has { $spelt_known } { $known ->
        [one] flag
       *[other] flags
    }, so it needs { $need ->
        [0] no more { -hearts }.
        [one] one more { -heart }.
       *[other] { $spelt } more { -hearts }.
    }
need-known =
    { $clue } already touches { $spelt_known } known { $known ->
        [one] { -heart }
       *[other] { -hearts }
    }, so it needs { $need ->
        [0] no more.
       *[other] { $spelt } more.
    }
need-blank = This cell is blank: no { -heart } touches it.
need-blank-at = Cell { $cell } is blank: no { -heart } touches it.
need-count =
    { $need ->
        [0] No { -heart } is left to find on the whole board.
        [one] The whole board has one { -heart } left to find.
       *[other] The whole board has { $spelt } { -hearts } left to find.
    }
need-together = They need { $spelt } in all.
need-not-safe =
    { $count ->
        [one] Cell { $cells } is known to be safe.
       *[other] Cells { $cells } are known to be safe.
    }
need-doubt = (A flag that is not proved counts as a covered cell.)
need-across = (It reaches across the edge.)
joined = These { $spelt } numbers
joined-at = The numbers at { $cells }
joins = { $numbers } share no covered cell, so each has { -hearts } of its own. { $kind ->
       *[plain] They need
        [flags] With their flags subtracted, they need
        [known] With the known ones subtracted, they need
    } { $sum } { -hearts }.

## What earlier steps have shown of its cells

given-one = { $cells ->
        [one] It touches { $whole }, which holds { $amount }.
       *[other] It touches { $whole }, which together hold { $amount }.
    }
given-several = { $cells ->
        [one] One of them touches { $whole }, which holds { $amount }.
       *[other] Between them they touch { $whole }, which hold { $amount }.
    }
given-count =
    { $cells ->
        [one] We know that { $groups } holds { $amount }.
       *[other] We know that { $groups } together hold { $amount }.
    }

## What it passes on

pass-all =
    { $cells ->
        [one] That must be { $group }: there is nowhere else.
       *[other] { $mines ->
            [one] That { -heart } must be in one of { $group }.
           *[other] They must be among { $group }.
        }
    }
pass-none = So there is none in { $group }.
pass-limit = { $mines ->
        [one] That { -heart }
       *[other] They
    } may be in { $group } or elsewhere, so { $again } hold { $amount }.
pass-even-if = Even if { $aside } { $others ->
        [one] were a { -heart }
       *[other] were all { -hearts }
    }, at least { $spelt } more would have to be in { $group }.
pass-rest = That leaves { $amount } for { $group }.

## Trial

trial-suppose =
    { $kind ->
        [mine] Suppose that { $cell } were a { -heart }.
       *[safe] Suppose that { $cell } were safe.
    }
trial-suppose-too = { $kind ->
        [mine] With all that still supposed, what if { $cell } were a { -heart }?
       *[safe] With all that still supposed, what if { $cell } were safe?
    }
trial-otherwise = { $kind ->
        [mine] So that last supposition fails, and { $cell } has to be a { -heart }.
       *[safe] So that last supposition fails, and { $cell } has to be safe.
    }
trial-has = { $who ->
        [count] There would be { $spelt } in { $groups }.
       *[one] It would get { $spelt } from { $groups }.
    }
trial-lacks = But { $groups } would be safe.
trial-mines =
    { $cells ->
        [one] So { $group } would have to be a { -heart }.
       *[other] So { $group } would all have to be { -hearts }.
    }
trial-safe = So { $group } would be safe.
trial-too-many = That is too many, which is impossible.
trial-too-few = { $room ->
        [0] So it could get none, which is impossible.
       *[other] So it could get only { $spelt }, which is impossible.
    }
trial-no-way = Then every way of placing the other { -hearts } makes one of these numbers wrong.
trial-cell = the cell that we called { $name }

## The answer. $places is empty where the cells are marked.

answer-places = : { $cells }
answer-safe-alone = { $who ->
        [count] So { $cells ->
            [one] the last covered cell is
           *[other] all the covered cells are
        }
       *[one] So the { $cells ->
            [one] covered cell that it touches is
           *[other] { $spelt } covered cells that it touches are
        }
    } safe{ $places }.
answer-safe-rest = { $who ->
        [count] So every { -heart } that is left is in { $groups }. The
        [several] So these numbers get all that they need from { $groups }. Their
       *[one] So { $clue } gets all that it needs from { $groups }. Its
    } other covered { $cells ->
        [one] cell is
       *[other] cells are
    } safe{ $places }.
answer-mine-alone = { $who ->
        [count] The board has
       *[one] It touches
    } only { $spelt } covered { $cells ->
        [one] cell, so that cell is a { -heart }
       *[other] cells, so each is a { -heart }
    }{ $places }.
answer-mine-rest = { $who ->
        [count] So the board has { $spelt } outside { $groups }. It has
        [several] So these numbers must get { $spelt } from outside { $groups }. They touch
       *[one] So { $clue } must get { $spelt } from outside { $groups }. It touches
    } only { $spelt } other covered { $cells ->
        [one] cell, so that cell is a { -heart }
       *[other] cells, so each is a { -heart }
    }{ $places }.
answer-safe-tried = So { $cell } cannot be a { -heart }. It is safe{ $cells ->
        [one] {""}
       *[other] , as are those that touch the same numbers
    }{ $places }.
answer-mine-tried = So { $cell } cannot be safe. It is a { -heart }{ $cells ->
        [one] {""}
       *[other] , as are those that touch the same numbers
    }{ $places }.
answer-wrong-flag = The crossed-out flag is wrong.
answer-wrong-flag-at = The flag on { $cell } is wrong.

## Why a guess is the best

guess-safest = No cell is safer.
guess-safest-and-telling = No cell has less, and of those that tie, its number is likeliest to help you on.
guess-tells-more = It is only { $least } in { $rival }, but the number under { $cell } is likelier to help you on.
guess-tells-more-closely = It is a shade less in { $rival }, but the number under { $cell } is likelier to help you on.
guess-forestalls = Other cells are safer, but this spot may need a guess anyway, and by then it could be a 50/50.
guess-wins-most = { $standing ->
        [riskier] Other cells are safer, but leave more to guess.
       *[safest] No cell is safer.
    } From there the best play wins { $wins } { $wins ->
        [one] time
       *[other] times
    } in { $layouts }, and nothing does better.
guess-patch = { $standing ->
        [riskier] Other cells are safer, but it
       *[safest] It
    } is in a walled-off patch that needs a guess anyway. From there the best play clears the patch { $wins } { $wins ->
        [one] time
       *[other] times
    } in { $layouts }, and nothing does better.
guess-plays-out-best = { $standing ->
        [riskier] Other cells are safer, but may leave more to guess.
       *[safest] No cell is safer.
    } Played to the end, it wins { $share } of the time, and nothing that was tried did better.
guess-toss =
    This is a true 50/50: either { $first } or { $second } { $cells ->
        [one] is a { -heart }
       *[other] are { -hearts }
    }, and no number can ever tell which.
guess-toss-now = Both are as risky, and there is nothing to wait for.
guess-cell = the ? cell
guess-cell-flagged = the highlighted cell
guess-cell-at = cell { $cell }

## Names

named-pattern = Players call this the { $name } pattern.
named-rule = Players call this rule { $name }.
named-method = Players call this { $name }.
named-reduced = With { $kind ->
       *[flags] their flags
        [known] the known { -hearts }
    } subtracted, the numbers that we used read { $plain }. Players call this { $name }.
named-within = Players call this the { $name } pattern. Here it is part of a { $whole }.
named-loosely = Players count this as a kind of { $name } pattern.

pattern-b1 = B1
pattern-b2 = B2
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1r = 1-1R
pattern-1-2r = 1-2R
pattern-1-2-1r = 1-2-1R
pattern-hole = Hole
pattern-triangle = Triangle
pattern-1-3-1-corner = 1-3-1 corner
pattern-2-2-2-corner = 2-2-2 corner
pattern-chain = Chain
pattern-counting = Counting
pattern-50-50 = 50/50
