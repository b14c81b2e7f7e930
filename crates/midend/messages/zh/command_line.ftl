## What the command line says, apart from its help

cli-colon = ：
cli-press-enter = 按回车关闭此窗口。
cli-time-to-go = { $percent }%，还需 { $time }
cli-working = 正在处理，已用 { $time }。按 Ctrl+C 可以停下。
cli-still-working = 还在处理。按 Ctrl+C 可以退出，对局都已保存。
cli-no-such-file = { $file }：没有这个文件
cli-no-board = 没找到无猜棋盘：请{ $advice }
cli-no-frontend = 这个版本没有编入任何界面
cli-other-frontends = 这个版本没有编入 { $name } 界面，只有：{ $others }

cli-web-address = 用本机的浏览器打开这个网址就能玩，在这里按 Ctrl-C 可退出： { $url }
cli-web-not-opened = 没能启动浏览器，请把上面的网址复制到浏览器里打开。
cli-web-link-used = 这个链接只能由启动游戏的人使用一次。请改用游戏在终端里显示的网址。

cli-before-subcommand = 命令前面只能写 --levels、--frontend、--no-open、--lang 和 --json
cli-stray-word = “{ $word }”不能单独使用
cli-needs-level = 请给出 --level 关卡名，或同时给出 --size 宽x高 和 --mines 数量
cli-rules-need-level = --start、--no-guess、--grade、--guesses、--lives、--grid 和 --wrap 要搭配 --level，或搭配 --size 和 --mines
cli-variant-needs-level = --guesses 和 --lives 要搭配 --level，且必须是关卡文件里的关卡
cli-strict-needs-logic = 这个棋盘不猜过不了，所以不能用“严禁猜测”：可以改用 --guesses fair
cli-text-has-no-rules = 文本棋盘不记录猜测规则和有几条命。用 --board 玩时请再加上 --guesses 和 --lives，或改用 --json 输出的分享码。
cli-first-not-a-cell = --first { $cell } 不是这个 { $size } 棋盘上的格子
cli-csv-or-json = --csv 和 --json 只能选一个

cli-editor-unreadable = 无法解析编辑器命令 { $editor }
cli-editor-missing = 无法运行编辑器 { $editor }（请把 EDITOR 设为你的编辑器）
cli-editor-failed = 编辑器 { $editor } 异常退出

cli-converted = { $file } 已转换为 UTF-8，原文件保留为 { $backup }。
cli-convert-needless = { $file } 已经是 UTF-8，没有改动。如果是之前转错了才变成乱码，请先用 .bak 文件换回来，再重新转换；如果从未转换过，请加上 --force。
cli-convert-misfit = { $file }：第 { $line } 行不是 { $encoding } 编码，文件没有改动，请换一种编码试试（Windows 所说的 Unicode 是 utf-16le）

cli-line-too-long = 这一行太长了，一条命令最多 { $most } KiB。

cli-empty-folder = { $file }：这个文件夹里没有对局
cli-games-unread = { $count } 局中有 { $failed } 局无法读取
cli-position = { $file } 的第 { $number } 个局面：{ $problem }
cli-positions-unsolved = { $count } 个局面中有 { $failed } 个无法求解

cli-export-extension = { $file }：文件名请以 .evf、.rawvf、.mbf 或 .txt（文本棋盘）结尾
cli-export-all = 导出 `all` 时，文件名要以 .games 结尾：lovesweeper export all mine.games
cli-export-incomplete = 有些内容没能导出
cli-export-unfinished = 这一局是插完最后一面旗结束的。那个格式没有这条规则，所以会显示成没玩完。
cli-export-no-layout = 这一局还没开始，没有棋盘可以导出

cli-no-game-matches = 没有符合条件的对局。
cli-column-id = 编号
cli-column-date = 日期
cli-column-level = 关卡
cli-column-outcome = 结果
cli-column-time = 用时/秒
cli-column-bbbv = 3BV
cli-column-speed = 3BV/s
cli-column-ioe = IOE
cli-column-ranked = 计成绩
cli-ranked = 是
cli-unranked = 否
cli-join-needs-room = 请用 --room 给出房间码，或把地址换成房主的整条邀请链接

cli-help-default = [默认：{ $value }]
cli-help-values = [可选：{ $values }]
cli-help-explained-value = { $value }（{ $meaning }）
cli-comma = 、
cli-error = 错误：{ $problem }
cli-did-you-mean = 是想写 { $meant } 吗？
cli-try-help = 加上 --help 可查看帮助。
