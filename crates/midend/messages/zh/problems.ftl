## Problems in the levels, the settings or the system.
## An error brings its own English, as $english.

problem-no-levels = 没有任何关卡：请写 [(name: "Mine", width: 9, height: 9, mines: 10)]
problem-levels = 一个文件最多 { $most } 个关卡：请删去一些
problem-no-mines = 关卡至少要有 1 颗{ -heart }
problem-name = 名称需要 1 到 { $most } 个字符
problem-name-not-plain = 名称必须是纯文字：请去掉控制字符或换行
problem-name-taken = 已有关卡叫“{ $name }”：请换个名称
problem-shape-symbol = shape 里的 { $symbol } 没有意义：格子写 #，空洞写 . 或空格
problem-shape-size = shape 是 { $width }x{ $height }，与这里不符：请省略宽和高
problem-shapes = 一个文件里所有 shape 合计最多 { $most } 格：请删去一个大的
problem-size = 棋盘的宽和高都必须在 1 到 { $most } 之间
problem-wrap-small = 边缘相连的棋盘，宽和高至少为 3
problem-wrap-odd = 边缘相连的六边形棋盘，高必须是偶数
problem-no-cells = 棋盘上只有空洞，没有格子
problem-mines =
    { $most ->
        [0] 棋盘只有一格，放不下{ -heart }
       *[other] { -heart }太多，没有安全的格子了：最多 { $most } 颗
    }
problem-mine-off-board = 有{ -heart }在棋盘之外
problem-mines-in-percent = `mines` 表示数量：如果想按比例，请改写为 `density: { $number }`
problem-mines-and-density = `mines` 和 `density` 都在规定{ -heart }的数量：请删去一个
problem-density = `density` 是百分比，在这个棋盘上折算成的{ -heart }必须在 1 到 { $most } 颗之间
problem-not-a-line = `{ $field }` 必须是一行纯文字，最多 { $most } 个字符
problem-unknown-entry = 每一项要么是 BuiltIn，要么是写在圆括号里的关卡
problem-built-in-comma = BuiltIn 后面少了一个逗号
problem-not-in-file = 文件里的“{ $name }”已被改动或不存在：请回到菜单重新选择
problem-only-level = 不能删除唯一的关卡：请先添加一个
problem-encoding-in-app = 第 { $line } 行不是 UTF-8 文本：请在“编辑关卡”里把显示为 � 的字重新输入一遍

form-large = 文件超过了 { $most } MiB 的上限
form-encoding = 第 { $line } 行不是 UTF-8 文本：请把文件另存为 UTF-8，或运行 `lovesweeper convert 文件 --from 编码`，编码写文件现在用的那种，例如 gbk、big5 或 windows-1252
form-unclosed = 这里没有闭合：请补上 { $what }
form-expected = 这里有遗漏或顺序不对：应为 { $what }
form-comma = 这里少了一个逗号
form-colon = 字段和它的值之间要用冒号，写成 `字段: 值`
form-quoted-field = 请去掉字段名两边的引号，写成 `字段: 值`
form-trailing = 结尾的括号之后还有内容：请移进去或删掉
form-misspelt = 没有 `{ $found }` 这个字段：是想写 `{ $meant }` 吗？
form-unknown = 没有 `{ $found }` 这个字段。可用的字段：{ $known }
form-missing = 缺少 `{ $field }`：请补上
form-twice = `{ $field }` 写了两次：请删去一个
form-number = `{ $field }` 必须是整数，例如 9
form-choice = `{ $field }` 必须是以下之一：{ $choices }
form-like = `{ $field }` 的写法应如 { $example }
form-not-a-value = 无法读取 `{ $field }: { $found }`：请只写数字，或给文字加上引号
form-stray-words = 这些文字不属于任何一项：请删去，或在前面加上 //
form-syntax = 这里无法读取：{ $detail }

unreadable-shown = 文件里有些字读不出来，显示为 �。请重新输入这些字，再保存。
unreadable-title = 要替换读不出来的文件吗？
unreadable-explained = 原文件不是 UTF-8，有些字显示不出来。保存后会换成你写的内容，原文件另存为旁边的 .bak 文件。
unreadable-replace = 是，替换

system-not-found = 没有这个文件或文件夹
system-no-permission = 没有权限
system-read-only = 磁盘是只读的
system-no-space = 磁盘空间不足
system-too-large = 文件大小超出了系统的限制
system-is-a-folder = 这是文件夹，不是文件
system-file-in-the-way = 路径中本该是文件夹的地方是一个文件
system-not-saving = 未能保存，退出前会一直重试：{ $why }
