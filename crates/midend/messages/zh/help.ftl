## The help: the rules, the controls, and what each figure means

help-title = 帮助
help-rules = 玩法
help-controls = 操作
help-figures = 数据
help-turn = 按键盘上的 { $left }、{ $right } 翻页。
help-turn-arrows = 按左右方向键翻页。

help-goal = 目标
help-goal-explained = 翻到{ -heart }就输；把其余的格子全翻开就赢。
help-numbers = 数字
help-numbers-explained = 数字表示它周围八格里有几颗{ -heart }，斜角也算。标出的 1 旁边已经有旗，所以打勾的格子都安全。
help-moves = 操作
help-moves-explained = 左键或{ $open }翻开格子，右键或 { $flag } 给{ -heart }插旗。
help-moves-explained-keyless = 左键翻开格子，右键给{ -heart }插旗。
help-moves-explained-touch = { $open }翻开格子，{ $flag }给{ -heart }插旗。
help-stuck = 卡住了？
help-stuck-explained = 点“提示”，看看下一步怎么走、为什么。

help-keys = 按键
help-moving = 移动光标
help-mouse = 鼠标
help-open = 翻开
help-flag = 插旗
help-chord = 翻开周围
help-chord-explained = 一个数字的旗插够了，就能把它周围其余的格子一起翻开，俗称“双击”。
help-zoom = 缩放
help-scroll = 滚动（按住 Shift 横向）

fact-time-explained = 从第一下到最后一下用了多久。棋盘遮住时不计时，竞速除外。
fact-bbbv-explained = 棋盘的工作量：不插旗的话，最少要点几下才能扫完。40/170 就是一共 170，完成了 40。
fact-speed-explained = 你的速度：每秒完成多少 3BV。棋盘难易不同，也能拿它来比。
fact-estimate-explained = 照这个速度，扫完整盘要多久。
fact-clicks-explained = 左键、右键、双击一共点了几下。点空的也算，按键盘的也算。
fact-ioe-explained = 你的效率：每点一下完成多少 3BV。双击用得好，可以超过 1。
fact-zini-explained = 用上插旗和双击，扫完大约最少要点几下。
fact-openings-explained = 连成片的空白格，点一下就开一片。
fact-islands-explained = 连成片、又不挨着空白的数字。
fact-cleared-explained = 安全的格子翻开了多少。
fact-density-explained = 棋盘上{ -heart }占多大比例。
chart-pace-explained = 这一局的进度，和你最快的一局放在一起比。越陡越快，平的地方是你在想。
form-title-explained = 拿最近计成绩的几局，和之前同样多的几局比。用时、3BV/s 和 IOE 只取胜局的平均。
fact-streak-explained = 连着赢了几局，只算计成绩的。输了或中途放弃就断了。
help-ranked = 计成绩
help-ranked-explained = 只有新棋盘、没用提示和概率，才能上纪录。
help-odds = 概率与风险
help-odds-explained = 没翻开的格子是{ -heart }的可能性，按百分比算。终端里格子小，只写得下十位数：小小的 3 就是 30 到 39。ASCII 模式用 a 到 j 代表 0 到 9。
