## Results, charts, form and the history

result-won = You won!
result-lost = You lost
result-best = New record!
result-first = First win!
result-to-beat = The time to beat
result-rank = Rank { $rank } of { $wins }
result-ahead = { $time } s faster
result-behind = { $time } s off best
result-level = Equals your best
result-best-is = Best { $time } s
result-best-speed = Best 3BV/s yet
result-cleared = { $percent }% cleared
result-first-click = One click won it, so it doesn't count as a record.
note-first-click = One click: no record

records-none = No records yet.
records-no-game = No game has counted yet
records-no-flags = Best without flags
records-mastery = Most wins in 100
records-games-kept = { history-count } in History
records-reading = Checking your older wins for flags…
talk-record-no-flags = Best time without flags: { $time } seconds.
talk-record-mastery = Most wins in 100 games in a row: { $count }.

chart-pace = Pace
chart-this-game = This game
chart-your-best = Best
chart-old-best = Old best
chart-times = Times of the last { $count } wins
chart-win = Win
chart-average = Average of { $count }
chart-best = New best

form-title = Are you improving?
form-compared = Your last { $count } games
form-too-few = Play six games to find out.
form-up = up from { $before }
form-down = down from { $before }
form-same = as before

losses-title = { $count ->
        [0] Why you lose
        [one] Why you lost 1 game
       *[other] Why you lost the last { $count }
    }
losses-none = You haven't lost one yet.

history-title = History
history-best = Best times
history-count = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
history-show = Show
history-order = Sort by
history-all = All
history-won = Wins
history-lost = Losses
history-ranked = Ranked
history-previous = Previous page
history-next = Next page
history-paused = paused
history-restarts = { $count } restarts
history-no-match = No games match.
history-explained = Choose a game to review it, watch it or race it.
history-game-explained = Choose this game to review it, watch it or race it. Id: { $id }
history-restarts-explained = These games were over almost at once. Choose the row to see each one.

column-date = Date
column-result = Result
column-notes = Notes
