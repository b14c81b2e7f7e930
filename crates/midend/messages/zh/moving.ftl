## Export, import, and the Move games screen

imported-added = 导入了 { $count } 局。
imported-already = 有 { $count } 局这里本来就有。
imported-nothing = 什么也没导入。
imported-unfinished = 导入了 { $count } 局没玩完的，可以接着玩。
imported-levels = 导入了 { $count } 个关卡。
imported-drafts = 导入了还没保存的关卡草稿。
imported-settings = 导入了 { $count } 项设置。
imported-names-taken = 有 { $count } 个关卡和这里的重名，没有导入：{ $names }。
imported-failed = 有 { $count } 个文件没能导入

bundled = 已把 { $count } 局保存为 { $file }
bundled-with-unfinished = 已把 { $count } 局，连同没玩完的 { $unfinished } 局，保存为 { $file }

button-move_games = 迁移对局
move-save = 把我的对局存成文件
move-save-explained = 所有对局都带上，没玩完的也算，还有纪录、关卡、设置和学习进度。
move-add = 从文件导入对局
move-add-explained = 已经有的不会重复导入。你在这里建的关卡、改过的设置都不会变。
move-on-desktop = 在电脑上，用“lovesweeper import 文件”导入，用“lovesweeper export all mine.games”导出。
move-cut-off = 上次的文件只导入了一部分。到“迁移对局”里再导入一次，就能补齐。
move-working = 处理中…
move-adding = 正在读文件：{ $percent }%，已导入 { $count } 局。你可以先去玩。
move-wait = 上一个文件还没读完，等它读完再选 { $file }。
move-nothing = 你还没在这里玩过，没什么可保存的。
move-foreign = { $file } 不是对局文件，请选以 .games 结尾的文件。
move-too-large = { $file } 太大了：对局文件最大 { $most } MB。

store-too-many-to-bundle = 最早的 { $count } 局放不进一个文件，请改为复制数据文件夹
