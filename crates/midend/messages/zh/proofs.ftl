## Explanations: where to look, the steps, the answer, and the pattern's name
##
## A message that ends in -at is the twin of another, for where nothing can be highlighted.

look-one = 看看标出的这个 { $number }。
look-blank = 看看标出的空白格。
look-several = 把标出的{ $spelt }个数字连起来看。
look-count =
    { $count ->
        [0] 看看还剩几颗{ -heart }。
       *[other] 看看还剩几颗{ -heart }，再看标出的数字。
    }
look-wrong-flag = 有一面旗插错了。
look-edges = 棋盘的边是连着的，浅色的外圈就是对面的格子。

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
group-letters = { " " }{ $letter } 区
group-letters-at = { group-letters }
group-whole = 整个{ $groups }
group-listed = { $group }（{ $cells }）
amount-none = 没有{ -heart }
amount-exactly = 正好有{ $figure }颗
amount-at-least = 至少有{ $figure }颗
amount-at-most = 最多有{ $figure }颗
amount-sum = { " " }{ $sum }{ " " }
clue-subject = 这个 { $number }
clue-subject-other = 另一个 { $number }
clue-subject-at = { $cell } 处的 { $number }
clue-object = 这个 { $number }{ " " }
clue-object-at = 它
clue-owner = { clue-object }
clue-owner-at = { clue-object-at }

## What a number needs

need-plain = { $clue } 周围有{ $spelt }颗{ -heart }。
need-flags =
    { $clue } { $need ->
        [0] 的旗已经插够了。
       *[other] 旁边有{ $spelt_known }面旗，还缺{ $spelt }颗。
    }
need-known =
    { $clue } { $need ->
        [0] 的{ -heart }已经找齐了。
       *[other] 已经找到{ $spelt_known }颗{ -heart }，还缺{ $spelt }颗。
    }
need-blank = 这一格是空白，周围没有{ -heart }。
need-blank-at = { $cell } 是空白，周围没有{ -heart }。
need-count =
    { $need ->
        [0] { -heart }已经全找到了。
       *[other] 全盘还剩{ $spelt }颗{ -heart }。
    }
need-together = 它们一共缺{ $spelt }颗。
need-not-safe = 已经知道 { $cells } 是安全的。
need-doubt = （没把握的旗先不算。）
need-across = （棋盘对面的格子也算。）
joined = 这{ $spelt }个数字
joined-at = { $cells } 处的数字
joins = { $numbers }没有共用的格子，可以直接相加：{ $kind ->
       *[plain] {""}
        [flags] 减掉旗，
        [known] 减掉已找到的，
    }一共缺 { $sum } 颗{ -heart }。

## What earlier steps have shown of its cells

given-one = 它挨着{ $whole }，那里{ $amount }。
given-several = 它们合起来挨着{ $whole }，那里{ $amount }。
given-count = 我们知道{ $groups }{ $amount }。

## What it passes on

pass-all = { $mines ->
        [1] 这一颗
       *[other] 它们
    }只能在{ $group }。
pass-none = 所以{ $group }没有{ -heart }。
pass-limit = 所以{ $group }{ $amount }。
pass-even-if = 就算{ $aside }{ $others ->
        [1] 是
       *[other] 全是
    }{ -heart }，也至少有{ $spelt }颗在{ $group }。
pass-rest = 那么{ $group }{ $amount }。

## Trial

trial-suppose =
    { $kind ->
        [mine] 假如{ $cell }是{ -heart }，会怎样？
       *[safe] 假如{ $cell }是安全的，会怎样？
    }
trial-suppose-too =
    { $kind ->
        [mine] 再假设{ $cell }是{ -heart }。
       *[safe] 再假设{ $cell }是安全的。
    }
trial-otherwise =
    { $kind ->
        [mine] 行不通，那{ $cell }就只能是{ -heart }。
       *[safe] 行不通，那{ $cell }就只能是安全的。
    }
trial-has = 现在{ $groups }已经占了{ $spelt }颗。
trial-lacks = 而{ $groups }没有{ -heart }。
trial-mines = 那么{ $group }只能是{ -heart }。
trial-safe = 那么{ $group }就是安全的。
trial-too-many = 这就超了！
trial-too-few =
    { $room ->
        [0] 这就没地方放了！
       *[other] 剩下的格子只放得下{ $spelt }颗，不够！
    }
trial-no-way = 这样一来，其余的{ -heart }怎么放，都有数字对不上。
trial-cell = 刚才试的那一格

## The answer. $places is empty where the cells are marked.

answer-places = ：{ $cells }
answer-safe-alone = 所以{ $who ->
        [count] 剩下
       *[one] 它周围{ $kind ->
            [plain] {""}
           *[other] 其余
        }
    }的格子都安全{ $places }。
answer-safe-rest = { $who ->
        [count] 所以剩下的{ -heart }全在{ $groups }，别
        [several] 所以它们还缺的{ -heart }全在{ $groups }，周围其余
       *[one] 所以{ $owner }{ $kind ->
            [plain] {""}
           *[other] 还缺
        }的{ -heart }{ $need ->
            [1] 也
           *[other] 全
        }在{ $groups }，它周围其余
    }的格子都安全{ $places }。
answer-mine-alone = { $who ->
        [count] 全盘
       *[one] 它周围
    }只剩{ $spelt }格，{ $cells ->
        [1] 那就
       *[other] 那就都
    }是{ -heart }{ $places }。
answer-mine-rest = 除了{ $groups }，{ $who ->
        [count] 全盘还有{ $spelt }颗，而别处
        [several] 它们还缺{ $spelt }颗，而周围
       *[one] { $clue }还缺{ $spelt }颗，而周围
    }只剩{ $spelt }格，{ $cells ->
        [1] 那就
       *[other] 那就都
    }是{ -heart }{ $places }。
answer-safe-tried = 所以{ $cell }不可能是{ -heart }，它是安全的{ $cells ->
        [1] {""}
       *[other] 。挨着同几个数字的格子也一样
    }{ $places }。
answer-mine-tried = 所以{ $cell }不可能安全，它是{ -heart }{ $cells ->
        [1] {""}
       *[other] 。挨着同几个数字的格子也一样
    }{ $places }。
answer-wrong-flag = 打叉的旗插错了。
answer-wrong-flag-at = { $cell } 的旗插错了。

## Why a guess is the best

guess-safest = 没有比它更安全的了。
guess-safest-and-telling = 没有比它更安全的了，而且它的数字最可能帮上忙。
guess-tells-more = 虽然{ $rival }只有 { $least }，但那里的数字多半没这么有用。
guess-tells-more-closely = 虽然{ $rival }稍微安全一点，但那里的数字多半没这么有用。
guess-forestalls = 别处更安全，但这里拖下去可能变成死猜。
guess-wins-most = { $standing ->
        [riskier] 别处更安全，但它的胜算最大
       *[safest] 它最安全，胜算也最大
    }：{ $layouts } 种情况里能赢 { $wins } 种。
guess-patch = { $standing ->
        [riskier] 别处更安全，但这
       *[safest] 这
    }一片被围死了，迟早要猜。从它下手最好：{ $layouts } 种情况里有 { $wins } 种能扫清。
guess-plays-out-best = { $standing ->
        [riskier] 别处更安全，但
       *[safest] 它最安全，而且
    }试下来它的胜率最高，有 { $share }。
guess-toss = 这是死猜：{ -heart }不在{ $first }，就在{ $second }。
guess-toss-now = 哪个数字都帮不上忙，现在就挑一边吧。
guess-cell = 带问号的那一格
guess-cell-flagged = 标出的那一格
guess-cell-at = { " " }{ $cell } 格

## Names

named-pattern = 这就是“{ $name }”。
named-method = 这一招叫“{ $name }”。
named-reduced = 把{ $kind ->
       *[flags] 旗
        [known] 已找到的{ -heart }
    }减掉，就是“{ $name }”。
named-within = 这是“{ $whole }”里的一个“{ $name }”。
named-loosely = 这也算一种“{ $name }”。

pattern-b1 = 全是{ -heart }
pattern-b2 = 全都安全
pattern-1-1 = 11定式
pattern-1-2 = 12定式
pattern-1-2-1 = 121定式
pattern-1-2-2-1 = 1221定式
pattern-1-1r = 带旗的11定式
pattern-1-2r = 带旗的12定式
pattern-1-2-1r = 带旗的121定式
pattern-hole = 挖坑
pattern-triangle = 减法
pattern-1-3-1-corner = 角131定式
pattern-2-2-2-corner = 角222定式
pattern-chain = 连续减法
pattern-counting = 数雷
pattern-50-50 = 死猜
