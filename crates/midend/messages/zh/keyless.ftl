## The twin of each message that names a key, for when the player has given that key another job

help-turn-keyless = 点标签翻页。

game-keys-keyless = 左键翻开，右键插旗。
game-keys-no-quit-keyless = { game-keys-keyless }
flag-mode-keys-keyless = 插旗模式已打开：点一下就是插旗。
paused-keys-keyless = 点一下棋盘，接着玩。
stake-way-back-keyless = 想回去接着玩，就点左上角的返回。
no-board-keyless = 从这一格开始，找不到不用猜的棋盘。换一格试试，或点“普通棋盘”。
no-board-way-out-keyless = 也可以换一格试试，或点“普通棋盘”。

hint-then-open-keyless = 点一下标出的格子。
hint-then-flag-keyless = 右键点标出的格子，插上旗。
hint-then-unflag-keyless = 右键点标出的格子，把旗拔掉。
stage-to-steps-keyless = 先自己想想，或点“下一步”看推理。
stage-to-next-keyless = 点“下一步”继续。
stage-to-answer-keyless = 点“下一步”看答案。
replay-keys-keyless = 点一下时间轴，就能前进或后退。

how-to-open-keyless = 点一下它就行。
how-to-flag-keyless = 用右键点格子。
how-to-chord-keyless = 点一下这个数字就行。
how-to-hint-keyless = 卡住了就点“提示”。
how-to-leave-flag-mode-keyless = 先点一下“插旗模式”，把它关掉。
