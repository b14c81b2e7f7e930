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
learn-lessons-explained = Each lesson is a few tiny boards. You can't lose: a wrong move is explained, and you try again.
learn-lesson = Lesson { $number }: { $title }
learn-lesson-of = Lesson { $number } of { $count }
learn-done = done
learn-skipped = You skipped a part, so this lesson isn't ticked off yet.
learn-last-lesson = That was the last lesson. Try the drills next, to spot the patterns faster.

learn-drills = Drills and progress
learn-drills-detail = Practise each pattern as long as you like.
learn-drills-explained = Find any move that you can be sure of. A lucky guess counts as a miss, and so does a hint.
learn-drill = Drill: { $pattern }
learn-no-drill = No board with that pattern turned up. Try again.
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
learn-form-explained = Choose a pattern. Scores show after 5 drills, and use the latest 20.

learn-mistakes = Your mistakes
learn-mistakes-explained = The move that you missed in a lost game comes back as a drill, until you get it right four times in a row.
learn-mistakes-searching = Looking through your lost games...
learn-mistakes-none = None yet. They come from lost games.
learn-mistakes-due =
    { $count ->
        [one] 1 is due.
       *[other] { $count } are due.
    }
learn-mistakes-later = The next one comes back at { $date }.
learn-mistakes-all-mastered = You have mastered them all.
learn-mistakes-mastered = Mistakes mastered: { $done } of { $count }.

## What to practise

learn-advice = Practise next: { $pattern }. { $why }
learn-why-first = Learn the whole game in two minutes.
learn-why-lesson = This is your next lesson.
learn-why-mistakes = Find the moves that would have saved your lost games.
learn-why-weak = You got { $accuracy } of the latest { $counted } right.
learn-why-slow = It is your slowest pattern.
learn-why-untried = You have hardly tried it yet.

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
learn-task-mistake = This is a game that you lost, just before the last move. Open a cell that must be safe, or flag one that must be a { -heart }.
learn-task-cut-out = This is part of a game that you lost. Open a cell that must be safe, or flag one that must be a { -heart }.
learn-look-here = Look at the marked numbers.
learn-task-was = The whole task: { $task }
learn-right = Right, in { $time } seconds.
learn-right-at-last = Yes, that one is certain.
learn-it-was = Pattern: { $pattern }.
learn-chord-them = Open them all at once. { $how }

# What a screen reader calls the face above a board, where that starts no new game.
mood-go-on = Go on
mood-start-over = Back to the task
mood-next-step = Go on
mood-stop-or-go = Stop or start the replay

how-to-open = Move there with { $keys } and press { $key }, or click it.
how-to-open-touch = { $gesture } it.
how-to-flag = Move there and press { $key }, or right-click.
how-to-flag-touch = { $gesture } a cell to flag it.
how-to-chord = Move to the number and press { $key }, or click it.
how-to-chord-touch = Tap the number.
how-to-hint = Press { $key } if you are stuck.
how-to-hint-touch = Tap Hint if you are stuck.
how-to-leave-flag-mode = First press { $key } to leave flag mode.

slip-that-cell = that cell
slip-opened-mine = No, { $cell } is a { -heart }.
slip-flagged-safe = No, { $cell } is safe.
slip-may-be-mine = That is a guess: { $cell } could be a { -heart }.
slip-may-be-safe = That is a guess: { $cell } could be safe.
slip-example = The { -hearts } could be where you see them now, and every number would still fit.
slip-riskier = The risk at { $cell } is { $risk }. You can find one with only { $lowest }.
slip-too-few-flags = That works only once a number has all its flags. This { $number } has { $flags ->
        [0] none
       *[other] only { $flags }
    }.
slip-false-count = The real board was bigger, so counting its { -hearts } wouldn't have told you that. Use the numbers.
slip-removed-flag = That flag is right, so it stays.
slip-did-not-chord = That cell is safe, but try opening them all at once. { $how }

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
talk-form = { $pattern }: { $count } drills. You got { $accuracy } of the latest { $counted } right.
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
talk-not-in-a-lesson = You can't do that in a lesson or a drill. Type stop to leave this one.
talk-learn-left = Type learn for more to practise, or levels for a game.
