# Phones
denied-remote = 这个座位由手机操作。
host-failed = 无法在 { $address } 接入手机：{ $cause }
host-wrong-code = 这个地址没有棋桌。请扫描屏幕上的二维码，或输入完整的地址。
host-guesses = 输错地址的次数太多，请一分钟后再试。
host-needed = phone 和 crowd 需要 --host
host-address = 应为本机的 IP 地址和端口，例如 192.168.1.5:4821

# On a phone
phone-name = 名字
phone-sit = 入座
phone-stand = 离座
phone-more = 更多…
phone-sure = 确定吗？
phone-confirm = 确认
phone-offline = 连接中断，座位仍为你保留。
phone-board = 棋盘
phone-movable = 可以走
phone-target = 可以选
phone-seconds = 秒后截止
phone-no-game = 等待大屏幕上的对局开始。
phone-choose = 请选择座位
phone-locked = 主持人已锁定棋桌。
phone-no-place = 这盘棋没有留给手机的座位。
phone-watch = 座位已满，你正在观战。
phone-stuck = { $stuck }。{ $why }
phone-entered = 成绩已记录。请留在本页，等待下一轮。
phone-delegate = 交给{ $role }：{ $name }
phone-delegate-only = 请在下面指定由谁来走。
phone-free = 空位
phone-taken = 已有人
phone-number = 棋手 { $number }
phone-crowd-of = 为{ $colour }投票
phone-you-are = 你是{ $seat }
phone-you-vote = 你为{ $colour }投票
phone-crowd-move = 轮到大家走
phone-voted = 你投给了 { $action }。另选一步即可改票。
phone-agreed = 与大家一致：{ $agreed } / { $votes }
phone-private = 别人看不到你点了什么。
phone-teach = 走出你想要的一步，学生只会知道轮到哪个角色。
phone-remove = 点一颗带圈的棋子把它吃掉。
phone-hand = 以{ $role }身份举手（还剩 { $left } 次）
phone-points = { $points } / { $goal }
phone-stones = { $hand ->
    [0] { $board } 子
   *[other] 盘上 { $board } 子，手中 { $hand } 子
}

# On the host’s screen
phones = 用手机下棋
phones-about = 棋手扫码后，就能在自己的手机上下本机的对局。不用装应用，不用注册，只要连同一个 Wi-Fi。
phones-start = 允许手机加入
phones-stop = 停止并断开手机
phones-open = { $count ->
    [0] 手机可以加入
   *[other] { $count } 部手机
}
phones-code = 地址 { $address } 的二维码
phones-scan = 扫码入座
phones-help = 如果手机连不上：让手机连接本机所在的 Wi-Fi，并在防火墙中放行方圆。场馆的 Wi-Fi 常把设备彼此隔离，可改用热点或便携路由器。
phones-no-network = 这个地址只在本机有效。请先连接 Wi-Fi 或热点，再重新允许手机加入。
phones-other-address = 换一个地址
phones-no-game = 开始一盘棋，座位就会列在这里。
phones-lock = 锁定棋桌
phones-hide = 隐藏棋手的名字
phones-seconds = 投票秒数
phones-crowd = 由大家投票执{ $colour }
phones-free = 空位
phones-kept = 在本机下
phones-computer = 电脑
phones-remove = 空出，留给手机
phones-away = { $name }（未连接）
phones-round = 用手机下
phones-round-end = 从手机上撤下本轮
phones-round-limit = 前 { $max } 台已发到手机。下完后请再按一次。
phones-playing = 手机对局中
phones-awaited = 等待{ $name }入座
phones-free-team = 空出{ $colour }的所有座位
advice-phone = 正在等手机上的棋手走棋。
crowd = 大家
crowd-against = { $first } 对 { $second }
crowd-seconds = { $seconds ->
   *[other] 秒
}
crowd-voted = { $voters } 人中已有 { $votes } 人投票
crowd-waiting = { $colour }：第一票投出后开始倒计时
crowd-tie = 票数相同时，走最先被提出的一步。
crowd-scan = 扫码投票
crowd-no-app = 不用应用，不用注册
booth-crowd = 大家一起下
plan-phones = 提供用手机投票的众人对局
