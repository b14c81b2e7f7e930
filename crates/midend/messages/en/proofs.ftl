## Explanations: where to look, the steps, the answer, and the pattern's name
##
## A message that ends in -at is the twin of another, for where nothing can be highlighted.

look-one = Look at the marked { $number }.
look-blank = Look at the marked blank cell.
look-several = Look at the { $spelt } marked numbers.
look-count =
    { $count ->
        [0] Look at how many { -hearts } are left.
        [one] Look at how many { -hearts } are left, and at the marked number.
       *[other] Look at how many { -hearts } are left, and at the marked numbers.
    }
look-wrong-flag = One of your flags is wrong.
look-edges = The edges join up: the faded rim shows the far side.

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
group-letters = { $letter }
group-letters-at =
    { $count ->
        [one] group { $letter }
       *[other] groups { $letter }
    }
group-whole = all of { $groups }
group-listed = { $group } ({ $cells })
amount-none = none
amount-exactly = exactly { $figure }
amount-at-least = at least { $figure }
amount-at-most = at most { $figure }
amount-sum = { $sum }
clue-subject = This { $number }
clue-subject-other = Another { $number }
clue-subject-at = The { $number } at { $cell }
clue-object = this { $number }
clue-object-at = it
clue-owner = this { $number }'s
clue-owner-at = its

## What a number needs

need-plain =
    { $clue } needs { $spelt } { $need ->
        [one] { -heart }.
       *[other] { -hearts }.
    }
need-flags =
    { $clue } { $need ->
        [0] already has { $known ->
            [one] its flag
            [2] both its flags
           *[other] all its flags
        }
       *[other] has { $spelt_known } { $known ->
            [one] flag
           *[other] flags
        }, so it needs { $spelt } more
    }.
need-known =
    { $clue } { $need ->
        [0] already has { $known ->
            [one] its { -heart }
            [2] both its { -hearts }
           *[other] all its { -hearts }
        }
       *[other] touches { $spelt_known } known { $known ->
            [one] { -heart }
           *[other] { -hearts }
        }, so it needs { $spelt } more
    }.
need-blank = This cell is blank, so no { -heart } touches it.
need-blank-at = Cell { $cell } is blank, so no { -heart } touches it.
need-count =
    { $need ->
        [0] Every { -heart } has been found.
        [one] One { -heart } is left on the whole board.
       *[other] The whole board has { $spelt } { -hearts } left.
    }
need-together = They need { $spelt } in all.
need-not-safe =
    { $count ->
        [one] We know that { $cells } is safe.
       *[other] We know that { $cells } are safe.
    }
need-doubt = (Ignore any flag that may be wrong.)
need-across = (It reaches across the edge.)
joined = These { $spelt } numbers
joined-at = The numbers at { $cells }
joins = { $numbers } share no cells, so add them up. { $kind ->
       *[plain] They need { $sum } { -hearts }.
        [flags] Not counting their flags, they need { $sum } { -hearts }.
        [known] Not counting the known ones, they need { $sum } { -hearts }.
    }

## What earlier steps have shown of its cells. $count is how many groups they are in.

given-one = It touches { $whole }, which { $count ->
        [one] holds
       *[other] hold
    } { $amount }.
given-several = Between them they touch { $whole }, which { $count ->
        [one] holds
       *[other] hold
    } { $amount }.
given-count = We know that { $groups } { $count ->
        [one] holds
       *[other] hold
    } { $amount }.

## What it passes on

pass-all =
    { $cells ->
        [one] That can only be { $group }.
       *[other] { $mines ->
            [one] That { -heart } is in one of { $group }.
           *[other] They are among { $group }.
        }
    }
pass-none = So there is no { -heart } in { $group }.
pass-limit = That means { $amount } in { $group }.
pass-even-if = Even if { $aside } { $others ->
        [one] is a { -heart }
        [2] are both { -hearts }
       *[other] are all { -hearts }
    }, that leaves at least { $spelt } for { $group }.
pass-rest = That leaves { $amount } for { $group }.

## Trial

trial-suppose =
    { $kind ->
        [mine] What if { $cell } were a { -heart }?
       *[safe] What if { $cell } were safe?
    }
trial-suppose-too =
    { $kind ->
        [mine] And what if { $cell } were a { -heart } as well?
       *[safe] And what if, on top of that, { $cell } were safe?
    }
trial-otherwise =
    { $kind ->
        [mine] So { $cell } would have to be a { -heart } instead.
       *[safe] So { $cell } would have to be safe instead.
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
trial-too-many = That is too many!
trial-too-few =
    { $room ->
        [0] That leaves no room!
       *[other] That leaves room for only { $spelt }!
    }
trial-no-way = Then some number comes out wrong, wherever the other { -hearts } go.
trial-cell = the cell that we tried

## The answer. $places is empty where the cells are marked.

answer-places = : { $cells }
answer-safe-alone = So { $who ->
        [count] { $cells ->
            [one] the last cell is
           *[other] all the other cells are
        }
       *[one] { $kind ->
            [plain] the { $cells ->
                [one] cell beside it is
               *[other] cells around it are
            }
           *[other] its other { $cells ->
                [one] cell is
               *[other] cells are
            }
        }
    } safe{ $places }.
answer-safe-rest = { $who ->
        [count] So { $need ->
            [one] the last { -heart } is
           *[other] the last { -hearts } are all
        } in { $groups }. The
        [several] So their { -hearts } are all in { $groups }. Their
       *[one] So { $owner } { $kind ->
            [plain] {""}
           *[other] missing{" "}
        }{ $need ->
            [one] { -heart } is in { $groups } too
           *[other] { -hearts } are all in { $groups }
        }. Its
    } other { $cells ->
        [one] cell is
       *[other] cells are
    } safe{ $places }.
answer-mine-alone = { $who ->
        [count] The board has only
       *[one] That number has only
    } { $spelt } { $cells ->
        [one] cell left, so that is a { -heart }
        [2] cells left, so both are { -hearts }
       *[other] cells left, so all are { -hearts }
    }{ $places }.
answer-mine-rest = { $who ->
        [count] That leaves { $spelt } outside { $groups }, with only
        [several] So they still need { $spelt } outside { $groups }, and have only
       *[one] So { $clue } still needs { $spelt } outside { $groups }, and has only
    } { $spelt } { $cells ->
        [one] cell left. That is a { -heart }
        [2] cells left. Both are { -hearts }
       *[other] cells left. All are { -hearts }
    }{ $places }.
answer-safe-tried = So { $cell } cannot be a { -heart }. It is safe{ $cells ->
        [one] {""}
       *[other] , like the others that touch the same numbers
    }{ $places }.
answer-mine-tried = So { $cell } cannot be safe. It is a { -heart }{ $cells ->
        [one] {""}
       *[other] , like the others that touch the same numbers
    }{ $places }.
answer-wrong-flag = The crossed-out flag is wrong.
answer-wrong-flag-at = The flag on { $cell } is wrong.

## Why a guess is the best

guess-safest = No cell is safer.
guess-safest-and-telling = No cell is safer, and its number is the most likely to help.
guess-tells-more = It is only { $least } in { $rival }, but that cell's number is less likely to help.
guess-tells-more-closely = It is a shade less in { $rival }, but that cell's number is less likely to help.
guess-forestalls = Other cells are safer, but this spot could turn into a 50/50 if you wait.
guess-wins-most = { $standing ->
        [riskier] Other cells are safer, but this one
       *[safest] No cell is safer, and it
    } wins most often: { $wins } { $wins ->
        [one] time
       *[other] times
    } in { $layouts }, with perfect play.
guess-patch = { $standing ->
        [riskier] Other cells are safer, but this
       *[safest] This
    } walled-off patch needs a guess anyway. This is the best way in: it clears the patch { $wins } { $wins ->
        [one] time
       *[other] times
    } in { $layouts }.
guess-plays-out-best = { $standing ->
        [riskier] Other cells are safer, but this one
       *[safest] No cell is safer, and it
    } did best of those tried: it wins { $share } of the time.
guess-toss =
    This is a true 50/50: either { $first } or { $second } { $cells ->
        [one] is a { -heart }
       *[other] are { -hearts }
    }.
guess-toss-now = No number will ever tell you which, so pick one now.
guess-cell = the ? cell
guess-cell-flagged = the marked cell
guess-cell-at = cell { $cell }

## Names

named-pattern = This is the { $name } pattern.
named-method = This trick is called { $name }.
named-reduced = Subtract the { $kind ->
       *[flags] flags
        [known] known { -hearts }
    }, and this is the { $name } pattern.
named-within = This is the { $name } pattern, as part of a { $whole }.
named-loosely = This is a kind of { $name } pattern.

pattern-b1 = All { -hearts }
pattern-b2 = All safe
pattern-1-1 = 1-1
pattern-1-2 = 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1r = 1-1 with flags
pattern-1-2r = 1-2 with flags
pattern-1-2-1r = 1-2-1 with flags
pattern-hole = Hole
pattern-triangle = Triangle
pattern-1-3-1-corner = 1-3-1 corner
pattern-2-2-2-corner = 2-2-2 corner
pattern-chain = Chain
pattern-counting = Counting
pattern-50-50 = 50/50
