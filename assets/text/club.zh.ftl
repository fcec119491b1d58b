# The club
club = 俱乐部
club-players = 棋手 · { $here } 人到场
club-enrol = 添加棋手
club-remove = 移除{ $name }
club-bring-back = 恢复 { $name }
club-is-here = { $name }已到场
club-here = 到场
club-away = 未到
club-game = 等级分对局
club-game-about = 等级分对局没有提示。只有组织者可以暂停、悔棋或宣布无效。
club-match = 五局赛
club-team = 第 { $number } 队
club-next-game = 下第 { $game } 局（共 { $games } 局）
club-back = 回到俱乐部
club-rankings = 排名
club-of-players = 棋手
club-of-teams = 队伍
club-unranked = 下过等级分对局之后才有排名。
organiser = 组织者
pin = 密码
pin-new = 新密码
pin-change = 设置
pin-needed = 请输入组织者密码。
make-void = 宣布本局无效
make-count = 恢复计分
adjourn = 封盘，回到俱乐部
club-nobody = 请先添加到场的棋手：输入姓名，或粘贴班级名单。
club-which-game = 棋类
club-sitting-out = 本局休息：{ $names }
club-change = { $name } { $rating }（{ $change }）
club-changes = 新的等级分：{ $changes }
club-unsaved = 成绩尚未存盘：{ $cause }。每秒都会重试，请不要关闭游戏。
pin-none = 未设密码时，任何人都可以更改俱乐部。
pin-set = 每项更改都需要密码。
pin-wrong = 密码不对。
pin-remove = 取消密码
pin-lock = 锁定
setup-names = 姓名
setup-name = { $colour }的姓名
setup-member = 选一位成员执{ $colour }

# Members
member-name = 成员姓名
member-name-back = 改回“{ $name }”
member-remove = 移出俱乐部
member-games = 计分对局
member-no-games = 还没有。比赛的对局也会计入。
member-result = { $halves ->
    [2] 胜 { $name }
    [1] 和 { $name }
   *[0] 负 { $name }
}
list-add = 添加班级名单…
list-title = 添加班级名单
list-about = 粘贴或输入姓名，每行一个。也可以粘贴表格中的行，或打开 CSV 文件。
list-names = 名单
list-file = 或 CSV 文件的路径
list-confirm = 添加 { $names } 位棋手
list-undo = 撤销添加名单
list-new = 新成员：{ $names }
list-known = 已是成员：{ $names }
list-refused = { $more ->
    [0] 未导入：{ $rows }
   *[other] 未导入：{ $rows }；另有 { $more } 行
}
list-no-name = 没有姓名
list-row = 第 { $row } 行：{ $cause }
list-name = “{ $name }”：{ $cause }
list-too-long = 名单最多 { $max } 行
teams-edit = 队伍…
teams-size = 每队人数
teams-size-about = 把到场的棋手分成实力相近的队伍，取代下面的队伍。
teams-deal = 分队
teams-undo = 恢复原来的队伍
teams-add = 添加队伍
teams-pick = 为{ $name }选一位棋手
profile-choose = 谁在下棋？
profile-about = 每位成员都有自己的旅程、习题和对局。
profile-first = 本机档案
class = 全班
class-about = 每位成员用自己的档案完成的内容
class-medals = 奖章
class-games = 对局
class-line = { $name }：奖章 { $medals }，习题 { $puzzles }，对局 { $games }

# Tournaments
tournament = 比赛
tournaments = 比赛
tournament-new = 新建比赛
tournament-name = 比赛名称
tournament-usual-name = { $game }比赛
tournament-for = 参赛者
tournament-system = 赛制
tournament-system-about = 瑞士制让积分相近者相遇；循环赛中人人都会相遇。
swiss = 瑞士制
round-robin = 循环赛
tournament-rounds = 轮数
tournament-minutes = 每轮分钟数
tournament-players = 到场的 { $count } 位棋手参赛。其他人可以稍后加入。
tournament-teams = { $count ->
    [0] 俱乐部还没有队伍。请在棋手名单上方的“队伍”中组队。
   *[other] 俱乐部的 { $count } 支队伍参赛。
}
tournament-start = 开始
tournament-back = 返回比赛
tournament-finished = 已结束
tournament-unpaired = 尚未编排
tournament-delete = 删除比赛
tournament-end = 提前结束
tournament-no-game = 这场比赛所用的变体“{ $game }”已不存在。
tournament-too-few = 一轮至少需要两位棋手
tournament-over = 比赛的所有轮次都已结束
tournament-changed = 比赛已有变动，这项操作没有执行
tournament-full = 一场比赛最多 { $max } 位参赛者
round-of = 第 { $round } 轮，共 { $rounds } 轮
round-none = 请核对参赛名单，然后编排第一轮。
round-advice = 左边的棋手是{ $colour }，先走。点一个结果即可录入；录错了，点另一个即可更正。
round-advice-past = 在这里更正结果，名次随之改变；之后各轮的对阵不变。
round-pair = 编排第 { $round } 轮
round-play = 在本机下
round-earlier = 上一轮
round-later = 下一轮
round-waiting = 第 { $round } 轮还差 { $games } 盘的结果
round-bye = { $name } 本轮轮空，得 1 分
round-rests = { $name } 本轮休息
round-clock-start = 开始本轮计时
round-clock-reset = 重置
round-open = 还有 { $games } 盘没有结果
round-impossible = 不重复对阵、不二次轮空且先后手均衡的编排已不存在，比赛只能提前结束
score-other = 第 { $board } 台的其他结果
score-absent = { $name } 未到场
score-both-absent = 双方均未到场
score-none = 尚无结果
score-forfeit = 弃权
entrant-known = { $name } 已在比赛中
entrant-late = 迟到者的姓名
entrant-add = 添加
entrant-pick = 从俱乐部中添加
entrant-withdraw = 让 { $name } 退赛
entrant-withdrawn = { $name }（已退赛）
entrant-return = 让 { $name } 重新参赛
standings = 名次
standings-ties = 小分
tie-breaks = 积分相同时，依次比较{ $first }、{ $second }、{ $third }。
tie-buchholz = 对手分
tie-berger = 索伯分
tie-wins = 胜局数
tie-direct = 直胜
wall = 大屏显示
wall-soon = 第一轮即将编排
wall-bye = 轮空
wall-points = { $points } 分
wall-tie-break = 凭小分
podium = 显示领奖台

# Files
ranking-export = 把这种棋的排名存为 CSV 表格。
export-form = 导出内容
export-csv = 名次（CSV）
export-trf = 比赛报告（TRF）
export-games = 对局（PGN）
sheet-place = 名次
sheet-rating = 等级分
sheet-won = 胜
sheet-drawn = 和
sheet-lost = 负
sheet-points = 积分
sheet-opponent = 第 { $round } 轮对手
sheet-round = 第 { $round } 轮得分
trf-line = 第 { $line } 行：{ $cause }
trf-number = “{ $text }”不是数字
trf-entry = “{ $text }”不是按列排好的对手、先后手和结果
trf-disagrees = 其第 { $round } 轮与 { $number } 号棋手的记录不符
trf-too-long = 超过了 { $max } 轮
trf-empty = 没有以 001 开头的棋手行
trf-twice = 编号 { $number } 重复
trf-unsupported = { $code } 会改变编排方式，暂不支持

# The pack
print = 打印…
print-title = 打印材料
print-about = 黑白 PDF，包含下面打开的各项。
print-paper = 纸张
print-letter = Letter
pack-part = { $part ->
   *[Board] 棋盘和可剪下的棋子
    [Rules] 一页规则
    [Puzzles] 习题和答案
    [Pairings] 对阵表
    [ScoreSheet] 记录纸
    [Torus] 纸环面
}
pack-board = 棋盘
pack-glued = 对边相连：从一边走出的棋子，从对面走进来。
pack-counters = 棋子
pack-cut = 沿线剪下。贴在硬纸上更耐用。
pack-key = 习题答案
pack-key-about = 括号里是对方的最强应对。
pack-flies = 你的棋子可以飞到任何空点。
pack-points = { $colour } { $points }
pack-score = 比分：{ $first }，{ $second }；目标 { $goal } 分。
pack-round = { $name }，第 { $round } 轮
pack-round-blank = 比赛：______________________    轮次：______
pack-score-sheet = 记录纸
pack-date = 日期
pack-torus = 纸环面
pack-torus-how = 沿实线剪开，沿虚线向后折。把每一列卷成方管，将下端的粘贴边粘到另一端背面；再粘好侧面的粘贴边，使各列弯成半个环。最后把两半接起来：d 接 e，h 接 a。
pack-ending = { $file } 必须以 .pdf 结尾
pairings = 对阵表
pairing-board = 台次
pairing-result = 结果
