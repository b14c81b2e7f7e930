## The daily board and its calendar

daily-level = 每日 { $date }
daily-today = 今日一局
daily-calendar = 每日一局
daily-month = 月份
daily-explained = 大家玩的是同一个棋盘。当天一次过关、不用提示，连胜就不会断。
daily-terms = 只算第一次的成绩。用了提示，连胜就断了。
daily-terms-early = 还没到这一天。现在玩，就把那天唯一算成绩的机会用掉了。
daily-terms-late = 只算第一次的成绩。这是补玩，不计入连胜。
daily-terms-practice = 这局只是练习，成绩以第一次为准。
daily-note-counts = 这一局算成绩
daily-note-practice = 只是练习
daily-note-late = 补玩，不算连胜
daily-note-helped = 用了提示，不算连胜
daily-note-lost = 明天还有新的一局
daily-to-calendar = 日历

daily-streak = 连胜
daily-days = 天
daily-streak-badge = 连胜 { $count } 天
daily-best-streak = 最长连胜
daily-total = 过关天数

daily-untried = 还没玩
daily-unfinished = 还没玩完
daily-cleared = { $time } 秒过关
daily-cleared-late = 补玩，{ $time } 秒过关
daily-helped = 靠提示过关
daily-lost = 第 { $time } 秒失手
daily-given-up = 中途放弃
daily-summary = { $day }，{ $grade }：{ $state }。

daily-play = 玩今天的
daily-go-on = 接着玩今天的
daily-share-today = 分享今天的成绩
daily-share = 分享成绩
daily-review = 复盘
daily-practise = 再练一次

# This is pasted to friends, so it must tell nothing of the board.
daily-share-line = lovesweeper 每日一局 { $date }（{ $grade }）：{ $result }。
daily-share-streak = 已经连胜 { $count } 天！

## By ear

talk-help-daily = “每日一局”玩今天的棋盘，后面加日期可以补玩。“日历”读出连胜和本月的成绩。
talk-daily-bad-date = 没有这个日期。请写成“年-月-日”，例如 2027-01-31。
talk-daily-bad-month = 没有这个月份。请写成“年-月”，例如 2027-01。
talk-daily-future = 还没到那个时候呢，每天只出一局。
talk-daily-month = { $month }：
talk-daily-missed = 有 { $count } 天没玩。想补最近的一天，就输入“每日一局 { $date }”。
talk-daily-streak = 每日一局已连胜 { $count } 天，最长 { $best } 天。
talk-daily-after = 输入“分享”得到一句可以发给朋友的话，输入“日历”听其他日子的成绩。
talk-daily-share-later = 先把第一次玩完，才有成绩可以分享。

## Dates. Monday is day 0, and January is month 1.

day-of-month = { $month } { $number } 日 { $weekday }
month-of-year = { $year } 年 { $month }
weekday = 周{ weekday-short }
weekday-short = { $weekday ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[6] 日
    }
month-name = { $month } 月
