## Boards, codes, positions and replays that cannot be read.
## An error brings its own English, as $english.

find-no-games = 还没有结束过任何对局
find-unknown = { $name }：没有这个文件，历史中也没有这个编号的对局

import-foreign = 这不是 AVF、RMV、MVF、EVF 或 RAWVF 录像，或者残缺得无法识别
import-truncated = 这个录像不完整
import-other = 无法读取这个录像（{ $english }）

code-foreign = 这不是分享码：分享码以 love 开头
code-mistyped = 分享码有误或不完整，请重新复制
code-newer = 这个分享码来自更新版本的 lovesweeper

game-id-wrong = 无法使用这个游戏 ID（{ $english }）

import-several = 这个文件里有多局游戏，而这里只能用一局
board-header = 文件头写的 { $field } 是 { $stated }，但棋盘上是 { $found }
board-number = { $cell } 的数字与周围的雷数不符
board-missing = 这个文件里没有 { $what }
board-foreign = 这不是棋盘：它不是文本，长度也不符合 MBF 文件
board-grid-or-mbf = 这既可能是数字棋盘，也可能是十六进制的 MBF：请用 * 表示雷，或把文件命名为 .mbf
board-other-puzzle = 这是其他谜题的存档，不是 Mines 的
board-link = 这个链接里没有完整的棋盘：它应以 # 加分享码或游戏 ID 结尾，或以 ?b=尺寸&m=雷 结尾
board-array = 无法读取这个列表：每行是一组 0 到 8 的数字，棋盘用 -1 表示雷，局面用 10 表示未翻开、11 表示旗
board-other = 无法读取这个棋盘（{ $english }）
rows-empty = 这里没有棋盘
rows-second-board = 这里开始了第二个棋盘，但只需要一个：请删掉它，或删掉空行
rows-board-symbol = { $symbol } 不是格子：* 表示雷，. 表示安全格，- 表示空洞
rows-position-symbol = { $symbol } 不是格子：请写 0 到 8，H 表示未翻开，F 表示旗，- 表示空洞
rows-length = 这一行有 { $found } 格，但棋盘宽 { $expected } 格
rows-count = 棋盘高 { $expected } 格，但后面有 { $found } 行
rows-mines = 文件头写的雷数是 { $stated }，但棋盘上有 { $found } 个
rows-other-mines = 文件头写的雷数是 { $stated }，但指定的是 { $given }
rows-dimensions = 局面的第一行应是 宽x高x雷数，例如 9x9x10
rows-unclear-grid = 这条注释提到了六边形：请单独写一行 # grid=hex 或 # grid=square
rows-unclear-wrap = 这条注释提到了 wrap：请单独写一行 # wrap，或改写注释
rows-unclear-digits = 从这些数字看不出雷在哪里：请用 * 表示雷；或用 9，并写对周围的数字；或只用 1 表示雷、0 表示安全格

board-line = 第 { $line } 行：{ $problem }
position-needs-mines = { $problem }；没有这一行时，请用 --mines N 给出雷数
import-choose = { $file } 里有 { $count } 局游戏：请用 { $file }#1 到 { $file }#{ $count } 指定一局
