## Lessons and drills

button-learn = Learn
command-learn = Lessons and drills, from the menu
offer-learn = All lessons and drills
learn-invitation = New to the game? Press { $key } for a two-minute lesson.
learn-invitation-button = New to the game? Choose Learn for a two-minute lesson.
learn-invitation-touch = New to the game? Tap Learn for a two-minute lesson.
imported-practice = Progress in lessons and drills was added too.

learn-cells-opened =
    { $count ->
        [1] one cell
        [2] two cells
        [3] three cells
        [4] four cells
       *[other] { $count } cells
    }

learn-lessons = Lessons
learn-lessons-done = { $done } of { $count } done.
learn-lessons-explained = Each lesson is a few tiny boards. Only a move that can be proved sticks, and a wrong one does no harm.
learn-lesson = Lesson { $number }: { $title }
learn-lesson-of = Lesson { $number } of { $count }
learn-done = done
learn-skipped = A lesson counts as done only if you skip none of its parts.
learn-last-lesson = That was the last lesson. Drills will make the patterns quick.

learn-drills = Drills and progress
learn-drills-detail = Endless positions of each pattern.
learn-drills-explained = In a drill, any move that can be proved is right. A lucky click is a miss, and so is a hint.
learn-drill = Drill: { $pattern }
learn-no-drill = No position of that pattern was found. Try again.
learn-column-pattern = Pattern
learn-column-tries = Drills
learn-column-accuracy = Accuracy
learn-column-latest = Latest 20
learn-column-clutter = Boards
learn-clutter =
    { $degree ->
        [0] plain
        [1] busy
       *[2] crowded
    }
learn-form-explained = Choose one. Figures need 5 drills, and use the latest 20.

learn-mistakes = Your mistakes
learn-mistakes-explained = What a lost game missed comes back as a drill, at growing intervals, until you get it right four times running.
learn-mistakes-searching = Looking through your lost games...
learn-mistakes-none = None yet. They come from lost games.
learn-mistakes-due =
    { $count ->
        [one] 1 is due.
       *[other] { $count } are due.
    }
learn-mistakes-later = The next is due at { $date }.
learn-mistakes-all-mastered = All are mastered.
learn-mistakes-mastered = Mistakes mastered: { $done } of { $count }.

## What to practise

learn-advice = Practise next: { $pattern }. { $why }
learn-why-first = Open, flag and chord, in two minutes.
learn-why-lesson = It is your next lesson.
learn-why-mistakes = Find the moves that your lost games missed.
learn-why-weak = Of its latest { $counted } drills, { $accuracy } were right.
learn-why-slow = It is your slowest pattern.
learn-why-untried = You have hardly drilled it yet.

## An exercise

button-next = Next
button-next-lesson = Next lesson
button-skip = Skip
button-try-again = Try again
button-drill = Drill it
button-play-a-game = Play
learn-out-of = { $done } of { $count }
learn-fact-part = Part
learn-fact-left = Cells to go
learn-fact-tally = Right
learn-fact-latest = Latest { $counted }
learn-fact-time = Usual time
learn-fact-due = Due
learn-task-drill = Open a cell that must be safe, or flag one that must be a { -heart }. Every flag here is right.
learn-task-mistake = This is a game that you lost, one move before the end. Open a cell that must be safe, or flag one that must be a { -heart }.
learn-task-cut-out = This is part of a game that you lost. Open a cell that must be safe, or flag one that must be a { -heart }.
learn-look-here = Look at the marked numbers.
learn-right = Right, in { $time } seconds.
learn-right-at-last = Yes, that move is proved.
learn-it-was = Pattern: { $pattern }.
learn-chord-them = Open them all with a chord. { $how }

how-to-open = Click it, or move with { $keys } and press { $key }.
how-to-open-touch = { $gesture } a cell to open it.
how-to-flag = Right-click a cell, or move to it and press { $key }.
how-to-flag-touch = { $gesture } a cell to flag it.
how-to-chord = Click the number, or move to it and press { $key }.
how-to-chord-touch = Tap the number.
how-to-hint = Press { $key } for a hint.
how-to-hint-touch = Tap Hint if you are stuck.
how-to-leave-flag-mode = First press { $key } to leave flag mode.

slip-that-cell = that cell
slip-opened-mine = No, { $cell } is a { -heart }.
slip-flagged-safe = No, { $cell } is safe.
slip-may-be-mine = That is a guess: { $cell } could be a { -heart }.
slip-may-be-safe = That is a guess: { $cell } could be safe.
slip-example = The { -hearts } could lie as shown, and every number would be right.
slip-riskier = The risk at { $cell } is { $risk }. Another has only { $lowest }.
slip-too-few-flags = A chord needs all of a number's flags. This { $number } has { $flags ->
        [0] none
       *[other] only { $flags }
    }.
slip-false-count = The game had more cells than these, so its count of { -hearts } did not prove that. Use the numbers.
slip-removed-flag = That flag is right, so it stays.
slip-did-not-chord = That cell is safe, but try a chord this time. { $how }

## By ear

talk-learn-invitation = New to the game? Type lesson 1 for a two-minute lesson.
talk-help-learn =
    In a lesson or a drill: status repeats the task, hint explains a move, next goes on, and stop leaves.
    learn says what to practise. lessons and drills list them. lesson and a number, drill and a pattern, or mistakes begins.
talk-learn-lists = Type lessons to hear the lessons, or drills for your progress in each pattern.
talk-suggestion = Suggested: { $subject }.
talk-type-lesson = Type lesson { $number }.
talk-type-drill = Type drill.
talk-type-mistakes = Type mistakes.
talk-lesson = { $lesson }.
talk-lesson-done = { $lesson }. Done.
talk-lesson-part = { $lesson }. Part { $number } of { $count }.
talk-choose-lesson = To begin one, type lesson and its number.
talk-choose-drill = To begin, type drill, or drill and a pattern's name.
talk-no-such-drill = No drill is called "{ $name }". Type drills to hear them.
talk-form = { $pattern }: { $count } drills. Of the latest { $counted }, { $accuracy } were right.
talk-form-time = Usual time: { $time } seconds.
talk-form-withheld =
    { $pattern }: { $count ->
        [0] not drilled yet
        [one] 1 drill, too few to judge
       *[other] { $count } drills, too few to judge
    }.
talk-exercise-size = The board has { $size }.
talk-marked-numbers = Marked: { $cells }.
talk-cells-to-go = Cells to go: { $count }.
talk-slip-cell = { $cell }
talk-example = Every number would be right with { -hearts } at { $cells }.
talk-how-to-open = Type open, then the cell as column, comma, row.
talk-how-to-flag = Type flag and the cell.
talk-how-to-chord = Type chord and the number's cell.
talk-how-to-hint = Type hint if you are stuck.
talk-after-exercise = Type next to go on, or stop to leave.
talk-after-pattern = Type next to go on, or drill { $pattern } to practise it.
talk-after-first-lesson = Type levels to choose a game, or next for another lesson.
talk-not-in-a-lesson = That is not for a lesson or a drill. Type stop to leave this one.
talk-learn-left = Type learn for more to practise, or levels for a game.
