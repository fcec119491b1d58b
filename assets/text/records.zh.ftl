## The library

library = 棋谱库
library-count = 共 { $total } 局，显示 { $listed } 局
library-empty = 你下过的每一局都会保存在这里。
library-no-match = 没有符合条件的对局。
library-search = 按棋种、姓名、日期或结果搜索
library-all = 全部
library-players = { $first } 对 { $second }
library-length = { $date } · { $moves } 步
unfinished = 未结束
finished = 已结束
rename = 重命名
game-title = 标题
delete = 删除
undelete = 撤销删除
deleted = 已删除：{ $title }
library-unsaved = 没有保存
select = 选择
select-all = 全选
selected-count = 已选 { $games } 局
delete-selected = 删除所选
restore = 恢复
restore-selected = 恢复所选
deleted-many = 已把 { $games } 局移入回收站。
restored-many = 已把 { $games } 局放回棋谱库。
bin = 回收站
bin-leave = 返回棋谱库
bin-empty = 回收站是空的。
origin-any = 所有来源
origin-own = 我下的
origin-others = 导入的
origin-link = 来自链接
origin-import = 导入
origin-file = 来自 { $file }
import-take-back = 撤回这次导入
empty-bin = 清空回收站…
empty-bin-title = 要清空回收站吗？
empty-bin-text = 已删除的 { $games } 盘棋将无法恢复。
empty-bin-confirm = 确定清空
game-in-use = 这局棋正在另一个方圆窗口中打开
opened-as-copy = 这局棋正在另一个方圆窗口中打开，所以这里打开的是副本。
dismiss = 知道了
dismiss-all = 关闭这些和其余 { $waiting } 条

## In and out

share = 分享与复盘
copy-position = 复制局面
copy-moves = 复制着法
copied = 已复制。
open-file = 打开或粘贴…
open-file-about = 存档、PGN 文件或 AbstractPlay 棋谱的路径。也可以在这里或任何界面粘贴局面或着法。
open = 打开
paste = 从剪贴板粘贴
paste-fault = 粘贴的内容无法使用：{ $cause }
path = 文件路径
browse = 浏览…
browse-empty = 没有选择文件。如果没有弹出对话框，说明本桌面不提供它，请直接输入路径。
importing = 正在读取对局
import-cancelled = 导入在 { $percent }% 处取消。此前的对局已在棋谱库中，其余未导入。
imported = 已向棋谱库加入 { $loaded } 局{ $skipped ->
    [0] 。
   *[other] ，跳过 { $skipped } 局。
}
import-stopped = 保存失败，读取已停止：{ $cause }
export = 导出…
export-save = 保存
export-replace = 替换该文件
export-many = 导出 { $games } 局
export-together = 所有对局写入同一个文件。
export-each = 每局各存一个文件，放在这个文件夹里。
export-caption = 说明文字（可不填）
export-monochrome = 黑白，适合打印
exporting = 正在导出
exported = 已保存为 { $file }
downloaded = { $file } 已下载
backup = 备份与恢复
backup-about = 一个文件即可保存你的对局、进度、设置和俱乐部，任何浏览器或桌面版都能读取。
backup-make = 备份
restore-about = 恢复只会添加备份中的内容，不会删除任何东西。
restore-file = 备份文件
restored = 已恢复，新增 { $games } 盘对局。
backup-unknown = 这不是方圆的备份文件
backup-cut = 备份文件不完整
backup-newer = 这个备份来自更新版本的方圆
form-ron = 存档
form-pgn = PGN
form-svg = SVG 棋图
form-png = PNG 棋图
form-gif = GIF 动画
diagram-in-hand = 手中 { $stones } 子
diagram-on-board = 盘上 { $stones } 子
diagram-score = { $rounds ->
    [0] { $points } / { $goal }
   *[other] 已赢 { $rounds } 局 · { $points } / { $goal }
}

## Review

review = 复盘
review-end = 回到对局
review-pass = 检查全局
review-analysis = 着法与分析
review-analysis-short = 分析
review-next = 下一处
review-lines = 最佳变化
review-advice = 可以随意试走，原对局不会改变。
review-line = 走第 { $number } 种变化
graph = 形势走向
lapse-none = { $action } 没有问题
lapse-best = 电脑也会这样走。
lapse-other = 电脑会选 { $best }。
lapse-mistake = { $action } 是失误
lapse-blunder = { $action } 是败着
lapse-missed = { $action } 错过了得分
retry = 重试
retry-title = 找一步更好的棋
retry-text = 在你走棋之前，最佳变化先隐藏起来。
retry-found = { $action }：找对了
comment = 给这个局面写注释
variations = 从这里：
main-line = 回到主线
promote-line = 把这个变化设为主线

## The editor

edit-position = 摆设局面
editor-advice = 先选棋子，再点棋盘。再点一次可以拿掉。
editor-over = 这个局面已经结束：{ $result }。
editor-play = 从这里对弈
editor-analyse = 分析
editor-erase = 擦除
editor-clear = 全部清空
editor-start = 初始局面
editor-side = 行棋方
position-text = 局面文本
option-white-short = 白方可短易位
option-white-long = 白方可长易位
option-black-short = 黑方可短易位
option-black-long = 黑方可长易位
option-first-score = { $first }得分
option-second-score = { $second }得分
option-first-hand = { $first }手中棋子
option-second-hand = { $second }手中棋子
option-owed = 待吃子数
option-phase = 阶段
option-phase-place = 下子
option-phase-open = 开局提子
option-phase-move = 走子
no-such-file = 这个路径下没有文件。
encoding-about = 如果 { $file } 的文字显示不对，请选择读得通的那一行：
encoding-choose = { $notice }。如果文字不对，请按 O 另选一种读法。
export-over-source = { $file } 的文字可能读错了，所以没有改动它。请导出到别的文件。
unsaved = 还有内容没有保存
unsaved-text = { $games ->
    [0] 最新的进度或设置未能保存，现在退出就会丢失。
   *[other] 有 { $games } 盘棋的最新着法未能保存。请另选一个文件夹，以后可以从那里打开。
}
unsaved-folder = 另一个文件夹
unsaved-save = 保存到那里并退出
unsaved-quit = 不保存，直接退出
comment-earlier = 评注的上一页
comment-later = 评注的下一页

## 链接与浏览器

copy-link = 复制链接
link-copied = 链接已复制。打开它就能看到这里的内容。
link-copied-game = 链接已复制。其中只有实际走过的着法，没有你的分析。
link-copied-whole = 链接已复制，其中包括变着、评注和标题。
copy-link-whole = 复制带分析的链接
link-older = 那个链接是这盘棋较早的局面。这里是现在的局面。
link-differs = 链接与你的对局不同
link-differs-text = 你的对局中，{ $own }。链接中，{ $theirs }。没有选的一方会保留为变着。
link-follow = 按链接继续
link-keep = 保留我的对局
moved-to-other-tab = 那盘棋已在另一个标签页中打开，将在那里继续。
link-unknown = 这个链接指向的内容，本版方圆里没有。
link-damaged = 这个链接已损坏或不完整，请让对方再发一次。
link-too-long = 这局棋太长，放不进链接。请改为导出文件。
link-refused = 链接里的对局无法打开：{ $cause }
link-site = 链接需要游戏的网址，即可以在线玩这个游戏的网站。请在设置中填写，或者用“导出”把对局作为文件发送。
site = 游戏的网址
site-example = 用于链接，例如 https://example.org/fangyuan/
pasted-text = 局面、着法或链接
open-upload-about = 浏览并选择已保存的对局或 PGN 文件，或把文件拖到页面上。也可以粘贴局面、着法或链接。
browser-storage = 浏览器的存储空间已满或已关闭，新的着法和进度只能保留到页面关闭。请在主页菜单中备份。要腾出空间，可在棋谱库中删除对局并清空回收站。
chinese-font-missing = 中文字体未能加载，暂时改用英文。请检查网络后刷新页面。
booth-take-home = 扫码带回家，在手机浏览器里接着玩。
booth-site = 游戏的网址须以 https:// 或 http:// 开头
