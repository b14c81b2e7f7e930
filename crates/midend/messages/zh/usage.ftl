## The command line's help, and its parser's complaints. Each table is chosen from by $item.

cli-help-phrase =
    { $item ->
        [usage] 用法：
        [commands] 命令：
        [arguments] 参数：
        [options] 选项：
        [global-options] 通用选项：
        [any-options] [选项]
        [any-command] [命令]
        [a-command] <命令>
       *[other] { "" }
    }

cli-help-command =
    { $item ->
        [lovesweeper] 把地雷换成爱心的扫雷。不带参数时打开关卡菜单
        [levels] 检查并列出关卡
        [edit] 用编辑器打开关卡文件，改完后检查
        [default] 输出自带的 levels.ron
        [report] 试玩一个关卡，报告它玩起来怎么样
        [generate] 生成棋盘，以文本输出
        [solve] 求解文件中的每个局面：确定的格子、各格的概率和最佳一步
        [autoplay] 让求解器来玩，并统计胜率
        [daily] 玩每日一局，所有人的棋盘都一样
        [learn] 打开课程和练习
        [records] 显示各关的纪录
        [history] 列出玩过的对局
        [review] 复盘：显示对局的数据和失误
        [watch] 回放录像
        [export] 导出一局供其他程序使用，或导出全部对局带到其他设备
        [import] 把别处的对局导入历史，已有的会跳过
        [convert] 把文本文件转换为 UTF-8，原文件保留为 FILE.bak
        [race] 在局域网内与他人竞速
        [host] 创建房间。默认使用无猜棋盘
        [join] 加入房间
        [completions] 输出 shell 的补全脚本
        [man] 输出 man 手册页
        [help] 显示本帮助，或指定命令的帮助
       *[other] { "" }
    }

# An argument goes by COMMAND-NAME, or by its name alone where every command means the same by it.
cli-help-argument =
    { $item ->
        [help] 显示帮助
        [version] 显示版本
        [frontend] 使用哪种界面：tui 是终端，pixel 是窗口，web 是浏览器 [默认：在终端里用 tui，否则用 pixel]
        [no_open] 使用 web 界面时只显示网址，不打开浏览器
        [levels] 从这个文件读取关卡
        [lang] 语言：en（英语）或 zh（简体中文）
        [json] 每行输出一个 JSON 对象
        [level] 关卡，中英文名称均可
        [size] 棋盘大小，例如 30x16
        [mines] { -heart }的数量
        [start] 第一下有多安全
        [no_guess] 只出不用猜的棋盘
        [grade] 生成这一难度的无猜棋盘
        [guesses] 猜的时候会怎样
        [lives] 有几条命，从 1 到 99：每翻开一颗{ -heart }扣一条
        [grid] 格子的形状
        [wrap] 让相对的两边相连
        [seed] 随机种子：种子相同，棋盘就相同
        [board] 玩指定的棋盘：分享码、链接或任意写法的棋盘，文件或文本均可
        [resume] 继续最近一局未完成的对局
        [ghost] 在同一个棋盘上和录像比快：录像文件、`history` 中的编号或 `last`
        [game] 录像文件、`history` 中的编号或 `last`（上一局）
        [review-games] 录像文件、`history` 中的编号或 `last`（上一局）
        [generate-first] 第一下的位置，写作“列,行” [默认：正中]
        [generate-count] 生成多少个棋盘
        [generate-daily] 输出这一天的每日棋盘，日期写作 2027-01-31
        [daily-date] 玩哪一天的，例如 2027-01-31 [默认：今天]
        [solve-file] 局面或棋盘文件（例如 .mine 或 .board 文件），或分享码、链接；- 表示标准输入
        [solve-first] 先在棋盘上翻开这一格，写作“列,行” [默认：棋盘自带的第一下]
        [solve-mines] { -heart }的数量，用于没有文件头的局面
        [autoplay-board] 玩指定的棋盘：分享码、任意写法的棋盘，或 `generate` 输出的一批棋盘
        [autoplay-first] 第一下的位置，写作“列,行” [默认：棋盘自带的，否则由求解器选择]
        [autoplay-games] 玩多少局。指定的棋盘和残局默认各玩一局
        [autoplay-threads] 同时玩多少局 [默认：每个核心一局]
        [history-level] 只列这一关的对局，中英文名称均可
        [history-outcome] 只列这些结果的对局，多个用逗号隔开
        [history-ranked] 只列计成绩的对局
        [history-unranked] 只列不计成绩的对局
        [history-no_flags] 只列一面旗都没插过的对局
        [history-sort] 按日期从早到晚排，或按某项数据从好到差排，胜局在前
        [history-limit] 只列最近的 N 局；按数据排序时，只列最好的 N 局
        [history-reverse] 倒序列出
        [report-name] 关卡，中英文名称均可
        [history-csv] 输出 CSV，供脚本或电子表格使用；Excel 请用 --excel
        [history-excel] 输出带字节顺序标记（BOM）的 CSV，Excel 打开时中文不会乱码
        [export-game] 录像文件、`history` 中的编号、`last`（上一局）或 `all`（全部）
        [export-out] 输出文件，格式由扩展名决定：.evf、.rawvf、.mbf、.txt（文本棋盘）或 .games（全部对局）
        [import-paths] 另一台机器的数据文件夹、录像文件夹、.games 或 .game 文件或录像；- 表示标准输入
        [convert-file] 文本文件，例如 levels.ron
        [convert-from] 文件现在的编码，例如 gbk、big5、euc-kr 或 windows-1252
        [convert-force] 即使文件能按 UTF-8 读取，也照样转换
        [host-listen] 监听地址 [默认：本机的所有地址，端口 15683]
        [host-room] 加入房间所需的房间码 [默认：随机生成]
        [host-players] 凑够这么多人就开始，包括你自己
        [host-name] 别人看到的名字 [默认：你的登录名]
        [host-allow_guessing] 使用可能需要猜的普通棋盘
        [join-address] 房主屏幕上显示的地址，或整条邀请链接
        [join-room] 房主屏幕上显示的房间码，链接里已有则可省略
        [join-name] 别人看到的名字 [默认：上次用的名字，否则是你的登录名]
        [completions-shell] 哪一种 shell
       *[other] { "" }
    }

cli-help-value =
    { $item ->
        [start-opening] 首格及其周围都安全
        [start-safe] 首格安全
        [start-any] 无保护
        [grade-easy] 简单：只看单个数字就够
        [grade-medium] 中等：要对照两个数字
        [grade-hard] 困难：有一处两个数字也不够
        [grade-evil] 地狱：至少有两处两个数字也不够
        [guesses-chance] 全凭运气
        [guesses-fair] 公平猜测：只能猜时一定安全
        [guesses-strict] 严禁猜测：棋盘无需猜，一猜就输
        [grid-square] 方格，八个邻格
        [grid-hex] 六边形，六个邻格
        [outcome-won] 胜利
        [outcome-lost] 失败
        [outcome-abandoned] 放弃
        [sort-date] 日期
        [sort-time] 用时
        [sort-speed] 3BV/s
        [sort-ioe] 效率
        [sort-bbbv] 棋盘的 3BV
       *[other] { "" }
    }

cli-help-environment =
    环境变量：
      LOVESWEEPER_HOME  存放关卡、设置和对局的文件夹
      LOVESWEEPER_LOG   把调试日志追加到这个文件
      NO_COLOR          在终端里不使用颜色

cli-mistake =
    { $item ->
        [unknown-argument] 无法识别参数“{ $argument }”
        [unknown-command] 没有“{ $command }”这个命令
        [no-command] “{ $command }”后面还需要一个命令
        [no-value] { $argument } 需要一个值
        [bad-value] “{ $value }”不能用作 { $argument } 的值
        [extra-value] { $argument } 后面多了“{ $value }”
        [missing] 缺少必需的参数：{ $argument }
        [repeated] { $argument } 只能写一次
        [conflict] { $argument } 不能与 { $others } 同时使用
        [not-unicode] 参数不是有效的 UTF-8 文本
       *[other] { "" }
    }

cli-wanted =
    { $item ->
        [size] 请写成“宽x高”，例如 30x16，每边 1 到 { $longest_side }
        [first] 格子请写作“列,行”，从 1 数起，例如 4,2
        [from] 请写编码的名称，例如 gbk、big5、euc-kr、shift_jis、windows-1252 或 utf-16le
        [lang] 语言只有 en 和 zh
        [date] 日期请写成“年-月-日”，例如 2027-01-31
        [real-date] 日历上没有这一天。日期请写成“年-月-日”，例如 2027-01-31
        [room] 房间码应为 1 到 { $longest_code } 个字符
        [players] 请写 2 到 { $most_players } 之间的整数
        [threads] 请写 1 到 { $most_threads } 之间的整数
        [games] 请写大于 0 的整数
        [number] 请写 0 或正整数，且不要过大
       *[other] { "" }
    }
