## The help: the rules, the controls, and what each figure means

help-title = Help
help-rules = How to play
help-controls = Controls
help-figures = Figures
help-turn = { $left } and { $right } turn the page.
help-turn-arrows = Left and Right turn the page.

help-goal = The goal
help-goal-explained = Open a { -heart }, and you lose. Open all the other cells, and you win.
help-numbers = Numbers
help-numbers-explained = A number counts the { -hearts } in the eight cells around it, corners too. The marked 1 has its flag, so the ticked cells are safe.
help-moves = Moves
help-moves-explained = Click or { $open } opens a cell. Right-click or { $flag } flags a { -heart }.
help-moves-explained-keyless = Click to open a cell. Right-click to flag a { -heart }.
help-moves-explained-touch = { $open } to open a cell. { $flag } to flag a { -heart }.
help-stuck = Stuck?
help-stuck-explained = Hint shows your next move, and why it works.

help-keys = Keys
help-moving = Moving the cursor
help-mouse = Mouse
help-open = Open
help-flag = Flag
help-chord = Chord
help-chord-explained = When a number has all its flags, a chord opens the rest of its cells at once.
help-zoom = Zoom
help-scroll = Scroll (sideways with Shift)

fact-time-explained = From your first click to your last. The clock stops while the board is hidden, except in a race.
fact-bbbv-explained = How much work a board is: the fewest clicks that clear it without flags. 40/170 means that you did 40 of 170.
fact-speed-explained = Your speed, as 3BV a second. It lets you compare easy boards with hard ones.
fact-estimate-explained = How long the whole board would take at this speed.
fact-clicks-explained = Every open, flag and chord, by mouse or by key, even the wasted ones.
fact-ioe-explained = Your efficiency, as 3BV a click. Good chords take it above 1.
fact-zini-explained = Roughly the fewest clicks that clear the board with flags and chords.
fact-openings-explained = Patches of blank cells. One click opens a whole patch.
fact-islands-explained = Groups of numbers that touch no opening.
fact-cleared-explained = How many of the safe cells you have opened, in percent.
fact-density-explained = How much of the board is { -hearts }.
chart-pace-explained = Your progress through the game, beside your best one. Steep is fast, and flat is where you stopped to think.
form-title-explained = Your latest ranked games, against as many before them. Time, 3BV/s and IOE are averages of your wins.
fact-streak-explained = Ranked wins in a row. Losing ends it, and so does giving a game up.
help-ranked = Ranked
help-ranked-explained = A game counts for your records only on a new board, with no hint and no odds.
help-odds = Odds and risk
help-odds-explained = The chance that a covered cell hides a { -heart }, in percent. In a terminal, a small cell has room for only the tens, so a small 3 means 30 to 39. In plain ASCII, a to j stand for 0 to 9.
