## Grades and puzzles

fact-grade = 难度
grade-any = 不限
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-evil = 地狱
grade-of-board = 这局的难度是“{ $grade }”。

rule-easy = 简单无猜
rule-medium = 中等无猜
rule-hard = 困难无猜
rule-evil = 地狱无猜
rule-puzzle = 残局
rule-easy-explained = 每一步只看一个数字就够。
rule-medium-explained = 有时要把两个数字连起来看，最多两个。
rule-hard-explained = 不用猜，但有一处特别难。
rule-evil-explained = 不用猜，但至少有两处特别难。
rule-puzzle-explained = 残局的棋盘每次都一样，所以不计成绩。

advice-for-easy = 少放几颗{ -heart }
advice-for-harder = 降低难度，或把{ -heart }调到每五格一颗左右
no-graded-board = 没找到{ $grade }难度的棋盘。试试{ $advice }。
no-board-way-out = 也可以换一格点，或按 { $key } 改玩普通棋盘。
no-board-way-out-touch = 也可以换一格点，或改玩普通棋盘。
talk-no-board-way-out = 也可以换一格翻，或输入“普通棋盘”。
race-no-graded-board = 也可以再开始一次，改用不限难度的棋盘。

custom-puzzle = 保留残局
grade-of-puzzle = 难度：{ $grade }。
puzzle-all-covered = 开局一格都没翻开，第一下就得猜。想让哪一格先翻开，就把它写成 o。
puzzle-needs-guess =
    这道题得猜：{ $cells }{ $others ->
        [0] {" "}
       *[other] {" "}和另外 { $others } 格
    }推不出来（列,行）。
puzzle-drawn = 标 ? 的格子推不出来：
puzzle-open =
    { $count ->
        [1] 开局先翻开 { $cells } 就行：把那一格写成 o。
       *[other] 开局先翻开这 { $count } 格就行：把 { $cells } 写成 o。
    }
puzzle-move = 再翻开就没得玩了。不如挪一颗{ -heart }：把 { $from } 写成 #，把 { $to } 写成 *。
puzzle-no-remedy = 没找到简单的改法。在卡住的地方多翻开几格，或挪一挪那里的{ -heart }。

cli-no-graded-board = 没找到{ $grade }难度的棋盘：试试{ $advice }
cli-not-for-puzzle = 残局按画好的样子来玩，不能使用 --start、--no-guess 和 --grade
cli-needs-games = 请用 --games 给出要玩的局数
cli-first-needs-board = --first 只能用于棋盘，而这个文件里是局面
cli-first-is-a-mine = 第一下点的 { $cell } 是{ -heart }
cli-board-has-other-mines = --mines 与这个棋盘不符，它有 { $found } 颗{ -heart }：请去掉这个选项
cli-board-untouched = 这个棋盘摆好了{ -heart }，但一格都没翻开。加上 --first 列,行 就能先翻一格。
cli-board-won = 求解器解开了这个棋盘。
cli-board-won-by-luck = 这个棋盘得猜，求解器猜对了。
cli-board-lost = 这个棋盘得猜，求解器猜错了。

problem-puzzle-symbol = puzzle 里的 { $symbol } 没有意义：{ -heart }写 *，未翻开的安全格写 #，已翻开的写字母 o，空洞写 . 或空格
problem-empty-puzzle = 残局至少要有一颗{ -heart }（*）和一个未翻开的安全格（#）
