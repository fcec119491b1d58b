## Setting up teams

preset-alone = 独自担任
preset-plain = 普通国际象棋
preset-ten = 十人同玩
preset-teacher = 老师与学生
preset-computer-teaches = 电脑当老师
teacher = 老师
pupil = 学生
teaching = 教学
teaching-about = 主帅记下心中的着法，事后对照。
team-name = 队名
team-next = 下一支已有的队
format-solo = 单人
player-name = 姓名
level = 等级
option-hands = 举手次数
option-hands-about = 每个席位可以主动要求走棋的次数。
option-hands-unlimited = 不限

## The team table

team-of = { $seats ->
    [1] 单人
   *[other] { $seats } 人队
}
roles-show = 显示各角色
roles-hide = 隐藏各角色
banner-name = { $name }，轮到你了
seat-of = { $colour }{ $post }
acting-master = 当值主帅
role-men = { $men } 子
role-moves = { $men } · { $moves } 种走法
hands-left = 可举手 { $left } 次
has-left = { $name }已离开
nullified = 无子
blocked = 受阻
hand-up = 已举手
raise-hand = { $role }举手
delegate = 交给{ $role }
choice-open = 点卡片或按数字键选择角色，也可以走自己的棋子。
choice-picked = 将由{ $role }决定怎么走。交出后不能收回。
choice-silence = 对局中队员之间不得商量。
choice-waiting = 电脑正在走棋。
choice-hands = 现在举手，就由你来走这一步。
choice-stopped = 对局正在等待。
hurry = 快进到我的回合
intended = 你心中的着法
intended-about = 输入后按回车，别人看不到。这步棋会交给相应的角色。
intended-refused = 这不是合法着法。请按 Nf3 或 g1f3 的格式输入。
taught-same = 正是老师想的那一步
taught-other = 老师想的是另一步
taught = 老师想走 { $intended }，实际走了 { $played }。
vote-draw = 需要两队所有棋手同意。一人拒绝，提议即告结束。
vote-resign = 需要本队所有棋手同意，之后对方获胜。
vote-yes = 同意
vote-no = 拒绝
vote-failed = 对局继续
leave = 离开
leave-title = { $colour }{ $post }要离开吗？
leave-text = 这个席位的角色将永久交给队友。最后一名棋手离开的队判负。
leave-confirm = 是的，离开
pad-assign = 给这个席位分配手柄
pad-release = 取消分配手柄
pad-press = 请按一下那个手柄上的按键…

## The club

permission = 战斗群象棋的作者要求：网络平台、俱乐部和各类组织在提供这种棋之前，须先取得许可。
forming = 自由安排到场的棋手，或者
forming-ranking = 按排名分队
forming-arrival = 按到场顺序
rated = 计等级分
void = 无效
rated-running = 等级分对局进行中，不能打开其他内容
take-back = 退回一步
