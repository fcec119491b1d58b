## Finding and taking them

learn = Learn
learn-title = Learn { $game }
lessons = Lessons
lesson-first = First steps
lesson-torus-ideas = Shields and traps
lesson-shape-ideas = Threats and secure shapes
lesson-shape-torus = On the torus (house variant)
lesson-seven-square-torus = On the torus (house variant)
lesson-geometric-ideas = Stop pieces and openings
lesson-offer = New to this game? Its lesson takes two minutes.
lesson-take = Take the lesson
lesson-done = That is enough to begin with. Now try a game!
puzzle-number = Puzzle { $number }
puzzle-linked = Puzzle
puzzle-replay = Replay
puzzle-analyse = Analyse
puzzle-done = Solved!
you = You
opponent = Opponent
exercise-right = Well done
exercise-wrong = Try again
exercise-go-on = Go on.
exercise-play = Play a game
exercise-next = Next lesson
learn-practice = Practice
learn-puzzles = Solve puzzles

## Puzzles

puzzles = Puzzles
puzzles-title = Puzzles: { $game }
puzzles-solved = Puzzles · { $solved } of { $total } solved
puzzles-easier = Easier puzzles
puzzles-harder = Harder puzzles
puzzle-rated = rated { $rating }
puzzle-next = Next puzzle
puzzle-next-about = The next puzzle suits it. A wrong move or a hint counts as a miss.
your-rating = Your puzzle rating: { $rating }
rating-change = Your puzzle rating: { $rating } ({ $change })
rating-first-try = Only the first try is rated: { $rating } ({ $change })
mistakes = Your own mistakes: { $count ->
    [0] none waiting
   *[other] { $count } to mend
}
mistakes-about = Review a game against the computer, and your mistakes come back here.
mistakes-open = Mend a mistake
mistake-title = From your game
puzzle-themes = Themes
puzzle-any-theme = Any
puzzle-theme = { $theme ->
    [Largest] Largest gain
    [Defence] Only defence
    [WinNow] Win at once
    [WinInTwo] Win in two
    [WinInThree] Win in three
    [Quiet] Quiet move
    [Sacrifice] Sacrifice
    [Discovery] Discovered check
    [Promotion] Promotion
    [Seam] Across the seam
    [Jump] Jump
    [Push] Push
    [Diagonal] Diagonal mirror
    [Line] Line
    [Triangle] Triangle
    [FourCorners] Four corners
    [Several] Several at once
    [Flying] Flying
   *[Blockade] Blockade
}

## What a puzzle asks

puzzle-largest = { $colour } to play. Find a move that captures the most.
puzzle-most-points = { $colour } to play. Find a move that scores the most.
lesson-new-position = A new position
puzzle-defence = You are { $colour }, and about to lose. Find the only defence.
puzzle-chain = { $colour } wins this turn. Each score earns another action.
puzzle-threats = { $colour } wins within { $turns } turns, whatever the reply. Every action has to score, or threaten to.
puzzle-mate = { $colour } mates in { $turns }.
puzzle-role = You are { $colour }’s master, and there is a mate in { $turns }. Who must move, and where?
puzzle-win = { $colour } wins { $turns ->
    [1] this turn
   *[other] within { $turns } turns, whatever the reply
}.
puzzle-mistake = You went wrong here, as { $colour }. Find something better.

## Why an action is taken back

wrong-drop = Drop a new stone this time: touch an empty point.
wrong-jump = Jump this time: touch your stone, then an empty point.
wrong-push = Push this time: touch an enemy stone, then a point beside it.
wrong-role = That is not the role that can do it.
wrong-point = That lands somewhere else. Which point matters here?
wrong-piece = This step is about the piece on { $point }.
wrong-same = That is what you played in the game.
wrong-no-better = That gives away too much as well.
wrong-seam = That move stays on one side of the seams. Go off an edge.
wrong-capture = That captures nothing.
wrong-check = That is no check. Mind the square behind the king.
wrong-win = That does not end the game.
wrong-gain = { $gained ->
    [0] That gains nothing.
   *[other] That gains { $gained }, but there is more to be had.
}
wrong-form = That makes no { $form }.
wrong-several = Look for one move that completes two at once.
wrong-threat = { $gained ->
    [0] After that you could not score on { $count ->
        [1] any point
       *[other] { $count } different points
    }.
   *[other] That scores already. This time, only threaten to.
}
wrong-stoppable = { $gained ->
    [0] After that, one reply could leave you nothing to score.
   *[other] That scores already. This time, prepare it instead.
}
wrong-safe = { $colour } could still score, on { $point }.
wrong-liberty = The stone on { $point } still has an empty neighbour.
wrong-defence = { $colour } would still win in the next turn.
wrong-line = After that, the other side can hold out.

## Spacious Torus Chess

torus-move = This is chess on a ring, which turns to show a piece’s moves. Touch a piece, then one of its dots.
torus-seam = Every edge joins the opposite one. Send the rook over a blue seam, off one edge and in at the other.
torus-space = A piece may land only where the square beyond is empty. So those two pawns guard each other: capture something else.
torus-check = Check follows the same rule, and needs an empty square behind the king. Give check.
torus-kings = The kings touch across the seam, and only the pawn on e2, behind your king, shields it from check. Try e2 to e4 to see that, and then move the knight on f3.
torus-mate = Find the checkmate in one, though there is no corner to trap the king in. Crosses will then show why it cannot flee.
torus-shield = You are in check, but a piece right behind the king shields it. Bring the knight there.
torus-rooks = The armies stand back to back, and Black has just opened the square behind a rook. Take it across the seam.
torus-queen = Black’s pawn has left the square behind the queen, and even a king can use that. Take her.
torus-knight = This is why the inventor moved the knights from their usual squares. Leap backwards through the seam, and take on f7.
torus-finish = Black could not take back, and cannot stop what follows. Mate in one.

## Shape Chess

shape-drop = You are Black. Touch any point to drop a stone.
shape-row = A symmetric group of six or more stones, joined side by side or diagonally, scores and leaves the board. Make your row six long.
shape-bonus = Scoring earns another action, so try a push, which leaves a new stone of yours behind. Touch a white stone, then an empty point beside it.
shape-jump = A stone may also jump to any empty point. Touch the lone stone, and jump it so that the T has six stones and stays symmetric.
shape-larger = Each stone beyond the fifth is a point, and four points win. A mirror may be diagonal too, so add a seventh stone that makes this corner’s arms equal.
shape-defend = White needs just one more stone. Push one of the five so that no single action can score.
shape-threat = A threat is a score that you could make next turn. Add a fifth stone that a sixth would make symmetric.
shape-liberties = A stone’s empty neighbours are its liberties, and with none it cannot be pushed. Fill the last liberty of the marked stone.
shape-secure = A shape is secure when it can be made symmetric whatever White does first. Drop a stone that makes yours so, without scoring yet.
shape-split = A jump can split one group into two threats. Jump the marked stone so that White cannot stop both, without scoring yet.
shape-finish = A drop scores a point more than a jump from within the shape. You need two to win, so find them.
shape-torus-row = On the torus opposite edges are joined, so these five stones are one row. Make it six long.
shape-torus-push = A push can cross a seam too. Push the marked stone off the edge, and onto file a.
shape-torus-corners = The four corners are neighbours, so these five stones are one shape. Add a stone that makes it symmetric.
shape-torus-ring = A rank that goes all the way round has no ends, so with one stone beside it it is always symmetric. Close the ring.

## Simple Geometric Chess

geometric-move = You are Red, and every number moves like a queen, without capturing. Move any piece.
geometric-line = Three consecutive numbers of both colours, evenly spaced, make a line. Bring your 3 to follow the 1 and the 2.
geometric-triangle = On the corners of half a square, they make a triangle. Move your 1 to complete one.
geometric-square = Four numbers that rise round a square score two. Complete this one.
geometric-defend = Black’s 4 and 6 threaten to make a figure with your 5. Leave Black nothing to score.
geometric-stop = Any other piece on a figure’s side is a stop piece, and voids it. Use your 9 to leave Black nothing to score.
geometric-several = One move may finish several figures, and their points add up. Make two at once with your 3.
geometric-opening = The inventor’s openings all move the 5. Move it so that it threatens to score on two squares or more.
geometric-collect = Black has overlooked it. Take your point.

## Fangqi

fangqi-place = You are Black, and first the sides place their stones by turns. Touch any point where lines meet.
fangqi-fill = Four stones round a small square make a pattern, which removes an enemy stone once the board is full. Complete yours.
fangqi-block = White is one corner short of a square. Take that point first.
fangqi-square = Once all are placed, a stone steps along a line to the next point. Step onto the last corner of a square.
fangqi-remove = A figure like this is a pattern, and captures each time that you close it, even after stepping out and back. Touch any white stone.
fangqi-protected = The square captures a stone, but those in White’s own square are protected. Take a ringed one.
fangqi-last = White loses on falling to three stones. Take one more.
seven-square-step = When the board is full, each side takes a few enemy stones off, and from then on stones step along the lines. Step onto the last corner of a square.
seven-square-gun = A full row or column of seven is a gun, and captures two. Complete it, and the lesson takes two white stones for you.
seven-square-fly = With 13 stones or fewer a side flies to any empty point, and with only three it has lost. Fly a stone in to make a square.
seven-square-torus-step = On the torus every rank and file is a closed line. Move a stone off one edge, and onto the opposite one.
seven-square-torus-square = Thirteen of the 49 squares lie across a seam. Close one on the marked point.
seven-square-torus-corners = The four corners make a square too. Close it.
xinjiang-cross = The cross in the middle is made of lines too. Step along it to make a square.
xinjiang-double = One step can close two squares, and then takes two stones. Find it.
chengfang-large = Only the four corners matter, so the large squares count too. Complete one.
taofang-triangle = Once all are placed, a stone steps along a line to the next point. Step onto a triangle’s last corner.
taofang-square = A square of any size, upright or turned, captures two. Complete the smallest.
taofang-two = Take the first of your two stones.
trapezoid-slant = Once all are placed, a stone steps along a line to the next point. Step onto a trapezoid’s last corner.
trapezoid-tall = A trapezoid may also reach from the outer square to the inner one. Complete it.

## Battle Group Chess

battle-group-delegate = Each kind of man has its own player, and the master says who moves. Give the move to the pioneer, who has the pawns.
battle-group-pioneer = Now you are the pioneer, and the choice of move is yours alone. Move any pawn.
battle-group-own = The master moves the king and the queen in person. Take the rook.
battle-group-which = The rider has the knights, the shooter the bishops and the guardian the rooks. Name the role whose man can take the queen.
battle-group-find = Now you are the rider, and have been told nothing. Find what the master saw.
battle-group-mate = There is a mate in one. Name the role, and then play it.

## Tips, each shown once

tip-opening = The board is full, so each side now removes stones to make room: its opening number, and more for each pattern that it holds.
tip-protected = A stone in one of its side’s patterns is protected, unless all of that side’s stones are.
tip-flying = A side with this few stones flies: a stone may go to any empty point.
tip-pass = A side that cannot move passes, and plays again once there is room.
tip-attacked = An orange hexagon marks a piece that can be taken.
tip-several = One move can complete several figures, and they add up.
tip-round = The next round is played on from this position, and the scores carry on.
tip-ripe = A shape that a push made symmetric scores after its owner’s next action, wherever that is.
tip-shield = On the torus a check can also be answered by putting a piece right behind the king.
tip-promotion = Pawns promote on the far rank, so they never cross the seam behind it.
tip-nullified = A role with no men left is nullified. A promotion can bring it back.
tip-team-check = In check, the master can only name a role that is able to answer it.
