## Hints, odds, reviews and the solver

thinking = 想一想……
still-dealing = 还在找棋盘，已经 { $seconds } 秒了。不想等，就返回。

hint-first = 随便点一格，第一下总是安全的。
hint-guess = 只能猜了。试试{ $cell }，它有 { $risk } 的可能是{ -heart }。
hint-rough-guess = 局面太复杂，算不准。试试{ $cell }，它大约有 { $risk } 的可能是{ -heart }。
hint-fair-guess = 只能猜了。好在这局是公平猜测，拿不准的格子翻哪个都没事。试试{ $cell }。
hint-rough-fair-guess = 局面太复杂，算不准。试试{ $cell }：这局是公平猜测，算不准就算你对。
hint-guess-flagged = 得先把上面的旗拔掉。
hint-then-open = 按{ $key }翻开标出的格子。
hint-then-flag = 按 { $key } 给标出的格子插旗。
hint-then-unflag = 按 { $key } 拔旗。
stage-to-steps = 先自己想想，或按 { $key } 看推理。
stage-to-next = 按 { $key } 看下一步。
stage-to-answer = 按 { $key } 看答案。

spelt =
    { $number ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[other] { $number }
    }

spoken-safe = 安全：{ $cells }。{ $reason }
spoken-mine = { -heart }：{ $cells }。{ $reason }
spoken-guess = 猜一猜：{ $cells }。{ $reason }
spoken-more = 另有 { $count } 格

odds-estimate = 局面太复杂，这些概率只是估计。
odds-elsewhere = 不挨着数字的格子，风险都是 { $risk }。
odds-here = 这一格的风险是 { $risk }。
odds-fair = 只能猜了。好在这局是公平猜测，拿不准的格子翻哪个都没事。
odds-fair-tosses = 这局是公平猜测，碰上死猜，翻哪边都没事。
odds-fair-doubt = 这局是公平猜测，算不准就算你对。
odds-strict = 这局严禁猜测：概率再小，一猜就输。

solve-exact = 各格是{ -heart }的概率（o 为安全，* 为{ -heart }）：
solve-estimate = 不精确：局面太复杂，算不准。各格是{ -heart }的大致概率（o 为安全，* 为{ -heart }）：
solve-best-safe = 最佳一步：{ $cell }，安全。
solve-best-guess = 最佳一步：{ $cell }，得猜，风险 { $risk }。
solve-done = 没有格子可翻了。

autoplay-result = { $games } 局中赢了 { $won } 局：{ $rate }（95% 区间 { $low } 至 { $high }）。

demo-subtitle = 求解器演示
demo-won =
    { $guesses ->
        [0] 求解器赢了，一次也没猜。
       *[other] 求解器赢了，猜了 { $guesses } 次。
    }
demo-lost = 求解器只能猜，结果猜错了。
demo-no-board = 这一关没找到无猜棋盘。

## What a move was, with cells named by their coordinates. $basis is one of the first four.

verdict-clues = { $spelt }个数字
verdict-clue =
    { " " }{ $cell } 处的{ $number ->
        [0] 空白格
       *[other] { " " }{ $number }{ " " }
    }
verdict-count = 剩下的{ -heart }数
verdict-everything = 全盘的数字

verdict-first-click = { $cell } 是第一下，纯属运气不好。
verdict-proven-mine = 看{ $basis }就知道，{ $cell } 是{ -heart }。
verdict-needless = { $cell } 本来不用猜（风险 { $risk }）：看{ $basis }就知道，{ $safe } 是安全的。
verdict-strict = { $cell } 是猜的，而这局一猜就输。其实看{ $basis }就知道，{ $safe } 是安全的。
verdict-strict-flag = { $cell } 的旗是猜的，而这局一猜就输。
verdict-was-safe = 其实看{ $basis }就知道，{ $safe } 是安全的。
verdict-forced = 当时只能猜。{ $cell } 的风险是 { $risk }，{ $best } 更安全，只有 { $least }。
verdict-forced-worth = 当时只能猜，{ $cell } 的风险是 { $risk }。别处更安全，但提示也会选它。
verdict-forced-best = 当时只能猜，{ $cell } 已经是最安全的了，风险 { $risk }。
verdict-forced-near = 当时只能猜，{ $cell } 的风险是 { $risk }，别处也好不了多少。
verdict-toss = { $cell } 是死猜，哪个数字都帮不上忙。
verdict-too-hard = 局面太复杂，说不准翻开 { $cell } 算不算失误。
verdict-wrong-flag = { $cell } 的旗插错了。
verdict-chord = { $cell } 的旗插错了，所以双击 { $number } 时出了事。
verdict-last-flag = 旗插完，这局就结束了，可 { $cell } 的旗是错的。
verdict-flag-needless = 这一步本来不用猜（风险 { $risk }）：看{ $basis }就知道，{ $safe } 是安全的。
verdict-pause-safe = 想了 { $time } 秒，其实能看出 { $cell } 是安全的。
verdict-pause-mine = 想了 { $time } 秒，其实能看出 { $cell } 是{ -heart }。
verdict-pause-guess = 想了 { $time } 秒。当时只能猜，猜 { $cell } 最好。
verdict-pause-too-hard = 想了 { $time } 秒。当时的局面确实太复杂。

## The same, for a board that shows the marks

pointed-clues = 标出的数字
pointed-clue =
    这个{ $number ->
        [0] 空白格
       *[other] { " " }{ $number }{ " " }
    }
pointed-count = { verdict-count }
pointed-everything = { verdict-everything }

pointed-first-click = 第一下就点中了{ -heart }，纯属运气不好。
pointed-proven-mine = 你翻到了{ -heart }。其实看{ $basis }就知道它在那儿。
pointed-needless = 这一步是猜的（风险 { $risk }），其实打勾的格子是安全的。
pointed-strict = 这一步是猜的，而这局一猜就输。打勾的格子才是安全的。
pointed-strict-flag = 打叉的旗是猜的，而这局一猜就输。
pointed-was-safe = 打勾的格子才是安全的。
pointed-forced = 这一步只能猜，风险 { $risk }。标出的格子更安全，只有 { $least }。
pointed-forced-worth = 这一步只能猜，风险 { $risk }。别处更安全，但提示也会选它。
pointed-forced-best = 这一步只能猜，你选的已经是最安全的了，风险 { $risk }。
pointed-forced-near = 这一步只能猜，风险 { $risk }，别处也好不了多少。
pointed-toss = 这是死猜，哪个数字都帮不上忙。
pointed-too-hard = 局面太复杂，说不准这一步算不算失误。
pointed-wrong-flag = 打叉的旗插错了。
pointed-chord = 打叉的旗插错了，所以一点数字就翻到了{ -heart }。
pointed-last-flag = 旗插完，这局就结束了，可打叉的旗是错的。
pointed-flag-needless = 本来不用猜：打勾的格子是安全的。
pointed-pause-safe = 你想了 { $time } 秒。看标出的数字，就能找到安全的格子。
pointed-pause-mine = 你想了 { $time } 秒。看标出的数字，就能找到{ -heart }。
pointed-pause-guess = 你想了 { $time } 秒。当时只能猜，猜标出的那一格最好。
pointed-pause-too-hard = 你想了 { $time } 秒。当时的局面确实太复杂。

## Whether a move that trusted a wrong flag could have known better

flag-avoidable = 其实看数字就能发现。
flag-needless = 这一步本来不用猜（风险 { $risk }）。
flag-toss = 这是死猜，哪个数字都帮不上忙。
flag-forced = 当时只能猜，风险 { $risk }。

## The review

kind-first_click = 第一下
kind-proven_mine = 没看出{ -heart }
kind-needless_guess = 本来不用猜
kind-forced_guess = 只能猜
kind-too_hard = 说不准
kind-wrong_flag = 插错旗
kind-pause = 想了很久

review-title = 复盘：{ $game }
review-why = 输在哪里
review-on-the-way = 这一路上
review-figures = 数据
review-at = 第 { $time } 秒：{ $text }
review-when = 第 { $time } 秒
review-taken-back = 这一步后来悔棋了。
review-cost-life = 这一步丢了一条命。
review-cost-lives = 这一下每翻到一颗{ -heart }，就丢一条命。
review-clean = 没有失误。
review-partial = 这局太大或太复杂，有几步没法评判。
review-fatal-at = 输在第 { $time } 秒：{ $text }
review-life-at = 第 { $time } 秒丢了一条命：{ $text }

replay-keys = 按键盘的{ $left }、{ $right }键逐步看；按{ $up }、{ $down }键或点时间轴跳转。
