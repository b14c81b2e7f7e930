## Levels, the menu, and a level of one's own

menu-title = lovesweeper 爱心扫雷
menu-continue = 继续：{ $level }
menu-play = 开始：{ $level }
button-fair_guesses = 用公平猜测来玩
menu-unfinished = 其他未完成的对局
menu-described = { $description }｜{ $rules }

levels-built-in = 关卡：内置。添加自己的关卡：lovesweeper levels edit
levels-from = 关卡：{ $file }
levels-heading = { $group }：
levels-other = 其他关卡

unknown-level = 没有名为“{ $name }”的关卡。现有关卡：{ $known }
level-variant = { $level } + { $twist }
level-size = { $width }x{ $height }，{ $mines } 颗{ -heart }

rule-opening = 首击必开
rule-safe = 首格安全
rule-any = 首击无保护
rule-no-guess = 无猜
rule-chance = 普通猜测
rule-fair = 公平猜测
rule-strict = 严禁猜测
rule-lives = { $lives } 条生命
rule-last-flag = 末旗定胜负
rule-hex = 六边形
rule-wrap = 边缘相连
rule-shape = 异形
rule-opening-explained = 第一格和它周围的格子都安全。
rule-safe-explained = 只保证第一格安全。
rule-any-explained = 第一格也可能是{ -heart }。
rule-no-guess-explained = 从第一击起，只靠推理就能获胜。
rule-fair-explained = 不得不猜时，怎么猜都安全。
rule-strict-explained = 只要猜就算输，蒙对也不行。
rule-lives-explained = 你有 { $lives } 条生命，每翻开一颗{ -heart }扣一条。
rule-last-flag-explained = 插下最后一面旗即结束：全对则胜利，有错则失败。
rule-hex-explained = 每个六边形与六格相邻，偶数行右移半格。
rule-wrap-explained = 相对的两边彼此相连。
rule-shape-explained = 棋盘有自己的形状。

custom-title = 自定义关卡
custom-shape = 保留形状
custom-width = 宽
custom-height = 高
custom-start = 开局
custom-no-guess = 无猜
custom-guesses = 猜测
custom-chance = 全凭运气
custom-fair = 公平猜测
custom-strict = 严禁猜测
custom-lives = 生命
custom-last-flag = 末旗定胜负
custom-hex = 六边形
custom-wrap = 边缘相连
custom-play = 开始
custom-keep = 保存
custom-name = 名称
custom-save = 加入菜单
custom-keys = 输入数字，或用左右方向键调整。按回车开始。
custom-number = “{ $field }”需要一个整数。
custom-saved = 已将“{ $name }”加入 { $file }
custom-change = 保存修改
custom-copy = 另存为新关卡
custom-remove = 从菜单中删除
custom-changed = 已修改 { $file } 中的“{ $name }”

removal-title = 要删除“{ $name }”吗？
removal-keep = 不，保留
removal-remove = 是，删除
removal-explained = 它会从关卡文件中删去，玩过的对局仍留在历史里。
removal-done = 已从 { $file } 中删除“{ $name }”

shipped-title = 要替换“{ $name }”吗？
shipped-explained = 这是游戏自带的关卡。你的修改会取代它，其他关卡不受影响。
shipped-add = 不，另存为新关卡
shipped-replace = 是，替换

button-edit_levels = 编辑关卡
editor-save = 保存
editor-discard = 放弃修改
editor-unsaved = 尚未保存
editor-fine = 没有错误，共 { $count } 个关卡。
editor-has-the-mistake = 请点“更多”里的“编辑关卡”来改正。
editor-saved = 关卡已保存。
editor-saved-faulty = 已保存，但改正错误之前还不能玩这些关卡。
editor-draft-kept = 对关卡的修改尚未保存，草稿会留在编辑器里。
editor-keep-editing = 不，继续编辑
editor-discard-title = 要放弃修改吗？
editor-discard-explained = 编辑器会恢复到上次保存的内容。
editor-discard-yes = 是，放弃
editor-clash-title = 要覆盖别处的修改吗？
editor-clash-explained = 这个文件在别处被改过，无法和你的修改合并。如果你写的内容有错，请先改正再保存。
editor-overwrite = 是，只保留我的
editor-changed-elsewhere = 这个文件在别处被改过，与你的修改有冲突
editor-too-long = 编辑器最多只能编辑 { $most } KB 的关卡文件。
