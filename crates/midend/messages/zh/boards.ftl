## Boards, codes, positions and replays that cannot be read.
## An error whose English is in the code is in errors.ftl instead.

import-board = 这个录像的棋盘无效：{ $why }
import-choose =
    { $count ->
        [1] { $file } 里只有一局游戏
       *[other] { $file } 里有 { $count } 局游戏：请用 { $file }#1 到 { $file }#{ $count } 指定一局
    }

game-id-first-click = 这个游戏 ID 的第一下点在{ -heart }上或棋盘外

board-is-a-replay = 这是录像，不是棋盘：可以用 --ghost 挑战，或用 `lovesweeper watch` 回放
board-is-a-position = 这是局面，不是棋盘，没有标出{ -heart }的位置：可以用 `lovesweeper solve` 求解
board-line = 第 { $line } 行：{ $problem }
board-header =
    文件头写的{ $field ->
        [rows] 行数
        [columns] 列数
       *[mines] { -heart }数
    }是 { $stated }，实际却是 { $found }
board-number = { $cell } 的数字与周围的{ -heart }数不符
board-not-mbf = 这不是 MBF 文件：长度与{ -heart }数对不上
board-digits = 布局有 { $found } 位，而这个大小的棋盘需要 { $needed } 位
board-grid-or-mbf = 这既可能是数字棋盘，也可能是十六进制的 MBF：请用 * 表示{ -heart }，或把扩展名改为 .mbf
board-array-number = { $number } 在这里不是格子：除 0 到 8 外，棋盘用 -1 表示{ -heart }，局面用 10 表示未翻开、11 表示旗

rows-board-symbol = { $symbol } 不是格子：* 表示{ -heart }，. 表示安全格，- 表示空洞
rows-position-symbol = { $symbol } 不是格子：请写 0 到 8，H 表示未翻开，F 表示旗，X 表示{ -exploded }，- 表示空洞
rows-length = 这一行有 { $found } 格，但棋盘宽 { $expected } 格
rows-count = 棋盘应有 { $expected } 行，实际却有 { $found } 行
rows-mines = 文件头写的{ -heart }数是 { $stated }，实际却是 { $found }
rows-other-mines = 文件头写的{ -heart }数是 { $stated }，但指定的是 { $given }
rows-dimensions = 局面的第一行应是“宽x高x{ -heart }数”，例如 9x9x10
rows-unclear-digits = 从这些数字看不出{ -heart }在哪里：请用 * 表示{ -heart }；或用 9，并写对周围的数字；或只用 1 表示{ -heart }、0 表示安全格

position-is-a-replay = 这是录像，不是待求解的局面：可以用 `lovesweeper review` 复盘
position-needs-mines = { $problem }；没有这一行时，请用 --mines N 给出{ -heart }数
position-impossible = 这个局面不可能出现：{ $why }
position-bad-count = { -heart }数 { $mines } 对不上：按这些数字，至少要 { $least } 颗，至多 { $most } 颗
