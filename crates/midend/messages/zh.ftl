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
menu-keys = { $keys } 选择关卡，{ $open } 开始。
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

game-keys = { $keys } 移动；{ $open } 或单击翻开；{ $flag } 或右键插旗。
flag-mode-keys = 插旗模式：{ $open } 或单击即插旗，按 { $mode } 关闭。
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
    new 开新局。retry 重玩本局。
    levels 列出关卡，level 加名称开始一关。quit 退出。
talk-unknown = “{ $line }”不是命令。输入 help 查看命令。
talk-no-game = 还没有选关卡。输入 levels 查看，再输入 level 和名称。
talk-cell-format = 格子请写作“列,行”，从 1 数起，例如 4,2。
talk-outside = { $cell } 在棋盘之外。棋盘有 { $width } 列、{ $height } 行。
talk-hole = { $cell } 是空洞，不是格子。
talk-line-range = 请给出 1 到 { $most } 之间的数。
talk-level = { $name }：{ $width } 列，{ $height } 行，{ $mines } 颗心。
talk-status = 剩余爱心 { $mines }，剩余安全格 { $cells }，用时 { $seconds } 秒。
talk-result = { $ending } 3BV { $solved }/{ $bbbv }，每秒 { $speed }。
talk-separator = ；
talk-is = { $place } 是{ $what }
talk-run = { $first } 到 { $last } 都是{ $what }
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
problem-no-mines = 关卡至少要有 1 颗雷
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
problem-mines = 雷太多，没有安全的格子了：最多 { $most } 颗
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
