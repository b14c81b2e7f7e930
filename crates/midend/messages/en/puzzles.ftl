## Packs of puzzles in the menu

packs-heading = Puzzle packs
pack-tally = { $solved } of { $count } solved
pack-explained = No clock, and the same board every time. Play them in any order.
pack-done = You solved the whole pack!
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
talk-last-puzzle = This is the last one left to solve.
talk-no-puzzle-follows = There are no more puzzles to solve here.
talk-other-levels = Type levels to hear what else there is.
talk-no-next = There is nothing to go on to. Next works in a puzzle from the list, a replay, a lesson or a drill.
