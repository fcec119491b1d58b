explorer = Torus explorer
explorer-tour = Tour
explorer-free = Place pieces
explorer-free-next = Try it
explorer-place = Choose a piece, then a square
explorer-move = Select and move
explorer-remove = Remove
explorer-clear = Clear
explorer-spacious = Spacious pieces
explorer-ordinary = Ordinary pieces
explorer-empty = Place a piece on either board to see its reach.
explorer-reach = The { $piece } on { $point } can go to { $squares ->
    [1] one square
   *[other] { $squares } squares
}.
hide-panels = Hide panels
show-panels = Show panels
save-picture = Save picture
morph-glued = Glued

## The tour

tour-place = Step { $step } of { $steps }
tour-contents = The tour
tour-back = Back
tour-next = Next
tour-try = Try it
tour-read = Read
tour-next-chapter = Next chapter
tour-slider = From { $from } to { $to }
tour-hint-man = Drag the piece, or touch a square, to start from somewhere else.
label-square = { $point }
label-empty = { $point } is empty

chapter-ring = The ring, in two minutes
tour-gluing = From square to circle
tour-gluing-text = { $stage ->
    [glued] No edge is left: the board is a torus. Each arrow lies beside its twin, and the bishop that leaves file h comes back on file a, because they are now neighbours.
   *[open] Glue the edges whose arrows match. One pair makes a tube, and the other bends the tube into a ring. Watch the bishop’s white line, which leaves by one side and comes back at the other.
}
tour-glue = Glue the edges
tour-unglue = Undo the gluing
tour-rook = The rook’s two circles
tour-rook-text = A rank and a file are both circles of eight squares. One runs round the hole, and the other through it. They cross just once, where the rook stands. It can go either way round each, and so has two routes to every other square on them.
label-round = round the hole
label-through = through the hole
tour-bishop = The bishop’s spirals
tour-bishop-text = Each diagonal winds once round the hole and once through it, and closes after eight squares. The two cross again four squares away, so the bishop reaches 13 squares and not 14.
label-crossing = they cross again on { $point }

chapter-trap = A trap in the opening
tour-knights = Why the knights moved
tour-knights-text = In the ordinary array the armies stand back to back across the seam. In this game a piece may land only if the square one step beyond is empty. So the knight on g1 can leap backwards and take on f7: one leap further, e5 is empty.
tour-trap = The king cannot retake
tour-trap-text = The knight has taken on f7. If the king took it, he would be in check from the queen on d1: across the seam, through the square that he has left, and with g6 empty behind him.
tour-mate = Mate on the second move
tour-mate-text = Black has { $replies } replies to 1. Nxf7, and White mates after every one. Here 1… { $reply } is met by 2. { $mate }, a check because the marked square behind the king is empty. That is why the inventor starts the knights on the third rank.
tour-replay = Play the mate
tour-another-reply = Another reply
label-mate = checkmate, from { $point }

chapter-paths = Paths and loops
tour-winding = Winding p and q times
tour-winding-text = This path winds p times round the hole and q times through it, and closes. Here p = { $p } and q = { $q }. On the tiled boards it is one straight line. { $kind ->
    [trefoil] On the ring it is the trefoil, the simplest knot.
    [knot] As p and q share no factor, it never meets itself on the way. As both are above 1, on the ring it is a knot.
    [unknot] It is no knot: lifted off the ring, it would open out into a circle.
   *[repeated] As p and q share the factor { $laps }, it is a shorter path run { $laps } times over.
}
tour-p = p, round the hole
tour-q = q, through the hole
tour-loop = Pull a loop tight
tour-loop-text = { $state ->
    [drawing] Let go, and the line closes into a loop by the shortest way.
    [point] It has shrunk to a point. Its winding numbers are 0 round the hole and 0 through it, and only such a loop can shrink away without leaving the surface.
    [caught] It cannot shrink to a point. Its winding numbers are still { $round } round the hole and { $through } through it, and no pulling changes them. On the flat board it is now straight.
   *[slack] Draw a loop on the board, and pull it tight. Will it shrink to a point? This one’s winding numbers are { $round } round the hole and { $through } through it.
}
tour-pull = Pull it tight
tour-another-loop = Another loop
tour-slack = Slack
tour-tight = Tight
tour-hint-loop = Drag on the board to draw, and beside the ring to turn it.
tour-thread = A taut thread
tour-thread-text = { $stage ->
    [bent] The bishop’s line is straight on the flat board. A thread between the same ends, pulled taut but kept on the ring, takes a shorter way, because the ring stretches the squares unevenly. Unroll to the tube, and the two agree.
   *[unbent] Neither the flat board nor the tube stretches any square, so here the taut thread lies exactly on the bishop’s line. Bend the tube into a ring, and they part.
}
tour-short = Short
tour-long = Long
label-line = bishop’s line: { $squares ->
    [1] one square
   *[other] { $squares } squares
}
label-thread = { $saving ->
    [0] thread: just as long
   *[other] thread: { $saving }% shorter
}

chapter-shape = The shape itself
tour-shape = Curvature and stretch
tour-shape-text = { $shading ->
    [stretch] The tube needs no stretching, but the ring does: a square is 1.2 times as long in the hole, and 3.2 times on the rim. The game knows nothing of this, since it is played on the flat torus.
   *[curvature] The ring curves like a dome outside and like a saddle in the hole, and over the whole ring the two cancel exactly. The flat board only maps these colours: the flat torus itself has no curvature. Unroll to the tube, and they fade.
}
tour-curvature = Curvature
tour-stretch = Stretch
scale-saddle = − saddle
scale-dome = dome +
scale-unstretched = × 1
scale-stretched = × 3.2
tour-counting = Corners − edges + squares
tour-counting-text = Give each square its lower left corner, and the two edges that meet there. On the torus that leaves nothing out, so corners − edges + squares = 64 − 128 + 64 = 0. A cube gives 2, so no bending can turn one into the other.
tour-count = Count them
tour-no-squares = None
tour-all-squares = All 64
count-cube = A cube
tour-true-squares = True squares
tour-true-squares-text = In four dimensions the board rolls up with no stretching at all: the Clifford torus. This picture of it changes sizes, but keeps every angle. Each diagonal is an exact circle. Two parallel ones are linked like a chain: each passes once over the other, and once under.
tour-one-file = 1 file apart
tour-seven-files = 7 files apart
tour-inside-out = Inside out
tour-inside-out-text = { $stage ->
    [before] Here the teal rank runs round the hole, and the amber file through it. Turn the Clifford torus in its four dimensions, and this picture of it turns inside out.
    [after] It is inside out, and files and ranks have changed places: the amber file runs round the hole, and the teal rank through it. Every square still has the same neighbours.
   *[during] Half way, the picture passes through infinity. What lies far out is not drawn, and the ranks are drawn apart, so that the inside shows. The surface itself is never cut.
}
tour-turn = Turn it inside out
tour-as-it-was = As it was
tour-turned = Inside out

chapter-surfaces = Other surfaces
tour-surfaces = Glue it yourself
tour-surfaces-text = { $surface ->
    [square] With no edge glued, it is the ordinary chessboard. Choose what to do with each pair of edges.
    [cylinder] One pair of edges glued makes a cylinder. It has two sides, and two rims.
    [torus] Both pairs glued make the torus. It has an inside and an outside, and no rim.
    [mobius] One pair glued with a twist makes a Möbius band. It has only one side, and only one rim. Of the tiled boards, every second one is a mirror image. Choose what to do with each pair of edges.
   *[klein] One pair glued and the other twisted make a Klein bottle. It has only one side, and no rim. In space it has to pass through itself, but a piece on the board never notices.
}
tour-second-twist = A second twist is not offered, so the surface stays as it was. It would make the projective plane, on which only two squares meet at a corner of the board. A bishop’s diagonal would have no way on from there but back.
label-one-side = one side: home after two laps
label-one-rim = one rim
glue-sides = Left and right
glue-ends = Top and bottom
glue-open = Leave
glue-straight = Glue
glue-twisted = Twist
tour-reach = Reach through a twist
tour-reach-text = The { $piece } on { $point } reaches { $light } light and { $dark } dark squares. { $seam ->
    [twisted] At a twisted seam squares of one colour meet, so a bishop that crosses it changes colour.
   *[plain] With no twist, light squares always adjoin dark ones, so a bishop keeps its colour.
} Choose any piece, and touch any square.
tour-mirror = A knight’s mirror image
tour-mirror-text = { $stage ->
    [after] After five leaps the knight is home on d4, as the mirror image of its twin: they face opposite ways. On an ordinary board, no knight can come home in an odd number of leaps.
   *[other] Two knights set out alike on a Möbius band. One stays on f4. The other leaves d4, and goes once round the band in five leaps. Watch which way it faces when it comes home.
}
tour-leap = Send it round
tour-setting-out = Setting out
tour-home = Home
