## The lessons, by the names and in the order of crates/session/src/school/lessons.ron.
##
## A title does not name the pattern, which is told only once the player has used it. Each scene has a
## task, which is shown first, and a moral, which is shown once its goal is met.
##
## $how_to_open, $how_to_flag, $how_to_chord and $how_to_get_hint are each a sentence on how to do that on
## the player's device. A moral may have $opened, the cells that the last move opened, such as "four
## cells". A board can be solved in many ways, so a moral states nothing else about what the player did.

lesson-first-steps-title = First steps
lesson-first-steps-1-task = A number counts the { -hearts } in the cells around it, corners too. The marked 1 already has its { -heart }, under the flag. So its other covered cell is safe to open. { $how_to_open }
lesson-first-steps-1-moral = It was safe! Open every safe cell, and you win. Open a { -heart }, and you lose.
lesson-first-steps-2-task = The marked 1 touches just one covered cell, at its corner. That must be its { -heart }, so put a flag on it. { $how_to_flag }
lesson-first-steps-2-moral = The flag reminds you where the { -heart } is, and stops you from opening it by mistake.
lesson-first-steps-3-task = The marked 1 has its flag, so the other cells around it are safe. Use the 1 to open them all at once. { $how_to_chord }
lesson-first-steps-3-moral = One move opened { $opened }. That is called a chord, and it works on any number that has all its flags.
lesson-first-steps-4-task = Now open every safe cell. You can't lose in a lesson, so just try. { $how_to_get_hint }
lesson-first-steps-4-moral = You cleared the board! That is the whole game. You are ready for a real one.

lesson-all-mines-title = No room to spare
lesson-all-mines-1-task = The marked 2 touches just two covered cells. Flag its { -hearts }. { $how_to_flag }
lesson-all-mines-1-moral = Two { -hearts } and only two cells, so each cell has one.
lesson-all-mines-2-task = Find a 3 that touches just three covered cells, and flag them.
lesson-all-mines-2-moral = When a number has just enough covered cells, every one of them is a { -heart }.

lesson-all-safe-title = Nothing left to find
lesson-all-safe-1-task = The marked 1 already touches a flag. Open the other cells around it.
lesson-all-safe-1-moral = The 1 already had its { -heart }, so the rest had to be safe.
lesson-all-safe-2-task = Look at the cell between the two flags. Find the number that shows it is safe, then open it.
lesson-all-safe-2-moral = When a number has all its flags, the other cells around it are safe.

lesson-subtracting-title = Subtract the flags
lesson-subtracting-1-task = The marked 3 has two flags, so it needs one more { -heart }. Flag it.
lesson-subtracting-1-moral = 3 minus 2 flags leaves 1, and there was only one cell for it.
lesson-subtracting-2-task = How many more { -hearts } does the marked 3 need? Flag them.
lesson-subtracting-2-moral = Subtract the flags first: a 3 with one flag beside it needs only two more.

lesson-one-one-title = Two numbers, one { -heart }
lesson-one-one-1-task = The marked 1 at the edge has its { -heart } in one of two cells. The next 1 touches both, so it shares that { -heart }. Open its third cell.
lesson-one-one-1-moral = You still don't know where that { -heart } is, and you didn't need to.
lesson-one-one-2-task = Start with the two 1s at the top edge. Open the cell that they show is safe.
lesson-one-one-2-moral = This is the 1-1 pattern: count from the edge, and the third cell is safe.

lesson-one-two-title = One { -heart } too many
lesson-one-two-1-task = The marked 1 and 2 share two cells, and the 1 allows only one { -heart } there. So flag the 2's third cell. Then open the 1's third cell.
lesson-one-two-1-moral = The 2's other { -heart } is in the shared cells, and that is all the 1 needs.
lesson-one-two-2-task = This pair faces the other way. Flag one cell, and open one.
lesson-one-two-2-moral = This is the 1-2 pattern: a { -heart } beyond the 2, and a safe cell beyond the 1.

lesson-one-two-one-title = Three in a row
lesson-one-two-one-1-task = The marked numbers are a 1-2 from each end. Open or flag all five cells above them.
lesson-one-two-one-1-moral = This is the 1-2-1 pattern: the { -hearts } are in front of the 1s, and the other cells are safe.

lesson-one-two-two-one-title = Four in a row
lesson-one-two-two-one-1-task = Here too there is a 1-2 from each end. Open or flag all six cells above the marked numbers.
lesson-one-two-two-one-1-moral = This is the 1-2-2-1 pattern: the { -hearts } are in front of the 2s, and the other cells are safe.

lesson-reduction-title = Patterns in disguise
lesson-reduction-1-task = Both marked 2s touch the flag, so each needs just one more { -heart }. Open the cell that they show is safe.
lesson-reduction-1-moral = Subtract the flag, and this 2-2 is a 1-1.
lesson-reduction-2-task = Subtract the flag from the marked 2 and 3. Then flag one cell, and open one.
lesson-reduction-2-moral = Subtract the flag, and this 2-3 is a 1-2.
lesson-reduction-3-task = Subtract the flag from each marked number. Then open or flag all five cells above them.
lesson-reduction-3-moral = This 2-3-2 was a 1-2-1 all along. Many patterns hide behind flags like this.

lesson-holes-title = A gap in the wall
lesson-holes-1-task = The lower marked 1 has its { -heart } to the left or the right of the gap. The 1 in the gap shares that { -heart }. Open the three cells above it.
lesson-holes-1-moral = This is the hole pattern. It gives you three safe cells at once, and often digs right through a wall.

lesson-triangles-title = Three shared cells
lesson-triangles-1-task = The marked 1 at the edge has three covered cells, and the next 1 touches them all. Open the second 1's other cells.
lesson-triangles-1-moral = Both 1s share one { -heart }, somewhere in those three cells.
lesson-triangles-2-task = The three shared cells hold just one { -heart }. Flag the marked 4's other three.
lesson-triangles-2-moral = 4 minus 1 leaves 3, with just three cells for them. This is the triangle pattern.

lesson-corners-title = Round the corner
lesson-corners-1-task = The 3 can share only one { -heart } with each marked 1, so its third is in the corner. Flag it. Then open the cells that only the 1s touch.
lesson-corners-1-moral = This is the 1-3-1 corner: a { -heart } in the corner, and safe cells beyond the 1s.
lesson-corners-2-task = The middle 2 shares a { -heart } with each outer 2, so it needs no more. Open the corner cell. Then flag the far cell of each outer 2.
lesson-corners-2-moral = This is the 2-2-2 corner: a safe cell in the corner, and { -hearts } beyond the outer 2s.

lesson-chains-title = Pass it on
lesson-chains-1-task = The 2 shares one { -heart } with the 1 at the edge, so it shares its second with the other 1. Open that 1's other cells.
lesson-chains-1-moral = Two numbers were not enough. It took all three.
lesson-chains-2-task = Start at the edge again. How many { -hearts } do the 2 and the 4 share? Flag the 4's other { -hearts }.
lesson-chains-2-moral = This is a chain: each number tells you something about the next.

lesson-counting-title = What is left
lesson-counting-1-task = Only one { -heart } is left, and it must be beside the marked 1. Open the cells that the 1 doesn't touch.
lesson-counting-1-moral = No number touched those cells. Counting the { -hearts } left was enough.
lesson-counting-2-task = Now three { -hearts } are left, and only one is beside the marked 1. Flag the other two.
lesson-counting-2-moral = This is counting. Near the end of a game, check how many { -hearts } are left before you guess.

lesson-other-boards-title = Hexagons and joined edges
lesson-other-boards-1-task = A hexagon touches six cells. The marked 1 at the edge has only one covered cell: flag it. Then use the next 1.
lesson-other-boards-1-moral = The rules are the same on any board. Only the neighbours change.
lesson-other-boards-2-task = This board's edges join, so the marked 1s touch the far right column. Flag the upper 1's { -heart }. Then use the lower 1.
lesson-other-boards-2-moral = When the edges join, every cell has a full ring of neighbours.

lesson-guessing-title = When nothing is certain
lesson-guessing-1-task = No cell is certain here, so you have to guess. Each number touches eight cells. Open one that is least likely to be a { -heart }.
lesson-guessing-1-moral = Beside the 1, the risk is 1 in 8. Beside the 3, it is 3 in 8.
lesson-guessing-2-task = Four { -hearts } are left, and two of them are beside the 2. Open a cell that is least likely to be one.
lesson-guessing-2-moral = Beside the 2, the risk is 2 in 3. Elsewhere it is 2 in 12. The best guess may be far from any number.

lesson-coin-toss-title = No way to tell
lesson-coin-toss-1-task = One of these two cells is a { -heart }, and no number can tell you which. Open either.
lesson-coin-toss-1-moral = This is a 50/50. Waiting won't help, so guess as soon as you see one. If you lose, it isn't your fault.
