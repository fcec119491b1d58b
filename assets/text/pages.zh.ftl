rules = 规则
rules-title = { $game }：规则

## Spacious Torus Chess

torus-board-heading = 棋盘
torus-board =
    规则同国际象棋，白方先走。但 a 线与 h 线相连，第 1 横线与第 8 横线相连。棋子不能绕一整圈回到原位。兵可以越过左右接缝吃子，到底线照常升变。
    马从 c3、f3、c6、f6 出发（据推断复原：原始棋图已损坏），也可以选择从 a 线和 h 线出发。
torus-spacious-heading = 留空的棋子
torus-spacious =
    走棋之前，落点再往前一步的格子必须是空的，棋子才能落下。对马来说，一步就是同方向再跳一次。长距离棋子若有多条路线可到同一格，有一条允许即可。图中的车可以吃马，但两个兵都不能吃。
    兵也遵守这条规则，易位则不受限制（均为推断复原）。
torus-checks-heading = 将军
torus-checks = 将军就是威胁以这种方式吃王。所以紧贴在王身后的棋子能掩护王，同时也被牵制在那里，如图中的马。两王可以相邻，王也能将军。
torus-endings-heading = 环面上的终局
torus-endings =
    将杀者胜，逼和为和。盘上不超过三子时不可能将杀，判和。同一局面第三次出现，或连续 100 步没有吃子和动兵，也判和（自定规则，也可以改为提出后判和）。
    重整规则是发明者借鉴 Kevin Maroney 的 Ur Chess 给高手的建议：局面不得重复，无子可动或只剩孤王者负。
torus-ideas-heading = 环面上的思路
torus-ideas = 两军隔着接缝背靠背，所以空出一格就可能让棋子从背后被吃。发明者告诫不要贪图过早吃子，并建议同时观察横竖各平移四格的第二视角。
torus-origin-heading = 环面留空象棋的由来
torus-origin = Jianying Ji 于 2001 年发明，借用了 Ralph Betza 的留空棋子。资料来源是他在 chessvariants.com 上的页面。

## Shape Chess

shape-actions-heading = 落、跳、推
shape-actions = 黑方在空棋盘上先走。落：在空点放一枚新子。跳：把己方一子移到任意空点。推：把对方一子移到它八个邻点中的一个空点，并在原处放一枚己方新子。不能停一手。
shape-scoring-heading = 得分
shape-scoring =
    棋形是横竖或斜向相连的一整块同色棋子。每手之后，行棋方每个不少于六子且有对称轴的棋形离开棋盘，得分为子数减五。在图中带圈的点落子可得 2 分。
    对称轴可以是竖的、横的或斜的，只有旋转对称不算。得分的一方再走一手。被对方推成对称的棋形，在其主人下一手之后得分。
shape-endings-heading = 以分数取胜
shape-endings = 先达到目标分数（通常是 4 分）者立即获胜。棋盘下满或同一局面第三次出现判和（自定规则）。大于 19 路的棋盘也是自定的。
shape-ideas-heading = 威胁与稳固棋形
shape-ideas = 下一回合能得分的着法叫威胁，推子是主要的防守手段。周围没有空点，即没有气的棋子推不动。无论对方先怎么走都能变对称的棋形叫稳固棋形，如图所示。得分要消耗棋子，所以第一个棋形最好做到七子以上。
shape-torus-heading = 环面棋盘（自定义变体）
shape-torus =
    棋盘选为环面时，最后一条竖线与第一条相邻，横线也是如此。每个点都有八个邻点，连成棋形、推子和数气都照此计算，所以在带标记的点落子就成了六子棋形。
    没有绕环面一整圈的棋形，无论在哪里，都和平面棋盘上一样判断。绕了一整圈的棋形有新的对称方式：一整条横线加上旁边一子总是对称的。竖直或水平的对称轴是相隔半个棋盘的两个圆，斜向的对称轴是沿两个方向各绕一圈的一个圆。
shape-origin-heading = 形棋的由来
shape-origin = 由“日出”于 2010 年在广州发明，这里采用 2022 年的规则。资料来源是 Abstract Games 杂志的文章和 Kanare Kato 的规则说明。

## Simple Geometric Chess

geometric-moving-heading = 走法
geometric-moving = 红方先走。双方各有 1 到 9 号棋子，像后一样沿空格行走，从不吃子。这一点和初始摆法均为推断复原。无子可动的一方停一手（自定规则）。
geometric-figures-heading = 图形
geometric-figures =
    每个包含刚走那枚棋子的图形都为行棋方得分。图形由连续的数字组成，须包含双方棋子，且行棋方至少占一半。图形边上的其他棋子是阻隔子，会使图形无效。
    直线：沿横、竖或斜线等距排列，数字依次递增，三子得 1 分，更多得 2 分。三角形：正方形的一半，各边都在横、竖或斜线上（推断复原），得 1 分。
geometric-sums-heading = 正方形与多个图形
geometric-sums = 正放或斜放的正方形，数字绕一圈依次递增，得 2 分。一步棋完成的各图形分数相加，但正方形内含的三角形不再另算，每串数字也只算一次。走开再走回可以再次得分。
geometric-endings-heading = 分局
geometric-endings = 先到 5 分、10 分、15 分者分别赢得三局，各局在同一局面上接着下，分数累计。赢两局者胜。同一局面第三次出现，或连续 100 手无人得分，判和（自定规则）。
geometric-ideas-heading = 开局
geometric-ideas = 已发表的开局都是走 5，例如走到 e5、a5 或 i5，威胁在 d5、f5 成直线，在 b5、h5 成三角形。应对的办法是走开图形中的一子，或者放一枚阻隔子。
geometric-origin-heading = 简易几何棋的由来
geometric-origin = Do Duc Luong 在越南发明，当地称为 Cờ hình。资料来源是他在 geometricchess.blogspot.com 上的页面。

## Fangqi

seven-square-board-heading = 成方与成枪
seven-square-board = 黑方 25 子，白方 24 子。成一个小方吃一子；占满一整行或一整列叫成枪，吃两子。不超过 13 子时可以飞，即走到任意空点；只剩 3 子判负。也可以选择西藏的下法，下子时成形即可吃子。
seven-square-torus-heading = 环面棋盘（自定义变体）
seven-square-torus = 棋盘选为环面时，每条横线和竖线都首尾相连，每个点都有四个邻点。共有 49 个方，其中 13 个像带标记的那样跨过接缝；枪仍是 14 条。
xinjiang-board-heading = 中心的斜线
xinjiang-board = 黑方 25 子，白方 24 子。成一个小方吃一子。棋子也可以沿中心的斜线走。不能飞子，被吃光者负。也可以选择按维基百科的记述，让白方在棋盘下满后提 2 子而不是 1 子，这对白方非常有利。
chengfang-board-heading = 六个正方形
chengfang-board = 双方各 5 子，只剩 3 子判负。占据六个正方形中任何一个的四角，吃一子。无论第一子下在哪里，双方正着都是和棋。
taofang-board-heading = 方中套方
taofang-board = 双方各 8 子，只剩 3 子判负。占据三角形的三个角吃一子，占据正方形的四角吃两子。棋盘为推断复原。
trapezoid-board-heading = 三层方框
trapezoid-board = 双方各 5 子，只剩 3 子判负。占据正方形或梯形的四角，吃一子。双方正着则和。棋盘和判负子数为推断复原，四个高梯形可以选择不算。
fangqi-play-heading = 下子、走子、吃子
fangqi-play =
    黑方先行。双方轮流下子，这时成形还不能吃子。之后由没有下最后一子的一方先走：沿线走到相邻的点；可以飞的一方能走到任意空点。
    刚走的棋子每完成一个棋形，就按规定的数目吃子，吃哪些由行棋方选择。拆开棋形再合上，可以再次吃子。
fangqi-full-heading = 下满的棋盘
fangqi-full =
    下子会把棋盘下满。于是从白方开始，双方各提走对方一子，再加上己方棋形应吃的数目。
    已成形的棋子受到保护，除非该方所有棋子都已成形（这个例外是自定规则）。
fangqi-endings-heading = 方棋的终局
fangqi-endings = 棋子减少到规定数目的一方判负。无子可动时，七方棋和新疆方棋停一手，较小的几种判和；其中只有成方棋的判和见于文献。同一局面第三次出现，或连续 100 步没有吃子，判和（自定规则）。
fangqi-origin-heading = 活着的遗产
fangqi-origin =
    方棋没有发明者。它是中国西北的一类民间棋，在地上画线就能下，各村有各村的下法。宁夏和新疆把它列为非物质文化遗产。
    主要资料是 Zhou 和 Ma 2024 年的论文（doi 10.4236/adr.2024.124023）。开局提子和保护规则依据维基百科和一份西藏的记述，新疆方棋的斜线依据 Ludii。

## Battle Group Chess

battle-group-roles-heading = 角色
battle-group-roles =
    这是团队之间的国际象棋。主帅走王和后，先锋走兵，射手走象，骑手走马，守卫走车。
    主帅可以自己走，也可以指定一个有合法着法的角色。该棋手必须自行选一步，队员之间不得商量。没有棋子的角色叫无子，有棋子却不能走的叫受阻。
battle-group-formats-heading = 队伍
battle-group-formats =
    六人队增加侍女，负责走后。三人队中一人任射手兼守卫，另一人任骑手兼先锋。四人队和两人队不设主帅席：上一步走棋的人当值主帅，开局时抽签决定。
    如果允许举手，其他棋手可以在主帅决定之前举手，然后必须走这一步。
battle-group-table-heading = 棋盘之外
battle-group-table =
    离开者的角色永久交给已经无子的棋手；没有这样的人，就按射手、骑手、守卫、先锋、侍女（自定规则）、主帅的顺序交给在场的第一人。认输须全队同意。两队都走过棋后，当值主帅可以提和，须所有人同意。
    每队一个棋钟，白方第一步不计时。主帅的等级分升降比其他人大，具体数值是自定规则。
battle-group-endings-heading = 团队对局的终局
battle-group-endings = 与国际象棋相同。此外，最后一名棋手离开的队判负。除两王外只剩一马或只剩同色格象时为死局；其他死局由棋手自行处理（自定规则）。
battle-group-origin-heading = 由来与许可
battle-group-origin = 规则出自文章“Battle Group Chess”。作者保留一切权利，并要求网络平台、俱乐部和各类组织在提供这种棋之前先取得许可。

## Credits

credits = 致谢
credits-fangqi = 方棋
credits-program = 本程序以 MIT 和 Apache 2.0 许可证自由发布，基于 Bevy、egui、cozy-chess、Fluent、resvg 等自由软件库。文字由语言模型撰写，中文尚未经母语读者审校。
credits-fonts-heading = 字体
credits-fonts = Inter、Noto Sans CJK、Noto Serif CJK 和 Noto Sans Symbols 2，许可证如下：
