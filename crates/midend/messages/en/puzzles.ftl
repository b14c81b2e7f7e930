## Packs of puzzles in the menu

packs-heading = Puzzle packs
pack-tally = { $solved } of { $count } solved
pack-explained = Each puzzle is one fixed board, with no clock. Take them in any order.
pack-done = The whole pack is solved.
puzzle-solved = Solved

## A puzzle's screen

puzzle-place = { $pack }, { $number } of { $count }
button-next-puzzle = Next
button-pack = Puzzles
puzzle-won = Solved!
pack-won = Pack done!
pack-of-count = of { $count } done
puzzle-mines-found =
    { $count ->
        [one] { -heart } found
       *[other] { -hearts } found
    }
puzzle-ending-cleared = You won: every safe cell is open.
puzzle-ending-flags-right = You won: every flag is right.
puzzle-ending-mine = You lost: { -went-off }.
puzzle-ending-flags-wrong = You lost: the last flag is down, and not all are right.
puzzle-exit-playing = { $level }: unfinished.
puzzle-exit-won = { $level }: solved.
puzzle-exit-lost = { $level }: lost.

## Puzzles by ear

talk-solved = Solved.
talk-pack = In the pack { $pack }, you have solved { $solved } of { $count }.
talk-puzzle-place = This is puzzle { $number } of { $count } in the pack { $pack }.
talk-puzzle-progress = Safe cells left: { $cells }.
talk-puzzle-over = The game is over.
talk-puzzle-next = Type next for the next puzzle.
talk-puzzle-retry = Type retry to start it again.
talk-puzzle-unspoiled = The other { -hearts } stay hidden. Type undo to take the move back, show all to hear where they are, or retry to start again.
talk-last-puzzle = This is the only puzzle that is left to solve here.
talk-no-puzzle-follows = No unsolved puzzle follows this one.
talk-other-levels = Type levels to hear what else there is.
talk-no-next = Nothing comes next: no puzzle from the list, replay, lesson or drill is open.
