## What the command line says, apart from its help

cli-colon = { ": " }
cli-press-enter = Press Enter to close this window.
cli-time-to-go = { $percent }%, { $time } to go
cli-working = Working, for { $time } so far. Ctrl+C stops it.
cli-still-working = Still working. Ctrl+C quits, and your games are saved.
cli-no-such-file = { $file }: there is no such file
cli-no-board = no board that needs no guess was found: try { $advice }
cli-no-frontend = this build has no frontend
cli-other-frontends = this build has no { $name } frontend, only: { $others }

cli-web-address = Play in a browser on this computer, and press Ctrl-C here to stop: { $url }
cli-web-not-opened = No browser could be started. Copy that address into one.
cli-web-link-used = This link works only once, and only for whoever started the game. Open the address that the game printed in its terminal.

cli-before-subcommand = only --levels, --frontend, --no-open, --lang and --json may come before a subcommand
cli-stray-word = '{ $word }' cannot stand by itself
cli-needs-level = give --level NAME, or --size WxH with --mines N
cli-rules-need-level = --start, --no-guess, --grade, --guesses, --lives, --grid and --wrap need --level, or --size with --mines
cli-variant-needs-level = --guesses and --lives need --level, with a level from the levels file
cli-strict-needs-logic = this board needs a guess, so it cannot be won with strict guesses: try --guesses fair
cli-text-has-no-rules = Board text doesn't keep guesses or lives. Give --guesses and --lives again with --board, or use the share code that --json prints.
cli-first-not-a-cell = --first { $cell } is not a cell of this { $size } board
cli-csv-or-json = give --csv or --json, not both

cli-editor-unreadable = cannot read the editor { $editor }
cli-editor-missing = cannot run the editor { $editor } (set EDITOR to yours)
cli-editor-failed = the editor { $editor } failed

cli-converted = { $file } is now UTF-8. The old file is kept as { $backup }.
cli-convert-needless = { $file } is UTF-8 already, so nothing was changed. If an earlier conversion garbled it, put its .bak file back and convert that. To convert it anyway, add --force.
cli-convert-misfit = { $file }: line { $line } is not { $encoding } text, so nothing was changed: try another encoding, or utf-16le for what Windows calls Unicode

cli-line-too-long = That line is too long. A command can have at most { $most } KiB.

cli-empty-folder = { $file }: there is no game in this folder
cli-games-unread = { $failed } of { $count } games could not be read
cli-position = { $file }, position { $number }: { $problem }
cli-positions-unsolved = not every position could be solved: { $failed } of { $count } failed

cli-export-extension = { $file }: end the name with .evf, .rawvf, .mbf, or .txt for board text
cli-export-all = `all` goes with a file whose name ends in .games: lovesweeper export all mine.games
cli-export-incomplete = not everything could be exported
cli-export-unfinished = This game ended on its last flag. That format has no such rule, so it will show the game as unfinished.
cli-export-no-layout = this game never began, so it has no board

cli-no-game-matches = No game matches.
cli-column-id = Id
cli-column-date = Date
cli-column-level = Level
cli-column-outcome = Outcome
cli-column-time = Seconds
cli-column-bbbv = 3BV
cli-column-speed = 3BV/s
cli-column-ioe = IOE
cli-column-ranked = Ranked
cli-ranked = yes
cli-unranked = no
cli-join-needs-room = give the room code with --room, or the host's whole link in place of the address

cli-help-default = [default: { $value }]
cli-help-values = [possible values: { $values }]
cli-help-explained-value = { $value } ({ $meaning })
cli-comma = { ", " }
cli-error = error: { $problem }
cli-did-you-mean = Did you mean { $meant }?
cli-try-help = For more information, try '--help'.
