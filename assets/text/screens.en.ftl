app-name = Fangyuan
app-native = 方圆
cancel = Cancel
close = Close
sentence = { $text }.
step-down = Less: { $name }
step-up = More: { $name }
person = Person
computer = Computer, level { $level }
coloured-piece = { $colour } { $piece }

## Home

home-heading = Games of square and circle
games = Games
new-game = New game
continue = Continue · { $played ->
    [0] from the start
    [1] 1 move played
   *[other] { $played } moves played
}
explore = Explore
variant-skipped = This variant is left out. { $cause }
game-skipped = This saved game cannot be opened, and is left as it is. { $cause }
settings-skipped = The settings cannot be read, so changes to them will not be kept. { $cause }

## Setting up

setup-players = Players
setup-options = Options
setup-starts = Plays first
setup-computer = Computer
start = Start

## Play

undo = Undo
redo = Redo
resign = Resign
pass = Pass
delegate = { $role }
goal-points = first to { $points }
goal-rounds = two rounds win: to 5, 10 and 15
goal-stones = { $stones ->
    [0] take every stone to win
   *[other] down to { $stones } stones loses
}
in-check = { $colour } is in check
advice-thinking = The computer is thinking…
advice-looking-back = This is an earlier position. Redo to go on.
advice-held = The { $piece } on { $point } has { $moves ->
    [0] no move
    [1] one move
   *[other] { $moves } moves
}.
advice-pushing = { $moves ->
    [0] The stone on { $point } has no room to be pushed.
   *[other] Push the stone on { $point } to a marked neighbour.
}
refused-title = { $point } is refused
bonus = Bonus action
bonus-text = { $colour } scored, and drops, jumps or pushes again.
round-won = { $colour } takes round { $round }
round-won-text = Scores carry on. The next round goes to the first to reach { $next }.
passed = { $colour } passed
passed-text = No move was possible.
miss = Nearly a { $form }
miss-stop-piece = The piece on { $point } is a stop piece: it stands on a side.
miss-one-colour = A figure needs pieces of both colours.
miss-outnumbered = A figure needs more of your own pieces: at least half.

## Results

wins = { $colour } wins
draw = Draw
rematch = Rematch
swap-sides = Swap sides
warn-repetition = This position has come about { $times } times. At { $limit } the game is drawn.
warn-quiet = { $count } moves without progress. The game is drawn in { $left } more.
warn-quiet-claim = { $count } moves without progress. A draw can be claimed in { $left } more.
claim = Claim the draw
claim-with = Play { $action } and claim the draw
not-saved = Saving has failed, and will be tried again after the next move. { $cause }

## The side panels

score-of = / { $goal }
g-marker = G
rounds-won = { $count ->
    [0] No round won
    [1] Won round { $rounds }
   *[other] Won rounds { $rounds }
}
stones = { $stones ->
    [1] stone
   *[other] stones
}
stock = { $hand } in hand · { $board } on the board
flying = flies now
flies-with = flies with { $stones }
moves = Moves
step-back = One move back
step-forward = One move forward
step-resigns = resigns
step-claims = claims
step-leaves = leaves
tally-scored = { $colour } scored
tally-shape = { $stones } − 5 = { $points }
tally-shape-text = { $stones } stones in a symmetric shape. Each beyond the fifth is a point.
tally-owed = Removals owed
tally-left = { $left } to take
tally-opening = opening removal takes { $captures }
tally-times = { $times ->
    [1] { $what }
   *[other] { $what }, { $times } times
}

## Over the board

caption-points = +{ $points }
caption-figure = { $form } +{ $points }
caption-pattern = { $form } takes { $captures }
caption-sum = { $terms } = { $total }

## Questions

promote = Promote the pawn to
resign-title = Resign for { $colour }?
resign-text = The other side wins at once.
resign-confirm = Yes, resign
blocking = Draw the game?
blocking-text = After { $action } your opponent cannot move. In this game that is a draw, not a win.
blocking-confirm = Play it and draw

## Aids

aids = Aids
flip = Turn the board round
aid-attacks = Attacked men
aid-attacks-about = Marks your men that can be taken, with the attacker’s route.
aid-shields = Shielding men
aid-shields-about = Marks a man that stops a check by standing behind the king.
aid-follow = Follow the game
aid-follow-about = Turns the torus to the last move, or to a check.
aid-scoring = Chances and threats
aid-scoring-about = A diamond: you gain here. A triangle: your opponent could.
aid-dots = Square dots
aid-dots-about = Shows each number as dots instead of a numeral.

## The torus's controls

view-solid = 3D
view-flat = Flat board
view-tiles = Tiles
view-shifted = Shifted
view-shifted-about = The inventor’s second viewpoint: four files and four ranks along.
view-reset = Reset the view
morph = Morph
morph-flat = Flat
morph-tube = Tube
morph-ring = Ring
glue-ranks-first = Ranks first
glue-files-first = Files first
roll = Roll
roll-left = Roll left
roll-right = Roll right
roll-up = Roll up
roll-down = Roll down
out-of-sight = Out of sight
reveal = Roll { $point } into sight
legend-move = Move
legend-capture = Capture
legend-refused = Refused
legend-blocker = Blocker
legend-attacked = Attacked
legend-check = Check
legend-promotion = Promotion rank

## Keys. Each line of a list is "keys | what they do".

keys = Keys
keys-anywhere = On any board
keys-anywhere-list =
    Arrows | Move the cursor
    Enter, Space | Touch the point
    Esc | Put the piece back
    Z, Y | Undo, redo
    F | Flat board, and back
    X | Turn the board round
    Drag, Ctrl + arrows | Orbit
    Wheel, + and − | Zoom
    R | Reset the view
    Tab | Go through the buttons
keys-torus = On the torus
keys-torus-list =
    M | Roll up, or unroll
    G | Glue the other edges first
    T | Tile the plane, and back
    V | Shifted viewpoint
    Right drag | Slide the board round
    Shift + arrows | Slide it by a square
    Drag the flat board | Pan without end
    ← and → | Step through the tour
    H | Hide the explorer’s panels
