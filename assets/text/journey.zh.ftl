## The opponents

opponent-name = { $id ->
    [rabbit] 小兔
    [rooster] 公鸡
    [goat] 山羊
    [pig] 小猪
    [dog] 黄狗
    [rat] 老鼠
    [horse] 骏马
    [monkey] 猴子
    [ox] 老牛
    [snake] 青蛇
    [tiger] 老虎
   *[dragon] 神龙
}
opponent-is = { $name }{ $traits }。
opponent-traits = { $style }，{ $blind }
style-attack = 喜欢进攻
style-hoard = 见子就吃、见分就拿
style-huddle = 喜欢抱团
style-chase = 紧贴着你下
style-roam = 喜欢空旷处
blind-long = 常漏看远距离的着法
blind-jump = 常漏看远距离的跳子
blind-backward = 常漏看后退的着法
blind-push = 常漏看推子
blind-seam = 常忘了圆环的另一面
blind-quiet = 常漏看不声不响的威胁
setup-rivals = 对手 · 你的等级分是 { $rating }
setup-suited = { $rating } · 适合你
setup-strongest = 电脑的最强棋力
setup-friend-about = 在这块屏幕前
setup-friend-phones = 在这里，或用手机
setup-friend-odds = 两人实力悬殊的话，可以在“更多选项”里设置让子。
next-rival = 下一位：{ $name }
game-rating-change = 你的等级分：{ $rating }（{ $change }）

## Handicaps and challenges

handicap = 让子
handicap-about = 用于实力悬殊的对局，不计等级分。
handicap-none = 不让
handicap-swap = 改由另一方让
handicap-piece = 一个{ $piece }
handicap-points = { $points } 分
handicap-stones = { $stones } 子
handicap-given = { $colour }让{ $handicap }
drills = 这种棋下对了必和，不妨试试挑战
drill-won = 赢下胜势局面
drill-drawn = 守住和势局面
drill-count = { $name } · { $met }/{ $total }
drill-next = 下一个局面
drill-about = 对手是电脑的最强棋力
challenge-race = { $goal }你 { $own }，{ $name } { $other }，{ $turns }。回合用完时领先者胜。
challenge-first = { $goal }{ $turns }。
challenge-hold = 这个局面是和棋，但多数着法会输。一子也别丢。{ $turns }。
challenge-won = 不论电脑怎样应，这个局面你都能赢。
challenge-ended = { $why }：{ $most }–{ $least }。
challenge-held = 守住了

## The journey

journey = 旅程
journey-back = 旅程
journey-begin = 初来乍到？踏上旅程
journey-go-on = 继续
journey-next-puzzle = 下一题 { $number }/{ $count }
journey-medals = 奖章 { $medals }/{ $total }
journey-start = 开始：{ $task }
journey-next-stop = 下一站：{ $game }
medal-earned = 你获得了一枚奖章。
task-lesson = 入门课
task-lesson-about = 边下边学规则，只要两分钟。
task-puzzles = { $count } 道棋题
task-puzzles-about = 已解 { $solved }/{ $count }
task-short = 在短局中战胜{ $name }
task-game = 在全局中战胜{ $name }
task-team = 带队战胜{ $name }
task-team-about = 你是主帅，有四位队友。
task-tour-about = 环面探索中的一站
stop-name = { $game ->
    [chengfang] { game-chengfang }
    [shape] { game-shape }
    [seven-square] { game-seven-square }
    [torus] { game-torus }
    [geometric] { game-geometric }
    [trapezoid] { game-trapezoid }
    [xinjiang] { game-xinjiang }
    [taofang] { game-taofang }
   *[battle-group] { game-battle-group }
}
stop-chengfang = 成方棋是中国西北“方棋”的一种。这类民间棋没有发明者，在地上画线就能下。
stop-shape = 形棋由“日出”于 2010 年在广州发明。这里采用 2022 年的规则。
stop-seven-square = 这是中国西北的一种大棋盘方棋，各村有各村的下法。宁夏和新疆把方棋列为非物质文化遗产。
stop-torus = 这种圆环上的象棋由 Jianying Ji 于 2001 年发明。他借用了 Ralph Betza 的留空棋子。
stop-geometric = 这种棋由 Do Duc Luong 在越南发明。当地称为 Cờ hình。
stop-trapezoid = 这是中国西北方棋中的一种小棋。棋盘是复原的，双方都下对则必和。
stop-xinjiang = 新疆把方棋列为非物质文化遗产。这种棋盘中央有交叉的斜线，棋子也可以沿着走。
stop-taofang = 套方棋是中国西北的民间方棋，棋盘由层层相套的方形组成。棋盘是复原的。
stop-battle-group = 这是两队之间的国际象棋，队内不许商量。规则出自文章“Battle Group Chess”。

## Today, and the puzzle run

today = 今日
today-title = 今日，{ $date }
today-banner = { $days ->
    [0] 一道棋题，一盘短局
   *[other] 已连续 { $days } 天
}
today-streak = { $days ->
    [0] 开始连续打卡
   *[other] 已连续 { $days } 天
}
today-rule = 每天做棋题或下完短局都算，不论输赢。漏掉一天没关系，连漏两天就中断。
today-puzzle = 棋题：{ $game }
today-puzzle-open = 难度 { $rating }，为你挑选
today-puzzle-solved = 难度 { $rating }，一次解出
today-puzzle-missed = 难度 { $rating }，第一次没解出
today-game = 短局：{ $game }
today-game-open = 今天人人都下这个局面，对手是{ $name }
today-game-won = 战胜了{ $name }
today-game-drawn = 与{ $name }下和
today-game-lost = 输给了{ $name }
today-run = 限时解题：{ $game }
today-copy = 复制成绩
today-copied = 成绩已复制到剪贴板。
today-shared = 方圆，{ $date }
run-name = 三分钟解题
run-about = 三分钟内尽量多解。{ $best ->
    [0] 题目会越来越难。
   *[other] 你的最好成绩是 { $best } 题。
}
run-begin = 限时解题
run-puzzle = 限时解题，第 { $number } 题
run-left = 还剩 { $time }
run-rule = 答错就换下一题
run-skip = 跳过
run-over = 时间到
run-score = 解出 { $solved } 题
run-best = 你在这种棋的最好成绩是 { $best } 题。
run-again = 再来一次

## Progress

progress = 进度
progress-not-begun = 还没下过
progress-lesson = 已学入门课
progress-rating = 等级分 { $rating }
progress-results = { $won } 胜 { $drawn } 和 { $lost } 负
progress-level = 已胜 { $level } 级
progress-solved = 已解 { $solved } 题
progress-games = { $game }：等级分 { $rating }
progress-no-games = 和十二生肖中的一位下完一整局，这里就会画出你的等级分。
progress-no-tries = 做一道棋题，这里就会画出你的等级分。
progress-house = 自定变体没有棋题。
habit = 你最常犯的错
habit-none = 教练还没有发现。复盘你下过的棋，就会统计到这里。
habit-practise = 针对练习
habit-found = { $habit ->
    [MissesGains] 你会错过吃子或得分的机会。
    [MissesWins] 你会错过取胜的机会。
    [AllowsGains] 你会让对方吃子或得分。
   *[AllowsWins] 你会让对方直接获胜。
}教练发现了 { $count } 次，多数在{ $game }。
