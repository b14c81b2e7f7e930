## What is learnt by trying a level: whether it can be dealt, and how it plays

rule-no-board = 生成不了
rule-no-board-explained = 没找到符合这些规则的棋盘。
level-has-warning = 有警告
warnings-more = 另有 { $count } 条警告。
cli-warning = 警告：{ $warning }
cli-levels-unchecked = 为节省时间，有 { $count } 个关卡没有试着生成。单独检查某一关：lovesweeper levels report 关卡名

undealable = 从正中间开局，没找到无猜棋盘。
undealable-at-grade = 从正中间开局，没找到{ $grade }难度的棋盘。
remedy-mines = 改成 `mines: { $mines }` 就能生成。
remedy-grade = 改成 `grade: { $written }` 就能生成。
remedy-ordinary = 去掉 `no_guess`、`grade` 和严禁猜测就能生成。
remedy-unknown = 试试{ $advice }。
advice-mines = 改成 { $mines } 颗{ -heart }
advice-grade = 改成{ $grade }难度
advice-ordinary = 改用普通棋盘
advice-for-any = 少放几颗{ -heart }，或改用普通棋盘

share-none = 没有
share-all = 全部
share-about = 约 { $figure }

tried-dealt = 成功生成
tried-dealt-of = { $count }/{ $of }
tried-needs-guess = 需要猜
tried-solver-wins = 求解器能赢
tried-length = 要点几下
tried-grade = { $grade }难度
tried-pending = ...
tried-waiting = 正在试玩这一关……
tried-too-large = 棋盘太大，这里就不试玩了。
tried-with-guesses = 试玩了 { $boards } 局。需要猜的：{ $guesses }；求解器赢下的：{ $wins }。
tried-by-logic = 试玩了 { $boards } 局，{ $share }是{ $grade }难度。
tried-often-undealt = 试了 { $of } 次，只生成了 { $count } 局。
tried-puzzle-length = 至少要点 { $clicks } 下。
tried-puzzle-guess = 这道残局得猜。
tried-nearest = 最接近的自带关卡是{ $level }
tried-won-more = 它比“{ $level }”好赢。
tried-won-less = 它比“{ $level }”难赢。
tried-guessed-more = 它比“{ $level }”更常要猜。
tried-guessed-less = 它比“{ $level }”更少要猜。
tried-easier-logic = 它的推理比“{ $level }”简单。
tried-easier-though-denser = 虽然{ -heart }更密，它的推理反而比“{ $level }”简单。
tried-harder-logic = 它的推理比“{ $level }”难。
tried-alike = 看起来和“{ $level }”差不多难。
tried-margin = 这些比例可能有 { $points } 个百分点左右的误差。
tried-few = 这种棋盘试起来很慢，所以只试了 { $boards } 局。
tried-sample = 其中一局的棋盘（* 是{ -heart }）：
tried-sample-corner = 其中一局棋盘的左上角（* 是{ -heart }）：
tried-sample-puzzle = 开局如下（# 是未翻开的格子）：
tried-sample-puzzle-corner = 开局的左上角如下（# 是未翻开的格子）：
