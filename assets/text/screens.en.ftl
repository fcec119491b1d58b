app-name = Fangyuan
app-native = 方圆
cancel = Cancel
close = Close
menu = Menu
verbatim = { $text }
sentence = { $text }.
step-down = Less: { $name }
step-up = More: { $name }
person = Person
computer = { $name }, level { $level }
coloured-piece = { $colour } { $piece }

## Home

home-heading = Games of square and circle
games = Games
new-game = New game
continue = Continue · { $played ->
    [1] 1 move
   *[other] { $played } moves
}
explore = Explore
house-variants = House variants
variant-skipped = This variant is left out. { $cause }
game-skipped = A saved game cannot be opened: { $cause }
file-skipped = Starting without a file that cannot be read: { $cause }
level-beaten = You have beaten level { $level }, { $name }.

## Setting up

clock = Clock
clock-about = Minutes + seconds
clock-none = None
clock-control = { $minutes }+{ $increment }
clock-custom = Custom
clock-presets = Drop the custom clock
clock-minutes = min
clock-seconds = sec
setup-random = Random sides
setup-starts = Plays first
setup-follows = Plays second
setup-level = Level { $level } of 8: { $name }
setup-level-or-opponent = Choose a level, or an opponent by name.
setup-computer = Computer
play = Play
setup-opponent = Your opponent
setup-friend = Someone beside you
setup-your-side = You play { $colour }
setup-your-seat = You are { $colour }’s { $post }
setup-no-clock = No clock
setup-changed = “{ $option }” is changed
more-options = More options

## Play

undo = Undo
redo = Redo
resign = Resign
restart = Restart
thinking = Thinking…
waiting-for-you = Waiting for you
tip = Good to know
pass = Pass
goal-points = first to { $points }
goal-rounds = two rounds win: to 5, 10 and 15
goal-stones = { $stones ->
    [0] take every stone to win
   *[other] down to { $stones } stones loses
}
in-check = { $colour } is in check
your-move = Your move
your-move-as = Your move, as the { $role }
your-removal = Take { $owed ->
    [1] a stone
   *[other] { $owed } stones
}
your-pass = You cannot move
your-check = { $turn }: you are in check
advice-clocks-stopped = The clocks are stopped until the game goes on.
advice-thinking = The computer is thinking…
advice-looking-back = This is an earlier position, so the computer waits.
advice-looking-back-timed = This is an earlier position, so the computer waits and the clocks are stopped.
advice-confirm = Touch the same point again to confirm.
play-on = Play on from here
pause = Pause
resume = Resume
denied-turn = It is not your turn.
denied-paused = The game is paused.
denied-over = The game is over.
denied-rated = That is not allowed in a rated game.
denied-play = That works only while a game is being played.
denied-review = That works only in a review.
denied-unavailable = That cannot be done now.
paused = Paused
paused-asked = The clocks are stopped.
paused-loaded = The clocks wait until you are ready.
paused-away = The window was hidden or the machine slept, so the clocks were stopped.
advice-held = The { $piece } on { $point } has { $moves ->
    [0] no move
    [1] one move
   *[other] { $moves } moves
}.
advice-pushing = { $moves ->
    [0] The stone on { $point } has no room to be pushed.
   *[other] Push it to a marked point. Your stone takes { $point }.
}
refused-title = { $point } is refused
stuck = The { $piece } on { $point } has no move
stuck-refused = It may not go to { $point }: { $why }.
stuck-shut-in = Other pieces stand wherever it could go.
bonus = Bonus action
bonus-text = { $colour } scored, and drops, jumps or pushes again.
bonus-taken = { $colour } scored, and so acted again: { $action }.
bonus-theirs = A second action
pushed = A push
stone-taken = A capture
round-won = { $colour } takes round { $round }
round-won-text = Scores carry on. The next round goes to the first to reach { $next }.
passed = { $colour } passed
passed-text = No move was possible.
miss = Nearly a { $form }
miss-stop-piece = The piece on { $point } is a stop piece: it stands on a side.
miss-one-colour = A figure needs pieces of both colours.
miss-outnumbered = A figure needs more of your own pieces: at least half.

hint = Hint
hint-coming = Looking for one
hint-piece = Look at the marked piece on { $point }. Ask again for the move
hint-area = Look in the tinted area. Ask again for the point
hint-role = Look at the marked men. Ask again for the role

## Results

wins = { $colour } wins
named-wins = { $name } wins
you-win = You win
you-lose = You lose.
by-mate = { $verdict } by checkmate
draw = Draw
rematch = Rematch
swap-sides = Swap sides
warn-repetition = This position has come about { $times } times. At { $limit } the game is drawn.
warn-quiet = { $count } moves without progress. The game is drawn in { $left } more.
warn-quiet-claim = { $count } moves without progress. A draw can be claimed in { $left } more.
claim = Claim the draw
claim-with = Play { $action } and claim the draw
not-saved = Saving has failed, and goes on being tried. { $cause }
not-stored = This game is not saved. The browser’s storage is full or switched off.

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
to-place = { $stones } to place
flying = Flies now: a stone may move to any empty point
flies-with = With { $stones } stones or fewer, a stone may fly anywhere
moves = Moves
all-moves = All moves
step-back = One move back
step-forward = One move forward
step-resigns = resigns
step-claims = claims
step-agrees = agreed
step-time-out = on time
clock-low = { $time }!
tally-scored = { $colour } scored
tally-shape = { $stones } − 5 = { $points }
tally-shape-text = { $stones } stones in a symmetric shape. Each beyond the fifth is a point.
tally-owed = Removals owed
tally-figure = { $form } of { $numbers }
tally-left = { $left } to take
tally-opening = the opening number, which needs no pattern, takes { $captures }
tally-times = { $times ->
    [1] { $what }
   *[other] { $what } (×{ $times })
}

## Over the board

caption-points = +{ $points }
caption-figure = { $form } { $numbers }  +{ $points }
caption-pattern = { $form } takes { $captures }
caption-sum = { $terms } = { $total }

## Questions

promote = Promote the pawn to
resign-title = Resign for { $colour }?
resign-text = The other side wins at once.
resign-own-title = Resign this game?
resign-own = It ends at once, and counts as a loss.
resign-confirm = Yes, resign
draw-offered = { $colour } offers a draw
draw-offered-text = Does { $colour } accept?
draw-accept = Accept the draw
draw-declined = Draw declined
draw-declined-text = The computer plays on.
blocking = Draw the game?
blocking-text = After { $action } your opponent cannot move. In this game that is a draw, not a win.
blocking-confirm = Play it and draw

## Aids

aids = Aids
aid-attacks = Attacked men
aid-attacks-about = Marks your men that can be taken, with the attacker’s route.
aid-shields = Shielding men
aid-shields-about = Marks a piece that stops a check by standing behind the king.
aid-follow = Follow the game
aid-follow-about = Rolls the ring to show a chosen piece’s moves, the last move, and a shape that scores.
aid-scoring = Chances and threats
aid-scoring-about = A diamond: you gain here. A triangle: your opponent could.
aid-mirrors = Mirror axes
aid-mirrors-about = Of symmetric groups, and of shapes that one action would score.
aid-liberties = Liberties
aid-liberties-about = Each stone’s empty neighbours. With none, it cannot be pushed.
aid-secure = Secure shapes
aid-secure-about = Boxes a shape that can score whatever the opponent does first.
aid-dots = Square dots
aid-dots-about = Shows each number as dots instead of a numeral.

## The table

table = Table
flip = Turn the board round
offer-draw = Offer a draw
type-move = Type a move
typed-move = Your move
type-move-about = For example { $example }, then Enter.
draw-on-board = Draw on the board
drawing-advice = Drag, or touch two points, for an arrow. Touch one twice for a ring. Draw it again to rub it out.
drawings-clear = Clear
brush-green = Green
brush-red = Red
brush-blue = Blue
brush-yellow = Yellow
seating = Two people sit
seating-side-by-side = Side by side
seating-turning = Board turns
seating-face-to-face = Face to face

## Settings

settings = Settings
more-settings = More settings
main-settings = Main settings
set = Board and pieces
set-suited = To suit the game
set-wood = Wood
set-porcelain = Porcelain
set-village = Village
music = Music
percent = { $value }%
language = Language
language-system = The system’s
theme = Theme
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
quality = Graphics
quality-auto = Automatic
quality-low = Low
quality-medium = Medium
quality-high = High
scale = Size of text and buttons
full-screen = Full screen
speed = Animation speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
reduced-motion = Reduced motion
reduced-motion-about = Pieces fade instead of travelling, and nothing spins.
volume = Sounds
mute = Mute
confirm = Confirm moves
confirm-about = A move takes a second touch on its target.

## The torus's controls

view-solid = 3D
view-ring = Ring
view-tools = View tools
view-2d = 2D
view-flat = Flat
view-tiles = Tiles
view-both-sides = Both sides
view-on-board = On the board
view-shifted = Shifted
view-shifted-about = The inventor’s second viewpoint: four files and four ranks along.
view-reset = Reset the view
morph = Morph
morph-flat = Flat
morph-unroll = Unroll
morph-roll-up = Roll up
glue-ranks-first = Ranks first
glue-files-first = Files first
roll = Roll
roll-left = Roll left
roll-right = Roll right
roll-up = Roll up
roll-down = Roll down
ride = Ride along
ride-about = Follows the last move over the ring, or a mate as far as the king.
tilt = Tilt
tilt-behind = Behind the piece
tilt-overhead = Overhead
turn-left = Turn left
turn-right = Turn right
walk = Walk
walk-left = Walk left
walk-right = Walk right
walk-forward = Walk forward
walk-back = Walk back
spoken-refused = Refused
spoken-attacked = Attacked
spoken-check = Check

## Keys. Each line of a list is "keys | what they do".

keys = Keys
keys-anywhere = On any board
keys-anywhere-list =
    Arrows | Move the cursor
    Enter, Space | Touch the point
    Esc | Put the piece back
    / | Type a move
    K, right drag | Draw arrows and rings
    Shift + P, M | The position, the moves
    Z, Y | Undo, redo
    H | Hint, twice for the move
    P | Pause the clocks
    F | Flat board, and back
    X | Turn the board round
    Ctrl + arrows | Orbit, as a drag does
    + and − | Zoom, as the wheel does
    R | Reset the view
    A, B, S | Aids, table, settings
    I | The rules
    O, Ctrl + V | Open a file, or paste
    Tab | Go through the buttons
    F11 | Full screen
keys-torus = On the torus
keys-torus-list =
    M | Roll up, or unroll
    G | Glue the other edges first
    D | Both sides at once
    W | Stand on the board
    E | Stand behind the piece
    L | Ride along the last move
    T | Tile the plane, and back
    V | Shifted viewpoint
    Middle drag | Slide the board, or walk
    Shift + arrows | The same, by a square
    ← and → | Step through the tour
    P | Place pieces, or the tour
    H | Hide the explorer’s panels
keys-teams = At the team table
keys-teams-list =
    1 to 5 | Pick a role; again to confirm
    F1 to F10 | Raise a hand
    N | Speed up to your turn
keys-touch = Touch
keys-touch-list =
    Tap or drag | Move a piece
    Two fingers | Orbit
    Pinch | Zoom
keys-pad = Gamepad
keys-pad-list =
    Pad, left stick | Move the cursor
    South (A) | Touch, or press
    East (B) | Put back, or close
    West (X) | Undo
    North (Y) | Flat board, and back
    Bumpers | Go through the buttons
    Right stick | Orbit; press to reset
    Triggers | Zoom
    Start, Select | Settings, this list

## For screen readers

spoken-board = Board
spoken-board-about = Arrows move from point to point, and Enter touches one. Shift+P reads the position, and Shift+M lists your moves. Slash types a move, and Tab goes to the buttons.
spoken-empty = empty
spoken-target = target
spoken-movable = can be moved
spoken-blocked = has no move
offer-spoken = { $title }. { $why } Take it back?
spoken-selected = selected
spoken-role = of the chosen role
spoken-last-move = last move
spoken-hint = hint
spoken-checker = gives check
spoken-guarded = protected
spoken-threat = the opponent could gain here
spoken-gain = gains { $size }
spoken-score = Score: { $first } { $ours }, { $second } { $theirs }.
spoken-stones = Stones: { $first } { $ours }, { $second } { $theirs }.
spoken-low-time = Ten seconds left.
spoken-neighbours = Next to { $points }.
spoken-pattern = { $form }: { $points }.
spoken-ringed = ringed
spoken-arrow = an arrow starts here
phase-opening = The board is full, and stones are now removed.
phase-moving = Placing is over, and stones now move.
phase-flying = { $colour } now flies to any empty point.
read-position = The position
list-moves = Your moves
words-kind = { $piece } on { $points }
words-pieces = { $colour }: { $pieces }.
words-no-pieces = { $colour } has nothing on the board.
words-score = { $colour }’s score is { $points }.
words-in-hand = { $colour } has { $stones } in hand.
words-move = The { $piece } on { $point } to { $points }.
words-push = Push the stone on { $point } to { $points }.
words-place = Place a stone on { $points }.
words-take = Take the stone on { $points }.
words-many = any of { $count } points

## Taofang's solution

solution = Perfect play
solution-about = Solving Taofang makes level 8, hints and the review perfect. It takes some minutes and 230 MB of disk, and you can play meanwhile.
solve = Solve Taofang
solving = Solving Taofang
solved = Taofang is solved: level 8, hints and the review are now perfect.

## The outside engine

outside-engine = Outside engine
setup-engine = Engine
engine-set-up = Set up…
engine-about = Another program on this machine, such as Stockfish, can take a seat or analyse in the review. Once it is set up, a new game offers it beside Person and Computer.
engine-command = The program’s path or command
engine-protocol = Protocol
engine-protocol-about = Most chess engines speak UCI.
engine-uci = UCI
engine-ugi = UGI
engine-use = Use this program
engine-forget = Use none
engine-trying = Waiting for it to answer…
engine-ready = { $name } has answered, and is now the outside engine.
engine-analyses = Let it find the best lines in a review
engine-none = the settings name no outside engine for this game
engine-replaced = The built-in computer takes over from the outside engine: { $cause }
