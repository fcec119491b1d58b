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
morph-glued = Glued
morph-gluing = From flat to glued

## The tour

tour-place = { $stop } of { $stops }
tour-back = Back
tour-next = Next
tour-gluing = From square to circle
tour-gluing-text = Glue the edges whose arrows match. One pair makes a tube, and the other bends it into a ring. No edge is left: the bishop that leaves file h comes back on file a, because they are now neighbours. Drag the slider to watch it again, or click a dot to move the bishop.
tour-rook = The rook’s two circles
tour-rook-text = A rank and a file are both circles of eight squares. One runs round the hole, and the other through it. They cross just once, where the rook stands, and neither can be shrunk to a point without leaving the surface. The rook has two routes to every square on them.
tour-bishop = The bishop’s spirals
tour-bishop-text = A diagonal winds once round the hole and once through it, and closes after eight squares. The two spirals cross again at the fourth, so the bishop reaches 13 squares. They are straight lines on the flat torus: choose Tiles to see it. On the ring they are not geodesics, the paths of a taut thread.
tour-winding = Winding p and q times
tour-winding-text = This path is straight on the flat torus. It crosses the file seam { $p } and the rank seam { $q } times, and closes. { $laps ->
    [1] As p and q share no factor, it never meets itself on the way. With both above 1, it is a knot in space.
   *[other] As p and q share the factor { $laps }, it is a shorter path run { $laps } times over.
}
tour-p = p
tour-q = q
tour-shape = Curvature and stretch
tour-shape-text = { $shading ->
    [stretch] The tube needs no stretching, but the ring does: a square is 1.2 times as long in the hole, and 3.2 times on the rim. So most lines of play, straight on the flat torus, are not geodesics of the ring. Only the small circles and the two equators are.
   *[curvature] The ring curves like a dome outside and like a saddle in the hole, and the two cancel exactly. The game knows nothing of this: it is played on the flat torus, whose curvature is zero everywhere. Unroll to the tube, and the colours fade away.
}
tour-curvature = Curvature
tour-stretch = Stretch
scale-saddle = − saddle
scale-dome = dome +
scale-unstretched = × 1
scale-stretched = × 3.2
tour-knights = Why the knights moved
tour-knights-text = In the ordinary array the armies stand back to back across the seam, and only spaciousness keeps the peace: a man lands only where the square beyond is empty. But the knight on g1 can leap backwards through the seam and take on f7, since e5, one leap further, is empty.
tour-trap = The king cannot retake
tour-trap-text = After 1. Nxf7, a king on f7 would be in check from the queen on d1, through the seam and the square that the king has left, with g6 empty behind it. White then mates next move, whatever Black does. So the inventor starts the knights on the third rank.
