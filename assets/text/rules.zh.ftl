## The games

game-torus = 环面留空象棋
game-torus-tagline = 没有边界的国际象棋
game-torus-about = 圆环上的国际象棋。每条边都与对边相连，棋子只能落在前方一格为空的位置。
game-shape = 形棋
game-shape-native = 形棋
game-shape-tagline = 以对称得分
game-shape-about = 落子、跳子、推子。六子以上的镜像对称棋形离开棋盘并得分。
game-geometric = 简易几何棋
game-geometric-tagline = 直线、三角形、正方形
game-geometric-about = 数字棋子像后一样走。把双方的连续数字排成直线、三角形或正方形即可得分。
game-seven-square = 七方棋
game-seven-square-native = 七方棋
game-seven-square-tagline = 方棋 · 成方与成枪
game-seven-square-about = 先下满棋盘，再沿线走子。成一个小方吃一子，占满一整行叫成枪，吃两子。
game-xinjiang = 新疆方棋
game-xinjiang-native = 新疆方棋
game-xinjiang-tagline = 方棋 · 中心有斜线
game-xinjiang-about = 先下满棋盘，再沿线走子。每成一个小方吃一子，吃光对方即胜。
game-chengfang = 成方棋
game-chengfang-native = 成方棋
game-chengfang-tagline = 方棋 · 最快上手
game-chengfang-about = 各下五子，再走子占据正方形的四角来吃子。吃两子即胜。
game-taofang = 套方棋
game-taofang-native = 套方棋
game-taofang-tagline = 方棋 · 方中套方
game-taofang-about = 各下八子，再走子成形。三角形吃一子，正方形吃两子。
game-trapezoid = 梯形棋
game-trapezoid-native = 梯形棋
game-trapezoid-tagline = 方棋 · 三层方框
game-trapezoid-about = 各下五子，再走子占据正方形或梯形的四角来吃子。吃两子即胜。
game-battle-group = 战斗群象棋
game-battle-group-tagline = 团队对抗，或普通国际象棋
game-battle-group-about = 团队对抗的国际象棋。主帅指定角色，由该棋手决定怎么走。
game-chess = 国际象棋
game-chess-tagline = 每方一名棋手
game-chess-about = 按通行规则下的国际象棋，每方一名棋手。
house-variant = 方棋 · 自定义变体
house-torus = 环面棋盘 · 自定义变体

## Options

option-knights = 马的起始位置
option-knights-cf = c 线和 f 线
option-knights-ah = a 线和 h 线
option-renormalized = 重整规则
option-renormalized-about = 适合高手：不得重复局面，只剩孤王或无子可动者负。
option-draw-claims = 和棋方式
option-draw-claims-auto = 自动判和
option-draw-claims-manual = 提出后判和
option-draw-claims-about = 局面第三次出现，或连续 100 步没有进展。
option-size = 棋盘大小
option-target = 获胜所需分数
option-head-start = 让分
option-board = 棋盘
option-board-flat = 平面
option-board-torus = 环面
option-board-about = 环面是自定义变体：相对的两边连在一起。
option-rounds = 局数
option-rounds-3 = 三局两胜
option-rounds-1 = 一局，5 分
option-capture-while-placing = 下子时即可吃子
option-capture-while-placing-about = 西藏的下法：下子成形就立即吃子。
option-opener-removes = 第一次提子
option-opener-removes-1 = 提一子
option-opener-removes-2 = 提两子
option-opener-removes-about = 棋盘下满后，没有下最后一子的一方（通常是白方）先提走对方的子。提两子对这一方非常有利。
option-tall-trapezoids = 高梯形
option-tall-trapezoids-about = 从外圈连到内圈的四个梯形也能吃子。

## Nouns

colour-white = 白方
colour-black = 黑方
colour-red = 红方
piece-stone = 棋子
piece-number = { $number } 号棋
piece-pawn = 兵
piece-knight = 马
piece-bishop = 象
piece-rook = 车
piece-queen = 后
piece-king = 王
form-shape = 棋形
form-line = 直线
form-gun = 枪
form-triangle = 三角形
form-square = 正方形
form-trapezoid = 梯形
form-tall-trapezoid = 高梯形
role = { $role ->
    [pioneer] 先锋
    [shooter] 射手
    [rider] 骑手
    [guardian] 守卫
    [maiden] 侍女
   *[master] 主帅
}
post-solo = 棋手
post-double = { $one }兼{ $other }
level-name = { $level ->
    [1] 种子
    [2] 新芽
    [3] 芦苇
    [4] 垂柳
    [5] 翠竹
    [6] 青松
    [7] 古柏
   *[other] 高山
}

## What the side to act has to do

task-move = { $colour }走棋
task-act = { $colour }行棋
task-place = { $colour }下子
task-fly = { $colour }飞子
task-remove = { $colour }吃 { $owed } 子
task-pass = { $colour }无子可动
task-decide = { $colour }主帅决策
task-move-as = { $colour }{ $role }走棋
advice-move = 先选棋子，再选落点。
advice-act = 六子以上成对称形即得分。落一子，跳自己的子，或推对方的子。
advice-place = 在空点上下一子。
advice-step = 沿线把一子走到相邻的点。
advice-fly = 把一子移到任意空点。
advice-remove = 吃掉对方一枚带圈的棋子。
advice-pass = 请停一手。
advice-decide = 走王或后，或者指定一个角色。

## Why an action is refused

refused = 不能走 { $what }：{ $reason }
refused-game-over = 对局已经结束
refused-not-in-this-game = 这种棋没有这类着法
refused-off-board = 棋盘上没有 { $point }
refused-empty = { $point } 上没有棋子
refused-not-yours = { $point } 上是对方的棋子
refused-not-enemy = { $point } 上是己方的棋子
refused-occupied = { $point } 上已有棋子
refused-out-of-reach = { $piece }不能这样走
refused-in-the-way = { $point } 的{ $piece }挡住了去路
refused-no-space = 再往前一步的 { $point } 上有{ $piece }
refused-needs-space = { $why }。那一格必须是空的
refused-king-in-check = { $point } 的{ $piece }会将军
refused-castling-right-lost = 王或那个车已经动过
refused-shield = { $point } 的{ $piece }正掩护着王，使它不被 { $from } 的{ $attacker }将军。身后一格有子，就不会被吃
refused-shield-seam = { $point } 的{ $piece }正掩护着王，使它不被接缝对面 { $from } 的{ $attacker }将军。身后一格有子，就不会被吃
refused-castling-through-check = 王被将军时不能易位，也不能经过或到达受攻击的格
refused-must-promote = 兵必须升变为后、车、象或马
refused-cannot-promote = 只有到达底线的兵才能升变
refused-repeats = 这会重复先前的局面
refused-push-too-far = 推子只能推一步
refused-no-line = 棋子只能沿线走到相邻的点
refused-must-place = 现在必须下子
refused-must-move = 现在必须走子
refused-must-remove = 现在必须吃掉对方一子
refused-protected = { $point } 的棋子已成形，受到保护
refused-cannot-pass = 只有无子可动时才能停一手
refused-other-role = 这是{ $role }的棋子，现在不由其走棋
refused-already-delegated = 这步棋已经交给{ $role }
refused-no-such-role = 本队不能把棋交给{ $role }
refused-role-cannot-move = { $role }没有合法着法
refused-no-hand = 这个席位现在不能举手
refused-seat-empty = 这个席位没有人
refused-no-claim = 现在不能要求判和
refused-cannot-propose = 双方都走过棋后，才能由当值主帅提和
refused-already-proposed = 另一项提议还在等待答复
refused-not-asked = 没有提议在等这个席位答复

## Why a game ended

ending-checkmate = 将杀：{ $loser }的王无路可逃。
ending-stalemate = 逼和：行棋方未被将军，却没有合法着法。
ending-no-move = { $loser }没有合法着法，按重整规则判负。
ending-bare-king = { $loser }只剩孤王，按重整规则判负。
ending-dead-position = 死局：剩余子力不可能形成将杀。
ending-target = { $winner }率先达到目标分数。
ending-rounds = { $winner }赢得三局中的两局。
ending-too-few-stones = { $loser }剩下的棋子太少。
ending-blocked = 行棋方被困，无子可动。
ending-board-full = 棋盘已满。
ending-repetition = 同一局面出现了 { $times } 次。
ending-quiet-moves = 连续 { $count } 步没有进展。
ending-resignation = { $loser }认输。
ending-agreement = 双方同意和棋。
ending-abandonment = { $loser }的最后一名棋手已离开。
ending-time = { $loser }超时。
ending-time-unpunished = 一方超时，但对方的子力不足以将杀。
ending-recorded = 这是棋谱记载的结果。

## An action in words

did = { $colour }{ $deed }
did-both = { $first }，{ $then }
did-place = 在 { $point } 落子
did-remove = 吃掉 { $point } 的棋子
did-push = 把 { $from } 的棋子推到 { $to }
did-jump = 从 { $from } 跳到 { $to }
did-castle = 易位到 { $to }
did-move = 把{ $piece }从 { $from } 走到 { $to }
did-delegate = 把这步棋交给{ $role }
did-raise-hand = 的{ $role }举手
did-pass = 停一手
did-capture = 吃掉{ $piece }
did-promote = 升变为{ $piece }
did-check = 将军
did-mate = 将杀
did-form = 走成{ $form }
did-score = 得 { $points } 分
did-at = { $colour }{ $post }{ $deed }
did-leave = 离开
did-propose-draw = 提议和棋
did-propose-resigning = 提议认输
did-endorse = 同意
did-refuse = 拒绝
did-end = 棋谱到此结束
did-play-on = 按规则已是和棋，但双方继续对局
did-resign = 认输
did-claim = 要求判和
did-agree = 提和，对方接受
did-time-out = 超时
