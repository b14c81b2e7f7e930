## How today is going

today-games =
    Today: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $wins ->
        [0] no win yet
       *[other] { $wins } won
    }.
today-streak = Today: { $games } games, { $wins } won, { $streak } in a row.
today-best = Fastest { $level } today: { $time }.

## The next goal

aim-first-win = Next goal: win your first { $level } game.
aim-unaided = Next goal: win { $level } with no help.
aim-try = Next goal: try { $level }.
aim-under = Next goal: { $level } under { $seconds } s.
aim-mistakes =
    { $count ->
        [one] 1 mistake is due. Put it right in Learn.
       *[other] { $count } mistakes are due. Put them right in Learn.
    }
