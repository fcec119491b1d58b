## Finding and taking them

learn = 学习
learn-title = 学习{ $game }
lessons = 课程
lesson-first = 入门
lesson-torus-ideas = 掩护与陷阱
lesson-shape-ideas = 威胁与稳固棋形
lesson-shape-torus = 环面棋盘（自定义变体）
lesson-seven-square-torus = 环面棋盘（自定义变体）
lesson-geometric-ideas = 阻隔子与开局
lesson-offer = 第一次下这种棋？入门课只要两分钟。
lesson-take = 开始上课
lesson-done = 这些足够入门了。来下一局吧！
puzzle-number = 第 { $number } 题
puzzle-linked = 棋题
puzzle-replay = 重放
puzzle-analyse = 分析
puzzle-done = 解出来了！
you = 你
opponent = 对手
exercise-right = 做得好
exercise-wrong = 再试一次
exercise-go-on = 请继续。
exercise-play = 下一局棋
exercise-next = 下一课
learn-practice = 练习
learn-puzzles = 做习题

## Puzzles

puzzles = 习题
puzzles-title = 习题：{ $game }
puzzles-solved = 习题 · 已解 { $solved } 道，共 { $total } 道
puzzles-easier = 更容易的习题
puzzles-harder = 更难的习题
puzzle-rated = 难度 { $rating }
puzzle-next = 下一题
puzzle-next-about = 下一题按这个分数挑选。走错或使用提示都算未解出。
your-rating = 你的解题等级分：{ $rating }
rating-change = 你的解题等级分：{ $rating }（{ $change }）
rating-first-try = 只有第一次尝试计分：{ $rating }（{ $change }）
mistakes = 你的错着：{ $count ->
    [0] 暂时没有
   *[other] { $count } 处待改正
}
mistakes-about = 复盘与电脑的对局后，你的错着会出现在这里。
mistakes-open = 改正错着
mistake-title = 来自你的对局
puzzle-themes = 主题
puzzle-any-theme = 不限
puzzle-theme = { $theme ->
    [Largest] 最大获利
    [Defence] 唯一防守
    [WinNow] 立即取胜
    [WinInTwo] 两步取胜
    [WinInThree] 三步取胜
    [Quiet] 静着
    [Sacrifice] 弃子
    [Discovery] 闪将
    [Promotion] 升变
    [Seam] 越过接缝
    [Jump] 跳子
    [Push] 推子
    [Diagonal] 斜向对称
    [Line] 连线
    [Triangle] 三角形
    [FourCorners] 四角
    [Several] 一手多形
    [Flying] 飞子
   *[Blockade] 困毙
}

## What a puzzle asks

puzzle-largest = { $colour }走。找出吃子最多的一步。
puzzle-most-points = { $colour }走。找出得分最多的一步。
lesson-new-position = 换一个局面
puzzle-defence = 你是{ $colour }，眼看就要输了。找出唯一的防守。
puzzle-chain = { $colour }在本回合获胜。每次得分都能再走一手。
puzzle-threats = 不论对方怎样应，{ $colour }都能在 { $turns } 回合内获胜。每一步都要得分或威胁得分。
puzzle-mate = { $colour }先走，{ $turns } 步杀。
puzzle-role = 你是{ $colour }主帅，现在有 { $turns } 步杀。该由谁走，走到哪里？
puzzle-win = { $colour }{ $turns ->
    [1] 在本回合获胜
   *[other] 先走，无论对方怎么应对，{ $turns } 回合内获胜
}。
puzzle-mistake = 你执{ $colour }时在这里走错了。找出更好的一手。

## Why an action is taken back

wrong-drop = 这次请落一枚新子：点一个空点。
wrong-jump = 这次请跳子：先点己方棋子，再点空点。
wrong-push = 这次请推子：先点对方棋子，再点它旁边的空点。
wrong-role = 这个角色做不到。
wrong-point = 落点不对。这里哪个点最要紧？
wrong-piece = 这一步要走 { $point } 的棋子。
wrong-same = 对局中你走的就是这一手。
wrong-no-better = 这一手的损失也太大。
wrong-seam = 这步棋没有越过接缝。试着走出棋盘的边。
wrong-capture = 这步棋没有吃子。
wrong-check = 这不是将军。注意王身后的格子。
wrong-win = 这步棋不能结束对局。
wrong-gain = { $gained ->
    [0] 这步棋没有收获。
   *[other] 这步棋得到 { $gained }，但还能更多。
}
wrong-form = 这步棋没有走成{ $form }。
wrong-several = 找一步能同时完成两个图形的棋。
wrong-threat = { $gained ->
    [0] 这样走之后，你能得分的点不足 { $count } 个。
   *[other] 这已经得分了。这次只需制造威胁。
}
wrong-stoppable = { $gained ->
    [0] 这样走之后，对方应一手就能让你无分可得。
   *[other] 这已经得分了。这次先做准备。
}
wrong-safe = { $colour }仍然可以在 { $point } 得分。
wrong-liberty = { $point } 的棋子旁边还有空点。
wrong-defence = { $colour }下一回合仍然能赢。
wrong-line = 这样走之后，对方守得住。

## Spacious Torus Chess

torus-move = 这是圆环上的国际象棋，圆环会转过来让你看见棋子的走法。先点棋子，再点它的一个圆点。
torus-seam = 每条边都与对边相连。让车越过蓝色接缝，从一边出去，从另一边回来。
torus-space = 前方一格为空，棋子才能落下。所以那两个兵互相保护，请吃掉别的棋子。
torus-check = 将军也遵守这条规则，王身后必须有空格。请将军。
torus-kings = 两个王隔着接缝相邻，全靠身后的兵掩护，你的王才没有被将军。试试把 e2 走到 e4，然后走 f3 的马。
torus-mate = 没有角落可逼，王很难捉，请找出一步杀。之后的叉号会说明王为何无路可逃。
torus-shield = 你被将军了，但紧贴在王身后的棋子能掩护它。把马走到那里。
torus-rooks = 两军背靠背，而黑方刚刚空出了车身后的格子。越过接缝吃掉它。
torus-queen = 黑兵离开了后身后的格子，连王都能利用这一点。吃掉后。
torus-knight = 发明者正是因此改了马的位置。向后跳过接缝，吃掉 f7 的兵。
torus-finish = 黑方不能回吃，也挡不住下一步。一步杀。

## Shape Chess

shape-drop = 你执黑。点任意一点落子。
shape-row = 六子以上的对称棋形（斜向相邻也算相连）可以得分，然后离开棋盘。把你的一排补成六子。
shape-bonus = 得分后可以再走一手，试试推子：原处会落下你的一枚新子。先点一枚白子，再点它旁边的空点。
shape-jump = 棋子还可以跳到任意空点。点那枚孤子，把它跳过去，让 T 形保持对称。
shape-larger = 五子以外每子一分，先得四分者胜。对称轴也可以是斜的：添上第七子，让这个拐角的两臂一样长。
shape-defend = 白方只差一子。推开五子中的一枚，让白方一手之内无法得分。
shape-threat = 下一回合能得分，就叫威胁。补上第五子，使第六子能让棋形对称。
shape-liberties = 棋子周围的空点叫气，没有气就推不动。填上带标记棋子的最后一口气。
shape-secure = 无论白方先怎么走都能变对称的棋形，叫稳固棋形。落一子使棋形稳固，先不要得分。
shape-split = 跳子可以把一块棋分成两个威胁。跳走带标记的棋子，让白方顾不过来，先不要得分。
shape-finish = 落子比从棋形内部跳子多得一分。你还差两分获胜，找出来吧。
shape-torus-row = 环面上相对的两边连在一起，所以这五枚棋子是同一排。把它补成六子。
shape-torus-push = 推子也可以越过接缝。把带标记的棋子推出棋盘的边，推到 a 线上。
shape-torus-corners = 四个角彼此相邻，所以这五枚棋子是同一个棋形。再加一子，使它对称。
shape-torus-ring = 绕行一整圈的横线没有两端，旁边再有一子也总是对称的。把这个圈连起来。

## Simple Geometric Chess

geometric-move = 你执红，每个数字都像后一样走，但不吃子。走任意一枚棋子。
geometric-line = 包含双方棋子的三个连续数字等距排列，就成直线。把你的 3 接到 1 和 2 后面。
geometric-triangle = 它们占据半个正方形的三个角，就成三角形。走你的 1 来完成一个。
geometric-square = 四个数字绕正方形依次递增，得两分。完成这一个。
geometric-defend = 黑方的 4 和 6 想借你的 5 组成图形。让黑方无分可得。
geometric-stop = 图形边上的其他棋子是阻隔子，会使图形无效。用你的 9 让黑方无分可得。
geometric-several = 一步棋可以完成多个图形，分数相加。用你的 3 同时完成两个。
geometric-opening = 发明者给出的开局都是走 5。走一步，让它威胁在至少两个格子得分。
geometric-collect = 黑方没有察觉。拿下这一分。

## Fangqi

fangqi-place = 你执黑，双方先轮流下子。点任意一个线与线相交的点。
fangqi-fill = 四子围成一个小方就是成方，棋盘下满时能提掉对方一子。完成你的方。
fangqi-block = 白方再占一角就成方了。抢先占住那一点。
fangqi-square = 下完所有棋子后，每次沿线走一步。走到正方形的最后一个角上。
fangqi-remove = 这样的图形每合上一次就能吃一子，走开再走回来也算。点任意一枚白子。
fangqi-protected = 成方能吃一子，但白方已成方的棋子受到保护。吃一枚带圈的棋子。
fangqi-last = 白方只剩三子就输了。再吃一子。
seven-square-step = 棋盘下满后，双方各提掉对方几枚棋子，此后沿线走子。走到正方形的最后一个角上。
seven-square-gun = 七子占满一整行或一整列叫成枪，能吃两子。完成它，课程会替你吃掉两枚白子。
seven-square-fly = 不超过 13 子时可以飞到任意空点，只剩三子就输了。飞一子过来成方。
seven-square-torus-step = 环面上每条横线和竖线都首尾相连。把一枚棋子走出棋盘的边，走到对面去。
seven-square-torus-square = 49 个方中有 13 个跨过接缝。在带标记的点上成一个方。
seven-square-torus-corners = 四个角也组成一个方。把它补全。
xinjiang-cross = 中心的斜线也可以走。沿斜线走一步成方。
xinjiang-double = 一步可以同时成两个方，吃两子。找出这一步。
chengfang-large = 只看四个角，所以大的正方形也算。完成一个。
taofang-triangle = 下完所有棋子后，每次沿线走一步。走到三角形的最后一个角上。
taofang-square = 正方形不论大小正斜，都能吃两子。完成最小的那个。
taofang-two = 先吃两子中的第一子。
trapezoid-slant = 下完所有棋子后，每次沿线走一步。走到梯形的最后一个角上。
trapezoid-tall = 梯形也可以从外圈连到内圈。完成它。

## Battle Group Chess

battle-group-delegate = 每种棋子各有一名棋手，由主帅决定谁来走。把这步棋交给掌管兵的先锋。
battle-group-pioneer = 现在你是先锋，怎么走全由你定。走任意一个兵。
battle-group-own = 王和后由主帅亲自走。吃掉车。
battle-group-which = 骑手管马，射手管象，守卫管车。哪个角色的棋子能吃后，就点哪个角色。
battle-group-find = 现在你是骑手，没有人告诉你怎么走。找出主帅看到的那一步。
battle-group-mate = 现在有一步杀。先指定角色，再把它走出来。

## Tips, each shown once

tip-opening = 棋盘已满，双方现在提子腾出空位：先按开局提子数，每个已成的棋形再加。
tip-protected = 已成形的棋子受到保护，除非该方所有棋子都已成形。
tip-flying = 棋子少到这个数就可以飞：一子可以走到任意空点。
tip-pass = 无子可动的一方停一手，有空位后再走。
tip-attacked = 橙色六边形表示这枚棋子可能被吃。
tip-several = 一步棋可以完成多个图形，收获相加。
tip-round = 下一局从当前局面接着下，分数累计。
tip-ripe = 被推成对称的棋形，会在其主人下一手之后得分，无论那一手下在哪里。
tip-shield = 在环面上，把一枚棋子放到王的正后方也能解将。
tip-promotion = 兵到底线就升变，所以不会越过底线后面的接缝。
tip-nullified = 角色没有棋子时就暂时退出，升变可以让它回来。
tip-team-check = 被将军时，主帅只能指定能够解将的角色。
