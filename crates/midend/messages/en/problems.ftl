## Problems in the levels, the settings or the system.
## An error whose English is in the code is in errors.ftl instead.

problem-at-line = { $file }, line { $line }: { $problem }
problem-whole-path = The file is { $path }

problem-no-mines = a level needs at least 1 { -heart }
problem-mines =
    { $most ->
        [0] a board of one cell has no room for a { -heart }
       *[other] so many { -hearts } leave no safe cell: use at most { $most }
    }
problem-mine-off-board = a { -heart } lies outside the board
problem-mines-and-density = `mines` and `density` both say how many { -hearts } there are: remove one
problem-density-fraction = `density` is in percent, so this gives no { -heart }: did you mean `density: { $meant }`?
problem-density =
    `density` is a percentage, and must give { $most ->
        [one] 1 { -heart }
       *[other] from 1 to { $most } { -hearts }
    } on this board
problem-base-mines =
    `base` gives { $mines ->
        [one] 1 { -heart }
       *[other] { $mines } { -hearts }
    }, and this board takes from 1 to { $most }: add `mines`
problem-encoding-in-app = line { $line } is not UTF-8 text: in Edit levels, type again whatever shows as �

oddity-in-file = { $level }, line { $line }: { $oddity }
oddity-density =
    `density` is in percent, so { $written } gives only { $mines ->
        [one] 1 { -heart }
       *[other] { $mines } { -hearts }
    }. Did you mean `density: { $meant }`? If not, write `density: { $written }%`.
oddity-start = A board that needs no guess always starts with an opening, so `start: { $start }` does nothing. Remove it.
oddity-no-room =
    The board is too crowded to promise an opening. Write `start: Safe`{ $most ->
        [0] {""}
       *[other] , or `mines: { $most }` or fewer
    }.
oddity-fair = Fair guesses do nothing on a board that needs no guess. Write `guesses: Chance`, or turn no-guess off.
oddity-lives-over = { $lives } lives can never run out: there are not that many { -hearts }.
oddity-lives-equal = { $lives } lives run out only if you open every { -heart }.
oddity-lives-advice =
    Write `lives: { $most }`{ $most ->
        [1] {""}
       *[other] {" "}or fewer
    }.

unreadable-shown = Some characters of this file cannot be read, and show as �. Type them again, and then save.
unreadable-title = Replace the unreadable file?
unreadable-explained = The file is not UTF-8, so some of its characters could not be shown. Your text will replace it, and the old file stays beside it as a .bak file.
unreadable-replace = Yes, replace it

system-is-a-folder = this is a folder, not a file
system-file-in-the-way = part of this path is a file, where a folder is needed
system-not-saving = Not saving, but it keeps trying until you quit: { $why }
