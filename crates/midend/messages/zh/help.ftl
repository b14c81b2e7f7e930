## The help: the rules, the controls, and what each figure means

help-title = 帮助
help-rules = 玩法
help-controls = 操作
help-figures = 数据
help-turn = 按{ $left }、{ $right }键翻页。

help-goal = 目标
help-goal-explained = 翻开所有没藏{ -heart }的格子：单击，或按{ $open }。
help-numbers = 数字
help-numbers-explained = 数字表示周围（含斜角）有几颗{ -heart }。图中高亮的 1 已经有一颗，就在旗下，所以它的其余邻格都安全。
help-flags = 插旗
help-flags-explained = 用右键或 { $flag } 给找到的{ -heart }插旗。
help-chording = 双击
help-chording-explained = 点击旗已插够的数字，它的其余邻格会一起翻开，这叫双击。
help-stuck = 卡住了？
help-stuck-explained = 点“提示”或按 { $hint }，可以看到下一步和它的理由。

help-keys = 按键
help-moving = 移动光标
help-mouse = 鼠标
help-open = 翻开
help-flag = 插旗
help-chord = 双击
help-zoom = 缩放
help-scroll = 滚动（按住 Shift 横向）

fact-time-explained = 从翻开第一格到最后一格的时间。棋盘被遮住时计时暂停，竞速除外。
fact-bbbv-explained = 不插旗、不双击时扫完棋盘所需的最少点击数，即棋盘的工作量。40/170 表示 170 中完成了 40。
fact-speed-explained = 每秒完成的 3BV，即与棋盘难易无关的速度。
fact-estimate-explained = 照目前的速度扫完整个棋盘需要多久。
fact-clicks-explained = 左键、右键和双击的总数，无效点击也算。键盘操作同样计数。
fact-ioe-explained = 每次点击完成的 3BV，即效率。善用双击可以超过 1。
fact-zini-explained = 允许插旗和双击时，扫完棋盘所需最少点击数的估计。
fact-openings-explained = 成片的空白区域，点一下就会整片翻开。
fact-islands-explained = 不与任何空白相连的成片数字。
fact-cleared-explained = 已翻开的安全格所占的比例。
fact-density-explained = 藏有{ -heart }的格子所占的比例。
chart-pace-explained = 3BV 的完成比例随时间的变化，并与你的最快一局对比。越陡越快，平的一段就是在思考。
form-title-explained = 最近计入成绩的对局与此前同样多的对局相比。用时、3BV/s 和 IOE 是胜局的平均值。
fact-streak-explained = 计入成绩的连续胜局数。放弃和失败都会中断它。
help-ranked = 计入成绩
help-ranked-explained = 只有未用辅助（提示或概率）的新棋盘才计入纪录。
help-odds = 概率与风险
help-odds-explained = 根据棋盘上的全部信息，未翻开的格子藏有{ -heart }的百分比概率。终端的小格子只显示十位：用下标数字，ASCII 模式下用 a 到 j。
