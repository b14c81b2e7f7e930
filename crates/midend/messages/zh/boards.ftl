## Boards, codes, positions and replays that cannot be read.
## An error brings its own English, as $english.

find-no-games = 还没有已结束的对局
find-unknown = { $name }：没有这个文件，历史中也没有这个编号的对局
find-no-such-game = 没有这一局

import-foreign = 这不是 AVF、RMV、MVF、EVF 或 RAWVF 录像，或者残缺得无法识别
import-truncated = 这个录像不完整
import-several = 这个文件里有多局游戏，而这里只能用一局
import-board = 这个录像的棋盘无效：{ $why }
import-other = 无法读取这个录像（{ $english }）
import-choose =
    { $count ->
        [1] { $file } 里只有一局游戏
       *[other] { $file } 里有 { $count } 局游戏：请用 { $file }#1 到 { $file }#{ $count } 指定一局
    }

code-foreign = 这不是分享码：分享码以 love 开头
code-mistyped = 分享码有误或不完整，请重新复制
code-newer = 这个分享码来自更新版本的 lovesweeper

game-id-foreign = 这不是游戏 ID，它应形如 9x9:4,4,mb071b49fbd1cb6a0d5868
game-id-no-layout = 这个游戏 ID 不含布局：请先在 Mines 里翻开一格，再从 Game > Specific 复制
game-id-first-click = 这个游戏 ID 的第一击落在{ -heart }上或棋盘外

board-is-a-replay = 这是录像，不是棋盘：可用 --ghost 挑战，或用 `lovesweeper watch` 回放
board-is-a-position = 这是局面，不是棋盘，没有标出{ -heart }的位置：可用 `lovesweeper solve` 求解
board-line = 第 { $line } 行：{ $problem }
board-header =
    文件头写的{ $field ->
        [rows] 行数
        [columns] 列数
       *[mines] { -heart }数
    }是 { $stated }，实际却是 { $found }
board-number = { $cell } 的数字与周围的{ -heart }数不符
board-missing = 这个文件里没有 { $what }
board-not-a-number = 文件头里的 { $field } 不是数字
board-not-mbf = 这不是 MBF 文件：长度与{ -heart }数对不上
board-digits = 布局有 { $found } 位，而这个大小的棋盘需要 { $needed } 位
board-foreign = 这不是棋盘：它不是文本，长度也不符合 MBF 文件
board-grid-or-mbf = 这既可能是数字棋盘，也可能是十六进制的 MBF：请用 * 表示{ -heart }，或把扩展名改为 .mbf
board-other-puzzle = 这是其他谜题的存档，不是 Mines 的
board-sheet-cell = 第 { $line } 行第 { $column } 列：棋盘的每一格都要填一个符号，棋盘以外不要有别的内容（空白格请写 0）
board-sheet-blanks = 棋盘旁边的空白单元格也可能是棋盘的一部分：是的话请填上 0，不是的话请去掉
board-several = 这里有不止一个棋盘：请只给出你想玩的那个分享码或链接
board-link = 这个链接里没有棋盘：它应以 # 加分享码或游戏 ID 结尾，或以 ?b=尺寸&m=布局 结尾
board-array = 这不是逐行排列的数字列表，它应形如 [[1, 10], [10, 10]]
board-array-number = { $number } 在这里不是格子：除 0 到 8 外，棋盘用 -1 表示{ -heart }，局面用 10 表示未翻开、11 表示旗
board-other = 无法读取这个棋盘（{ $english }）

rows-empty = 这里没有棋盘
rows-second-board = 从这里起是第二个棋盘，但只需要一个：请删掉它，或删掉空行
rows-board-symbol = { $symbol } 不是格子：* 表示{ -heart }，. 表示安全格，- 表示空洞
rows-position-symbol = { $symbol } 不是格子：请写 0 到 8，H 表示未翻开，F 表示旗，- 表示空洞
rows-length = 这一行有 { $found } 格，但棋盘宽 { $expected } 格
rows-count = 棋盘应有 { $expected } 行，实际却有 { $found } 行
rows-mines = 文件头写的{ -heart }数是 { $stated }，实际却是 { $found }
rows-other-mines = 文件头写的{ -heart }数是 { $stated }，但指定的是 { $given }
rows-option = 没有 { $option } 这个选项：请写 grid=hex、grid=square、wrap 或 first=列,行
rows-first = 第一击 { $cell } 不是这个棋盘上的安全格
rows-dimensions = 局面的第一行应是“宽x高x{ -heart }数”，例如 9x9x10
rows-unclear-grid = 这条注释提到了六边形：请单独写一行 # grid=hex 或 # grid=square
rows-unclear-wrap = 这条注释提到了 wrap：请单独写一行 # wrap，或改写注释
rows-unclear-digits = 从这些数字看不出{ -heart }在哪里：请用 * 表示{ -heart }；或用 9，并写对周围的数字；或只用 1 表示{ -heart }、0 表示安全格

position-is-a-replay = 这是录像，不是待求解的局面：可用 `lovesweeper review` 复盘
position-needs-mines = { $problem }；没有这一行时，请用 --mines N 给出{ -heart }数
position-too-many-faults = 已有 { $count } 个局面无法读取，文件的其余部分不再读取
position-impossible = 这个局面不可能出现：{ $why }
position-bad-number = { $cell } 的数字与周围的数字矛盾
position-bad-count = { -heart }数 { $mines } 对不上：按这些数字，至少要 { $least } 颗，至多 { $most } 颗
