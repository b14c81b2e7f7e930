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
group-listed = { $group } ({ $cells })
amount-none = none
amount-exactly = exactly { $figure }
amount-at-least = at least { $figure }
amount-at-most = at most { $figure }
amount-sum = { $sum }
clue-subject = This { $number }
clue-subject-other = This other { $number }
clue-subject-at = The { $number } at { $cell }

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
need-together =
    These numbers share no covered cell. { $kind ->
       *[plain] Together they need
        [flags] Less their flags, they need
        [known] Less the known ones, they need
    } { $sum } { -hearts }.
need-together-at =
    The numbers at { $clues } share no covered cell. { $kind ->
       *[plain] Together they need
        [flags] Less their flags, they need
        [known] Less the known ones, they need
    } { $sum } { -hearts }.
need-not-safe =
    { $count ->
        [one] Cell { $cells } is known to be safe.
       *[other] Cells { $cells } are known to be safe.
    }
need-doubt = (A flag that is not proved counts as a covered cell.)

## What earlier steps have shown of its cells

given-one =
    { $cells ->
        [one] It touches { $groups }, which holds { $amount }.
       *[other] It touches all of { $groups }, which together hold { $amount }.
    }
given-several =
    { $cells ->
        [one] They touch { $groups }, which holds { $amount }.
       *[other] Between them they touch all of { $groups }, which hold { $amount }.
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
pass-limit-one = It touches all of { $group }, so together they hold { $amount }.
pass-limit-several = Between them they touch all of { $group }, so those hold { $amount }.
pass-limit-count = So { $group } hold { $amount }.
pass-aside = Only { $spelt } can fit in { $group }.
pass-rest = That leaves { $amount } for { $group }.

## Trial

trial-suppose =
    { $kind ->
        [mine] Suppose that { $cell } were a { -heart }.
       *[safe] Suppose that { $cell } were safe.
    }
trial-suppose-too =
    { $kind ->
        [mine] Now suppose that { $cell } were a { -heart }, too.
       *[safe] Now suppose also that { $cell } were safe.
    }
trial-otherwise =
    { $kind ->
        [mine] So { $cell } could not be safe. It would have to be a { -heart }.
       *[safe] So { $cell } could not be a { -heart }. It would have to be safe.
    }
trial-has =
    { $who ->
        [count] There would be { $spelt } in { $groups }.
       *[one] It would have { $spelt }, in { $groups }.
    }
trial-lacks = There would be none in { $groups }.
trial-mines =
    { $cells ->
        [one] So { $group } would have to be a { -heart }.
       *[other] So { $group } would all have to be { -hearts }.
    }
trial-safe = So { $group } would be safe.
trial-too-many = That is too many.
trial-too-few =
    { $room ->
        [0] That leaves nowhere for a { -heart } to go.
       *[other] That leaves room for only { $spelt }, which is too few.
    }
trial-no-way = Then every way of placing the other { -hearts } makes one of these numbers wrong.

## The answer. $places is empty where the cells are marked.

answer-places = : { $cells }
answer-safe-alone =
    { $cells ->
        [one] So the covered cell beside it is safe{ $places }.
       *[other] So the { $spelt } covered cells beside it are safe{ $places }.
    }
answer-safe-alone-count =
    { $cells ->
        [one] So the last covered cell is safe{ $places }.
       *[other] So all the covered cells are safe{ $places }.
    }
answer-safe-rest =
    That leaves no { -heart } for { $who ->
        [several] their
       *[one] its
    } other { $cells ->
        [one] cell, which is safe
       *[other] cells, which are safe
    }{ $places }.
answer-safe-rest-count =
    That leaves no { -heart } for anywhere else, so the other { $cells ->
        [one] cell is safe
       *[other] cells are safe
    }{ $places }.
answer-mine-alone =
    { $cells ->
        [one] Only one covered cell is left beside it, so that is a { -heart }{ $places }.
       *[other] Only { $spelt } covered cells are left beside it, so each is a { -heart }{ $places }.
    }
answer-mine-alone-count =
    { $cells ->
        [one] Only one covered cell is left, so that is a { -heart }{ $places }.
       *[other] Only { $spelt } covered cells are left, so each is a { -heart }{ $places }.
    }
answer-mine-rest =
    That leaves { $spelt } to find, and { $who ->
        [several] they have
       *[one] it has
    } only { $spelt } other { $cells ->
        [one] cell. So that is a { -heart }
       *[other] cells. So each is a { -heart }
    }{ $places }.
answer-mine-rest-count =
    That leaves { $spelt } to find, and the board has only { $spelt } other covered { $cells ->
        [one] cell. So that is a { -heart }
       *[other] cells. So each is a { -heart }
    }{ $places }.
answer-safe-tried =
    { $cells ->
        [one] So the cell that we began with cannot be a { -heart }. It is safe{ $places }.
       *[other] So the cell that we began with cannot be a { -heart }. It is safe, as are those that touch the same numbers{ $places }.
    }
answer-mine-tried =
    { $cells ->
        [one] So the cell that we began with cannot be safe. It is a { -heart }{ $places }.
       *[other] So the cell that we began with cannot be safe. It is a { -heart }, as are those that touch the same numbers{ $places }.
    }
answer-wrong-flag = The highlighted flag is wrong.
answer-wrong-flag-at = The flag on { $cell } is wrong.

## Why a guess is the best

guess-safest = No cell is safer.
guess-safest-and-telling = No cell is safer, and of those that are as safe, it promises the safest move after it.
guess-tells-more = The risk of { $rival } is lower, at { $least }, but this one promises a safer move after it.
guess-forestalls = Some cells are a little safer, but if this one waits, it may end up in a 50/50.
guess-wins-most = Of the { $layouts } ways that the { -hearts } can lie here, the best play from this cell survives { $wins }. No other cell does better.
guess-toss =
    This is a true 50/50: either { $first } or { $second } { $cells ->
        [one] is a { -heart }
       *[other] are { -hearts }
    }, and no number can ever tell which.
guess-toss-now = Waiting cannot help, so guess now.

## Names

named-pattern = This is the { $name } pattern.
named-method = Players call this { $name }.
named-reduced = With the known { -hearts } taken off, this is the { $plain } pattern. Players call it { $name }.
named-within = This is the { $name } pattern, and part of a { $whole }.
named-loosely = This works like the { $name } pattern.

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
