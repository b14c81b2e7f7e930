## 课程与练习

button-learn = 学习
command-learn = 课程与练习（在菜单中）
offer-learn = 全部课程与练习
learn-invitation = 第一次玩？按 { $key } 上一节两分钟的入门课。
learn-invitation-button = 第一次玩？选“学习”，两分钟就能入门。
learn-invitation-touch = 第一次玩？点“学习”，两分钟就能入门。
imported-practice = 学习进度也已导入。

learn-cells-opened =
    { $count ->
        [1] 一格
        [2] 两格
        [3] 三格
        [4] 四格
       *[other] { $count }格
    }

learn-lessons = 课程
learn-lessons-done = 已学 { $done } 课，共 { $count } 课。
learn-lessons-explained = 每课只有几个小棋盘。不会输，走错了会告诉你为什么。
learn-lesson = 第 { $number } 课：{ $title }
learn-lesson-of = 第 { $number } 课，共 { $count } 课
learn-done = 已学
learn-skipped = 你跳过了一小节，所以这一课还不算学完。
learn-last-lesson = 课都上完了。接下来多做练习，定式就能一眼看出来。

learn-drills = 练习与进度
learn-drills-detail = 每种定式都有做不完的题。
learn-drills-explained = 找一步有把握的就算对。蒙对的不算，看了提示也不算。
learn-drill = 练习：{ $pattern }
learn-no-drill = 这次没出成题，再试一次吧。
learn-column-pattern = 定式
learn-column-tries = 题数
learn-column-accuracy = 正确率
learn-column-latest = 近 20 题
learn-column-clutter = 局面
learn-clutter =
    { $degree ->
        [0] 简单
        [1] 较杂
       *[2] 复杂
    }
learn-form-explained = 选一种开始练。做满 5 题就有成绩，只算最近 20 题。

learn-mistakes = 错题本
learn-mistakes-explained = 输掉的那局里没看出来的一步，会变成错题，隔些天再考你。连对四次就算掌握。
learn-mistakes-searching = 正在翻看你输掉的对局……
learn-mistakes-none = 还没有错题。输了才会有。
learn-mistakes-due = 有 { $count } 题该复习了。
learn-mistakes-later = 下次复习：{ $date }。
learn-mistakes-all-mastered = 已全部掌握。
learn-mistakes-mastered = 已掌握 { $done } 道错题，共 { $count } 道。

## 练什么

learn-advice = 建议练习：{ $pattern }。{ $why }
learn-why-first = 两分钟就能学会怎么玩。
learn-why-lesson = 接着学这一课。
learn-why-mistakes = 那几局本来能赢，看看漏了哪一步。
learn-why-weak = 最近 { $counted } 题你只做对了 { $accuracy }。
learn-why-slow = 这是你最慢的定式。
learn-why-untried = 你还没怎么练过它。

## 做题

button-next = 下一题
button-next-lesson = 下一课
button-skip = 跳过
button-try-again = 再试一次
button-drill = 去练习
button-play-a-game = 去玩一局
learn-out-of = { $done } / { $count }
learn-fact-part = 小节
learn-fact-left = 还差几格
learn-fact-tally = 答对
learn-fact-latest = 最近 { $counted } 题
learn-fact-time = 通常用时
learn-fact-due = 待复习
learn-task-drill = 翻开一个一定安全的格子，或给一定是{ -heart }的格子插旗。已有的旗都是对的。
learn-task-mistake = 这是你输掉的一局，停在最后一步之前。翻开一个一定安全的格子，或给一定是{ -heart }的格子插旗。
learn-task-cut-out = 这是你输掉的一局里的一角。翻开一个一定安全的格子，或给一定是{ -heart }的格子插旗。
learn-look-here = 看看标出的数字。
learn-task-was = 整道题：{ $task }
learn-right = 对了，用时 { $time } 秒。
learn-right-at-last = 对，这一步才是有把握的。
learn-it-was = 用到的是：{ $pattern }。
learn-chord-them = 把它们一起翻开吧。{ $how }

mood-go-on = 继续
mood-start-over = 回到题目
mood-next-step = 继续
mood-stop-or-go = 暂停或继续回放

how-to-open = 用{ $keys }移过去再按{ $key }，也可以用鼠标点。
how-to-open-touch = { $gesture }它就行。
how-to-flag = 把光标移过去按 { $key }，也可以点右键。
how-to-flag-touch = { $gesture }格子就能插旗。
how-to-chord = 把光标移到这个数字上按{ $key }，也可以用鼠标点。
how-to-chord-touch = 点一下这个数字就行。
how-to-hint = 卡住了就按 { $key }。
how-to-hint-touch = 卡住了就点“提示”。
how-to-leave-flag-mode = 先按 { $key } 退出插旗模式。

slip-that-cell = 那一格
slip-opened-mine = 不对，{ $cell }是{ -heart }。
slip-flagged-safe = 不对，{ $cell }是安全的。
slip-may-be-mine = 这是在猜：{ $cell }有可能是{ -heart }。
slip-may-be-safe = 这是在猜：{ $cell }有可能是安全的。
slip-example = { -heart }要是像图上这样摆，每个数字也都对得上。
slip-riskier = { $cell }的风险是 { $risk }，而有的格子只有 { $lowest }。
slip-too-few-flags = 旗插够了才能一起翻开。这个 { $number } 周围现在有 { $flags } 面旗。
slip-false-count = 原来的棋盘比这大，当时靠数{ -heart }推不出这一步。看数字来推吧。
slip-removed-flag = 这面旗是对的，不用拔。
slip-did-not-chord = 那一格确实安全，不过这次试试一起翻开。{ $how }

## 用耳朵学

talk-learn-invitation = 第一次玩？输入“课程 1”，两分钟就能入门。
talk-help-learn =
    课程和练习中：“状态”重读题目，“提示”讲解一步，“下一题”继续，“结束”离开。
    “学习”给出建议；“课程”和“进度”读列表；“课程”加序号、“练习”加定式名或“错题”开始做题。
talk-learn-lists = 输入“课程”听课程列表，输入“进度”听各定式的成绩。
talk-suggestion = 建议：{ $subject }。
talk-type-lesson = 请输入“课程 { $number }”。
talk-type-drill = 请输入“练习”。
talk-type-mistakes = 请输入“错题”。
talk-lesson = { $lesson }。
talk-lesson-done = { $lesson }。已学。
talk-lesson-part = { $lesson }。第 { $number } 节，共 { $count } 节。
talk-choose-lesson = 输入“课程”加序号即可开始。
talk-choose-drill = 输入“练习”，或“练习”加定式名即可开始。
talk-no-such-drill = 没有叫“{ $name }”的练习。输入“进度”可以听列表。
talk-form = { $pattern }：做了 { $count } 题，最近 { $counted } 题的正确率是 { $accuracy }。
talk-form-time = 通常用时 { $time } 秒。
talk-form-withheld =
    { $pattern }：{ $count ->
        [0] 还没练过
       *[other] 做了 { $count } 题，还不够算成绩
    }。
talk-exercise-size = 棋盘有 { $size }。
talk-marked-numbers = 标出的是：{ $cells }。
talk-cells-to-go = 还差 { $count } 格。
talk-slip-cell = { $cell } 这一格
talk-example = { -heart }要是在 { $cells }，每个数字也都对得上。
talk-how-to-open = 输入“翻开”加格子，格子写作“列,行”。
talk-how-to-flag = 输入“插旗”加格子。
talk-how-to-chord = 输入“双击”加数字所在的格子。
talk-how-to-hint = 卡住了就输入“提示”。
talk-after-exercise = 输入“下一题”继续，或“结束”离开。
talk-after-pattern = 输入“下一题”继续，或“练习 { $pattern }”巩固一下。
talk-after-first-lesson = 输入“关卡”选一局来玩，或“下一题”学下一课。
talk-not-in-a-lesson = 上课和练习时用不了这个命令。输入“结束”可以离开。
talk-learn-left = 输入“学习”接着学，或“关卡”去玩一局。
