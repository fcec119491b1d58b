explorer = 环面探索
explorer-tour = 导览
explorer-free = 自由摆子
explorer-free-next = 动手试试
explorer-place = 先选棋子，再选格子
explorer-move = 选择并移动
explorer-remove = 移除
explorer-clear = 清空
explorer-spacious = 留空棋子
explorer-ordinary = 普通棋子
explorer-empty = 在任一棋盘上放一枚棋子，看看它能走到哪里。
explorer-reach = { $point } 的{ $piece }可以走到 { $squares } 个格子。
hide-panels = 隐藏面板
show-panels = 显示面板
morph-glued = 粘合
morph-gluing = 从平面到粘合

## The tour

tour-place = { $stop } / { $stops }
tour-back = 上一步
tour-next = 下一步
tour-gluing = 由方到圆
tour-gluing-text = 把箭头相同的边粘在一起：一对边粘成圆筒，另一对把圆筒弯成圆环。边界就此消失：象从 h 线出去，会从 a 线回来，因为两者现在相邻。拖动滑块可以再看一遍，点圆点可以走象。
tour-rook = 车的两个圆
tour-rook-text = 横线和直线都是八格的圆。一个绕着洞，一个穿过洞。它们只在车所在的格子相交，而且都无法在曲面上缩成一点。车到这两个圆上的每一格都有两条路线。
tour-bishop = 象的螺旋线
tour-bishop-text = 斜线绕洞一圈、穿洞一圈，八格之后闭合。两条螺旋线在第四格再次相交，所以象能到达 13 格。在平坦环面上它们是直线，选“平铺”就能看出来。在圆环上它们却不是测地线，也就是绷紧的细线所走的路径。
tour-winding = 绕 p 圈和 q 圈
tour-winding-text = 这条路径在平坦环面上是直的。它穿过左右接缝 { $p } 次、上下接缝 { $q } 次，然后闭合。{ $laps ->
    [1] p 与 q 互质，所以途中不会与自己相遇。两者都大于 1 时，它在空间中是一个纽结。
   *[other] p 与 q 有公因数 { $laps }，所以它是一条较短的路径重复了 { $laps } 遍。
}
tour-p = p
tour-q = q
tour-shape = 曲率与拉伸
tour-shape-text = { $shading ->
    [stretch] 圆筒不需要拉伸，圆环却需要：格子在洞里被拉长到 1.2 倍，在外缘是 3.2 倍。所以多数行棋路线在平坦环面上是直的，却不是圆环的测地线。只有小圆和两条赤道才是。
   *[curvature] 圆环的外侧像穹顶，洞里像马鞍，两者的曲率恰好抵消。棋局与此无关：它在处处曲率为零的平坦环面上进行。展开成圆筒，颜色就会褪去。
}
tour-curvature = 曲率
tour-stretch = 拉伸
scale-saddle = − 马鞍
scale-dome = 穹顶 +
scale-unstretched = × 1
scale-stretched = × 3.2
tour-knights = 马为什么换了位置
tour-knights-text = 按普通摆法，两军隔着接缝背靠背，全靠留空规则维持和平：前方一格为空才能落子。可是 g1 的马能向后跳过接缝，吃掉 f7 的兵，因为再跳一步的 e5 是空的。
tour-trap = 王不能回吃
tour-trap-text = 1. Nxf7 之后，王若到 f7，就会被 d1 的后将军：路线穿过接缝和王刚离开的格子，而王身后的 g6 是空的。无论黑方怎么走，白方下一步都能将杀。所以发明者让马从第三横线出发。
