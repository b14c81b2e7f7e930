## The twin of each message that names a key, for when the player has given that key another job

help-turn-keyless = Click a tab to turn the page.

game-keys-keyless = Click to open. Right-click to flag.
game-keys-no-quit-keyless = { game-keys-keyless }
flag-mode-keys-keyless = Flag mode is on: a click now flags.
paused-keys-keyless = Click the board to go on.
stake-way-back-keyless = Click Back at the top to return to it.
no-board-keyless = Every board from that cell needed a guess. Try another cell, or click "Any board".
no-board-way-out-keyless = Or open another cell, or click "Any board".

hint-then-open-keyless = Click the marked cell.
hint-then-flag-keyless = Right-click the marked cell to flag it.
hint-then-unflag-keyless = Right-click the marked cell to take its flag off.
stage-to-steps-keyless = Try to work it out, or click Next for the steps.
stage-to-next-keyless = Click Next to go on.
stage-to-answer-keyless = Click Next for the answer.
replay-keys-keyless = Click on the line to go back or forward.

how-to-open-keyless = Click it.
how-to-flag-keyless = Right-click a cell.
how-to-chord-keyless = Click the number.
how-to-hint-keyless = Click Hint if you are stuck.
how-to-leave-flag-mode-keyless = First click Flag mode to turn it off.
