## Problems in the levels or the settings.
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
problem-mines = { -heart }太多，没有安全的格子了：最多 { $most } 颗
problem-mines-in-percent = `mines` 是个数：要按比例，请改写为 `density: { $number }`
problem-mines-and-density = `mines` 和 `density` 都在规定{ -heart }的数量：请删去一个
problem-density = `density` 是百分比，在这个棋盘上必须得出 1 到 { $most } 颗{ -heart }
problem-not-a-line = `{ $field }` 必须是一行纯文字，最多 { $most } 个字符
problem-unknown-entry = 每一项要么是 BuiltIn，要么是写在圆括号里的关卡
problem-built-in-comma = BuiltIn 后面少了一个逗号
problem-not-in-file = 文件里的“{ $name }”已被改动或不存在：请回到菜单重新选择
problem-only-level = 不能删除唯一的关卡：请先添加一个

form-large = 文件超过了 { $most } MiB 的上限
form-encoding = 第 { $line } 行不是 UTF-8、UTF-16、GB18030 或 Windows-1252 文本：请另存为 UTF-8
form-unclosed = 这里没有收尾：请用 { $what } 结束
form-expected = 这里少了东西或位置不对：应为 { $what }
form-comma = 这里少了一个逗号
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
