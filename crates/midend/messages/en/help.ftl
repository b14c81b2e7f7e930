## The help: the rules, the controls, and what each figure means

help-title = Help
help-rules = How to play
help-controls = Controls
help-figures = Figures
help-turn = { $left } and { $right } turn the page.

help-goal = The goal
help-goal-explained = Open every cell that hides no { -heart }: click it, or press { $open }.
help-numbers = Numbers
help-numbers-explained = A number counts the { -hearts } that touch it, at the corners too. The highlighted 1 has its one, under the flag, so its other neighbours are safe.
help-flags = Flags
help-flags-explained = Mark a { -heart } with a right click, or { $flag }.
help-chording = Chords
help-chording-explained = Click a number that has all its flags, and its other neighbours open at once.
help-stuck = Stuck?
help-stuck-explained = Hint, or { $hint }, shows the next step and why it is right.

help-keys = Keys
help-moving = Moving the cursor
help-mouse = Mouse
help-open = Open
help-flag = Flag
help-chord = Chord
help-zoom = Zoom
help-scroll = Scroll (sideways with Shift)

fact-time-explained = From the first opened cell to the last. The clock stops while the board is hidden, except in a race.
fact-bbbv-explained = The fewest clicks that clear a board with no flags or chords: its amount of work. 40/170 means that 40 of 170 were done.
fact-speed-explained = 3BV done each second: your speed, however easy the board was.
fact-estimate-explained = How long the whole board would take at the speed so far.
fact-clicks-explained = Left clicks, right clicks and chords together, wasted ones too. Keys count alike.
fact-ioe-explained = 3BV done for each click: your efficiency. Good chords take it above 1.
fact-zini-explained = An estimate of the fewest clicks that clear the board with flags and chords.
fact-openings-explained = Patches of blank cells. One click opens a whole patch.
fact-islands-explained = Groups of numbers that no opening uncovers.
fact-cleared-explained = The share of the safe cells that are open.
fact-density-explained = The share of the cells that hide a { -heart }.
chart-pace-explained = How much of the 3BV was done as time went by, beside your best game. Steeper is faster, and a flat stretch is a pause for thought.
form-title-explained = Your latest ranked games against as many before them. The time, 3BV/s and IOE are means of the wins.
fact-streak-explained = Ranked wins in a row. An abandoned game ends it, as a loss does.
help-ranked = Ranked
help-ranked-explained = Only a fresh board, played with no hint and no odds, counts in the records.
help-odds = Odds and risk
help-odds-explained = The chance, in percent, that a covered cell hides a { -heart }, given all that the board shows. A small terminal cell has only the tens, as a low digit, or in ASCII as a to j.
