## The lessons, by the names and in the order of crates/session/src/school/lessons.ron.
##
## A title does not name the pattern, which is told only once the player has used it. Each scene has a
## task, which is shown first, and a moral, which is shown once its goal is met.
##
## $how_to_open, $how_to_flag, $how_to_chord and $how_to_get_hint are each a sentence on how to do that on
## the player's device. A moral may have $opened, the cells that the last move opened, such as "four
## cells". A board can be solved in many ways, so a moral states nothing else about what the player did.

lesson-first-steps-title = First steps
lesson-first-steps-1-task = A number counts the { -hearts } in the cells that touch it. The marked 1 touches a flag, so its { -heart } is found. Open its other covered cell. { $how_to_open }
lesson-first-steps-1-moral = It was safe, and it shows a new number. You win a game by opening every safe cell.
lesson-first-steps-2-task = The marked 1 touches only one covered cell, so that cell is its { -heart }. Flag it. { $how_to_flag }
lesson-first-steps-2-moral = A flag reminds you of a { -heart }, and keeps you from opening it.
lesson-first-steps-3-task = The marked 1 has its flag, so all its other cells are safe. Open them in one move, called a chord. { $how_to_chord }
lesson-first-steps-3-moral = One move opened { $opened }. A chord works on any number that has all its flags.
lesson-first-steps-4-task = Now open every safe cell. A wrong move does no harm here. { $how_to_get_hint }
lesson-first-steps-4-moral = You cleared the board. That is the whole game, and you are ready to play.

lesson-all-mines-title = No room to spare
lesson-all-mines-1-task = The marked 2 touches just two covered cells. Flag its { -hearts }. { $how_to_flag }
lesson-all-mines-1-moral = Two { -hearts } and two cells: there is no other way.
lesson-all-mines-2-task = Find a number with no covered cell to spare, and flag its { -hearts }.
lesson-all-mines-2-moral = When a number has as many covered cells as { -hearts }, they are all { -hearts }. Players call this B1.

lesson-all-safe-title = Nothing left to find
lesson-all-safe-1-task = The marked 1 already touches a flag. Open its other cells.
lesson-all-safe-1-moral = The 1 has its { -heart }, so it can have no other.
lesson-all-safe-2-task = One cell lies between two flags. Find the number that proves it safe, and open it.
lesson-all-safe-2-moral = When a number has all its flags, its other cells are safe. Players call this B2.

lesson-subtracting-title = Take away the flags
lesson-subtracting-1-task = The marked 3 has two flags, so it needs one more { -heart }. Flag it.
lesson-subtracting-1-moral = 3 less 2 flags is 1, and only one cell was left.
lesson-subtracting-2-task = How many more { -hearts } does the marked 3 need? Flag them.
lesson-subtracting-2-moral = Always take the flags away first. What is left is what a number needs, and every pattern works on that.

lesson-one-one-title = Two numbers, one { -heart }
lesson-one-one-1-task = The marked 1 at the edge has its { -heart } in one of two cells. The next 1 touches both, so that is its { -heart } too. Open its third cell.
lesson-one-one-1-moral = You do not know where that { -heart } is, and you did not need to.
lesson-one-one-2-task = Use two 1s on this wall, starting from the top edge. Open the cell that they prove safe.
lesson-one-one-2-moral = This is the 1-1 pattern: from an edge, the third cell is safe.

lesson-one-two-title = One { -heart } too many
lesson-one-two-1-task = The marked 1 and 2 share two cells, which can hold only one { -heart }. Flag the 2's other cell. Then open the 1's other cell.
lesson-one-two-1-moral = The 2 had to take one { -heart } from the shared cells, and that one satisfies the 1.
lesson-one-two-2-task = This pair faces the other way. Flag one cell, and open one.
lesson-one-two-2-moral = This is the 1-2 pattern: a { -heart } beyond the 2, and a safe cell beyond the 1.

lesson-one-two-one-title = Three in a row
lesson-one-two-one-1-task = The marked numbers are two 1-2 pairs that share their 2. Settle all five cells that they touch.
lesson-one-two-one-1-moral = This is the 1-2-1 pattern: the { -hearts } are in front of the 1s, and the other cells are safe.

lesson-one-two-two-one-title = Four in a row
lesson-one-two-two-one-1-task = Read the marked numbers as a 1-2 from each end. Settle all six cells that they touch.
lesson-one-two-two-one-1-moral = This is the 1-2-2-1 pattern: the { -hearts } are in front of the 2s, and the other cells are safe.

lesson-reduction-title = Patterns in disguise
lesson-reduction-1-task = Each marked 2 touches the flag, so each needs one more { -heart }. Open the cell that they prove safe.
lesson-reduction-1-moral = With the flag taken away, this 2-2 is a 1-1.
lesson-reduction-2-task = Take the flag away from the marked 2 and 3. Then flag one cell, and open one.
lesson-reduction-2-moral = With the flag taken away, this 2-3 is a 1-2.
lesson-reduction-3-task = What is left of the marked numbers without the flag? Settle their five cells.
lesson-reduction-3-moral = This 2-3-2 is a 1-2-1. Seeing a pattern through its flags is called reduction.

lesson-holes-title = A gap in the wall
lesson-holes-1-task = The lower marked 1 has its { -heart } on one side of the gap. The 1 in the gap touches both sides. Open its other cells.
lesson-holes-1-moral = This is the hole pattern. It proves three cells safe at once, and often leads on through a wall.

lesson-triangles-title = Three shared cells
lesson-triangles-1-task = The marked 1 at the edge has three cells. The next 1 touches all three. Open its other cells.
lesson-triangles-1-moral = The shared cells hold the only { -heart } of both numbers.
lesson-triangles-2-task = The three shared cells hold one { -heart }. Where are the others of the marked 4?
lesson-triangles-2-moral = 4 less 1 is 3, in three cells. Two numbers that share three cells are called a triangle.

lesson-corners-title = Round the corner
lesson-corners-1-task = Each marked 1 gives the 3 at most one { -heart }. Flag the third, in the corner. Then open the cells of those 1s that the 3 does not touch.
lesson-corners-1-moral = This is the 1-3-1 corner: a { -heart } in the corner, and safe cells beyond the 1s.
lesson-corners-2-task = Each outer 2 gives the middle 2 at least one { -heart }, and that fills it. Open the corner cell. Then flag the far cell of each outer 2.
lesson-corners-2-moral = This is the 2-2-2 corner: a safe cell in the corner, and { -hearts } beyond the outer 2s.

lesson-chains-title = Pass it on
lesson-chains-1-task = The 1 at the edge gives the 2 one { -heart }. The 2's second is in the cells that it shares with the other 1. Open that 1's other cells.
lesson-chains-1-moral = No two of those numbers prove it. It takes all three.
lesson-chains-2-task = Start at the edge again. How many { -hearts } do the 2 and the 4 share? Flag the rest of the 4's.
lesson-chains-2-moral = This is a chain: each number passes a count on to the next.

lesson-counting-title = What is left
lesson-counting-1-task = Only one { -heart } is left on the board, and the marked 1 needs it. Open the cells that it does not touch.
lesson-counting-1-moral = No number touched those cells. The count of { -hearts } proved them safe.
lesson-counting-2-task = Now three { -hearts } are left, and the marked 1 takes only one. Flag the others.
lesson-counting-2-moral = This is counting. Near the end of a game, look at the count before you guess.

lesson-other-boards-title = Hexagons and joined edges
lesson-other-boards-1-task = A hexagon touches six cells. The marked 1 at the edge has only one covered cell: flag it. Then use the next 1.
lesson-other-boards-1-moral = The rules are the same on any board. Only the neighbours change.
lesson-other-boards-2-task = This board's edges join, so the marked 1s touch the last column. Flag the upper one's { -heart }. Then use the lower one.
lesson-other-boards-2-moral = When the edges join, no cell is at an edge: each has all its neighbours.

lesson-guessing-title = When nothing is certain
lesson-guessing-1-task = Nothing can be proved here. Each number has eight cells. Open a cell with the lowest risk.
lesson-guessing-1-moral = Beside the 1, the risk is 1 in 8. Beside the 3, it is 3 in 8.
lesson-guessing-2-task = Four { -hearts } are left, and the 2 takes two of them. Open a cell with the lowest risk.
lesson-guessing-2-moral = Beside the 2, the risk is 2 in 3. Elsewhere it is 2 in 12. The best guess may be far from any number.

lesson-coin-toss-title = No way to tell
lesson-coin-toss-1-task = One { -heart } lies in two cells, and every number that touches one touches both. Open either.
lesson-coin-toss-1-moral = This is a 50/50. No later move can help, so guess as soon as you see one. Losing it is no mistake.
