## Hints, odds, reviews and the solver

thinking = 思考中……

hint-first = 随便翻开一格：第一格总是安全的。
hint-guess = 没有必定安全的格子，只能猜。{ $cell }是{ -heart }的概率为 { $risk }。
hint-rough-guess = 局面太复杂，无法精确计算。{ $cell }值得一猜，是{ -heart }的概率约为 { $risk }。
hint-fair-guess = 没有必定安全的格子。本局是公平猜测，不确定的格子随便翻哪个都行，{ $cell }就可以。
hint-rough-fair-guess = 局面太复杂，无法精确计算，{ $cell }不妨一试。本局是公平猜测，算不清时按对你有利的来。
hint-guess-flagged = 这一格插着旗，要先拔旗才能翻开。
hint-then-open = 按{ $key }翻开光标所在的格子。
hint-then-flag = 按 { $key } 在光标处插旗。
hint-then-unflag = 按 { $key } 拔旗。
stage-to-steps = 先自己想想，或按 { $key } 看推理。
stage-to-next = 按 { $key } 看下一步。
stage-to-answer = 按 { $key } 看答案。
loss-steps = 按 { $key } 一步步看原因。
loss-steps-in-more = “更多”里的“复盘”会一步步讲原因。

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
spoken-guess = 猜测：{ $cells }。{ $reason }
spoken-more = 另有 { $count } 格

odds-estimate = 局面太复杂，无法精确计算，百分比只是估计。
odds-elsewhere = 不挨着数字的格子，风险都是 { $risk }。
odds-here = 这一格的风险是 { $risk }。
odds-fair = 没有必定安全的格子。本局是公平猜测，不确定的格子不论概率多少，翻开都安全。
odds-fair-tosses = 本局是公平猜测，死猜的格子翻开也安全。
odds-fair-doubt = 本局是公平猜测，算不清时按对你有利的来。
odds-strict = 本局严禁猜测：只要不是必定安全的格子，不论概率多少，翻开就输。

solve-exact = 各格是{ -heart }的概率（o 为安全，* 为{ -heart }）：
solve-estimate = 不精确：局面超出了求解器的预算。各格是{ -heart }的估计概率（o 为安全，* 为{ -heart }）：
solve-best-safe = 最佳一步：{ $cell }，安全。
solve-best-guess = 最佳一步：{ $cell }，需要猜，风险 { $risk }。
solve-done = 没有可翻开的格子了。

autoplay-result = { $games } 局中赢了 { $won } 局：{ $rate }（95% 区间 { $low } 至 { $high }）。

demo-subtitle = 求解器演示
demo-won = 求解器赢了，猜了 { $guesses } 次。
demo-lost = 求解器不得不猜，结果失败了。
demo-no-board = 没有为这一关找到无猜棋盘。

verdict-clues = { $spelt }个数字
pointed-clues = 高亮的数字
basis-count = { -heart }总数
basis-everything = 全盘的数字

verdict-first-click = { $cell } 是第一击，事先无从判断。
verdict-proven-mine = 由{ $basis }可以推出，{ $cell } 必是{ -heart }。
verdict-needless = { $cell } 本不必猜（风险 { $risk }）：由{ $basis }可以推出 { $safe } 是安全的。
verdict-strict = 本局严禁猜测，一猜就输：{ $cell } 有可能是{ -heart }，那它就是。其实由{ $basis }可以推出 { $safe } 是安全的。
verdict-strict-flag = 本局严禁猜测，一猜就输：这一步依赖了 { $cell } 的旗，它有可能插错，那就算插错。
verdict-was-safe = 其实由{ $basis }可以推出 { $safe } 是安全的。
verdict-forced = 只能靠猜：{ $cell } 的风险是 { $risk }，而最安全的 { $best } 是 { $least }。
verdict-forced-worth = 只能靠猜：{ $cell } 的风险是 { $risk }。虽有更安全的格子，但提示也会选它。
verdict-forced-best = 只能靠猜：{ $cell } 的风险是 { $risk }，没有更安全的格子了。
verdict-forced-near = 只能靠猜：{ $cell } 的风险是 { $risk }，别的格子也安全不了多少。
verdict-toss = { $cell } 是死猜，任何数字都分辨不出。
verdict-too-hard = 局面太复杂，无法判断翻开 { $cell } 算不算失误。
verdict-wrong-flag = { $cell } 的旗插错了。
verdict-chord = { $cell } 的旗插错了，而 { $number } 的双击依赖了它。
verdict-last-flag = 最后一面旗结束了游戏，但并非全对：{ $cell } 的旗就是错的。
verdict-flag-needless = 这一步本不必猜（风险 { $risk }）：由{ $basis }可以推出 { $safe } 是安全的。
verdict-pause-safe = 停顿了 { $time } 秒，当时可以推出 { $cell } 是安全的。
verdict-pause-mine = 停顿了 { $time } 秒，当时可以推出 { $cell } 是{ -heart }。
verdict-pause-guess = 停顿了 { $time } 秒，当时没有确定的格子；最好的猜测是 { $cell }。
verdict-pause-too-hard = 停顿了 { $time } 秒，当时的局面太复杂，算不清楚。

pointed-first-click = 这是第一击，事先无从判断。
pointed-proven-mine = 由{ $basis }可以推出，翻开的那一格必是{ -heart }。
pointed-needless = 这一步是猜的（风险 { $risk }），其实由{ $basis }可知，打勾的格子是安全的。
pointed-strict = { brief-strict }其实由{ $basis }可知，打勾的格子是安全的。
pointed-strict-flag = 本局严禁猜测，一猜就输：这一步依赖了打叉的旗，它有可能插错，那就算插错。
pointed-was-safe = 打勾的格子才是安全的。
pointed-forced = 这一步只能靠猜，风险是 { $risk }。高亮的格子更安全，风险是 { $least }。
pointed-forced-worth = 这一步只能靠猜，风险是 { $risk }。虽有更安全的格子，但提示也会选它。
pointed-forced-best = 这一步只能靠猜，风险是 { $risk }，没有更安全的格子了。
pointed-forced-near = 这一步只能靠猜，风险是 { $risk }，别的格子也安全不了多少。
pointed-toss = 这一步是死猜：任何数字都分辨不出高亮的几格。
pointed-too-hard = 局面太复杂，无法判断这一步算不算失误。
pointed-wrong-flag = 打叉的旗插错了。
pointed-chord = 打叉的旗插错了，双击因此踩到了{ -heart }。
pointed-last-flag = 插下最后一面旗，游戏就结束了，可打叉的旗是错的。
pointed-flag-needless = 这一步本不必猜：打勾的格子是安全的。
pointed-pause-safe = 停顿了 { $time } 秒，当时由高亮的数字可以推出安全的格子。
pointed-pause-mine = 停顿了 { $time } 秒，当时由高亮的数字可以推出{ -heart }的位置。
pointed-pause-guess = 停顿了 { $time } 秒，当时没有确定的格子。高亮的格子是最好的猜测。
pointed-pause-too-hard = 停顿了 { $time } 秒，当时的局面太复杂，算不清楚。
brief-avoidable = 这一步本可以避免。
brief-needless = 这一步本不必猜（风险 { $risk }）。
brief-strict = 本局严禁猜测，一猜就输：这一格有可能是{ -heart }，那它就是。
brief-pause = 停顿了 { $time } 秒。
flag-toss = 这是死猜，任何数字都分辨不出。
flag-forced = 当时没有必定安全的格子，只能靠猜（风险 { $risk }）。

kind-first_click = 第一击
kind-proven_mine = 点开可推出的{ -heart }
kind-needless_guess = 不必要的猜测
kind-forced_guess = 被迫猜测
kind-too_hard = 难以评判
kind-wrong_flag = 插错旗
kind-pause = 长时间停顿

review-title = 复盘：{ $game }
review-why = 败因
review-on-the-way = 过程中
review-figures = 数据
review-at = 第 { $time } 秒：{ $text }
review-when = 第 { $time } 秒
review-taken-back = 这一步后来悔棋了。
review-cost-life = 这一步丢了一条生命。
review-cost-lives = 这次双击每翻开一颗{ -heart }，就丢一条生命。
review-clean = 没有失误。
review-partial = 这局太大或太复杂，有些步骤未能评判。
review-fatal-at = 第 { $time } 秒（败因）：{ $text }
review-life-at = 第 { $time } 秒（损失生命）：{ $text }

replay-keys = { $left }、{ $right }键单步；{ $up }、{ $down }键或点击时间线可跳转。
