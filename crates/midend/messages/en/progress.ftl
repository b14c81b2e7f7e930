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
result-first-click = A win by the first click sets no record.
note-first-click = First click: unranked

records-no-game = No ranked game yet

chart-pace = Pace
chart-this-game = This game
chart-your-best = Best
chart-old-best = Old best
chart-times = Times of the last { $count } wins
chart-win = Win
chart-average = Average of { $count }
chart-best = New best

form-title = Form
form-compared = Last { $count } games
form-too-few = After six games, the latest are compared with those before.
form-up = up from { $before }
form-down = down from { $before }
form-same = as before

losses-title = { $count ->
        [0] How games are lost
        [one] How 1 game was lost
       *[other] How the last { $count } were lost
    }
losses-none = None has been lost.

history-title = History
history-best = Best times
history-count = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
history-of-all-levels = History of all levels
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
history-no-match = No game is like that.
history-explained = Choose a game to review it, watch it, play on from it or race its ghost.
history-game-explained = Choose it to review it, watch it, play on or race its ghost. Id: { $id }
history-restarts-explained = Games that ended almost as they began. Choose the row to list them.

column-date = Date
column-result = Result
column-notes = Notes
