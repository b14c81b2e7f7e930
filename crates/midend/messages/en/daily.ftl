## The daily board and its calendar

daily-level = Daily { $date }
daily-today = Today's board
daily-calendar = Daily boards
daily-month = Month
daily-explained = Everyone gets the same board. Clear it on its day, on your first try and with no hints, to keep your streak.
daily-terms = Only your first try counts, and a hint ends your streak.
daily-terms-early = This day hasn't come yet. Play it now, and you use up its one try that counts.
daily-terms-late = Only your first try counts. This day has passed, so it won't add to your streak.
daily-terms-practice = This is practice. Your first try is the one that counts.
daily-note-counts = This try counts
daily-note-practice = Just practice
daily-note-late = Late: no streak
daily-note-helped = Helped: no streak
daily-note-lost = New board tomorrow
daily-to-calendar = Calendar

daily-streak = Streak
daily-days = { $count ->
        [one] day
       *[other] days
    }
daily-streak-badge = { $count }-day streak
daily-best-streak = Best streak
daily-total = Days cleared

daily-untried = Not played yet
daily-unfinished = Not finished yet
daily-cleared = Cleared in { $time } s
daily-cleared-late = Cleared late, in { $time } s
daily-helped = Cleared with help
daily-lost = Lost after { $time } s
daily-given-up = Given up
daily-summary = { $day }, { $grade }: { $state }.

daily-play = Play today's
daily-go-on = Finish today's
daily-share-today = Share today's
daily-share = Share this result
daily-review = Review this game
daily-practise = Play again, for practice

# This is pasted to friends, so it must tell nothing of the board.
daily-share-line = lovesweeper daily { $date } ({ $grade }): { $result }.
daily-share-streak = { $count } days in a row!

## By ear

talk-help-daily = daily plays today's board, and daily with a date plays one that you missed. calendar reads your streak and this month's results.
talk-daily-bad-date = That isn't a date. Give the year, month and day, such as 2027-01-31.
talk-daily-bad-month = That isn't a month. Give the year and month, such as 2027-01.
talk-daily-future = That hasn't come yet. There's a new board each day.
talk-daily-month = { $month }:
talk-daily-missed = { $count ->
        [one] You missed 1 day. To play it, type daily { $date }.
       *[other] You missed { $count } days. To play the latest, type daily { $date }.
    }
talk-daily-streak = Your daily streak is { $count } { daily-days }, and your best is { $best }.
talk-daily-after = Type share for a line to send to friends, or calendar for the other days.
talk-daily-share-later = Finish your first try, and there'll be a result to share.

## Dates. Monday is day 0, and January is month 1.

day-of-month = { $weekday } { $number } { $month }
month-of-year = { $month } { $year }
weekday = { $weekday ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
weekday-short = { $weekday ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[6] Su
    }
month-name = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
