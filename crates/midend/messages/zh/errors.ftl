### The errors whose English is in the code, as the `Display` of their types.
### Each is also given that English, as $english.

## Levels, and the rules of a board

problem-puzzle-size = puzzle 是 { $width }x{ $height }，和这里写的对不上：把宽和高删掉就行
problem-not-for-puzzle = 残局按画好的样子来玩，用不到 `{ $field }`：请删掉
problem-strict-with-guessing = “严禁猜测”只用于无猜棋盘：请删掉 `no_guess` 或 `guesses`
problem-strict-start = “严禁猜测”的第一下总会开出一片空白：请不要指定 start
problem-fair-start = “公平猜测”的第一下总是安全的：start 请用 Safe 或 Opening
problem-grade-with-guessing = 只有无猜棋盘才分难度：请删掉 `no_guess` 或 `grade`
problem-open-not-safe = 只有棋盘上的安全格才能在开局时翻开
problem-nothing-to-open = 安全格在开局时全都翻开了，没有可玩的：请至少留一格不翻开
problem-no-levels = 没有任何关卡：请写 [(name: "Mine", width: 9, height: 9, mines: 10)]
problem-levels = 一个文件最多 { $most } 个关卡：请删掉一些
problem-name = 名称需要 1 到 { $most } 个字符
problem-name-not-plain = 名称必须是纯文字：请去掉控制字符或换行
problem-name-taken = 已有关卡叫“{ $name }”：请换个名称
problem-shape-symbol = shape 里的 { $symbol } 没有意义：格子写 #，空洞写 . 或空格
problem-shape-size = shape 是 { $width }x{ $height }，和这里写的对不上：把宽和高删掉就行
problem-shapes = 一个文件里所有 shape 合计最多 { $most } 格：请删掉一个大的
problem-size = 棋盘的宽和高都必须在 1 到 { $most } 之间
problem-wrap-small = 边缘相连的棋盘，宽和高至少为 3
problem-lives = 不能有 { $lives } 条命，请在 1 到 { $most } 之间选
problem-strict-with-lives = “严禁猜测”不能搭配多条命，因为猜错会改变棋盘：请只用一条命，或换一种猜测规则
problem-guesses-in-puzzle = 残局不能用“公平猜测”或“严禁猜测”，因为它们会改变棋盘
problem-too-large-to-judge = “公平猜测”和“严禁猜测”最多支持 { $most } 格，而这个棋盘有 { $cells } 格
problem-wrap-odd = 边缘相连的六边形棋盘，高必须是偶数
problem-no-cells = 棋盘上只有空洞，没有格子
problem-mines-in-percent = `mines` 表示数量：如果想按比例，请改成 `density: { $number }`
problem-not-a-line = `{ $field }` 必须是一行纯文字，最多 { $most } 个字符
problem-unknown-entry = 每一项要么是 BuiltIn 或 Puzzles，要么是写在圆括号里的关卡
problem-pack-comma = { $word } 后面少了一个逗号
problem-size-field = 没有 `size` 这个字段：请写 `width: { $width }, height: { $height }`
problem-misspelt-base = 找不到作为基础的关卡“{ $name }”：是不是“{ $nearest }”？
problem-unknown-base = 找不到作为基础的关卡“{ $name }”：请把它写在这一关上面
problem-later-base = “{ $name }”写在后面，而作为基础的关卡必须在前：请把它移到这一关上面
problem-circular-base = 以“{ $name }”为基础，绕一圈又会回到这一关：请换一个 `base`
problem-one-side = 作为基础的关卡是逐行画出来的，不能拉伸：想要普通棋盘，请同时写 `width` 和 `height`，否则都不要写
problem-not-in-file = 文件里的“{ $name }”已被改动或不存在：请回到菜单重新选择
problem-only-level = 不能删除唯一的关卡：请先添加一个

## How a file is written

form-large = 文件超过了 { $most } MiB 的上限
form-encoding = 第 { $line } 行不是 UTF-8 文本：请把文件另存为 UTF-8，或运行 `lovesweeper convert 文件 --from 编码`，编码写文件现在用的那种，例如 gbk、big5 或 windows-1252
form-unclosed = 这里少了结尾：请补上 { $what }
form-expected = 这里漏了东西或顺序不对：应该是 { $what }
form-comma = 这里少了一个逗号
form-colon = 字段和它的值之间要用冒号，写成 `字段: 值`
form-quoted-field = 请去掉字段名两边的引号，写成 `字段: 值`
form-trailing = 结尾的括号之后还有内容：请移进去或删掉
form-misspelt = 没有 `{ $found }` 这个字段：是想写 `{ $meant }` 吗？
form-unknown = 没有 `{ $found }` 这个字段。可用的字段：{ $known }
form-missing = 缺少 `{ $field }`：请补上
form-twice = `{ $field }` 写了两次：请删掉一个
form-number = `{ $field }` 必须是整数，例如 9
form-choice = `{ $field }` 必须是以下之一：{ $choices }
form-like = `{ $field }` 应该这样写：{ $example }
form-not-a-value = 读不懂 `{ $field }: { $found }`：请只写数字，或给文字加上引号
form-stray-words = 这些文字不属于任何一项：请删掉，或在前面加上 //
form-syntax = 这里读不懂：{ $detail }

## The operating system

system-not-found = 没有这个文件或文件夹
system-no-permission = 没有权限
system-read-only = 磁盘是只读的
system-no-space = 磁盘空间不足
system-too-large = 文件大小超出了系统的限制

## Stored games and replays

store-damaged = 第 { $line } 行已损坏
store-cut-short = 第 { $line } 行已损坏，对局只保留此前的操作
store-newer = 它来自更新版的 lovesweeper，所以没有动它
store-bundle-cut-short = 文件不完整，缺少一部分对局
store-too-many-events = 文件中有一局的事件数超过了 { $most } 的上限
find-no-games = 还没有已结束的对局
find-unknown = { $name }：没有这个文件，历史中也没有这个编号的对局
find-no-such-game = 没有这一局
import-foreign = 这不是 AVF、RMV、MVF、EVF 或 RAWVF 录像，或者残缺得无法识别
import-truncated = 这个录像不完整
import-several = 这个文件里有多局游戏，而这里只能用一局
import-other = 读不了这个录像（{ $english }）
cli-export-hexagons = 这种格式不支持六边形棋盘，可以改用文本棋盘（.txt）
cli-export-holes = 这种格式不支持有空洞的棋盘，可以改用文本棋盘（.txt）
cli-export-wraps = 这种格式不支持边缘相连的棋盘，可以改用文本棋盘（.txt）
cli-export-too-large = 棋盘太大，这种格式的边长最多 255，可以改用 .rawvf 或 .txt
cli-export-too-long = 这一局太长，这种格式存不下，可以改用 .rawvf
cli-export-guesses-or-lives = 这种格式不支持“公平猜测”“严禁猜测”和多条命，可以用 `export all` 把它转到另一份 lovesweeper
cli-export-open-cells = 这种格式不支持开局就翻开的格子，可以改用文本棋盘（.txt）

## Boards, codes and positions

code-foreign = 这不是分享码：分享码以 love 开头
code-mistyped = 分享码抄错了或没抄全，请重新复制
code-newer = 这个分享码来自更新版本的 lovesweeper
game-id-foreign = 这不是游戏 ID，它应该像这样：9x9:4,4,mb071b49fbd1cb6a0d5868
game-id-no-layout = 这个游戏 ID 不含布局：请先在 Mines 里翻开一格，再从 Game > Specific 复制
board-missing = 这个文件里没有 { $what }
board-not-a-number = 文件头里的 { $field } 不是数字
board-foreign = 这不是棋盘：它不是文本，长度也不符合 MBF 文件
board-other-puzzle = 这是其他谜题的存档，不是 Mines 的
board-sheet-row = 第 { $line } 行的格子在第 { $first } 到 { $last } 列，而第一行在第 { $from } 到 { $to } 列：请补上或删掉格子，空白格请写 0
board-sheet-gap = 第 { $line } 行第 { $column } 列：这一格是空的（空白格请写 0）
board-sheet-cell = 第 { $line } 行第 { $column } 列：{ $found } 不是格子，每格只能写一个数字或符号
board-sheet-blanks = 棋盘旁边的空白单元格也可能是棋盘的一部分：是的话请填上 0，不是的话请去掉
board-several = 这里有不止一个棋盘：请只给出你想玩的那个分享码或链接
board-link = 这个链接里没有棋盘：它应以 # 加分享码或游戏 ID 结尾，或以 ?b=尺寸&m=布局 结尾
board-array = 这不是逐行排列的数字列表，它应该像这样：[[1, 10], [10, 10]]
rows-empty = 这里没有棋盘
rows-second-board = 从这里起是第二个棋盘，但只需要一个：请删掉它，或删掉它上面的空行或其他间隔
rows-option = 没有 { $option } 这个选项：请写 grid=hex、grid=square、wrap 或 first=列,行
rows-first = 第一下点的 { $cell } 不是这个棋盘上的安全格
rows-unclear-grid = 这条注释提到了六边形：请单独写一行 # grid=hex 或 # grid=square
rows-unclear-wrap = 这条注释提到了 wrap：请单独写一行 # wrap，或改写注释
position-too-many-faults = 已有 { $count } 个局面读不懂，后面的就不读了
position-bad-number = { $cell } 的数字与周围的数字矛盾

## Races

race-no-puzzle = 残局不能联机竞速：请换一关，或把它的分享码发给对方
race-bad-room = 房间码应为 1 至 64 个字符
race-no-guesses = “公平猜测”和“严禁猜测”会改变各人的棋盘，不能联机竞速：请换一关
race-no-lives = 联机竞速时失误一次就出局，不能有多条命：请换一关
race-too-large = 竞速的棋盘最多 10000 格
race-bad-address = 地址不对，应该像这样：192.168.1.20:15683
race-cannot-listen = 无法在这个地址上监听（{ $english }）
race-unreachable = 这个地址上没人开房间（{ $english }）
race-not-a-host = 这个地址上开的不是 lovesweeper 的房间
race-wrong-room = 房间码不对
race-version = 双方的协议版本不同（{ $english }）
race-full = 房间已满：最多 8 人
race-busy = 同时连接房主的人太多，请再试一次
