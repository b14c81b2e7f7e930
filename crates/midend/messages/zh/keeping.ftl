## Records, the history and saving

exit-menu = 这次没有玩。
exit-ready = { $level }：还没开始。
exit-playing = { $level }：还没扫完，已用 { $time } 秒。
exit-won = { $level }：赢了，用时 { $time } 秒。
exit-lost = { $level }：输了，用时 { $time } 秒。
exit-kept = 没玩完的那一局还在，用 lovesweeper --resume 可以继续。
exit-resume = 用 lovesweeper --resume 可以继续。

records-title = 纪录
records-empty = 还没玩过。
records-explained = 只有新棋盘、没用辅助，才算纪录。
records-no-win = 还没赢过
records-no-chart = 赢两局，这里就有走势图了。
records-unranked = 还没有纪录。要新棋盘、不用提示才算，点一下就赢的不算。

history-mended = 历史里少了 { $count } 局，已经找回来了。

not-saved = 没能保存：{ $why }
left-unsaved = 有些内容没能保存
nothing-to-resume = 没有可以接着玩的对局。

unfinished-mark = 未完成
unfinished-progress = 扫了 { $percent }%，用时 { $time } 秒
unfinished-continue = 继续那一局
unfinished-deal = 开新局
unfinished-explained = 这一关还有一局没玩完。开新局就等于放弃它，算输。
unfinished-at-stake = 在这里走一步，就等于放弃没玩完的那一局，算输。
unfinished-two-at-stake = 在这里走一步，就会放弃两局：刚才那一局，还有这一关没玩完的那一局。
unfinished-cut-short = 这一局的文件坏了，最后几步没了。

replay-saved = 已保存为 { $file }
replay-not-saved = 无法保存 { $file }：{ $why }

open-title = 打开录像或棋盘
open-up = 上一级文件夹
open-typed = 输入路径
open-folder = 位于 { $folder }
open-empty = { $folder } 里没有录像或棋盘。你保存的对局都在 replays 文件夹里。
open-crowded = { $folder } 中最新的 { $most } 个
open-explained = 打开录像是复盘，打开棋盘就开玩。
open-typed-explained = 输入或粘贴路径，文件、文件夹都行。
