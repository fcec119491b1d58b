## The games

game-torus = Spacious Torus Chess
game-torus-tagline = Chess with no edges
game-torus-about = Chess on a ring. Every edge joins its opposite, and a piece may land only where the square beyond is empty.
game-shape = Shape Chess
game-shape-native = 形棋
game-shape-tagline = Score with symmetry
game-shape-about = Drop, jump and push stones. A mirror-symmetric group of six or more leaves the board and scores.
game-geometric = Simple Geometric Chess
game-geometric-tagline = Lines, triangles, squares
game-geometric-about = Numbers move like queens. Put consecutive ones of both colours in a line, a triangle or a square to score.
game-seven-square = Seven-Square
game-seven-square-native = 七方棋
game-seven-square-tagline = Fangqi · squares and guns
game-seven-square-about = Fill the board, then step along its lines. A small square captures one stone, and a full row, a gun, captures two.
game-xinjiang = Xinjiang
game-xinjiang-native = 新疆方棋
game-xinjiang-tagline = Fangqi · the crossed centre
game-xinjiang-about = Fill the board, then step along its lines. Every small square that you make captures a stone. Take them all to win.
game-chengfang = Chengfang
game-chengfang-native = 成方棋
game-chengfang-tagline = Fangqi · the quickest start
game-chengfang-about = Place five stones, then step onto the four corners of a square to capture. Two captures win.
game-taofang = Taofang
game-taofang-native = 套方棋
game-taofang-tagline = Fangqi · nested squares
game-taofang-about = Place eight stones, then step into patterns. A triangle captures one stone, and a square two.
game-trapezoid = Trapezoid
game-trapezoid-native = 梯形棋
game-trapezoid-tagline = Fangqi · three frames
game-trapezoid-about = Place five stones, then step onto the corners of a square or a trapezoid to capture. Two captures win.
game-battle-group = Battle Group Chess
game-battle-group-tagline = In teams, or plain chess
game-battle-group-about = Chess between teams. The master names a role, and that player chooses the move.
game-chess = Chess
game-chess-tagline = One player a side
game-chess-about = Chess by the usual rules, with one player a side.
house-variant = Fangqi · house variant
house-torus = On the torus · house variant

## Options

option-knights = Knights start on
option-knights-cf = Files c and f
option-knights-ah = Files a and h
option-renormalized = Renormalized
option-renormalized-about = For strong players: no repeating, and a bare or stalemated king loses.
option-draw-claims = Draws come
option-draw-claims-auto = By themselves
option-draw-claims-manual = When claimed
option-draw-claims-about = At the third repetition, or after 100 quiet moves.
option-size = Board size
option-target = Points to win
option-head-start = Head start
option-board = Board
option-board-flat = Flat
option-board-torus = Torus
option-board-about = The torus is a house variant: opposite edges are joined.
option-rounds = Rounds
option-rounds-3 = Best of three
option-rounds-1 = One, to 5 points
option-capture-while-placing = Capture while placing
option-capture-while-placing-about = As in Tibet: a pattern captures as soon as it is placed.
option-opener-removes = First removal
option-opener-removes-1 = One stone
option-opener-removes-2 = Two stones
option-opener-removes-about = The enemy stones taken when the board is full by the side that did not place last, usually White. Two favours it heavily.
option-tall-trapezoids = Tall trapezoids
option-tall-trapezoids-about = The four that reach from the outer square to the inner one capture too.

## Nouns

colour-white = White
colour-black = Black
colour-red = Red
piece-stone = stone
piece-number = { $number }
piece-pawn = pawn
piece-knight = knight
piece-bishop = bishop
piece-rook = rook
piece-queen = queen
piece-king = king
form-shape = shape
form-line = line
form-gun = gun
form-triangle = triangle
form-square = square
form-trapezoid = trapezoid
form-tall-trapezoid = tall trapezoid
role = { $role ->
    [pioneer] pioneer
    [shooter] shooter
    [rider] rider
    [guardian] guardian
    [maiden] maiden
   *[master] master
}
post-solo = player
post-double = { $one } and { $other }
level-name = { $level ->
    [1] Seed
    [2] Sprout
    [3] Reed
    [4] Willow
    [5] Bamboo
    [6] Pine
    [7] Cypress
   *[other] Mountain
}

## What the side to act has to do

task-move = { $colour } to move
task-act = { $colour } to play
task-place = { $colour } to place
task-fly = { $colour } to fly
task-remove = { $colour } takes { $owed ->
    [1] a stone
   *[other] { $owed } stones
}
task-pass = { $colour } cannot move
task-decide = { $colour }’s master decides
task-move-as = { $colour }’s { $role } moves
advice-move = Choose a piece, then where it goes.
advice-act = Make a symmetric group of six or more. Drop a stone, jump one of yours, or push one of theirs.
advice-place = Put a stone on an empty point.
advice-step = Step a stone along a line to the next point.
advice-fly = Move a stone to any empty point.
advice-remove = Take a ringed enemy stone.
advice-pass = Pass the turn.
advice-decide = Move the king or queen, or name a role.

## Why an action is refused. Each follows "… is refused:".

refused = { $what } is refused: { $reason }
refused-game-over = the game is over
refused-not-in-this-game = this game has no action of that kind
refused-off-board = the board has no point { $point }
refused-empty = nothing stands on { $point }
refused-not-yours = the piece on { $point } is the opponent’s
refused-not-enemy = the stone on { $point } is your own
refused-occupied = { $point } is occupied
refused-out-of-reach = the { $piece } does not move that way
refused-in-the-way = the { $piece } on { $point } is in the way
refused-no-space = the { $piece } on { $point } stands one step beyond
refused-needs-space = { $why }. That square has to be empty
refused-king-in-check = the { $piece } on { $point } would have the king in check
refused-castling-right-lost = the king or that rook has moved
refused-shield = the { $piece } on { $point } shields the king from the { $attacker } on { $from }. Nothing can be taken while the square beyond it is occupied
refused-shield-seam = the { $piece } on { $point } shields the king from the { $attacker } on { $from }, across the seam. Nothing can be taken while the square beyond it is occupied
refused-castling-through-check = the king may not castle out of, through or into check
refused-must-promote = the pawn must become a queen, rook, bishop or knight
refused-cannot-promote = only a pawn that reaches the far rank promotes
refused-repeats = it would bring back an earlier position
refused-push-too-far = a push moves a stone just one step
refused-no-line = a stone steps along a line to the next point
refused-must-place = a stone has to be placed now
refused-must-move = a stone has to be moved now
refused-must-remove = an enemy stone has to be taken now
refused-protected = the stone on { $point } is protected by its pattern
refused-cannot-pass = only a side that cannot move may pass
refused-other-role = that piece is the { $role }’s, who does not have the move
refused-already-delegated = the { $role } has the move already
refused-no-such-role = this team cannot give the move to a { $role }
refused-role-cannot-move = the { $role } has no legal move
refused-no-hand = that seat has no hand to raise now
refused-seat-empty = nobody is in that seat
refused-no-claim = there is no draw to claim
refused-cannot-propose = only the acting master proposes a draw, once both teams have moved
refused-already-proposed = another proposal is waiting for its answers
refused-not-asked = no proposal is waiting for that seat

## Why a game ended

ending-checkmate = Checkmate: { $loser }’s king has no escape.
ending-stalemate = Stalemate: the side to move is not in check, and has no legal move.
ending-no-move = { $loser } has no legal move, which loses in the renormalized game.
ending-bare-king = { $loser } has only the king left, which loses in the renormalized game.
ending-dead-position = Dead position: with so few men left, no checkmate can ever come about.
ending-target = { $winner } reached the target score first.
ending-rounds = { $winner } took two of the three rounds.
ending-too-few-stones = { $loser } has too few stones left.
ending-blocked = The side to move is blocked: no stone can step.
ending-board-full = The board is full.
ending-repetition = The same position came about { $times } times.
ending-quiet-moves = { $count } moves in a row passed without progress.
ending-resignation = { $loser } resigned.
ending-agreement = Both sides agreed.
ending-abandonment = { $loser }’s last player left.
ending-time = { $loser } ran out of time.
ending-time-unpunished = Time ran out, but the other side has nothing to mate with.
ending-recorded = The record gives this result.

## An action in words

did = { $colour } { $deed }
did-both = { $first }, { $then }
did-place = puts a stone on { $point }
did-remove = takes the stone on { $point }
did-push = pushes the stone on { $from } to { $to }
did-jump = jumps from { $from } to { $to }
did-castle = castles to { $to }
did-move = moves the { $piece } from { $from } to { $to }
did-delegate = gives the move to the { $role }
did-raise-hand = raises a hand as { $role }
did-pass = passes
did-capture = takes the { $piece }
did-promote = promotes to a { $piece }
did-check = gives check
did-mate = gives checkmate
did-form = makes a { $form }
did-score = scores { $points }
did-at = { $colour }’s { $post } { $deed }
did-leave = leaves
did-propose-draw = proposes a draw
did-propose-resigning = proposes to resign
did-endorse = agrees
did-refuse = refuses
did-end = The record ends
did-play-on = The game is drawn by the rules, but the players go on
did-resign = resigns
did-claim = claims a draw
did-agree = offers a draw, which is accepted
did-time-out = runs out of time
