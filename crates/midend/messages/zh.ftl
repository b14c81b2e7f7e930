## Everywhere

list-separator = ，
named = { $name }：{ $value }
seconds = { $time } 秒
arrow-keys = 方向键
missing-terminal = 这里没有终端：可用 --frontend pixel 打开窗口，或用 --frontend text
missing-display = 没有可以打开窗口的显示器：请用 --frontend tui 在终端里玩
farewell-menu = 没有开局。
farewell-ready = { $level }：尚未开始。
farewell-playing = { $level }：未完成，已用 { $time } 秒。
farewell-won = { $level }：胜利，用时 { $time } 秒。
farewell-lost = { $level }：失败，用时 { $time } 秒。

## Buttons

button-back = 返回
button-menu = 菜单
button-quit = 退出
button-help = 帮助
button-custom = 自定义
button-settings = 设置
button-deal = 新局
button-retry = 重玩
button-flag_mode = 插旗模式
button-pause = 暂停

## Levels

menu-title = lovesweeper 爱心扫雷
menu-continue = 继续
menu-keys = { $keys }：选择关卡，{ $open } 开始。
levels-built-in = 关卡：内置。添加自己的关卡：lovesweeper levels edit
levels-from = 关卡：{ $file }
levels-guessed = 关卡：{ $file }（不是 Unicode，已按 GB18030 读取）
unknown-level = 没有名为“{ $name }”的关卡。现有关卡：{ $known }
level-size = { $width }x{ $height }，{ $mines } 颗心
rule-opening = 首击必开
rule-safe = 首格安全
rule-any = 首击无保护
rule-no-guess = 无猜
rule-last-flag = 末旗定胜负
rule-hex = 六边形
rule-wrap = 边缘相连
rule-shape = 异形
rule-opening-explained = 第一格和它周围的格子都安全。
rule-safe-explained = 只保证第一格安全。
rule-any-explained = 第一格也可能是爱心。
rule-no-guess-explained = 从第一击起，只靠推理就能获胜。
rule-last-flag-explained = 插下最后一面旗即结束：全对则胜，有错则负。
rule-hex-explained = 每个六边形与六格相邻，偶数行右移半格。
rule-wrap-explained = 相对的两边彼此相连。
rule-shape-explained = 棋盘有自己的形状。
fact-size = 大小
fact-mines = 爱心
fact-density = 密度

## The game

game-keys = { $keys }：移动；{ $open } 或单击翻开；{ $flag } 或右键插旗。
flag-mode-keys = 插旗模式：{ $open } 或单击即插旗，按 { $mode } 关闭。
board-was-found = 只有找不到无猜棋盘时，才会提供普通棋盘。
paused = 已暂停
paused-keys = 按 { $key } 或单击棋盘继续。
confirm-new = 再按一次 { $key }，放弃本局并开新局。
confirm-retry = 再按一次 { $key }，从头重玩本局。
last-flag-warning = 只剩一面旗：插下即结束，有一面插错就算输。
last-flag-refused = 最后一面旗会结束本局，请先翻开一格。
result-won = 你赢了！
result-lost = 你输了
ending-cleared = 你赢了，用时 { $time } 秒：安全的格子全部翻开。
ending-flags-right = 你赢了，用时 { $time } 秒：每面旗都插对了。
ending-mine = 你输了，用时 { $time } 秒：碰碎了一颗心。
ending-flags-wrong = 你输了，用时 { $time } 秒：旗已插完，但有插错的。
fact-cleared = 进度
fact-time = 用时
fact-bbbv = 3BV
fact-speed = 3BV/s

## Help

help-title = 帮助
help-rules = 玩法
help-goal = 翻开所有没藏爱心的格子。
help-numbers = 数字表示周围有几颗心。找到后可以插旗。
help-chording = 数字周围的旗数与它相等时，连开可翻开其余邻格。
help-bbbv = 3BV 是只用左键清完一局所需的最少点击数。
help-keys = 按键
help-mouse = 鼠标
help-open = 翻开
help-flag = 插旗
help-chord = 连开
help-zoom = 缩放
help-scroll = 滚动（按住 Shift 横向）
gesture-left = 单击
gesture-right = 右键
gesture-single = 单击数字
gesture-double = 双击
gesture-middle = 中键
gesture-both = 左右键同按
gesture-wheel = 滚轮
gesture-control-wheel = Ctrl 加滚轮
command-up = 上移
command-down = 下移
command-left = 左移
command-right = 右移
command-open = 翻开，或在数字上连开
command-flag = 插旗
command-flag_mode = 插旗模式
command-pause = 暂停
command-new = 新局（局中按两次）
command-deal = 立即开新局
command-retry = 重玩本局（局中按两次）
command-zoom_in = 放大
command-zoom_out = 缩小
command-custom = 自定义关卡（菜单中）
command-settings = 设置
command-help = 帮助
command-back = 返回
command-quit = 退出

## A custom level

custom-title = 自定义关卡
custom-width = 宽
custom-height = 高
custom-start = 开局
custom-no-guess = 无猜
custom-last-flag = 末旗定胜负
custom-hex = 六边形
custom-wrap = 边缘相连
custom-play = 开始
custom-keep = 保存
custom-name = 名称
custom-save = 加入菜单
custom-keys = 输入数字，或用左右键调整。按 Enter 开始。
custom-number = “{ $field }”需要一个整数。
custom-saved = 已将“{ $name }”加入 { $file }

## Settings

setting-theme = 主题
setting-shade = 明暗
setting-ascii = 终端只用 ASCII
setting-language = 语言
setting-frontend = 默认界面
setting-question-marks = 问号标记
setting-chords = 连开方式
choice-auto = 自动
choice-hearts = 爱心
choice-classic = 经典
choice-contrast = 高对比度
choice-light = 浅色
choice-dark = 深色
choice-en = English
choice-zh = 简体中文
choice-tui = 终端
choice-pixel = 窗口
choice-text = 文字
settings-file = 设置：{ $file }
settings-not-saved = 该文件保持原样，这里的修改只在退出前有效。
settings-newer = 这是更新版本的 lovesweeper 写的第 { $version } 版格式，不会改动它
settings-conflict = { $key } 同时是 `{ $one }` 和 `{ $other }` 的按键：请给其中一个换键
keys-title = 按键绑定
no-key = （无按键）
keys-waiting = 请按键
keys-reset = 恢复默认按键
keys-explained = 选中命令后按下新键，按 Esc 取消。在 settings.ron 里，一个命令可以有多个键。
keys-taken = { $key } 已是“{ $command }”的按键，请先修改那一项。

## Playing by ear

talk-greeting = 输入 help 查看命令。
talk-choose = 输入 level 和关卡名即可开始。
talk-goodbye = 再见。
talk-help =
    格子写作“列,行”，从左上角的 1 数起。
    open 4,2 翻开一格。flag 4,2 插旗或拔旗。
    chord 4,2 在旗数与数字相等时翻开其余邻格。
    around 4,2 读出一格及其邻格。row 2 和 column 4 读出一行或一列。show 读出整个棋盘。
    status 报告剩余爱心和用时。
    hint 解释下一步。对局结束后，review 复盘，undo 悔棋，code 给出分享码。
    回放中，next 和 previous 单步，undo 从当前位置接着玩。
    竞速中，standings 报告排名，start 请求下一轮，房主可用 stop 结束本轮。
    new 开新局。retry 重玩本局。resume 继续未完成的对局。
    levels 列出关卡，level 加名称开始一关。quit 退出。
talk-unknown = “{ $line }”不是命令。输入 help 查看命令。
talk-no-game = 还没有选关卡。输入 levels 查看，再输入 level 和名称。
talk-cell-format = 格子请写作“列,行”，从 1 数起，例如 4,2。
talk-outside = { $cell } 在棋盘之外。棋盘有 { $width } 列、{ $height } 行。
talk-hole = { $cell } 是空洞，不是格子。
talk-line-range = 请给出 1 到 { $most } 之间的数。
talk-level = { $name }：{ $width } 列，{ $height } 行，{ $mines } 颗心。
talk-status = 剩余爱心 { $mines }，剩余安全格 { $cells }，用时 { $seconds } 秒。
talk-result = { $ending }3BV { $solved }/{ $bbbv }，每秒 { $speed }。
talk-separator = ；
talk-is = { $place } 是{ $what }
talk-run = { $first } 到 { $last } 每格{ $what }
talk-row = 第 { $number } 行：{ $cells }。
talk-column = 第 { $number } 列：{ $cells }。
talk-around = { $cell }。它与 { $count } 格相邻：{ $cells }。
talk-opened = 已翻开：{ $cells }。
talk-flooded = 翻开了 { $count } 格，位于第 { $left } 到 { $right } 列、第 { $top } 到 { $bottom } 行。
talk-exploded = { $cell } 是爱心。
talk-flagged = 已在 { $cell } 插旗。剩余爱心 { $mines }。
talk-unflagged = 现在 { $cell }。剩余爱心 { $mines }。
talk-nothing = 没有变化：{ $cell }。
talk-no-chord = 没有翻开任何格：{ $cell }。连开需要数字周围的旗数与它相等，且还有未翻开的格。
talk-over = 本局已结束。输入 new 开新局。
tile-number = 数字 { $number }
tile-blank = 空白
tile-hole = 空洞
tile-covered = 未翻开
tile-flag = 旗
tile-question = 问号
tile-exploded = 碎了的心
tile-mine = 爱心
tile-wrong-flag = 错旗

## Problems in files. An error brings its own English, as $english.

problem-no-levels = 没有任何关卡：请写 [(name: "Mine", width: 9, height: 9, mines: 10)]
problem-levels = 一个文件最多 { $most } 个关卡：请删去一些
problem-no-mines = 关卡至少要有 1 颗爱心
problem-name = 名称需要 1 到 { $most } 个字符
problem-name-not-plain = 名称必须是纯文字：请去掉控制字符或换行
problem-name-taken = 已有关卡叫“{ $name }”：请换个名称
problem-shape-symbol = shape 里的 { $symbol } 没有意义：格子写 #，空洞写 . 或空格
problem-shape-size = shape 是 { $width }x{ $height }，与这里不符：请省略宽和高
problem-shapes = 一个文件里所有 shape 合计最多 { $most } 格：请删去一个大的
problem-size = 棋盘的宽和高都必须在 1 到 { $most } 之间
problem-wrap-small = 边缘相连的棋盘，宽和高至少为 3
problem-wrap-odd = 边缘相连的六边形棋盘，高必须是偶数
problem-no-cells = 棋盘上只有空洞，没有格子
problem-mines = 爱心太多，没有安全的格子了：最多 { $most } 颗
form-large = 文件超过了 { $most } MiB 的上限
form-encoding = 第 { $line } 行不是 UTF-8、UTF-16 或 GB18030 文本：请另存为 UTF-8
form-unclosed = 这里没有收尾：请用 { $what } 结束
form-expected = 这里少了东西或位置不对：应为 { $what }
form-comma = 这里少了一个逗号
form-trailing = 结尾的括号之后还有内容：请移进去或删掉
form-misspelt = 没有 `{ $found }` 这个字段：是想写 `{ $meant }` 吗？
form-unknown = 没有 `{ $found }` 这个字段。可用的字段：{ $known }
form-missing = 缺少 `{ $field }`：请补上
form-twice = `{ $field }` 写了两次：请删去一个
form-number = `{ $field }` 必须是整数，例如 9
form-choice = `{ $field }` 必须是以下之一：{ $choices }
form-like = `{ $field }` 的写法应如 { $example }
form-syntax = 这里无法读取：{ $detail }
too-small = 太小了，请放大
button-zoom_in = 放大
button-zoom_out = 缩小

## Hints and odds

thinking = 思考中……
loading = 请稍候……
hint-first = 随便翻开一格：第一格总是安全的。
hint-wrong-flag = 标出的旗插错了。{ $reason }
hint-guess = 没有确定的格子。这里是最好的猜测，有 { $risk } 的可能是爱心。
hint-rough-guess = 局面太复杂，无法精确计算。这里值得一猜，约有 { $risk } 的可能是爱心。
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
reason-blank = 这一格是空白，所以它的邻格都安全。
reason-one-safe = 这个 { $number } 旁边已有{ $spelt }颗爱心，所以其余邻格都安全。
reason-one-mine =
    { $number ->
        [1] 这个 1 旁边只剩一格可能是爱心，所以它就是爱心。
       *[other] 这个 { $number } 旁边只剩{ $spelt }格可能是爱心，所以它们都是。
    }
reason-two-safe = 由于有这个 { $other }，{ $own } 所需的爱心都在两者共有的格子里，所以 { $own } 的其余邻格都安全。
reason-two-mine = { $other } 使两者共有的格子里放不下足够的爱心，所以 { $own } 的其余邻格都是爱心。
reason-twins-safe = 由于有前一个 { $own }，后一个 { $own } 所需的爱心都在两者共有的格子里，所以后者的其余邻格都安全。
reason-twins-mine = 前一个 { $own } 使两者共有的格子里放不下足够的爱心，所以后一个 { $own } 的其余邻格都是爱心。
reason-group-safe = 只有标出的格子安全，这{ $count }个数字才能同时成立。
reason-group-mine = 只有标出的格子是爱心，这{ $count }个数字才能同时成立。
reason-count-safe = 爱心都已找到，所以其余格子都安全。
reason-count-mine = 剩下的爱心和剩下的格子一样多，所以每格都是爱心。
reason-count-and-clues-safe = 还剩 { $left } 颗爱心，只有这些格子安全，这些数字才能成立。
reason-count-and-clues-mine = 还剩 { $left } 颗爱心，只有这些格子是爱心，这些数字才能成立。
spoken-safe = 安全：{ $cells }。{ $reason }
spoken-mine = 爱心：{ $cells }。{ $reason }
spoken-guess = 猜测：{ $cell }。{ $reason }
spoken-clues = { $text }线索在 { $clues }。
spoken-more = 另有 { $count } 格
odds-estimate = 局面太复杂，无法精确计算，百分比只是估计。
no-board = 从这一格出发没找到无猜棋盘。换一格试试，或按 { $key } 改玩普通棋盘。
note-assisted = 用过提示
note-unranked = 不计成绩
solve-exact = 各格是爱心的概率（o 为安全，* 为爱心）：
solve-estimate = 不精确：局面超出了求解器的预算。各格是爱心的估计概率（o 为安全，* 为爱心）：
solve-best-safe = 最佳一步：{ $cell }，安全。
solve-best-guess = 最佳一步：{ $cell }，需要猜，风险 { $risk }。
solve-done = 没有可翻开的格子了。
solve-impossible = 这个局面不可能出现（{ $english }）
autoplay-result = { $games } 局中赢了 { $won } 局：{ $rate }（95% 区间 { $low } 至 { $high }）。

## Watching the solver

demo-title = 求解器演示：{ $level }
demo-won = 求解器赢了，猜了 { $guesses } 次。
demo-lost = 求解器不得不猜，结果输了。
demo-no-board = 没有为这一关找到无猜棋盘。
fact-steps = 步数
fact-guesses = 猜测
fact-pace = 速度

## Results, review and replays

result-best = 新纪录！
best-first = 这是你在这一关的首胜！
best-time = 新的最快纪录，快了 { $time } 秒！
best-speed = 新的 3BV/s 纪录！
share-code = 分享码：{ $code }
copied = 已复制。
copied-to-tmux = 已复制到 tmux 缓冲区，按前缀键再按 ] 即可粘贴。
copied-unconfirmed = 已请终端复制。如果粘贴不出来，请按住 Shift 选中：{ $text }
copied-not = 未能复制：没有可用的剪贴板。内容如下：{ $text }
fact-clicks = 点击
fact-ioe = IOE
fact-zini = ZiNi
fact-estimate = 预计用时
fact-click-kinds = 左/右/双击
fact-openings = 空
fact-islands = 岛
fact-move = 步数
outcome-won = 胜
outcome-lost = 负
outcome-abandoned = 放弃
outcome-unfinished = 未完成
unranked = 不计成绩
basis-clues = { $spelt }个数字
basis-count = 爱心总数
verdict-first-click = { $cell } 是第一击，事先无从判断。
verdict-proven-mine = 由{ $basis }可以推出，{ $cell } 必是爱心。
verdict-needless = { $cell } 本不必猜（风险 { $risk }）：由{ $basis }可以推出 { $safe } 是安全的。
verdict-forced = 只能靠猜：{ $cell } 的风险是 { $risk }，而最安全的 { $best } 是 { $least }。
verdict-forced-best = 只能靠猜：{ $cell } 的风险是 { $risk }，没有更安全的格子了。
verdict-too-hard = { $cell } 是一次猜测，风险约 { $risk }；局面太复杂，无法精确计算。
verdict-wrong-flag = { $cell } 的旗插错了。
verdict-chord = { $cell } 的旗插错了，而 { $number } 的双击依赖了它。
verdict-last-flag = 最后一面旗结束了游戏，但并非全对：{ $cell } 的旗就是错的。
verdict-pause-safe = 停顿了 { $time } 秒，当时可以推出 { $cell } 是安全的。
verdict-pause-mine = 停顿了 { $time } 秒，当时可以推出 { $cell } 是爱心。
verdict-pause-guess = 停顿了 { $time } 秒，当时没有确定的格子；最好的猜测是 { $cell }。
kind-first_click = 第一击
kind-proven_mine = 翻开了必是爱心的格子
kind-needless_guess = 不必要的猜测
kind-forced_guess = 被迫猜测
kind-wrong_flag = 插错旗
kind-pause = 长时间停顿
kind-fatal = 败因：{ $kind }
review-title = 复盘：{ $game }
review-keys = 按 { $open } 在棋盘上查看这一刻。
review-at = 第 { $time } 秒：{ $text }
review-clean = 没有失误。
review-partial = 这局太大，未能逐步评判。
replay-keys = { $left } 和 { $right } 单步；{ $up }、{ $down } 或点击时间线可跳转。

## Records and keeping

records-title = 纪录
records-empty = 还没有对局。
records-explained = 纪录只计入未用提示的新棋盘。选择一关可查看对局。
records-chart = 最近 { $count } 次获胜的用时：
history-title = 全部对局
history-best = 最快纪录
history-latest = 最近对局
history-newer = 较新的对局
history-older = 较早的对局
history-explained = 选择一局即可复盘、回放、接着玩或与它的幽灵竞速。
fact-best-time = 最快用时
fact-best-speed = 最高 3BV/s
fact-won = 胜局
fact-streak = 当前连胜
fact-best-streak = 最长连胜
fact-id = 编号
not-saving = 未能保存：{ $why }
nothing-to-resume = 没有可继续的对局。
farewell-resume = 用 lovesweeper --resume 可以继续。
store-damaged = 第 { $line } 行已损坏
store-newer = 它来自更新版本的 lovesweeper，未作改动
find-no-games = 还没有结束过任何对局
find-unknown = { $name }：没有这个文件，历史中也没有这个编号的对局
import-foreign = 这不是 AVF、RMV、MVF、EVF 或 RAWVF 录像，或者残缺得无法识别
import-truncated = 这个录像不完整
import-other = 无法读取这个录像（{ $english }）

## Racing

race-title = 竞速
race-keys = 在框中输入或粘贴，按 Enter 继续。
race-by-code = 朋友的棋盘
race-by-code-explained = 每局结束后都会显示分享码。在这里输入它，就能得到同一个棋盘和同一个开局。
race-code = 分享码
race-play-code = 玩这个棋盘
race-joining = 加入联机竞速
race-joining-explained = 房主的屏幕上有地址和房间码。只需在同一个网络中，不需要互联网。
race-name = 你的名字
race-address = 地址
race-room = 房间码
race-join = 加入
race-hosting = 创建联机竞速
race-hosting-explained = 2 至 8 人玩同一个棋盘，最快扫完者获胜；无人扫完则比 3BV。0.0.0.0 表示在本机的所有网络上监听。
race-level = 关卡
race-listen = 监听地址
race-host = 创建房间
race-by-ghost = 与幽灵竞速
race-by-ghost-explained = 在录像的棋盘上玩，它的进度就在你旁边。请输入录像文件或历史中的编号；留空则是你的上一局。
race-best = 挑战自己的最快纪录
race-replay = 录像
race-play-replay = 挑战这个录像
race-no-best = 你在这一关还没有计入成绩的胜局。
race-needs-address = 请输入房主屏幕上显示的地址。
code-foreign = 这不是分享码：分享码以 love 开头
code-mistyped = 分享码有误或不完整，请重新复制
code-newer = 这个分享码来自更新版本的 lovesweeper
game-id-wrong = 无法使用这个游戏 ID（{ $english }）
you = 你
ghost = 幽灵
ghost-ahead = 3BV 领先 { $lead }
ghost-behind = 3BV 落后 { $lead }
ghost-level = 不相上下
ghost-beaten = 你比幽灵快 { $time } 秒。
ghost-faster = 幽灵比你快 { $time } 秒。
ghost-outlived = 幽灵没能扫完这个棋盘。
lobby-title = 竞速：{ $level }
race-invitation = 加入方法：{ $command }
race-players = 玩家
race-round = 第 { $round } 轮
race-you = { $name }（你）
race-start = 开始竞速
race-ready = 我准备好了
race-to-board = 回到棋盘
race-stop = 结束本轮
race-leave = 退出竞速
race-wait-guests = 把地址和房间码告诉其他人，人齐后即可开始。
race-wait-host = 已加入，等待房主开始。
race-countdown = { $seconds } 秒后开始……
race-under-way = 本轮正在进行。
race-alone = 竞速至少需要两名玩家。
race-away = 竞速仍在进行
race-no-help = 竞速中不能使用提示和暂停。
race-leave-first = 请先退出竞速，再开始其他对局。
race-no-board = 没找到无猜棋盘。再次开始将改用普通棋盘。
race-host-left = 房主已离开。你仍可以扫完自己的棋盘。
race-won-by-time = { $name } 赢得本轮，用时 { $time } 秒。
race-won-by-bbbv = 无人扫完。{ $name } 完成的 3BV 最多（{ $solved }），赢得本轮。
standing-lost = { $percent }%，出局
standing-gone = 已离开
standing-waiting = 等待中
standing-ready = 已准备
standing-wins = { $score } 胜
race-bad-room = 房间码应为 1 至 64 个字符
race-too-large = 竞速的棋盘最多 10000 格
race-bad-address = 这不是有效的地址，应形如 192.168.1.20:15683
race-cannot-listen = 无法在这个地址上监听（{ $english }）
race-unreachable = 这个地址上没有人创建房间（{ $english }）
race-not-a-host = 这个地址上应答的不是 lovesweeper 竞速
race-wrong-room = 房间码不对
race-version = 双方的协议版本不同（{ $english }）
race-full = 房间已满：最多 8 人

## More buttons and commands

button-hint = 提示
button-odds = 概率
button-ordinary = 普通棋盘
button-undo = 悔棋
button-play_on = 接着玩
button-review = 复盘
button-replay = 回放
button-copy = 复制分享码
button-invite = 复制邀请
button-paste = 粘贴
button-ghost = 挑战此局
button-next_mistake = 下个失误
button-slower = 减速
button-faster = 加速
button-play = 播放
button-step = 下一步
button-step-back = 上一步
button-records = 纪录
button-race = 竞速
button-solver = 演示
button-rematch = 再来一轮
button-standings = 排名
command-hint = 提示：解释下一步
command-odds = 显示每格的概率
command-play_on = 悔掉败着，或从回放处接着玩
command-review = 复盘已结束的对局
command-replay = 观看回放
command-copy = 复制分享码
command-ghost = 与它的幽灵竞速
command-next_mistake = 回放中跳到下个失误
command-slower = 放慢播放
command-faster = 加快播放
command-records = 纪录与历史
command-race = 竞速（在菜单中）
command-solver = 观看求解器演示（在菜单中）

## Hints, replays and races by ear

talk-ask-why = 输入 review 查看原因，或输入 undo 悔棋。
talk-no-board = 从这一格出发没找到无猜棋盘。换一格试试，或输入 ordinary 改玩普通棋盘。
talk-not-over = 对局还没结束。
talk-not-lost = 只有输掉的对局才能悔棋。
talk-no-code = 对局结束后才有分享码，且棋盘不能超过 10000 格。
talk-no-replay = 没有打开的回放。
talk-replay = { $game } 的回放，共 { $moves } 步。输入 next 或 previous 单步，show 读棋盘，review 查看失误，undo 接着玩。
talk-replay-start = 这是对局的开头。
talk-replay-move = 第 { $number } 步（共 { $moves } 步），第 { $time } 秒：{ $what }。
talk-replay-open = 翻开 { $cell }
talk-replay-flag = 插旗 { $cell }
talk-replay-chord = 双击 { $cell }
talk-no-race = 你不在竞速中。
talk-host-only = 只有房主才能这样做。
talk-hosting = 人齐后输入 start。
talk-joined = { $name } 来了。
talk-left = { $name } 离开了。
talk-ready = { $name } 准备好了。
talk-rival-lost = { $name } 输了。
odds-elsewhere = 风险以百分比显示。不挨着数字的格子都是 { $risk }。
race-room-closed = 房主已离开，房间已关闭。
hint-then-open = 按 { $key } 翻开。
hint-then-flag = 按 { $key } 插旗。
hint-then-unflag = 按 { $key } 拔旗。
review-fatal-at = 第 { $time } 秒（败因）：{ $text }
records-unranked = 还没有纪录。纪录只计入未用提示的新棋盘。
ghost-done = 幽灵已用 { $time } 秒扫完。
race-still-in = 你仍在竞速房间中，按 { $key } 返回。
race-needs-code = 请先输入或粘贴分享码。
