## Records, the history and saving

exit-menu = 没有开局。
exit-ready = { $level }：尚未开始。
exit-playing = { $level }：未完成，已用 { $time } 秒。
exit-won = { $level }：胜利，用时 { $time } 秒。
exit-lost = { $level }：失败，用时 { $time } 秒。
exit-kept = 没玩完的那一局还在，用 lovesweeper --resume 可以继续。
exit-resume = 用 lovesweeper --resume 可以继续。

records-title = 纪录
records-empty = 还没有对局。
records-explained = 纪录只计入未用辅助的新棋盘。
records-no-win = 还没有胜局
records-no-chart = 赢两局之后，这里会画出用时的走势。
records-unranked = 还没有纪录。纪录只计入未用辅助的新棋盘，第一下就赢的也不算。

history-mended = 历史记录缺了 { $count } 局，已从对局文件补回。

not-saved = 未能保存：{ $why }
left-unsaved = 有内容未能保存
nothing-to-resume = 没有可继续的对局。

unfinished-mark = 未完成
unfinished-progress = 已完成 { $percent }%，用时 { $time } 秒
unfinished-continue = 继续那一局
unfinished-deal = 开新局
unfinished-explained = 这一关有一局未完成。玩新棋盘就会放弃那一局，并记为失败。
unfinished-at-stake = 在这里走一步，就会放弃未完成的那一局，并记为失败。
unfinished-two-at-stake = 在这里走一步，就会放弃两局：刚才那一局，还有这一关没玩完的那一局。
unfinished-cut-short = 这一局的文件已损坏，最后几步已丢失。

replay-saved = 已保存为 { $file }
replay-not-saved = 无法保存 { $file }：{ $why }

open-title = 打开录像或棋盘
open-up = 上一级文件夹
open-typed = 输入路径
open-folder = 位于 { $folder }
open-empty = { $folder } 中没有录像或棋盘。保存的对局会放进 replays 文件夹。
open-crowded = { $folder } 中最新的 { $most } 个
open-explained = 录像会打开复盘，棋盘会直接开局。
open-typed-explained = 输入或粘贴文件或文件夹的路径。
