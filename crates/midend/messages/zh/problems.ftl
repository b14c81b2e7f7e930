## Problems in the levels, the settings or the system.
## An error whose English is in the code is in errors.ftl instead.

problem-no-mines = 关卡至少要有 1 颗{ -heart }
problem-mines =
    { $most ->
        [0] 棋盘只有一格，放不下{ -heart }
       *[other] { -heart }太多，没有安全的格子了：最多 { $most } 颗
    }
problem-mine-off-board = 有{ -heart }在棋盘之外
problem-mines-and-density = `mines` 和 `density` 都在规定{ -heart }的数量：请删去一个
problem-density = `density` 是百分比，在这个棋盘上折算成的{ -heart }必须在 1 到 { $most } 颗之间
problem-encoding-in-app = 第 { $line } 行不是 UTF-8 文本：请在“编辑关卡”里把显示为 � 的字重新输入一遍

unreadable-shown = 文件里有些字读不出来，显示为 �。请重新输入这些字，再保存。
unreadable-title = 要替换读不出来的文件吗？
unreadable-explained = 原文件不是 UTF-8，有些字显示不出来。保存后会换成你写的内容，原文件另存为旁边的 .bak 文件。
unreadable-replace = 是，替换

system-is-a-folder = 这是文件夹，不是文件
system-file-in-the-way = 路径中本该是文件夹的地方是一个文件
system-not-saving = 未能保存，退出前会一直重试：{ $why }
