## Records, the history and saving

farewell-menu = 没有开局。
farewell-ready = { $level }：尚未开始。
farewell-playing = { $level }：未完成，已用 { $time } 秒。
farewell-won = { $level }：胜利，用时 { $time } 秒。
farewell-lost = { $level }：失败，用时 { $time } 秒。
farewell-resume = 用 lovesweeper --resume 可以继续。

records-title = 纪录
records-empty = 还没有对局。
records-explained = 纪录只计入未用辅助的新棋盘。
records-no-win = 还没有胜局
records-no-chart = 赢两局之后，这里会画出用时的走势。
records-unranked = 还没有纪录。纪录只计入未用辅助的新棋盘。

history-mended = 历史记录缺了 { $count } 局，已从对局文件补回。

not-saved = 未能保存：{ $why }
left-unsaved = 有对局未能保存
nothing-to-resume = 没有可继续的对局。
store-damaged = 第 { $line } 行已损坏
store-newer = 它来自更新版本的 lovesweeper，未作改动
store-cut-short = 第 { $line } 行已损坏，对局只保留此前的操作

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

imported-added = 已导入 { $count } 局。
imported-already = 有 { $count } 局早已存在。
imported-unfinished = 有 { $count } 局尚未完成，未导入。
imported-failed = 有 { $count } 个文件无法导入
bundled = 已把 { $count } 局保存为 { $file }
button-move_games = 迁移对局
move-save = 把我的对局存为文件
move-save-explained = 包含每一局已结束的对局及其回放，纪录和学习进度也会一并带走。
move-add = 从文件添加对局
move-add-explained = 已有的对局会跳过，不会删除任何内容。
move-on-desktop = 在电脑上，“lovesweeper import 文件”可读入这种文件，“lovesweeper export all mine.games”可写出它。
move-working = 处理中…
move-nothing = 这里还没有已结束的对局，没有可保存的内容。
move-foreign = { $file } 不是对局文件，请选择以 .games 结尾的文件。
move-too-large = { $file } 太大了：对局文件最大 { $most } MB。
store-bundle-cut-short = 文件不完整，缺少一部分对局
store-too-many-to-bundle = 最早的 { $count } 局放不进一个文件，请改为复制数据文件夹
