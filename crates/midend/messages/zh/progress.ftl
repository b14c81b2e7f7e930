## Results, charts, form and the history

result-won = 赢了！
result-lost = 输了
result-best = 新纪录！
result-first = 首胜！
result-to-beat = 下次来打破它
result-rank = { $wins } 场胜局中排第 { $rank }
result-ahead = 比纪录快 { $time } 秒
result-behind = 比纪录慢 { $time } 秒
result-level = 追平纪录
result-best-is = 纪录 { $time } 秒
result-best-speed = 3BV/s 新纪录
result-cleared = 完成 { $percent }%
result-first-click = 第一下就赢的对局不计成绩。
note-first-click = 一下就赢，不计成绩

records-none = 还没有纪录。
records-no-game = 还没有计入成绩的对局
records-no-flags = 不插旗最快
records-mastery = 百局最多胜场
records-games-kept = 历史对局里有 { history-count }
records-reading = 正在查看以前的胜局有没有插旗…
talk-record-no-flags = 不插旗最快 { $time } 秒。
talk-record-mastery = 连续 100 局里最多赢过 { $count } 局。

chart-pace = 节奏
chart-this-game = 本局
chart-your-best = 纪录
chart-old-best = 原纪录
chart-times = 最近 { $count } 场胜局的用时
chart-win = 胜局
chart-average = { $count } 局平均
chart-best = 新纪录

form-title = 有进步吗？
form-compared = 最近 { $count } 局
form-too-few = 玩满六局就知道了。
form-up = 升了，之前 { $before }
form-down = 降了，之前 { $before }
form-same = 和之前一样

losses-title = { $count ->
        [0] 输在哪里
       *[other] 最近 { $count } 局输在哪里
    }
losses-none = 还没输过。

history-title = 历史对局
history-best = 最快纪录
history-count = { $count } 局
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
history-explained = 选一局，可以复盘、看回放，或者和它比快。
history-game-explained = 选这一局，可以复盘、看回放，或者和它比快。编号：{ $id }
history-restarts-explained = 这几局刚开始就结束了，选这一行可以展开。

column-date = 日期
column-result = 结果
column-notes = 备注
