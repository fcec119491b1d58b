## Reasons. A deed, an act and a result are verb phrases.

why-both = { $first }{ $then }
why-allows = 这步棋让{ $colour }可以{ $deed }。
why-leaves = 这步棋让 { $from } 的{ $piece }可以{ $seams ->
    [0] {""}
   *[other] 越过接缝
}吃掉 { $point } 的{ $victim }。
why-misses = 这步棋错过了机会：本可以{ $deed }。
why-threatens = { $colour }威胁要{ $deed }。
why-parries = 这步棋化解了{ $colour }的威胁：{ $deed }。
why-check = 这步棋是为了解将。
why-achieves = 目的是{ $result }。
why-plans = 计划是{ $when }{ $result }。
why-long-term = 坏处是长远的：接下来几个回合看不出明显损失，但电脑认为 { $best } 更好。
why-quiet = 眼前没有收获，好处是长远的。

deed-now = { $act }，{ $result }
deed-later = { $act }，{ $when }{ $result }
deed-capture = 用 { $from } 的{ $piece }{ $seams ->
    [0] {""}
   *[other] 越过接缝
}吃掉 { $point } 的{ $victim }
deed-mate = { $moves ->
    [1] 走 { $action } 将死对方
   *[other] 从 { $action } 开始，{ $moves } 步将死对方
}
when-later = { $turns ->
    [1] 下一回合
   *[other] 再过 { $turns } 回合
}

act-play = 走 { $action }
act-drop = 在 { $to } 落子
act-jump = 从 { $from } 跳到 { $to }
act-push = 把 { $from } 推到 { $to }
act-move = 把 { $piece }走到 { $to }
act-place = 在 { $to } 下子
act-step = 从 { $from } 走到 { $to }
act-remove = 吃掉 { $to } 的棋子
act-pass = 停一手

result-mate = { $moves ->
    [1] 将死对方
   *[other] 在 { $moves } 步内将死对方
}
result-win = 赢下这盘棋
result-forced-win = 形成必胜
result-man = { $cost ->
    [traded] 以小换大，赢得 { $point } 的{ $victim }
   *[free] 赢得 { $point } 的{ $victim }
}
result-castling = 把王转移到一侧
result-promotion = 在 { $point } 升变
result-points = 得 { $points } 分
result-stones = 走成{ $form }，吃 { $stones } 子
result-pattern = 做成{ $form }，开局多提 { $stones } 子
result-threat-points = 威胁在 { $point } 得 { $points } 分
result-threat-stones = 威胁在 { $point } 成形，吃 { $stones } 子
result-blockade = 让{ $colour }无子可动

idea-shield = 掩护走开了：{ $point } 的{ $piece }原本就在 { $behind } 的{ $ward }正后方。
idea-fork = 这是捉双：{ $from } 的{ $piece }同时攻击 { $one } 和 { $other }。
idea-no-room = { $from } 的{ $piece }不能吃回，因为再往前一步的 { $point } 不是空格。
idea-stop-piece = { $point } 的 { $piece }原本是阻隔子：它就在{ $form }的边上。
idea-shuttle = 这个{ $form }在 { $point } 一开一合，每合一次都能吃子。
idea-blocker = { $point } 的{ $piece }原本堵着这个点。
idea-double-threat = 这是双重威胁：{ $one } 和 { $other }。
idea-bonus = 每次得分都能再走一手，所以一回合连得 { $scores } 次分。

exact-keeps = 双方都走最佳着法时，结果是{ $result }。
exact-changes = 按双方最佳着法，{ $from }变成了{ $to }。
exact-win = 胜局
exact-draw = 和局
exact-loss = 败局

## In play

wrong-reply = { $why }对方的应着：{ $reply }。
warning-title = 小心
offer-take-back = 悔一步
offer-play-on = 继续下
aid-coach = 教练
aid-coach-about = 提醒对方的威胁，走出败着时可以悔棋。“起初”指你的前三盘棋，以及对第 1 级时。
aid-coach-at-first = 起初
aid-coach-on = 总是
aid-coach-off = 从不
aid-placing = 下子时的棋形
aid-placing-about = 给已成的棋形着色，并标出差一子即成的点。
placing-heading = 棋盘下满时
placing-sum = { $colour }提 { $total } 子{ $patterns ->
    [0] {""}
   *[other] ，其中 { $patterns } 子来自阵形
}
placing-about = 双方各按固定的开局提子数提掉对方的棋子；届时每保有一个棋形，再多提。没有下最后一子的一方先提，可能拆掉对方的棋形。
placing-marks = 金色：已成形。菱形：你下这里即成形。三角形：不堵住，对方就会成形。

## In a review

moments = 决定胜负的时刻
summary-points = { $ahead }得 { $more } 分，{ $behind }得 { $fewer } 分。
summary-opening = 棋盘下满时，{ $ahead }提了 { $more } 子，{ $behind }提了 { $fewer } 子：布子时每成一个棋形，就多提。
moments-coming = 正在检查每一步…
moments-unchecked = 这盘棋还没有检查完。
moments-none = 没有哪一步改变了局势。
moments-exact = 这种棋已经解出，所以复盘结果是精确的。
moments-inexact = 解出套方棋之前，第八子以后的判断只是估计。
moment = 第 { $number } 回合 · { $colour } · { $action }
lapse-slip = { $action } 是缓着
lapse-lost = { $action } 已无关大局
lapse-coming = 正在寻找原因…
lapse-better = 最佳着法
review-replies = { $colour }现在的最佳着法
walk-begin = 演示原因
walk-step = 第 { $step } 步，共 { $steps } 步
walk-previous = 上一步
walk-next = 下一步
walk-end = 完成
