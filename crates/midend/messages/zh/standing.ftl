## How today is going

today-games =
    今天玩了 { $games } 局，{ $wins ->
        [0] 还没赢过
       *[other] 赢了 { $wins } 局
    }。
today-streak = 今天玩了 { $games } 局，赢了 { $wins } 局，已经 { $streak } 连胜。
today-best = 今天{ $level }最快 { $time }。

## The next goal

aim-first-win = 下个目标：拿下{ $level }的首胜。
aim-unaided = 下个目标：不靠提示和悔棋，赢一局{ $level }。
aim-try = 下个目标：试试{ $level }。
aim-under = 下个目标：{ $level }打进 { $seconds } 秒。
aim-mistakes = 有 { $count } 道错题该复习了，去“学习”里练练吧。
