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
save-picture = 保存图片
morph-glued = 粘合

## The tour

tour-place = 第 { $step } 步，共 { $steps } 步
tour-contents = 导览目录
tour-back = 上一步
tour-next = 下一步
tour-try = 试一试
tour-read = 看说明
tour-next-chapter = 下一章
tour-slider = 从{ $from }到{ $to }
tour-hint-man = 拖动棋子或点一个格子，可以换个起点。
label-square = { $point }
label-empty = { $point } 是空的

chapter-ring = 两分钟认识圆环
tour-gluing = 由方到圆
tour-gluing-text = { $stage ->
    [glued] 边界消失了：棋盘成了环面。每个箭头都挨着与它相同的那一个。象从 h 线出去，会从 a 线回来，因为两者现在相邻。
   *[open] 把箭头相同的边粘在一起：一对边粘成圆筒，另一对把圆筒弯成圆环。留意象的白色路线，它从一侧出去，又从另一侧回来。
}
tour-glue = 粘合
tour-unglue = 拆开
tour-rook = 车的两个圆
tour-rook-text = 横线和直线都是八格的圆。一个绕着洞，一个穿过洞。它们只在车所在的格子相交。车可以朝两个方向绕行，所以到这两个圆上的其他每一格都有两条路线。
label-round = 绕着洞
label-through = 穿过洞
tour-bishop = 象的螺旋线
tour-bishop-text = 每条斜线绕洞一圈、穿洞一圈，八格之后闭合。两条斜线在四格之外再次相交，所以象能到达的是 13 格，而不是 14 格。
label-crossing = 在 { $point } 再次相交

chapter-trap = 开局陷阱
tour-knights = 马为什么换了位置
tour-knights-text = 按普通摆法，两军隔着接缝背靠背。在这种棋里，再往前一步的格子为空，棋子才能落下。所以 g1 的马能向后跳，吃掉 f7 的兵：再跳一步的 e5 是空的。
tour-trap = 王不能回吃
tour-trap-text = 马已经吃到 f7。王若回吃，就会被 d1 的后将军：路线穿过接缝和王刚离开的格子，而王身后的 g6 是空的。
tour-mate = 两步将杀
tour-mate-text = 1. Nxf7 之后黑方有 { $replies } 种应法，每一种都会被白方立即将杀。这里 1… { $reply } 之后是 2. { $mate }：王身后带标记的格子是空的，将军成立。所以发明者让马从第三横线出发。
tour-replay = 演示将杀
tour-another-reply = 换一种应法
label-mate = 被 { $point } 将杀

chapter-paths = 路径与圈
tour-winding = 绕 p 圈和 q 圈
tour-winding-text = 这条路径绕洞 p = { $p } 圈、穿洞 q = { $q } 圈，然后闭合。在平铺的棋盘上它是一条直线。{ $kind ->
    [trefoil] 在圆环上它是三叶结，也就是最简单的纽结。
    [knot] p 与 q 互质，所以途中不会与自己相遇。两者都大于 1，所以在圆环上它是一个纽结。
    [unknot] 它不是纽结：从圆环上取下来，就能展开成一个圆。
   *[repeated] p 与 q 有公因数 { $laps }，所以它是一条较短的路径重复了 { $laps } 遍。
}
tour-p = p：绕洞
tour-q = q：穿洞
tour-loop = 把圈拉紧
tour-loop-text = { $state ->
    [drawing] 松手之后，这条线会沿最短的路闭合成圈。
    [point] 它缩成了一点。它的环绕数是绕洞 0、穿洞 0。只有这样的圈，才能不离开曲面而缩成一点。
    [caught] 它缩不成一点。它的环绕数仍是绕洞 { $round }、穿洞 { $through }，怎么拉都不会变。在平面棋盘上，它现在是直的。
   *[slack] 在棋盘上画一个圈，再把它拉紧。它会缩成一点吗？这个圈的环绕数是绕洞 { $round }、穿洞 { $through }。
}
tour-pull = 拉紧
tour-another-loop = 换一个圈
tour-slack = 松
tour-tight = 紧
tour-hint-loop = 在棋盘上拖动是画线，在圆环旁边拖动是转动。
tour-thread = 绷紧的细线
tour-thread-text = { $stage ->
    [bent] 象的路线在平面棋盘上是直的。在同样两点之间贴着圆环绷紧一根细线，它走的路却更短，因为圆环把格子拉得长短不一。展开成圆筒，两者就重合了。
   *[unbent] 平面和圆筒都不拉伸格子，所以绷紧的细线正好落在象的路线上。把圆筒弯成圆环，两者就会分开。
}
tour-short = 短
tour-long = 长
label-line = 象的路线：{ $squares } 格
label-thread = { $saving ->
    [0] 细线：一样长
   *[other] 细线：短 { $saving }%
}

chapter-shape = 形状本身
tour-shape = 曲率与拉伸
tour-shape-text = { $shading ->
    [stretch] 圆筒不需要拉伸，圆环却需要：格子在洞里被拉长到 1.2 倍，在外缘是 3.2 倍。棋局与此无关，因为它在平坦环面上进行。
   *[curvature] 圆环的外侧像穹顶，洞里像马鞍，在整个圆环上两者的曲率恰好抵消。平面棋盘只是标出这些颜色：平坦环面本身没有曲率。展开成圆筒，颜色就会褪去。
}
tour-curvature = 曲率
tour-stretch = 拉伸
scale-saddle = − 马鞍
scale-dome = 穹顶 +
scale-unstretched = × 1
scale-stretched = × 3.2
tour-counting = 顶点 − 边 + 格子
tour-counting-text = 让每个格子认领左下角的顶点，以及在那里相交的两条边。在环面上这样数不重不漏，所以顶点 − 边 + 格子 = 64 − 128 + 64 = 0。立方体得 2，所以无论怎么弯曲，两者都不能互变。
tour-count = 数一数
tour-no-squares = 0 格
tour-all-squares = 64 格
count-cube = 立方体
tour-true-squares = 真正的方格
tour-true-squares-text = 在四维空间里，棋盘完全不用拉伸就能卷起来，这就是克利福德环面。它的这幅投影改变了大小，却保持每个角度不变。每条斜线都是精确的圆。两条平行的斜线像链环一样相扣：一次从上面过，一次从下面过。
tour-one-file = 相隔 1 格
tour-seven-files = 相隔 7 格
tour-inside-out = 里外翻转
tour-inside-out-text = { $stage ->
    [before] 现在青色的横线绕着洞，橙色的直线穿过洞。在四维空间里转动克利福德环面，它的投影就会里外翻转。
    [after] 翻转完成，横线和直线互换了位置：橙色的直线绕着洞，青色的横线穿过洞。每个格子的邻居都没有变。
   *[during] 转到一半时，投影会经过无穷远。太远的部分没有画出，各条横线也分开来画，好让人看到里面。曲面本身从未被剪开。
}
tour-turn = 翻转
tour-as-it-was = 原样
tour-turned = 翻转后

chapter-surfaces = 其他曲面
tour-surfaces = 自己来粘
tour-surfaces-text = { $surface ->
    [square] 哪条边都不粘，就是普通的棋盘。请为每一对边选一种做法。
    [cylinder] 粘合一对边，得到圆筒。它有两个面、两条边界。
    [torus] 两对边都粘合，得到环面。它有里有外，没有边界。
    [mobius] 把一对边扭转后粘合，得到莫比乌斯带。它只有一个面、一条边界。在平铺的棋盘上，每隔一块棋盘就是镜像。请为每一对边选一种做法。
   *[klein] 一对边粘合，另一对扭转后粘合，得到克莱因瓶。它只有一个面，没有边界。在空间里它不得不穿过自己，但棋盘上的棋子察觉不到。
}
tour-second-twist = 这里不提供第二次扭转，曲面保持原样。那样会得到射影平面，棋盘的角上只有两个格子相接。象的斜线到了那里，除了折回就无路可走。
label-one-side = 一个面：绕两圈才回来
label-one-rim = 一条边界
glue-sides = 左右两边
glue-ends = 上下两边
glue-open = 不粘
glue-straight = 粘合
glue-twisted = 扭转
tour-reach = 穿过扭转的接缝
tour-reach-text = { $point } 的{ $piece }能到达 { $light } 个浅色格和 { $dark } 个深色格。{ $seam ->
    [twisted] 在扭转的接缝上，同色的格子相邻，所以象一过接缝就换了颜色。
   *[plain] 没有扭转时，浅色格总是挨着深色格，所以象不会换颜色。
}可以任选棋子，再点任意格子。
tour-mirror = 马的镜像
tour-mirror-text = { $stage ->
    [after] 跳了五步，马回到 d4，却成了同伴的镜像：两者朝向相反。在普通棋盘上，马不可能跳奇数步回到原处。
   *[other] 莫比乌斯带上有两个一样的马。一个留在 f4，另一个从 d4 出发，用五步绕带子一圈。看看它回来时朝向哪边。
}
tour-leap = 让它绕一圈
tour-setting-out = 出发
tour-home = 回来
