## Grades and puzzles

fact-grade = 难度
grade-any = 不限
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-evil = 地狱
grade-of-board = 本局难度：{ $grade }。

rule-easy = 简单无猜
rule-medium = 中等无猜
rule-hard = 困难无猜
rule-evil = 地狱无猜
rule-puzzle = 残局
rule-easy-explained = 每一步只看一个数字就够。
rule-medium-explained = 有时要对照两个数字，但不必更多。
rule-hard-explained = 有一处要同时看三个以上的数字，或数剩下的{ -heart }。
rule-evil-explained = 至少有两处要同时看三个以上的数字，或数剩下的{ -heart }。
rule-puzzle-explained = 残局的棋盘每次都一样，所以不计成绩。

advice-for-easy = 减少{ -heart }
advice-for-harder = 降低难度，或让{ -heart }约占五分之一
no-graded-board = 没找到{ $grade }难度的棋盘。请{ $advice }。
no-board-way-out = 也可以换一格试试，或按 { $key } 改玩普通棋盘。
no-board-way-out-touch = 也可以换一格试试，或改玩普通棋盘。
talk-no-board-way-out = 也可以换一格试试，或输入“普通棋盘”。
race-no-graded-board = 再次开始将改用不限难度的无猜棋盘。

custom-puzzle = 保留残局
grade-of-puzzle = 难度：{ $grade }。
puzzle-all-covered = 开局没有翻开的格子，第一击就得猜。请用 o 标出一开始就翻开的格子。
puzzle-needs-guess =
    需要猜：推理无法确定 { $cells }{ $others ->
        [0] {""}
       *[other] ，以及另外 { $others } 格
    }（列,行）。
puzzle-drawn = 标 ? 的是无法确定的格子：
puzzle-open =
    { $count ->
        [1] 让 { $cells } 一开始就翻开即可：把那一格写成 o。
       *[other] 没找到只翻开一格的办法，翻开这 { $count } 格就行：把 { $cells } 写成 o。
    }
puzzle-move = 再翻开格子就没有可玩的了。可以挪动一颗{ -heart }：把 { $from } 写成 #，把 { $to } 写成 *。
puzzle-no-remedy = 没找到简单的改法。请在推不下去的地方多翻开几格，或挪动那里的{ -heart }。

cli-no-graded-board = 没找到{ $grade }难度的棋盘：请{ $advice }
cli-not-for-puzzle = 残局按画好的样子来玩，不能使用 --start、--no-guess 和 --grade
cli-needs-games = 请用 --games 给出要玩的局数
cli-first-needs-board = --first 只能用于棋盘，而这个文件里是局面
cli-first-is-a-mine = 第一击的位置 { $cell } 是{ -heart }
cli-board-has-other-mines = --mines 与这个棋盘不符，它有 { $found } 颗{ -heart }：请去掉这个选项
cli-board-untouched = 这是已标出{ -heart }的棋盘，还没有翻开任何格子。加上 --first 列,行 可先翻开一格。
cli-board-won = 求解器解开了这个棋盘。
cli-board-won-by-luck = 求解器在这个棋盘上不得不猜，结果赢了。
cli-board-lost = 求解器在这个棋盘上不得不猜，而且猜错了。

problem-puzzle-symbol = puzzle 里的 { $symbol } 没有意义：{ -heart }写 *，未翻开的安全格写 #，已翻开的写字母 o，空洞写 . 或空格
problem-empty-puzzle = 残局至少要有一颗{ -heart }（*）和一个未翻开的安全格（#）
