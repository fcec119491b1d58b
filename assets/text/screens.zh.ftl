app-name = 方圆
app-native = Fangyuan
cancel = 取消
close = 关闭
menu = 菜单
verbatim = { $text }
sentence = { $text }。
step-down = 减少：{ $name }
step-up = 增加：{ $name }
person = 玩家
computer = { $name }，{ $level } 级
coloured-piece = { $colour }的{ $piece }

## Home

home-heading = 方与圆的棋
games = 选棋
new-game = 新对局
continue = 继续 · { $played } 步
explore = 探索
house-variants = 自定变体
variant-skipped = 已略过这个变体。{ $cause }
game-skipped = 有一局存档无法打开：{ $cause }
file-skipped = 有一个文件无法读取，本次不使用它：{ $cause }
level-beaten = 你已战胜 { $level } 级的{ $name }。

## Setting up

clock = 棋钟
clock-about = 分钟 + 每步加秒
clock-none = 不计时
clock-control = { $minutes }+{ $increment }
clock-custom = 自定义
clock-presets = 取消自定义棋钟
clock-minutes = 分
clock-seconds = 秒
setup-random = 随机分配先后手
setup-starts = 先手
setup-follows = 后手
setup-level = { $level } 级（共 8 级）：{ $name }
setup-level-or-opponent = 选一个等级，或按名字选一位对手。
setup-computer = 电脑
play = 开始
setup-opponent = 你的对手
setup-friend = 身边的朋友
setup-your-side = 你执{ $colour }
setup-your-seat = 你是{ $colour }的{ $post }
setup-no-clock = 不计时
setup-changed = 已更改“{ $option }”
more-options = 更多选项

## Play

undo = 悔棋
redo = 重做
resign = 认输
restart = 重新开始
thinking = 思考中……
waiting-for-you = 等你决定
tip = 小提示
pass = 停一手
goal-points = 先得 { $points } 分者胜
goal-rounds = 三局两胜：5 分、10 分、15 分
goal-stones = { $stones ->
    [0] 吃光对方即胜
   *[other] 只剩 { $stones } 子者负
}
in-check = { $colour }被将军
your-move = 轮到你了
your-move-as = 轮到你了，你是{ $role }
your-removal = 轮到你了：吃 { $owed } 子
your-pass = 你无子可动
your-check = { $turn }：你被将军了
advice-clocks-stopped = 棋钟已停，对局继续后再计时。
advice-thinking = 电脑正在思考…
advice-looking-back = 这是先前的局面，电脑正在等待。
advice-looking-back-timed = 这是先前的局面，电脑正在等待，棋钟已停。
advice-confirm = 再点一次同一位置以确认。
play-on = 从这里继续下
pause = 暂停
resume = 继续
denied-turn = 还没轮到你。
denied-paused = 对局已暂停。
denied-over = 对局已结束。
denied-rated = 等级分对局中不能这样做。
denied-play = 只有在对局中才能这样做。
denied-review = 只有在复盘时才能这样做。
denied-unavailable = 现在不能这样做。
paused = 已暂停
paused-asked = 棋钟已停止。
paused-loaded = 棋钟等你准备好再走。
paused-away = 窗口曾被隐藏或机器曾休眠，棋钟已停止。
advice-held = { $point } 的{ $piece }{ $moves ->
    [0] 无处可走
   *[other] 有 { $moves } 种走法
}。
advice-pushing = { $moves ->
    [0] { $point } 的棋子周围没有空位，推不动。
   *[other] 把它推到带标记的邻点，你的棋子占据 { $point }。
}
refused-title = 不能走 { $point }
stuck = { $point } 的{ $piece }无路可走
stuck-refused = 它不能走到 { $point }：{ $why }。
stuck-shut-in = 它能去的地方都被别的棋子占了。
bonus = 奖励一手
bonus-text = { $colour }得分，可以再落、跳或推一次。
bonus-taken = { $colour }得分，所以又走了一手：{ $action }。
bonus-theirs = 连走两手
pushed = 推子
stone-taken = 吃子
round-won = { $colour }赢得第 { $round } 局
round-won-text = 分数累计。先到 { $next } 分者赢得下一局。
passed = { $colour }停一手
passed-text = 当时无子可动。
miss = 差一点成{ $form }
miss-stop-piece = { $point } 的棋子在图形的边上，是阻隔子。
miss-one-colour = 图形必须包含双方的棋子。
miss-outnumbered = 图形中己方棋子至少要占一半。

hint = 提示
hint-coming = 正在寻找
hint-piece = 看看 { $point } 上带标记的棋子。再点一次可看着法
hint-area = 看看着色的区域。再点一次可看落点
hint-role = 看看带标记的棋子。再点一次可看角色

## Results

wins = { $colour }胜
named-wins = { $name }获胜
you-win = 你赢了
you-lose = 你输了。
by-mate = 将杀，{ $verdict }
draw = 和棋
rematch = 再来一局
swap-sides = 交换先后
warn-repetition = 这个局面已出现 { $times } 次，到 { $limit } 次即为和棋。
warn-quiet = 已有 { $count } 步没有进展，再过 { $left } 步即为和棋。
warn-quiet-claim = 已有 { $count } 步没有进展，再过 { $left } 步可要求判和。
claim = 要求判和
claim-with = 走 { $action } 并要求判和
not-saved = 保存失败，会继续尝试。{ $cause }
not-stored = 这盘棋没有保存。浏览器的存储空间已满或已关闭。

## The side panels

score-of = / { $goal }
g-marker = G
rounds-won = { $count ->
    [0] 尚未赢得一局
   *[other] 已赢第 { $rounds } 局
}
stones = { $stones ->
   *[other] 子
}
stock = 手中 { $hand } 子 · 盘上 { $board } 子
to-place = 待下 { $stones } 子
flying = 可以飞子：一子可走到任意空点
flies-with = 剩 { $stones } 子时可飞：一子可走到任意空点
moves = 着法
all-moves = 全部着法
step-back = 后退一步
step-forward = 前进一步
step-resigns = 认输
step-claims = 判和
step-agrees = 议和
step-time-out = 超时
clock-low = { $time }!
tally-scored = { $colour }得分
tally-shape = { $stones } − 5 = { $points }
tally-shape-text = 对称棋形共 { $stones } 子，五子以外每子一分。
tally-owed = 待吃的棋子
tally-figure = { $form } { $numbers }
tally-left = 还要吃 { $left } 子
tally-opening = 开局提子数（不论有无棋形）：{ $captures } 子
tally-times = { $times ->
    [1] { $what }
   *[other] { $what }（×{ $times }）
}

## Over the board

caption-points = +{ $points }
caption-figure = { $form } { $numbers }  +{ $points }
caption-pattern = { $form }吃 { $captures } 子
caption-sum = { $terms } = { $total }

## Questions

promote = 把兵升变为
resign-title = { $colour }要认输吗？
resign-text = 对方将立即获胜。
resign-own-title = 要认输吗？
resign-own = 对局立即结束，并记为负局。
resign-confirm = 是的，认输
draw-offered = { $colour }提和
draw-offered-text = { $colour }接受吗？
draw-accept = 接受和棋
draw-declined = 提和被拒绝
draw-declined-text = 电脑想继续下。
blocking = 要和棋吗？
blocking-text = 走 { $action } 后对方将无子可动。在这种棋里，这算和棋，不算获胜。
blocking-confirm = 就这样走，和棋

## Aids

aids = 辅助
aid-attacks = 受攻击的棋子
aid-attacks-about = 标出你可能被吃的棋子，以及对方的进攻路线。
aid-shields = 掩护的棋子
aid-shields-about = 标出站在王身后、使将军不成立的棋子。
aid-follow = 跟随棋局
aid-follow-about = 转动圆环，让所选棋子的走法、上一手和得分的形都能看见。
aid-scoring = 机会与威胁
aid-scoring-about = 菱形：你可在此获利。三角形：对方可在此获利。
aid-mirrors = 对称轴
aid-mirrors-about = 显示对称棋形和差一手即可得分的棋形的对称轴。
aid-liberties = 气
aid-liberties-about = 每枚棋子周围的空点数。没有气的棋子推不动。
aid-secure = 稳固棋形
aid-secure-about = 框出无论对方怎么应对都能得分的棋形。
aid-dots = 方点
aid-dots-about = 用点数代替数字。

## The table

table = 棋桌
flip = 翻转棋盘
offer-draw = 提和
type-move = 输入着法
typed-move = 你的着法
type-move-about = 例如 { $example }，然后按回车。
draw-on-board = 在棋盘上标注
drawing-advice = 拖动或先后点两处画箭头；同一处点两次画圈。再画一遍即可擦去。
drawings-clear = 清除
brush-green = 绿色
brush-red = 红色
brush-blue = 蓝色
brush-yellow = 黄色
seating = 两人的坐法
seating-side-by-side = 并排
seating-turning = 棋盘转动
seating-face-to-face = 面对面

## Settings

settings = 设置
more-settings = 更多设置
main-settings = 常用设置
set = 棋具
set-suited = 随棋种
set-wood = 木制
set-porcelain = 瓷与漆
set-village = 乡间
music = 音乐
percent = { $value }%
language = 语言
language-system = 跟随系统
theme = 主题
theme-dark = 深色
theme-light = 浅色
theme-high-contrast = 高对比度
quality = 画质
quality-auto = 自动
quality-low = 低
quality-medium = 中
quality-high = 高
scale = 文字和按钮大小
full-screen = 全屏
speed = 动画速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
reduced-motion = 减少动态效果
reduced-motion-about = 棋子淡入淡出，不再移动和旋转。
volume = 音效
mute = 静音
confirm = 确认着法
confirm-about = 走棋时要再点一次落点。

## The torus's controls

view-solid = 3D
view-ring = 圆环
view-tools = 视图工具
view-2d = 2D
view-flat = 平面
view-tiles = 平铺
view-both-sides = 正反两面
view-on-board = 站在棋盘上
view-shifted = 平移
view-shifted-about = 发明者的第二视角：横竖各平移四格。
view-reset = 重置视角
morph = 变形
morph-flat = 平面
morph-unroll = 展开
morph-roll-up = 卷起
glue-ranks-first = 先粘上下
glue-files-first = 先粘左右
roll = 滚动
roll-left = 向左滚动
roll-right = 向右滚动
roll-up = 向上滚动
roll-down = 向下滚动
ride = 随棋而行
ride-about = 沿圆环跟随上一步棋；将杀时一直跟到王。
tilt = 视角高低
tilt-behind = 棋子身后
tilt-overhead = 正上方
turn-left = 向左转
turn-right = 向右转
walk = 行走
walk-left = 向左走
walk-right = 向右走
walk-forward = 向前走
walk-back = 向后走
spoken-refused = 不可走
spoken-attacked = 受攻击
spoken-check = 将军

## Keys. Each line of a list is "keys | what they do".

keys = 按键
keys-anywhere = 任何棋盘
keys-anywhere-list =
    方向键 | 移动光标
    回车、空格 | 点选
    Esc | 放回棋子
    / | 输入着法
    K、右键拖动 | 画箭头和圈
    Shift + P、M | 读出局面、着法
    Z、Y | 悔棋、重做
    H | 提示，按两次看着法
    P | 暂停棋钟
    F | 切换平面棋盘
    X | 翻转棋盘
    Ctrl + 方向键 | 转动视角
    + 和 − | 缩放
    R | 重置视角
    A、B、S | 辅助、棋桌、设置
    I | 规则
    O、Ctrl + V | 打开文件、粘贴
    Tab | 在按钮间切换
    F11 | 全屏
keys-torus = 环面上
keys-torus-list =
    M | 卷起或展开
    G | 先粘另一对边
    D | 同时看正反两面
    W | 站在棋盘上
    E | 站到棋子身后
    L | 跟随上一步棋
    T | 切换平铺
    V | 平移视角
    中键拖动 | 滑动棋盘或行走
    Shift + 方向键 | 同上，每次一格
    ← 和 → | 导览前后翻页
    P | 摆子或导览
    H | 隐藏探索面板
keys-teams = 团队对局
keys-teams-list =
    1 到 5 | 选角色，再按确认
    F1 到 F10 | 举手
    N | 快进到你的回合
keys-touch = 触屏
keys-touch-list =
    点按或拖动 | 走棋
    双指拖动 | 转动视角
    双指捏合 | 缩放
keys-pad = 手柄
keys-pad-list =
    十字键、左摇杆 | 移动光标
    下键（A） | 点选或按下
    右键（B） | 放回或关闭
    左键（X） | 悔棋
    上键（Y） | 切换平面棋盘
    肩键 | 在按钮间切换
    右摇杆 | 转动，按下重置
    扳机键 | 缩放
    Start、Select | 设置、本列表

## For screen readers

spoken-board = 棋盘
spoken-board-about = 方向键逐点移动，回车点选。Shift+P 读出局面，Shift+M 列出可走的着法。斜杠键输入着法，Tab 键转到按钮。
spoken-empty = 空
spoken-target = 可落子
spoken-movable = 可移动
spoken-blocked = 无路可走
offer-spoken = { $title }。{ $why }要悔这一步吗？
spoken-selected = 已选中
spoken-role = 属于所选角色
spoken-last-move = 上一步
spoken-hint = 提示
spoken-checker = 正在将军
spoken-guarded = 受保护
spoken-threat = 对手可在此得分
spoken-gain = 可得 { $size }
spoken-score = 比分：{ $first } { $ours }，{ $second } { $theirs }。
spoken-stones = 棋子：{ $first } { $ours }，{ $second } { $theirs }。
spoken-low-time = 还剩十秒。
spoken-neighbours = 相邻：{ $points }。
spoken-pattern = { $form }：{ $points }。
spoken-ringed = 画了圈
spoken-arrow = 有箭头从这里出发
phase-opening = 棋盘已满，现在开始提子。
phase-moving = 布子结束，现在开始走子。
phase-flying = { $colour }现在可以飞到任何空点。
read-position = 当前局面
list-moves = 可走的着法
words-kind = { $piece }在 { $points }
words-pieces = { $colour }：{ $pieces }。
words-no-pieces = { $colour }在棋盘上没有棋子。
words-score = { $colour }得 { $points } 分。
words-in-hand = { $colour }手中还有 { $stones } 子。
words-move = { $point } 的{ $piece }可到 { $points }。
words-push = 可把 { $point } 的棋子推到 { $points }。
words-place = 可落子于 { $points }。
words-take = 可提 { $points } 的棋子。
words-many = { $count } 个点中的任何一个

## Taofang's solution

solution = 完美走法
solution-about = 求解之后，第 8 级、提示和复盘都不会出错。需要几分钟和 230 MB 磁盘空间，期间可以继续下棋。
solve = 开始求解
solving = 正在求解
solved = 已经解出：第 8 级、提示和复盘现在都不会出错。

## The outside engine

outside-engine = 外部引擎
setup-engine = 引擎
engine-set-up = 设置…
engine-about = 本机上的其他程序（如 Stockfish）可以入座对弈，或在复盘中分析。设置好以后，新对局里就可以选择它。
engine-command = 程序的路径或命令
engine-protocol = 协议
engine-protocol-about = 大多数国际象棋引擎使用 UCI。
engine-uci = UCI
engine-ugi = UGI
engine-use = 使用这个程序
engine-forget = 不使用
engine-trying = 正在等它回答…
engine-ready = { $name } 已回答，现在是外部引擎。
engine-analyses = 复盘时用它分析
engine-none = 设置里没有能下这种棋的外部引擎
engine-replaced = 内置电脑接替了外部引擎：{ $cause }
