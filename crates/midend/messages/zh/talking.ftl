## Playing by ear

talk-greeting = 输入“帮助”或 help，听听有哪些命令。
talk-choose = 输入“关卡”加名称，就能开始。
talk-just-saved = 你刚保存了“{ $level }”。
talk-goodbye = 再见。
talk-help =
    格子写作“列,行”，从左上角数起，例如 4,2。
    翻开、插旗、双击，简写为 o、f、c，后面可跟多个格子，例如 f 4,2 5,2。只输入格子就是翻开。
    “数字”或 n，读出周围还没翻完的数字；“更多”或 m，接着往下读。
    “周围”或 a，读一格的邻格；“行”或 r、“列”或 col，读一行或一列；“棋盘”读整盘。
    “提示”和“概率”能帮你，但用过就不计成绩。“局面”把棋盘写成文本，方便请教朋友。
    一局结束后可用：复盘、悔棋、分享码、重玩、新局。“为什么”解释丢命或失败的原因；“显示全部”读出失败后仍藏着的{ -heart }。
    “关卡”加残局集的名称，从第一道没解开的残局做起；“下一题”换到下一道。
    其他命令：状态（s）、暂停（p）、继续、关卡、关卡加名称、纪录、学习、退出。
talk-help-replay = 输入“下一步”或“上一步”逐步回放，“复盘”听失误，“接着玩”从当前局面玩下去。
talk-help-race = 竞速中，“排名”报告名次，“开始”请求下一轮，房主还可以“结束本轮”。
talk-unknown = 没有“{ $line }”这个命令。输入“帮助”，听听有哪些命令。
talk-no-game = 还没有选关卡。输入“关卡”听列表，再输入“关卡”加名称。
talk-cell-format = 格子请写作“列,行”，从 1 数起，例如 4,2。多个格子用空格隔开。
talk-outside = { $cell } 出界了，棋盘只有 { $size }。
talk-abandoned = 上一局放弃了，算输。
talk-hole = { $cell } 是空洞，不是格子。
talk-line-range = 请输入 1 到 { $most } 之间的数。

## The board

talk-size = { $width } 列 { $height } 行
talk-level = { $name }：{ $size }，{ $mines } 颗{ -heart }。
talk-type-resume = 输入“继续”就能回到那一局。
talk-progress = 还有 { $cells } 个安全格没翻开，已用 { $seconds } 秒。
talk-score = 3BV 共 { $bbbv }，完成 { $solved }，每秒 { $speed }。
talk-score-untimed = 3BV 共 { $bbbv }，完成 { $solved }。
talk-separator = ；
talk-and-others = { $cells }；另有 { $count } 格
talk-cell = { $cell } { $what }
talk-row = 第 { $number } 行：{ $cells }。
talk-column = 第 { $number } 列：{ $cells }。
talk-run-in-row =
    第 { $count ->
        [1] { $first }
        [2] { $first }、{ $last }
       *[other] { $first } 到 { $last }
    } 列{ $what }
talk-run-in-column =
    第 { $count ->
        [1] { $first }
        [2] { $first }、{ $last }
       *[other] { $first } 到 { $last }
    } 行{ $what }
talk-around =
    { $fact }。{ $count ->
        [0] 它没有邻格。
       *[other] 周围有 { $count } 格：{ $cells }。
    }
talk-tile-is =
    { $kind ->
        [blank] 是空白
        [hole] 是空洞
        [covered] 未翻开
        [flag] 已插旗
        [question] 标了问号
        [exploded] 是{ -exploded }
        [mine] 是{ -heart }
        [wrong-flag] 插错了旗
       *[number] 是 { $number }
    }
talk-tiles-are =
    { $kind ->
        [covered] 未翻开
       *[other] 都{ talk-tile-is }
    }

## Moves

talk-opened = 翻开了：{ $cells }。
talk-flooded = 翻开了 { $count } 格，在{ $columns }、{ $rows }。
talk-columns =
    { $count ->
        [1] 第 { $first } 列
       *[other] 第 { $first } 到 { $last } 列
    }
talk-rows =
    { $count ->
        [1] 第 { $first } 行
       *[other] 第 { $first } 到 { $last } 行
    }
talk-exploded =
    { $count ->
        [1] { $cells } 是{ -heart }。
       *[other] 这几格都是{ -heart }：{ $cells }。
    }
talk-at-cell = { $cell }：{ $text }
talk-flagged = 插了旗：{ $cells }。
talk-unflagged = 拔了旗：{ $cells }。
talk-marked = 标了问号：{ $cells }。
talk-unmarked = 去掉了问号：{ $cells }。
talk-mines-left = 还剩 { $count } 颗{ -heart }。
talk-spare-flags = 多插了 { $count } 面旗。
talk-nothing = 没有变化：{ $fact }。
talk-chord-no-number = 只能双击数字：{ $fact }。
talk-chord-too-few =
    旗不够：{ $cell } 是 { $number }，周围{ $flags ->
        [0] 还没有旗
       *[other] 只有 { $flags } 面旗
    }。
talk-chord-too-many = 旗太多：{ $cell } 是 { $number }，周围却有 { $flags } 面旗。
talk-chord-nothing-left = { $cell } 周围已经没有格子可翻了。
talk-chord-counts-exploded = 其中 { $count } 面是{ -exploded }，也算作旗。
talk-more-idle = 另有 { $count } 格也没有变化。
talk-unplayed = 后面的 { $count } 格没有走。
talk-over = 这局结束了。输入“新局”再来一局。
talk-ask-why = 输入“复盘”听听输在哪里，“悔棋”退回一步，或“新局”再来一局。
talk-ask-review = 输入“复盘”听听输在哪里。
talk-no-board = 从这一格出发没找到无猜棋盘。请换一格，或输入“普通棋盘”。
talk-not-over = 这局还没结束。
talk-not-lost = 输了才能悔棋。
talk-code-later = 这局结束后才有分享码。
talk-no-code = 棋盘超过了 10000 格，没有分享码。

talk-paused = 已暂停。输入“继续”，或直接走下一步。
talk-unpaused = 继续计时。
talk-clock-not-started = 翻开第一格后才开始计时。

## Lives, and a loss that leaves the board unspoiled

talk-lives-left = 还剩 { $count } 条命。
talk-lives-lost = 丢了 { $count } 条命。
talk-line-stopped = 到这里先停下。走了：{ $played }。没走：{ $unplayed }。
talk-why-has-steps = 输入“为什么”，听听怎么推出来的。
talk-nothing-to-explain = 你没丢命，也没输，没什么可解释的。
talk-unspoiled = 其余的{ -heart }还藏着。输入“悔棋”退回一步，“显示全部”听它们在哪里，或“新局”再来一局。
talk-unspoiled-no-undo = 其余的{ -heart }还藏着。输入“显示全部”，听它们在哪里。

## The numbers that have covered neighbours

talk-numbers-near = 有 { $count } 个数字周围还没翻完。离 { $cell } 最近的是：
talk-number-needs = { $cell } 是 { $number }，还缺 { $count } 颗，未翻开：{ $cells }。
talk-number-full = { $cell } 是 { $number }，旗插够了，未翻开：{ $cells }。
talk-number-over = { $cell } 是 { $number }，多插了 { $count } 面旗，未翻开：{ $cells }。
talk-numbers-more = 还有 { $count } 个，输入“更多”接着听。
talk-no-more = 读完了。输入“数字”从头听。
talk-nothing-open = 还一格都没翻开。
talk-no-numbers = 数字周围都翻完了。还没翻开的有：{ $cells }。
talk-all-flagged = 没翻开的格子都插了旗，所以一定有旗插错了。

## Odds and records

talk-now-unranked = 用了辅助，这局不计成绩。
talk-odds-open = { $cell } 已经翻开了。
talk-odds-safe = { $cell } 安全。
talk-odds-mine = { $cell } 肯定是{ -heart }。
talk-odds-exploded = { $cell } 是{ -exploded }。
talk-odds-uncertain = { $cell } 还说不准。
talk-odds-risk = { $cell } 有 { $risk } 的可能是{ -heart }。
talk-odds-safe-cells = 安全：{ $cells }。
talk-odds-wrong-flags = 插了旗，其实安全：{ $cells }。
talk-odds-mines = 肯定是{ -heart }：{ $cells }。
talk-odds-safest = 没有肯定安全的格子。风险最低的是 { $cells }，有 { $risk }。
talk-odds-estimate = 局面太复杂，这些概率只是估计。
talk-no-odds = 没能算出概率。

talk-record = { $level }：玩了 { $games } 局，赢了 { $won } 局。
talk-record-time = 最快 { $time } 秒。
talk-record-speed = 3BV 每秒最高 { $speed }。
talk-record-streak = 当前连胜 { $now } 局，最长连胜 { $best } 局。
talk-no-record = “{ $level }”还没有纪录。
talk-no-records = 还没有纪录。只有新棋盘、没用辅助，才算纪录。
talk-more-records = 另有 { $count } 关也有纪录，输入“纪录”加关卡名可以听。

## Replays

talk-no-replay = 现在没有在回放，也没有在上课或练习。
talk-only-a-replay = 现在是回放。输入“接着玩”，就能从这里玩下去。
talk-replay = 回放：{ $game }，共 { $moves } 步。
talk-replay-start = 到开头了。
talk-replay-end = 到结尾了。
talk-replay-move = 第 { $number } 步，共 { $moves } 步，{ $time } 秒时{ $what }。
talk-replay-open = 翻开 { $cell }
talk-replay-flag = 在 { $cell } 插旗
talk-replay-chord = 双击 { $cell }

## Races

talk-no-race = 你没有在竞速。
talk-host-only = 这得房主来。
talk-hosting = 人齐后输入“开始”。两轮之间，输入“关卡”加名称可以换关卡。
talk-no-round = 下一轮开始后才有棋盘。
talk-in-a-room = 你正在竞速。两轮之间，输入“开始”再来一轮。
talk-no-help = 竞速时不能用提示和概率，也不能暂停。
talk-own-round-over = 你这一局结束了。
talk-round-over = 这一轮结束了。输入“开始”再来一轮。
talk-joined = { $name } 来了。
talk-left = { $name } 走了。
talk-ready = { $name } 准备好了。
talk-rival-lost = { $name } 出局了。
talk-race-level = 下一轮的关卡是“{ $level }”。
talk-watch = 输入“排名”，听听别人扫得怎么样。
talk-layout-revealed = 这一轮结束了。输入“复盘”听听输在哪里，或“开始”再来一轮。
