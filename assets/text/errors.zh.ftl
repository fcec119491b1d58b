## Words that cannot be read

not-a-point = “{ $text }”不是 d4 这样的坐标
not-an-action = “{ $text }”不是着法；着法形如 d4、d4-d5、d4:e5、xd4、e2e4、@rider 或 pass
no-such-move = “{ $text }”在这里不是合法着法
ambiguous-move = “{ $text }”可能是 { $one }，也可能是 { $other }
not-a-role = “{ $text }”不是角色
not-a-player = “{ $text }”不是“human”或“engine”，也不是 1 到 8 的等级或“rabbit”这样的对手
not-a-level = 没有等级 { $level }；等级是 1 到 8
not-a-setting = “{ $text }”不符合 OPTION=VALUE 的格式
game-unknown = 没有“{ $id }”这种棋；可选的有 { $known }
option-unknown = 这种棋没有“{ $name }”选项{ $count ->
    [0] ，也没有其他选项
   *[other] ；可用的有 { $known }
}
option-value = 选项 { $name } 不能是“{ $value }”；可取 { $values }
option-head-start-too-large = 选项 head-start 必须让双方都低于目标分数 { $target }
action-fault = 第 { $number } 着：{ $cause }

## Positions

position-fields = 局面有 { $found } 个字段，但需要 { $form }
position-field = 局面的 { $field } 不能是“{ $text }”
position-rows = 局面有 { $found } 行，但棋盘有 { $expected } 行
position-size = 局面有 { $found } 行，但棋盘应有 { $min } 到 { $max } 行
position-row = 局面的第 { $rank } 行有 { $found } 个点，但棋盘有 { $expected } 个
position-letter = 局面的第 { $rank } 行有“{ $letter }”，它不是这种棋的棋子
position-kings = 局面中{ $colour }有 { $found } 个王，应为一个
position-pawn-rank = 局面中 { $point } 有兵，但兵不能在底线上
position-waiting-in-check = 局面中{ $colour }正被将军，却没有轮到{ $colour }走棋
position-too-many-men = 局面中{ $colour }超过了 16 个棋子或 8 个兵
position-impossible-check = 局面中的将军不可能由任何着法形成
position-role = 局面指定的角色不能走棋：{ $reason }
position-doubled = 局面中棋子 { $letter } 出现两次，在 { $one } 和 { $other }
position-too-many-rounds = 局面列出的局数超过了可能的局数
position-round-unclear = 局面中双方都达到了第 { $round } 局的分数，但 ROUNDS 没有说明谁赢了这一局
position-too-many-stones = 局面中{ $colour }的棋子超过了应有的 { $owns } 枚
position-empty-hand = 局面中轮到{ $colour }下子，但其手中没有棋子
position-stones-in-hand = 局面的阶段是“{ $phase }”，但手中还有棋子
position-nothing-owed = 局面的阶段是“open”，但没有待吃的棋子
repaired-castling = 已去掉易位权 { $letter }：王或车不在原位
repaired-en-passant = 已去掉吃过路兵的格子 { $point }：没有兵刚刚经过那里
repaired-round = 第 { $round } 局已判给分数足够的{ $colour }
repaired-owed = 待吃子数已减为 { $owed }，即对方盘上的棋子数

## Files

file-fault = { $file }：{ $cause }
file-syntax = 第 { $line } 行：{ $cause }
file-empty = 内容为空
file-newer = 它的格式是 { $found }，来自更新版本的方圆；本版本最高支持格式 { $known }
file-set-aside = 损坏的文件已移至 { $file }：{ $cause }
file-too-large = 文件超过 { $megabytes } MB
file-unreadable = 没有写入 { $file }，因为写入后无法再读取：{ $cause }
not-an-encoding = “{ $text }”不是编码名称，例如 utf-8、gbk、big5 或 windows-1252
encoding-guessed = { $file } 不是纯 Unicode 文本，已按 { $encoding } 读取
encoding-lossy = { $file } 已按 { $encoding } 读取，不符合该编码的字节已被替换
encoding-flag = { $notice }；可用 --encoding 选择其他编码，例如 --encoding utf-8
encoding-save-again = { $notice }；如果文字不对，请另存为 UTF-8
no-data-dir = 本系统没有应用数据文件夹；请用 --data-dir 指定
record-order = 第 { $entry } 条接在第 { $after } 条之后，但后者并不在它前面
record-end = 棋谱的“end”或“undone”超出了条目范围
record-too-long = 对局超过了 { $max } 着的上限
record-refused = 第 { $entry } 条（{ $step }）不合法：{ $reason }

## Files that people type

ron-not-settings = 文件内容应是写在圆括号里的设置，例如 (format: 1)
ron-expected = { $field } 不能是 { $text }；应为{ $form }，例如 { $example }
ron-range = { $field } 不能是 { $text }，这超出了它的范围
ron-refused = { $field }：{ $cause }
ron-unknown = 没有“{ $field }”这项设置；这里的设置有 { $known }
ron-ignored = 没有“{ $field }”这项设置
ron-left-out = { $cause }。已跳过这一项，其余照常读取。下次保存之前，原文件会复制到 damaged 文件夹
ron-missing = 缺少“{ $field }”这项设置
ron-twice = “{ $field }”这项设置写了两次
ron-form-flag = true 或 false
ron-form-number = 整数
ron-form-text = 写在引号里的文字
ron-form-tuple = 写在圆括号里的 { $count } 个值
ron-form-map = 写在花括号里的名称和对应的值
ron-form-struct = 写在圆括号里的设置
ron-form-choice = { $names } 之一
ron-smart-quotes = 这里用了弯引号；请改用英文直引号，例如 { $field }: "…"
ron-wide-space = 这里有全角空格；请改用半角空格
ron-wide-sign = 这里有全角的“{ $sign }”；请改用半角的“{ $plain }”
ron-quote-open = 引号没有闭合；应写作 { $field }: "…",
ron-bracket-open = 文件已结束，但还有括号或引号没有闭合
ron-comma = { $field } 之后缺少逗号；应写作 { $field }: …,
ron-unreadable = 无法识别“{ $text }”；文字要写在英文双引号里，每项设置以逗号结尾，例如 { $field }: "…", 或 { $field }: 1,

## Records

pgn-no-game = 没有找到对局；文本以“{ $text }”开头
pgn-move = 第 { $number } 回合，{ $text }：{ $cause }
pgn-null-move = 第 { $number } 回合是空着，对局到此为止，其余内容保留为注释
pgn-letters = 着法已{ $how }读取
pgn-ambiguous = “{ $text }”有两种读法：{ $one_how }是{ $one_piece }走 { $one }，{ $other_how }是{ $other_piece }走 { $other }；请改写为 { $one } 或 { $other }
pgn-in-language = 按{ $language }的棋子字母（{ $letters } 依次为王、后、车、象、马）
pgn-with-novelties = 把 N 当作新着的标记时
pgn-language = { $language ->
    [french] 法语
    [spanish] 西班牙语或意大利语
    [portuguese] 葡萄牙语
    [german] 德语
    [dutch] 荷兰语
    [polish] 波兰语
    [russian] 俄语
    [chinese] 中文
   *[english] 英语
}
pgn-no-position = SetUp 标签表示另有开始局面，但没有 FEN 标签，所以对局从通常的局面开始
pgn-tag-twice = 标签 { $name } 写了两次，而且值不同
pgn-tag-open = 标签 { $name } 没有闭合
pgn-comment-open = 有一段注释没有闭合
pgn-variation-open = 有一个变着没有闭合
pgn-variation-early = 变着之前没有可以替代的着法
pgn-too-deep = 变着嵌套超过了 { $max } 层的上限
pgn-stray = “{ $sign }”的位置不对
pgn-command = 无法识别“{ $verb }”指令
pgn-variant = 变体“{ $name }”不是方圆里的棋
pgn-results-differ = Result 标签与着法之后的结果不一致
pgn-result-wrong = 记载的结果与着法得出的结果 { $result } 不符
pgn-definition = FangyuanVariant 标签中的变体无法使用：{ $cause }
pgn-definition-damaged = FangyuanVariant 标签已损坏或不完整
pgn-drawing = “{ $text }”已保留，但没有画出：标记应为 G、R、B 或 Y 加上棋盘上的一个或两个点，每个局面最多 { $max } 个
json-malformed = 这不是 AbstractPlay 的棋谱（{ $cause }）
json-game = “{ $name }”不是形棋；AbstractPlay 的棋谱中只能打开形棋
json-variant = 无法识别变体“{ $name }”；只能识别棋盘大小和获胜分数
json-out-of-turn = 还没有轮到这位棋手
game-fault = 第 { $number } 局：{ $cause }
not-a-form = “{ $text }”不是 ron、pgn、svg、png 或 gif
games-skipped = { $total } 局中跳过了 { $skipped } 局
convert-ending = { $file } 必须以 .ron、.pgn、.svg、.png 或 .gif 结尾
convert-which = { $file } 中有 { $total } 局；请用 --game 从 1 到 { $total } 中选一局，或用 --each 把它们全部写入一个文件夹
convert-in-place-encoding = 没有改动 { $file }，因为其中的文字可能读错了；请写入另一个文件，或用 --encoding 指定正确的编码
convert-in-place-notice = 没有改动 { $file }，因为其中的着法不会按原样写回；请写入另一个文件
convert-in-place-games = 没有改动 { $file }，因为其中的其他对局会丢失；请写入另一个文件
convert-after = --after 必须在 0 到 { $actions } 之间，即不超过这局棋的着数
convert-no-picture = 图片选项只能用于 .svg、.png 或 .gif
export-unreadable = 没有写入这局棋，因为写入后无法再读取：{ $cause }
export-cancelled = 导出已取消
animation-too-long = 这局棋有 { $moves } 步，而动画最多 { $max } 步
diagram-caption = 说明文字最多 { $max } 个字符
diagram-missing = 字体中没有“{ $characters }”，图片里会显示为方框；SVG 可以显示这些字
diagram-failed = 无法生成图片：{ $cause }

## Fangqi variants

variant-id = 标识“{ $id }”必须由 1 到 { $max } 个小写字母、数字或连字符组成
variant-id-reserved = 标识“{ $id }”属于内置的棋
variant-id-taken = 已有另一个变体使用标识“{ $id }”
variant-name = 名称必须有 1 到 { $name } 个字符，“about”最多 { $about } 个
variant-too-many-points = 它有 { $found } 个点，上限是 { $max }
variant-too-many-patterns = 它的棋形超过了 { $max } 个的上限
variant-point-twice = 点 { $point } 列了两次
variant-point-alone = 没有线通到点 { $point }
variant-unknown-point = “{ $text }”提到的 { $point } 不在点的列表中
variant-too-short = “{ $text }”必须包含至少两个不同的点
variant-no-pattern = 它没有棋形，无法吃子
variant-pattern-twice = 棋形“{ $text }”列了两次
variant-captures-nothing = 棋形“{ $text }”必须至少吃一子
variant-too-many-stones = 它有 { $stones } 枚棋子，却只有 { $points } 个点
variant-uneven-stones = 先手的棋子必须与后手一样多或多一枚，不能是 { $first } 对 { $second }
variant-lost-at-start = 一方开局有 { $stones } 枚棋子，但剩 { $loses } 枚就判负
variant-torus-board = 环面棋盘的点必须从 a1 起排满一个长方形，每边至少 { $min } 个

## The club

name-taken = 已经有“{ $name }”了
name-length = 名字应有 1 到 { $max } 个字符
series-needs-five = 五局赛需要两支五人队

## The computer, matches and engines

best-game-over = 对局已经结束，没有着法可选
not-solvable = 只能求解 taofang 和不超过 12 个点的方棋，如 chengfang 和 trapezoid
solve-out-of-time = 时间已到，还没有求解完
solve-uneven-hands = 对局中不会出现这样的手中棋子数，而且剩下的棋子太多，无法求解
not-a-contestant = “{ $text }”不是 1 到 8 的等级或 rabbit 这样的对手，也不是 random、greedy、uct、uci:PATH 或 ugi:COMMAND
not-an-aim = “{ $text }”不是 largest、defence、win-1、win-2 或 win-3
not-a-match-log = { $file }：第 { $line } 行不是比赛中的对局
not-sprt-bounds = “{ $text }”不是 -1000 到 1000 之间从小到大的两个等级分差，如 0,20
match-other-builds = 文件中其他版本的对局不计入（{ $count }）
uci-not-chess = UCI 只适用于两种国际象棋
uci-no-option = 引擎没有“{ $name }”选项
uci-silent = 引擎没有回答“{ $answer }”
engine-not-a-command = 引擎的命令是空的，或引号没有成对
engine-not-started = 无法启动引擎（{ $cause }）
engine-ended = 引擎还没有回答“{ $answer }”就退出了
engine-illegal = 引擎的着法不能走：{ $cause }
engine-no-analysis = 引擎没有给出带分数的变化
engine-unknown = “{ $text }”不是本引擎的命令
engine-no-position = 上一个局面被拒绝，现在没有局面

## Starting the game

no-display = 没有找到显示器；请在桌面环境中运行，或设置 DISPLAY 或 WAYLAND_DISPLAY
no-graphics = 没有可用的显卡驱动；请更新驱动，或在 Debian 和 Ubuntu 上安装 mesa-vulkan-drivers
no-library = 无法打开窗口（{ $cause }）；在 Debian 和 Ubuntu 上请用 ./play 启动，它会安装所需的软件包
graphics-lost = 图形设备出错（{ $cause }）；对局已保存，重新启动方圆即可继续
graphics-lost-unsaved = 图形设备出错（{ $cause }），最后几步未能保存：{ $why }
output-failed = 无法写出结果：{ $cause }
