## Problems in the levels, the settings or the system.
## An error whose English is in the code is in errors.ftl instead.

problem-at-line = { $file } 第 { $line } 行：{ $problem }
problem-whole-path = 文件在 { $path }

problem-no-mines = 关卡至少要有 1 颗{ -heart }
problem-mines =
    { $most ->
        [0] 棋盘只有一格，放不下{ -heart }
       *[other] { -heart }太多，没有安全的格子了：最多 { $most } 颗
    }
problem-mine-off-board = 有{ -heart }在棋盘之外
problem-mines-and-density = `mines` 和 `density` 都在规定{ -heart }的数量：请删掉一个
problem-density-fraction = `density` 是百分比，这样写一颗{ -heart }也没有：是不是想写 `density: { $meant }`？
problem-density = `density` 是百分比，算下来得有 1 到 { $most } 颗{ -heart }才行
problem-base-mines = 按 `base` 会有 { $mines } 颗{ -heart }，而这个棋盘只能放 1 到 { $most } 颗：请加上 `mines`
problem-encoding-in-app = 第 { $line } 行不是 UTF-8 文本：请在“编辑关卡”里把显示为 � 的字重新输入一遍

oddity-in-file = { $level }（第 { $line } 行）：{ $oddity }
oddity-density = `density` 是百分比，{ $written } 算下来只有 { $mines } 颗{ -heart }。是不是想写 `density: { $meant }`？如果没写错，请写成 `density: { $written }%`。
oddity-start = 无猜棋盘的第一下总会开出一片空白，`start: { $start }` 不起作用，请删掉。
oddity-no-room =
    棋盘太挤，第一下不一定能开出一片空白。请改成 `start: Safe`{ $most ->
        [0] {""}
       *[other] ，或把{ -heart }减到 `mines: { $most }` 以内
    }。
oddity-fair = 无猜棋盘用不着猜，“公平猜测”不起作用。请改成 `guesses: Chance`，或关掉无猜。
oddity-lives-over = { $lives } 条命比{ -heart }还多，永远用不完。
oddity-lives-equal = 要把{ -heart }全翻开，{ $lives } 条命才用得完。
oddity-lives-advice =
    请改成 `lives: { $most }`{ $most ->
        [1] {""}
       *[other] {" "}或更少
    }。

unreadable-shown = 文件里有些字读不出来，显示为 �。请重新输入这些字，再保存。
unreadable-title = 要替换读不出来的文件吗？
unreadable-explained = 原文件不是 UTF-8，有些字显示不出来。保存后会换成你写的内容，原文件另存为旁边的 .bak 文件。
unreadable-replace = 是，替换

system-is-a-folder = 这是文件夹，不是文件
system-file-in-the-way = 路径里有一段该是文件夹，却是个文件
system-not-saving = 没能保存，退出前会一直重试：{ $why }
