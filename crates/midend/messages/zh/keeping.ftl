## Records, the history and saving

farewell-menu = 没有开局。
farewell-ready = { $level }：尚未开始。
farewell-playing = { $level }：未完成，已用 { $time } 秒。
farewell-won = { $level }：胜利，用时 { $time } 秒。
farewell-lost = { $level }：失败，用时 { $time } 秒。
farewell-resume = 用 lovesweeper --resume 可以继续。

records-title = 纪录
records-empty = 还没有对局。
records-explained = 纪录只计入未用提示的新棋盘。选择一关可查看对局。
records-chart = 最近 { $count } 次获胜的用时：
records-unranked = 还没有纪录。纪录只计入未用提示的新棋盘。

history-title = 全部对局
history-best = 最快纪录
history-latest = 最近对局
history-newer = 较新的对局
history-older = 较早的对局
history-explained = 选择一局即可复盘、回放、接着玩或与它的幽灵竞速。

not-saving = 未能保存：{ $why }
nothing-to-resume = 没有可继续的对局。
store-damaged = 第 { $line } 行已损坏
store-newer = 它来自更新版本的 lovesweeper，未作改动
