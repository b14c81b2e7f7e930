## Explanations: where to look, the steps, the answer, and the pattern's name
##
## A message that ends in -at is the twin of another, for where nothing can be highlighted.

look-one = 请看高亮的 { $number }。
look-blank = 请看高亮的空白格。
look-several = 把高亮的{ $spelt }个数字连起来看。
look-count =
    { $count ->
        [0] 看看还剩几颗{ -heart }。
       *[other] 看看还剩几颗{ -heart }，再看高亮的数字。
    }
look-wrong-flag = 有一面旗插错了。
look-edges = 棋盘的边是相连的：浅色的外圈就是对面的格子。

stage-step =
    { $steps ->
        [1] { $text }
       *[other] （{ $step }/{ $steps }）{ $text }
    }

## Cells and amounts

and = { $others }、{ $last }
and-separator = 、
group-one = { " " }{ $name } 格
group-many = { " " }{ $letter } 区
group-singles = { " " }{ $letter } 格
group-whole = 整个 { $letter } 区
group-listed = { $group }（{ $cells }）
amount-none = 没有{ -heart }
amount-mines = { $figure }颗{ -heart }
amount-exactly = 正好有{ $mines }
amount-at-least = 至少有{ $mines }
amount-at-most = 最多有{ $mines }
amount-sum = { " " }{ $sum }{ " " }
clue-subject = 这个 { $number }
clue-subject-other = 另一个 { $number }
clue-subject-at = { $cell } 处的 { $number }
clue-object = 这个 { $number }
clue-object-at = { " " }{ $cell } 处的 { $number }

## What a number needs

need-plain = { $clue } 周围有{ $spelt }颗{ -heart }。
need-flags =
    { $clue } 旁边已有{ $spelt_known }面旗，{ $need ->
        [0] { -heart }已经找齐。
       *[other] 还差{ $spelt }颗{ -heart }。
    }
need-known =
    { $clue } 旁边已知有{ $spelt_known }颗{ -heart }，{ $need ->
        [0] 已经找齐。
       *[other] 还差{ $spelt }颗。
    }
need-blank = 这一格是空白，周围没有{ -heart }。
need-blank-at = { $cell } 是空白，周围没有{ -heart }。
need-count =
    { $need ->
        [0] 全盘的{ -heart }都已找到。
       *[other] 全盘还剩{ $spelt }颗{ -heart }没找到。
    }
need-together = 它们共差{ $spelt }颗{ -heart }。
need-not-safe = 已知 { $cells } 安全。
need-doubt = （未经证实的旗按没翻开的格子算。）
need-across = （它跨过了棋盘的边。）
joined = 这{ $spelt }个数字
joined-at = { $cells } 处的数字
joins = { $numbers }没有共用的格子，所以各有各的{ -heart }。{ $kind ->
       *[plain] 合起来
        [flags] 减去旗以后
        [known] 减去已知的以后
    }共差 { $sum } 颗。

## What earlier steps have shown of its cells

given-one = 它挨着{ $whole }，那里{ $amount }。
given-several = 它们合起来挨着{ $whole }，那里{ $amount }。
given-count = 已知{ $groups }{ $amount }。

## What it passes on

pass-all = 位置只能在{ $group }。
pass-none = 所以{ $group }没有{ -heart }。
pass-limit = 位置可能在{ $group }，也可能在别处，所以{ $again }{ $amount }。
pass-even-if = 就算{ $aside }{ $others ->
        [1] 是
       *[other] 全是
    }{ -heart }，{ $group }也至少有{ $spelt }颗。
pass-rest = 所以{ $group }{ $amount }。

## Trial

trial-suppose =
    { $kind ->
        [mine] 假设{ $cell }是{ -heart }。
       *[safe] 假设{ $cell }安全。
    }
trial-suppose-too =
    { $kind ->
        [mine] 再假设{ $cell }是{ -heart }。
       *[safe] 再假设{ $cell }安全。
    }
trial-otherwise =
    { $kind ->
        [mine] 可见{ $cell }不可能安全，只能是{ -heart }。
       *[safe] 可见{ $cell }不可能是{ -heart }，只能安全。
    }
trial-has = 按假设{ $groups }已有{ $spelt }颗。
trial-lacks = 按假设{ $groups }没有{ -heart }。
trial-mines = 那么{ $group }只能是{ -heart }。
trial-safe = 那么{ $group }就安全。
trial-too-many = 这就多了，矛盾。
trial-too-few =
    { $room ->
        [0] 这就没处放了，矛盾。
       *[other] 剩下的格子只放得下{ $spelt }颗，不够，矛盾。
    }
trial-no-way = 那么其余的{ -heart }无论怎么放，总有一个数字对不上。
trial-cell = 刚才的 { $name } 格

## The answer. $places is empty where the cells are marked.

answer-places = ：{ $cells }
answer-safe-alone = 所以{ $who ->
        [count] 全盘
       *[one] 它旁边
    }没翻开的格子都安全{ $places }。
answer-safe-rest = { $who ->
        [count] 所以剩下的{ -heart }全在{ $groups }，
        [several] 所以这几个数字差的{ -heart }全在{ $groups }，它们旁边
       *[one] 所以{ $clue } 差的{ -heart }全在{ $groups }，它旁边
    }其余的格子都安全{ $places }。
answer-mine-alone = { $who ->
        [count] 全盘
       *[one] 它旁边
    }只剩{ $spelt }格没翻开，所以必是{ -heart }{ $places }。
answer-mine-rest = 所以除了{ $groups }，{ $who ->
        [count] 全盘还剩{ $spelt }颗，而别处
        [several] 这几个数字还差{ $spelt }颗，而它们旁边
       *[one] { $clue } 还差{ $spelt }颗，而它旁边
    }只剩{ $spelt }格，所以必是{ -heart }{ $places }。
answer-safe-tried = 所以假设不成立，{ $cell }是安全的{ $cells ->
        [1] {""}
       *[other] ；挨着同样数字的格子也一样
    }{ $places }。
answer-mine-tried = 所以假设不成立，{ $cell }是{ -heart }{ $cells ->
        [1] {""}
       *[other] ；挨着同样数字的格子也一样
    }{ $places }。
answer-wrong-flag = 打叉的旗插错了。
answer-wrong-flag-at = { $cell } 的旗插错了。

## Why a guess is the best

guess-safest = 没有更安全的格子了。
guess-safest-and-telling = 没有更安全的格子了；同样安全的格子里，它露出的数字最可能有用。
guess-tells-more = 虽然{ $rival }的概率更低（{ $least }），但这一格露出的数字更可能有用。
guess-tells-more-closely = 虽然{ $rival }的概率略低一点，但这一格露出的数字更可能有用。
guess-forestalls = 有更安全的格子，但这里迟早可能要猜，留到以后也许就成了五五开的死猜。
guess-wins-most = { $standing ->
        [riskier] 别的格子更安全，但之后要猜得更多。
       *[safest] 没有更安全的格子了。
    }从它下手，{ $layouts } 种摆法里能赢 { $wins } 种，没有更好的走法。
guess-patch = { $standing ->
        [riskier] 别的格子更安全，但它
       *[safest] 它
    }所在的一片与外面隔绝，迟早要猜。从它下手，{ $layouts } 种摆法里有 { $wins } 种能扫清，没有更好的走法。
guess-plays-out-best = { $standing ->
        [riskier] 别的格子更安全，但之后可能要猜得更多。
       *[safest] 没有更安全的格子了。
    }从它下手推演到底，胜率是 { $share }，试过的别的走法都不会更高。
guess-toss = 这是死猜：{ -heart }不在{ $first }就在{ $second }，任何数字都分辨不出。
guess-toss-now = 两边风险一样，等下去也没用。
guess-cell = 标着问号的格子
guess-cell-flagged = 高亮的格子
guess-cell-at = { $cell } 格

## Names

named-pattern = 这叫“{ $name }”。
named-rule = 这叫“{ $name }”。
named-method = 这叫“{ $name }”。
named-reduced = 减去{ $kind ->
       *[flags] 旗
        [known] 已知的{ -heart }
    }以后就是 { $plain }，这叫“{ $name }”。
named-within = 这叫“{ $name }”，是“{ $whole }”的一部分。
named-loosely = 这也算一种“{ $name }”。

pattern-b1 = 数数（插旗）
pattern-b2 = 数数（翻开）
pattern-1-1 = 11定式
pattern-1-2 = 12定式
pattern-1-2-1 = 121定式
pattern-1-2-2-1 = 1221定式
pattern-1-1r = 11化归
pattern-1-2r = 12化归
pattern-1-2-1r = 121化归
pattern-hole = 挖坑
pattern-triangle = 减法
pattern-1-3-1-corner = 角131定式
pattern-2-2-2-corner = 角222定式
pattern-chain = 连续减法
pattern-counting = 数雷
pattern-50-50 = 死猜
