## Packs of puzzles in the menu

packs-heading = 残局集
pack-tally = 已解开 { $solved }/{ $count }
pack-explained = 残局不计时，棋盘每次都一样，先做哪道都行。
pack-done = 这一集全部解开了！
puzzle-solved = 已解开

## A puzzle's screen

puzzle-place = { $pack }，第 { $number }/{ $count } 题
button-next-puzzle = 下一题
button-pack = 残局集
puzzle-won = 解开了！
pack-won = 全部解开！
pack-of-count = / { $count } 题已解
puzzle-mines-found = 颗{ -heart }全找到
puzzle-exit-playing = { $level }：还没做完。
puzzle-exit-won = { $level }：已解开。
puzzle-exit-lost = { $level }：没解开。

## Puzzles by ear

talk-solved = 已解开。
talk-pack = 残局集“{ $pack }”共 { $count } 题，已解开 { $solved } 题。
talk-puzzle-place = 这是“{ $pack }”的第 { $number } 题，共 { $count } 题。
talk-puzzle-progress = 还有 { $cells } 个安全格没翻开。
talk-puzzle-over = 这局结束了。
talk-puzzle-next = 输入“下一题”接着做。
talk-puzzle-retry = 输入“重玩”从头再来。
talk-puzzle-unspoiled = 其余{ -heart }暂不显示。输入“悔棋”退回一步，“显示全部”听它们的位置，或“重玩”从头再来。
talk-last-puzzle = 只剩这一题还没解开了。
talk-no-puzzle-follows = 这里的残局都做完了。
talk-other-levels = 输入“关卡”听听还有什么可玩。
talk-no-next = 现在没有下一题。做列表里的残局、看回放、上课或练习时才能用。
