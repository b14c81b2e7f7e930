## The twin of each message that names a key, for when the player has given that key another job

help-turn-keyless = Click a tab to turn the page.
help-goal-explained-keyless = Open every cell that hides no { -heart }, by clicking it.
help-flags-explained-keyless = Mark a { -heart } with a right click.
help-stuck-explained-keyless = Hint shows the next step and why it is right.

game-keys-keyless = A click opens, and a right click flags. Help is under More.
game-keys-no-quit-keyless = { game-keys-keyless }
flag-mode-keys-keyless = Flag mode: a click now flags. Its button turns it off.
paused-keys-keyless = Click the board to go on.
stake-way-back-keyless = To return to it, choose More and then Back to your game.
no-board-keyless = No board that needs no guess was found from that cell. Try another, or click Ordinary board.
no-board-way-out-keyless = Or open another cell, or click Ordinary board.

hint-then-open-keyless = Open the cell under the cursor.
hint-then-flag-keyless = Flag the cell under the cursor.
hint-then-unflag-keyless = Take the flag off the cell under the cursor.
stage-to-steps-keyless = Try to work it out, or click Next for the steps.
stage-to-next-keyless = Click Next to go on.
stage-to-answer-keyless = Click Next for the answer.
loss-steps-keyless = Review shows why, step by step.
replay-keys-keyless = Click on the line to go back or forward.

how-to-open-keyless = Click it.
how-to-flag-keyless = Right-click a cell.
how-to-chord-keyless = Click the number.
how-to-hint-keyless = Click Hint if you are stuck.
how-to-leave-flag-mode-keyless = First click Flag mode to turn it off.
