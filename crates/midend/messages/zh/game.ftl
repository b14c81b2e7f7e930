## The game, its figures, and words that are used everywhere

sentence-separator = { "" }
list-separator = ，
named = { $name }：{ $value }
seconds = { $time } 秒
unit-seconds = 秒
missing-terminal = 这里没有终端：可用 --frontend pixel 打开窗口，或用 --frontend text
missing-display = 没有可以打开窗口的显示器：请用 --frontend tui 在终端里玩

fact-size = 大小
fact-mines = { -heart }
fact-density = 密度
fact-cleared = 进度
fact-time = 用时
fact-bbbv = 3BV
fact-speed = 3BV/s
fact-steps = 步数
fact-guesses = 猜测
fact-forced-guesses = 只能靠猜
fact-needless-guesses = 本不用猜
fact-lives-lost = 丢了几条命
gauge-lives = 生命
fact-clicks = 点击
fact-ioe = IOE
fact-zini = ZiNi
fact-estimate = 预计用时
fact-left-clicks = 左键
fact-right-clicks = 右键
fact-chords = 双击
fact-best = 纪录
fact-openings = 空
fact-islands = 岛
fact-move = 步数
fact-best-time = 最快用时
fact-best-speed = 最高 3BV/s
fact-won = 胜局
fact-streak = 当前连胜
fact-best-streak = 最长连胜

game-goal = 避开{ -heart }，把其余的格子全翻开。
game-keys = { $keys }移动，{ $open }翻开，{ $flag } 插旗，也可以用鼠标。帮助：{ $help }  退出：{ $quit }
game-keys-no-quit = { $keys }移动，{ $open }翻开，{ $flag } 插旗，也可以用鼠标。帮助：{ $help }
flag-mode-keys = 插旗模式已打开：按{ $open }或点一下就是插旗。按 { $mode } 关掉。
board-was-found = 实在找不到不用猜的棋盘时，才能改玩普通棋盘。
show-all-too-soon = 这局结束以后，才能看全部{ -heart }。
paused = 已暂停
paused-keys = 按 { $key } 或点一下棋盘，接着玩。
stake-way-back = 想回去接着玩，就按 { $key }。
stake-move-first = 先在这里走一步，才能看提示和概率。
open-elsewhere =
    未完成的那一局正在{ $frontend ->
        [tui] 终端
        [pixel] 窗口
        [text] 文字界面
        [web] 浏览器标签页
       *[unknown] 另一个 lovesweeper
    }里开着。在那边回到菜单或把它关掉，就能在这里继续。
stale-level = 关卡文件有错，所以这一关还是修改之前的样子。
last-flag-warning = 只剩一面旗了！插下去这局就结束，全插对才算赢。
no-last-flag = 旗已经用完了，把剩下的格子翻开就能赢。
last-flag-refused = 插下最后一面旗，这局就结束了。先翻开一格吧。

ending-cleared = 赢了！安全的格子全翻开了，用时 { $time } 秒。
ending-flags-right = 赢了！每面旗都插对了，用时 { $time } 秒。
ending-mine = { -went-off }，输在第 { $time } 秒。
ending-flags-wrong = 旗插完了，可有插错的，输在第 { $time } 秒。
untimed-ending-cleared = 你赢了，安全的格子都翻开了。
untimed-ending-flags-right = 你赢了，每面旗都插对了。
untimed-ending-mine = 你输了，{ -went-off }。
untimed-ending-flags-wrong = 你输了：旗插完了，但有插错的。

call-forced = 这一步只能靠猜，所以是安全的。
call-saved = 得救了！这一步只能靠猜，{ -heart }给你让路了。
call-held-back = 最后这面旗只能靠猜。改成翻开一格吧：只能猜的时候，翻哪格都安全。
call-doubt = 得救了！这一步太难判断，{ -heart }给你让路了。
guesses-made-none = 这局一次也没猜。
guesses-made-forced = 这局有 { $forced } 次只能靠猜。
guesses-made-needless = 这局有 { $needless } 次其实不用猜。
guesses-made-both = 这局有 { $forced } 次只能靠猜，还有 { $needless } 次其实不用猜。

life-lost = 哎呀，{ -went-off }！还剩 { $lives } 条命。
lives-spent =
    { $lost ->
        [0] 一条命也没丢。
       *[other] { $lives } 条命丢了 { $lost } 条。
    }
lives-all-spent = { $lives } 条命都用完了。

loss-unspoiled = 别的{ -heart }先不揭晓，你还可以再试。
loss-unspoiled-strict = 想看这一猜怎么会输，就点“更多”里的“显示全部”。
loss-missed-clue = 漏看了线索
loss-needless-guess = 这一步不用猜
loss-forced-guess = 运气不好，只能靠猜
loss-toss = 运气不好，死猜没猜中
loss-first-click = 运气不好，第一下就中了
loss-wrong-flag = 有旗插错了
loss-opened-mine = 翻到{ -heart }了
loss-cleared = 失败，完成了 { $percent }%

no-key = （无按键）
no-board = 从这一格开始，找不到不用猜的棋盘。换一格试试，或按 { $key } 改玩普通棋盘。
too-small = 太小了，请放大
loading = 请稍候……
note-assisted = 用过帮助，不计纪录
note-unranked = 已知棋盘，不计纪录

best-first = 这是你在这一关的首胜！
best-time = 新纪录！快了 { $time } 秒。
best-speed = 新的 3BV/s 纪录！

share-code = 分享码：{ $code }
share-copied =
    { $kind ->
        [link] 链接已复制，发给朋友吧！
       *[code] 分享码已复制，发给朋友吧！
    }
share-copied-unconfirmed =
    已让终端复制{ $kind ->
        [link] 链接
       *[code] 分享码
    }。要是粘贴不出来，就再分享一次。
share-by-hand =
    请手动复制下面的{ $kind ->
        [link] 链接
       *[code] 分享码
    }

copied = 已复制：{ $text }
copied-to-tmux = 已复制到 tmux 缓冲区，按前缀键再按 ] 即可粘贴。
copied-unconfirmed = 已让终端复制。要是粘贴不出来，就按住 Shift 选中它：{ $text }
copied-not = 这里没有剪贴板，请手动复制：{ $text }

position-copy = 复制局面
position-copied = 已复制你看到的局面。
position-copied-unconfirmed = 已让终端复制局面。
position-copied-not = 这里没有剪贴板，局面没能复制。
position-not-in-race = 比赛时不能找人帮忙，所以不能复制局面。

outcome-won = 胜利
outcome-lost = 失败
outcome-abandoned = 放弃
outcome-unfinished = 未完成

unranked = 不计成绩
