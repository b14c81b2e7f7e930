## Export, import, and the Move games screen

imported-added = 已导入 { $count } 局。
imported-already = 有 { $count } 局早已存在。
imported-unfinished = 有 { $count } 局未完成的对局可以接着玩。
imported-levels = 已添加 { $count } 个关卡。
imported-drafts = 尚未保存的关卡草稿也已导入。
imported-settings = 已沿用 { $count } 项设置。
imported-names-taken = 有 { $count } 个关卡与这里的关卡重名，未导入：{ $names }。
imported-failed = 有 { $count } 个文件无法导入

bundled = 已把 { $count } 局保存为 { $file }
bundled-with-unfinished = 已把 { $count } 局和 { $unfinished } 局未完成的对局保存为 { $file }

button-move_games = 迁移对局
move-save = 把我的对局存为文件
move-save-explained = 包含所有对局，未完成的也在内。纪录、关卡、设置和学习进度也会一并带走。
move-add = 从文件添加对局
move-add-explained = 已有的内容会跳过。你在这里建的关卡、改过的设置都保持不变。
move-on-desktop = 在电脑上，“lovesweeper import 文件”可读入这种文件，“lovesweeper export all mine.games”可写出它。
move-cut-off = 上次的文件只导入了一部分。请在“迁移对局”里再导入一次，就能补齐。
move-working = 处理中…
move-adding = 正在读取文件：{ $percent }%，目前新增 { $count } 局。你可以先去玩。
move-wait = 另一个文件还没读完，请等它结束后再选择 { $file }。
move-nothing = 这里还没有玩过对局，没有可保存的内容。
move-foreign = { $file } 不是对局文件，请选择以 .games 结尾的文件。
move-too-large = { $file } 太大了：对局文件最大 { $most } MB。

store-too-many-to-bundle = 最早的 { $count } 局放不进一个文件，请改为复制数据文件夹
