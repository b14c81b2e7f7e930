## Results, charts, form and the history

result-won = 胜利！
result-lost = 失败
result-best = 新纪录！
result-first = 首胜！
result-to-beat = 下次来打破它
result-rank = { $wins } 场胜局中排第 { $rank }
result-ahead = 快了 { $time } 秒
result-behind = 比最快慢 { $time } 秒
result-level = 追平最快纪录
result-best-is = 最快 { $time } 秒
result-best-speed = 3BV/s 新纪录
result-cleared = 完成 { $percent }%
result-first-click = 第一下就赢的对局不计成绩。
note-first-click = 一下就赢，不计成绩

records-no-game = 还没有计入成绩的对局

chart-pace = 节奏
chart-this-game = 本局
chart-your-best = 最快
chart-old-best = 原纪录
chart-times = 最近 { $count } 次胜利的用时
chart-win = 胜局
chart-average = { $count } 局平均
chart-best = 新纪录

form-title = 状态
form-compared = 最近 { $count } 局
form-too-few = 玩满六局后，这里会把最近的对局与之前的相比。
form-up = 上升，此前 { $before }
form-down = 下降，此前 { $before }
form-same = 与之前持平

losses-title = { $count ->
        [0] 败因
       *[other] 最近 { $count } 次失败的原因
    }
losses-none = 还没有失败过。

history-title = 历史对局
history-best = 最快纪录
history-count = { $count } 局
history-of-all-levels = 所有关卡的历史对局
history-show = 显示
history-order = 排序
history-all = 全部
history-won = 胜局
history-lost = 败局
history-ranked = 计入成绩
history-previous = 上一页
history-next = 下一页
history-paused = 暂停过
history-restarts = 重开 { $count } 次
history-no-match = 没有符合条件的对局。
history-explained = 选择一局即可复盘、回放、接着玩或与它的幽灵竞速。
history-game-explained = 选中后可复盘、回放、接着玩或与它的幽灵竞速。编号：{ $id }
history-restarts-explained = 这些对局刚开始就结束了。选择这一行可以展开。

column-date = 日期
column-result = 结果
column-notes = 备注
