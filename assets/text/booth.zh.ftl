## For visitors

attract-invite = 点一下开始
attract-torus = 把两对边粘起来，棋盘就成了圆环。
booth-tour = 环面导览
booth-lesson = 两分钟入门
booth-puzzle = 做一道题
booth-alone = 独自下一小局
booth-friend = 和朋友下
booth-others = 其他的棋
booth-more = 继续学习
booth-there = 你还在吗？
booth-countdown = { $seconds } 秒后将为下一位观众重新开始…
booth-here = 我还在
race-points = 先得 { $goal } 分者胜。
race-captures = 先吃 { $goal } 子者胜。
race-reached = 达到目标
race-time-up = 时间到
race-turns-up = 回合用完
race-you-win = { $why }：你以 { $most }–{ $least } 获胜
race-you-lose = { $why }：电脑以 { $most }–{ $least } 获胜
race-won = { $why }：{ $colour }以 { $most }–{ $least } 获胜
race-level = { $why }：{ $most }–{ $least } 和棋
race-standing =
    { $goal }
    { $first } : { $second } · 还剩 { $turns } 回合，{ $time }
by-torus = Jianying Ji 于 2001 年发明，源于 Ralph Betza 的构想。
by-shape = 由“日出”于 2010 年在广州发明。
by-geometric = Do Duc Luong 在越南发明。
by-fangqi = 中国西北的民间棋，是当地活着的文化遗产。
by-battle-group = 出自文章“Battle Group Chess”。
spectator-title = 方圆：观众视图

## For the staff

staff = 工作人员
staff-export = 把统计导出为 CSV
staff-leave = 关闭展台
staff-wrong-pin = 密码不对。
staff-enter = 确定
staff-erase = 删除
staff-back = 返回展示
booth-range = “{ $field }”的大小是 { $value }，但必须在 { $min } 到 { $max } 之间
booth-started = 展台正在启动
booth-crashed = 展台意外退出（{ $cause }）
booth-hung = 展台 { $seconds } 秒没有画面更新，已被停止
booth-gave-up = 十分钟内失败 { $failures } 次，不再重试；最后一次：{ $last }；详见 { $log }
