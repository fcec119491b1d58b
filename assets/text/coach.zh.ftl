## Reasons. A deed, an act and a result are verb phrases.

why-both = { $first }{ $then }
why-allows = 这步棋让{ $colour }可以{ $deed }。
why-gives = 这步棋让{ $colour }可以{ $deed }，{ $loser }只换回{ $price }。
why-misses = 这步棋错过了机会：本可以{ $deed }。
why-also-allows = 它还让{ $colour }可以{ $deed }。
why-also-misses = 它还错过了机会：本可以{ $deed }。
why-threatens = { $colour }威胁要{ $deed }。
why-parries = 这步棋化解了{ $colour }的威胁：{ $deed }。
why-check = 这步棋是为了解将。
why-achieves = 目的是{ $result }。
why-plans = 计划是{ $when }{ $result }。
why-long-term = 坏处是长远的：接下来几个回合看不出明显损失，但电脑更愿意{ $act }。
why-played-allows = 实战的着法让{ $colour }可以{ $deed }。
why-quiet = 眼前没有收获，好处是长远的。
why-safer = 更稳妥的着法是{ $act }。
why-level = 不过，电脑认为那步棋和实战的着法差不多。
why-sound = 这个代价值得付出：比起避开它，电脑更看好实战的着法。
why-allowed-too = 这一点很难避免，并不是主要的问题。
why-then = { $colour }还可以由此{ $result }。
why-elsewhere = 单是这一点损失不大，但电脑看到了更强的着法。
why-better = 更好的着法是{ $act }。

remedy-wins = 这样可以{ $result }。
remedy-also-wins = 还可以{ $result }。
remedy-blocks = 这样{ $colour }就占不到 { $point }。
remedy-stays = 这样 { $point } 不会空出来，{ $colour }就占不到它。
remedy-spoils = 这样就破坏了对方的{ $form }。
remedy-escapes = 这样{ $piece }就脱离了危险。
remedy-guards = 这样{ $piece }就有了保护。
remedy-keeps = 这样就保住了{ $piece }。
remedy-prevents = 这样{ $colour }就不能{ $result }。
remedy-lessens = 这样损失更小。

piece-on = {" "}{ $point } 的{ $piece }
piece-any = 一个{ $piece }
piece-both = { $first }和{ $then }

deed-now = { $act }，{ $result }
deed-later = { $act }，{ $when }{ $result }
deed-again = { $act }，立即形成{ $form }，{ $when }还能{ $result }
deed-capture = 用{ $piece }{ $seams ->
    [0] {""}
   *[other] 越过接缝
}吃掉{ $victim }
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
act-move = 把{ $piece }从 { $from } 走到 { $to }
act-place = 在 { $to } 下子
act-step = 从 { $from } 走到 { $to }
act-remove = 吃掉{ $piece }
act-pass = 停一手
act-delegate = 把这步棋交给{ $role }
act-in-order-to = { $first }，{ $then }

result-mate = { $moves ->
    [1] 将死对方
   *[other] 在 { $moves } 步内将死对方
}
result-win = 赢下这盘棋
result-forced-win = 形成必胜
result-man = { $cost ->
    [traded] 以小换大，赢得{ $victim }
   *[free] 赢得{ $victim }
}
result-castling = 把王转移到一侧
result-promotion = 在 { $point } 升变
result-points = 得 { $points } 分
result-stones = 走成{ $form }，吃 { $stones } 子
result-pattern = 做成{ $form }，棋盘下满时多提 { $stones } 子
result-threat-points = 威胁在 { $point } 得 { $points } 分
result-threat-stones = 威胁在 { $point } 成形，吃 { $stones } 子
result-threats = 同时威胁 { $one } 和 { $other } 两处
result-blockade = 让{ $colour }无子可动

idea-made = 这就形成了{ $figures }。
idea-would-make = 这样会形成{ $figures }。
idea-would-follow = 之后的关键一步是{ $act }，形成{ $figures }。
idea-steps = 接下来可能是 { $steps }。
idea-vain-block = 即使抢先一步堵住 { $point }，也还是会输。
idea-mate = 最后由{ $piece }{ $seams ->
    [0] {""}
   *[other] 越过接缝
}将死对方。
figure-on = { $form }（{ $points }）
figure-shape = { $stones ->
    [6] 对称的棋形（{ $points }）
   *[other] 对称的棋形（标出的 { $stones } 颗子）
}
figure-both = { $first }和{ $then }
idea-shield = 掩护走开了：现在位于{ $piece }原本在 { $point }，就在{ $ward }正后方。
idea-fork = 这是捉双：现在位于{ $piece }走到 { $from }，就同时攻击{ $one }和{ $other }。
idea-no-room = 不能用{ $piece }吃回，因为再往前一步的 { $point } 不是空格。
idea-takes-again = 在 { $point } 吃回也补不回来，因为{ $colour }还能再吃。
idea-stop-piece = 阻隔子走开了：现在位于{ $piece }原本在 { $point }，就在{ $form }的边上。
idea-stop-line = 阻隔子走开了：现在位于{ $piece }原本在 { $point }，就在连线的两端之间。
idea-shuttle = 这个{ $form }在 { $point } 一开一合，每合一次都能吃子。
idea-blocker = 现在位于{ $piece }原本堵着 { $point }。
idea-double-threat = 这是双重威胁：{ $one } 和 { $other }。
idea-bonus = 每次得分都能再走一手，所以一回合连得 { $scores } 次分。

exact-keeps = 双方都走最佳着法时，结果仍是{ $result }。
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
moments-coming = 正在检查每一步…
moments-unchecked = 这盘棋还没有检查完。
moments-exact = 这种棋已经解出，所以复盘结果是精确的。
moments-inexact = 解出套方棋之前，第八子以后的判断只是估计。
moment = 第 { $number } 回合 · { $colour } · { $action }
lapse-coming = 正在寻找原因…
lapse-cost = { $action } 有代价
review-story = 回到对局回顾
lapse-better = 最佳着法
review-replies = { $colour }现在的最佳着法
walk-begin = 演示原因
walk-step = 第 { $step } 步，共 { $steps } 步
walk-previous = 上一步
walk-next = 下一步
walk-end = 完成

## A review's story

story-you = 你
story-won = 第 { $number } 回合，{ $who }赢了{ $how }。
story-lost = 第 { $number } 回合，{ $who }输了{ $how }。
story-drawn = 第 { $number } 回合，这盘棋下成和棋。
story-unfinished = 这盘棋下到第 { $number } 回合，还没有结束。
how-checkmate = ，以将杀告终
how-points = ，比分是 { $own } 比 { $other }
how-stones = ，因为{ $loser }剩下的棋子太少
how-resignation = ，以认输告终
how-time = ，以超时告终
how-other = 这盘棋

story-allowed = 转折在第 { $number } 回合：{ $who }走了 { $action }，让{ $other }有机会{ $result }。
story-missed = 转折在第 { $number } 回合：{ $who }走了 { $action }，错过了机会，本可以{ $result }。
story-slipped = 转折在第 { $number } 回合：{ $who }走了 { $action }，眼前没有损失，但局面变差了。
story-steady = 胜负不在某一步棋。

story-times = { $times } 次
story-often-allowed = 整盘棋里，{ $who }有 { $times }本可以避免，却让{ $other }有机会{ $prize ->
    [piece] 得子
    [mate] 将杀
    [score] 得分
   *[pattern] 成形
}
story-often-missed = 整盘棋里，{ $who }有 { $times }错过了{ $prize ->
    [piece] 得子
    [mate] 将杀
    [score] 得分
   *[pattern] 成形
}的机会
story-look-out = { $habit }，所以每走一步之前，先看看{ $prize ->
    [piece] 对方接下来能吃什么
    [mate] 对方接下来能怎样将军
    [score] 对方接下来能在哪里得分
   *[pattern] 对方哪些棋形只差一子
}。
story-look-for = { $habit }，所以每走一步之前，先看看{ $prize ->
    [piece] 自己能吃什么
    [mate] 自己能怎样将军
    [score] 自己能在哪里得分
   *[pattern] 自己哪些棋形只差一子
}。
story-opening = 棋盘下满时，{ $ahead }提了 { $more } 子，{ $behind }提了 { $fewer } 子：布子时每成一个棋形，就多提。
story-careful = 整盘棋里，{ $who }没有简单的疏漏；下一步要练的是提前两步看到威胁。

praise-achieved = 好棋：第 { $number } 回合，{ $who }走出了 { $action }，可以{ $result }。
praise-parried = 好棋：第 { $number } 回合，{ $who }走出了 { $action }，没有让{ $other }{ $result }。
