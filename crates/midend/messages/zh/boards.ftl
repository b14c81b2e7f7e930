## Boards, codes, positions and replays that cannot be read.
## An error brings its own English, as $english.

find-no-games = 还没有结束过任何对局
find-unknown = { $name }：没有这个文件，历史中也没有这个编号的对局

import-foreign = 这不是 AVF、RMV、MVF、EVF 或 RAWVF 录像，或者残缺得无法识别
import-truncated = 这个录像不完整
import-other = 无法读取这个录像（{ $english }）

code-foreign = 这不是分享码：分享码以 love 开头
code-mistyped = 分享码有误或不完整，请重新复制
code-newer = 这个分享码来自更新版本的 lovesweeper

game-id-wrong = 无法使用这个游戏 ID（{ $english }）
