## Records, the history and saving

exit-menu = No game played.
exit-ready = { $level }: not begun.
exit-playing = { $level }: unfinished at { $time } s.
exit-won = { $level }: won in { $time } s.
exit-lost = { $level }: lost after { $time } s.
exit-kept = Your unfinished game is kept, and lovesweeper --resume brings it back.
exit-resume = lovesweeper --resume brings it back.

records-title = Records
records-empty = No games yet.
records-explained = Only fresh boards played without help count.
records-no-win = No win yet
records-no-chart = The chart of your times begins with your second win.
records-unranked = There is no record yet. Only fresh boards played without hints count, and no win by the first click does.

history-mended =
    { $count ->
        [one] The history lacked 1 game, which has been put back from its own file.
       *[other] The history lacked { $count } games, which have been put back from their own files.
    }

not-saved = Not saving: { $why }
left-unsaved = not everything could be saved
nothing-to-resume = There is no unfinished game to resume.

unfinished-mark = unfinished
unfinished-progress = { $percent }% cleared in { $time } s
unfinished-continue = Continue that game
unfinished-deal = Deal a new board
unfinished-explained = This level has an unfinished game. Playing a new board abandons it, which counts as a loss.
unfinished-at-stake = Playing this board gives up your unfinished game, which counts as a loss.
unfinished-two-at-stake = Playing this board gives up two unfinished games: the one you just left, and this level's own.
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
