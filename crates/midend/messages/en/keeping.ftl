## Records, the history and saving

farewell-menu = No game played.
farewell-ready = { $level }: not begun.
farewell-playing = { $level }: unfinished at { $time } s.
farewell-won = { $level }: won in { $time } s.
farewell-lost = { $level }: lost after { $time } s.
farewell-resume = lovesweeper --resume brings it back.

records-title = Records
records-empty = No games yet.
records-explained = Only fresh boards without hints count. Choose a level to see its games.
records-chart = Times of the last { $count } wins:
records-unranked = There is no record yet. Only fresh boards played without hints count.

history-title = All games
history-best = Best times
history-latest = Latest games
history-newer = Newer games
history-older = Older games
history-explained = Choose a game to review it, watch it, play on from it or race its ghost.

not-saving = Not saving: { $why }
nothing-to-resume = There is no unfinished game to resume.
store-damaged = line { $line } is damaged
store-newer = it is from a newer lovesweeper, and is left as it is
