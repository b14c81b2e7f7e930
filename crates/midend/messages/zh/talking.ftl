## Playing by ear

talk-greeting = 输入 help 查看命令。
talk-choose = 输入 level 和关卡名即可开始。
talk-goodbye = 再见。
talk-help =
    格子写作“列,行”，从左上角的 1 数起。
    open 4,2 翻开一格。flag 4,2 插旗或拔旗。
    chord 4,2 在旗数与数字相等时翻开其余邻格。
    around 4,2 读出一格及其邻格。row 2 和 column 4 读出一行或一列。show 读出整个棋盘。
    status 报告剩余{ -heart }和用时。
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
talk-level = { $name }：{ $width } 列，{ $height } 行，{ $mines } 颗{ -heart }。
talk-status = 剩余{ -heart } { $mines }，剩余安全格 { $cells }，用时 { $seconds } 秒。
talk-result = { $ending }3BV { $solved }/{ $bbbv }，每秒 { $speed }。
talk-separator = ；
talk-is = { $place } 是{ $what }
talk-run = { $first } 到 { $last } 每格{ $what }
talk-row = 第 { $number } 行：{ $cells }。
talk-column = 第 { $number } 列：{ $cells }。
talk-around = { $cell }。它与 { $count } 格相邻：{ $cells }。
talk-opened = 已翻开：{ $cells }。
talk-flooded = 翻开了 { $count } 格，位于第 { $left } 到 { $right } 列、第 { $top } 到 { $bottom } 行。
talk-exploded = { $cell } 是{ -heart }。
talk-flagged = 已在 { $cell } 插旗。剩余{ -heart } { $mines }。
talk-unflagged = 现在 { $cell }。剩余{ -heart } { $mines }。
talk-nothing = 没有变化：{ $cell }。
talk-no-chord = 没有翻开任何格：{ $cell }。双击需要数字周围的旗数与它相等，且还有未翻开的格。
talk-over = 本局已结束。输入 new 开新局。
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
talk-hosting = 人齐后输入 start。两轮之间，输入 level 和关卡名可以换关卡。
talk-joined = { $name } 来了。
talk-left = { $name } 离开了。
talk-ready = { $name } 准备好了。
talk-rival-lost = { $name } 输了。
talk-race-level = 下一轮的关卡是{ $level }。
talk-watch = 输入 standings 查看其他人的进度。
talk-layout-revealed = 本轮已结束。输入 show 读出整个棋盘，或输入 review 查看输的原因。
talk-quit-again = 再次输入 quit 即可关闭房间。

tile-number = 数字 { $number }
tile-blank = 空白
tile-hole = 空洞
tile-covered = 未翻开
tile-flag = 旗
tile-question = 问号
tile-exploded = { -exploded }
tile-mine = { -heart }
tile-wrong-flag = 错旗
