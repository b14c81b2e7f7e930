## Records, the history and saving

exit-menu = No game played.
exit-ready = { $level }: not started.
exit-playing = { $level }: unfinished at { $time } s.
exit-won = { $level }: won in { $time } s.
exit-lost = { $level }: lost after { $time } s.
exit-kept = Your unfinished game is kept, and lovesweeper --resume brings it back.
exit-resume = lovesweeper --resume brings it back.

records-title = Records
records-empty = No games yet.
records-explained = Only new boards played without help count.
records-no-win = No win yet
records-no-chart = Win twice, and your times get a chart.
records-unranked = No record yet. It takes a new board, no hints, and more than one click.

history-mended =
    { $count ->
        [one] 1 game was missing from the history, and is back now.
       *[other] { $count } games were missing from the history, and are back now.
    }

not-saved = Not saving: { $why }
left-unsaved = not everything could be saved
nothing-to-resume = There is no unfinished game to resume.

unfinished-mark = unfinished
unfinished-progress = { $percent }% cleared in { $time } s
unfinished-continue = Continue that game
unfinished-deal = Start a new game
unfinished-explained = You have an unfinished game on this level. Giving it up for a new one counts as a loss.
unfinished-at-stake = A move here gives up your unfinished game, which counts as a loss.
unfinished-two-at-stake = A move here gives up two unfinished games: the one you just left, and this level's own.
unfinished-cut-short = This game's file was damaged, so its last moves are missing.

replay-saved = Saved as { $file }
replay-not-saved = Could not save { $file }: { $why }

open-title = Open a replay or a board
open-up = Up one folder
open-typed = Type a path
open-folder = In { $folder }
open-empty = There is no replay or board in { $folder }. Games that you save go into the replays folder.
open-crowded = The latest { $most } in { $folder }
open-explained = A replay opens for review. A board starts a game.
open-typed-explained = Type or paste the path of a file or a folder.
