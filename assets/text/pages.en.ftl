rules = Rules
rules-title = { $game }: rules

## Spacious Torus Chess

torus-board-heading = The board
torus-board =
    It is FIDE chess, and White starts. But file a adjoins file h, and rank 1 adjoins rank 8. No man may go all the way round to its own square. Pawns capture across the a–h seam, and promote on the far rank as usual.
    The knights start on c3, f3, c6 and f6 (reconstructed: the source’s diagram is damaged), or by choice on the a and h files.
torus-spacious-heading = Spacious men
torus-spacious =
    A piece may land only if the square one step further on is empty before the move. A knight’s step is its leap again. If a slider has several routes to a square, one that allows the move is enough. Here the rook may take the knight, but neither pawn.
    Pawns obey this too, and castling does not (both reconstructed).
torus-checks-heading = Check
torus-checks = Check is the threat of such a capture. So a piece right behind the king shields it, and is pinned there, as this knight is. Kings may touch, and can give check.
torus-endings-heading = Endings on the torus
torus-endings =
    Checkmate wins and stalemate draws. With three men or fewer there is no mate, and the game is drawn. So it is at the third occurrence of a position, or after 100 half-moves without a capture or a pawn move (a house rule, unless you choose to have draws claimed).
    In the renormalized game, the inventor’s advice for strong players after Kevin Maroney’s Ur Chess, no position may come back, and a side with no move or a bare king loses.
torus-ideas-heading = Ideas on the torus
torus-ideas = The armies stand back to back across the seam, so a move that empties a square may let something be taken from behind. The inventor warns against early captures, and advises watching a second view too, shifted by four files and four ranks.
torus-origin-heading = Origin of the torus game
torus-origin = Jianying Ji invented it in 2001, with the spacious pieces of Ralph Betza. The source is his page at chessvariants.com.

## Shape Chess

shape-actions-heading = Drop, jump or push
shape-actions = Black starts, on an empty board. A drop puts a new stone on an empty point. A jump takes an own stone to any empty point. A push moves an enemy stone to one of its eight neighbours that is empty, and puts a new own stone in its place. Nobody passes.
shape-scoring-heading = Scoring
shape-scoring =
    A shape is a whole group of one colour, joined straight or diagonally. After an action, each of the mover’s shapes that has six stones or more and a mirror line leaves the board, and scores its size less five. A drop on the ringed point would score 2.
    The mirror may be upright, level or diagonal; turning alone does not count. A side that scores acts again. A shape that the enemy’s push made symmetric scores after its owner’s next action.
shape-endings-heading = Winning on points
shape-endings = The first to reach the target, usually 4, wins at once. A full board, or the third occurrence of a position, draws (house rules). Boards larger than 19 are a house addition.
shape-ideas-heading = Threats and secure shapes
shape-ideas = A threat is an action that would score next turn, and pushes are the main defence. A stone with no empty neighbour, no liberty, cannot be pushed. A shape is secure if it can be made symmetric whatever the opponent does first, as this one can. Scoring costs stones, so a first shape is best made with seven or more.
shape-torus-heading = On the torus (house variant)
shape-torus =
    With the board set to Torus, the last file adjoins the first, and the last rank the first. Every point has eight neighbours, for shapes, pushes and liberties alike, so the marked point completes a shape of six.
    A shape that does not reach round the torus is judged as on the flat board, wherever it lies. One that does can be symmetric in new ways: a whole rank with one stone beside it always is. An upright or level mirror is two circles, half the board apart, and a diagonal one is a single circle that winds once each way.
shape-origin-heading = Origin of Shape Chess
shape-origin = Richu (日出) invented it in Guangzhou in 2010, and these rules are those of 2022. The sources are an article in Abstract Games magazine, and Kanare Kato’s rule sheet.

## Simple Geometric Chess

geometric-moving-heading = Moving
geometric-moving = Red starts. Each side’s pieces 1 to 9 move like queens over empty squares, and nothing is ever captured. That, and the starting array, are reconstructed. A side that cannot move passes (house rule).
geometric-figures-heading = Figures
geometric-figures =
    The mover scores for each figure that holds the piece just moved. A figure is made of consecutive numbers of both colours, at least half of them the mover’s. Any other piece on one of its sides is a stop piece, and voids it.
    A line is evenly spaced along a rank, file or diagonal, in rising order: 1 point for three pieces, and 2 for more. A triangle is half a square, with its sides on such lines (reconstructed): 1 point.
geometric-sums-heading = Squares, and several figures
geometric-sums = A square, upright or turned, with its numbers rising round it, scores 2. One move’s figures add up, but a square’s own triangles are not counted again, and each run of numbers scores only once. Moving away and back scores again.
geometric-endings-heading = Rounds
geometric-endings = The rounds go to the first side to reach 5, 10 and 15 points, on one position and with the scores carried on. Two rounds win. The third occurrence of a position, or 100 actions without a point, draws (house rules).
geometric-ideas-heading = Openings
geometric-ideas = The published openings move the 5, to e5, a5 or i5 for instance, from where it threatens lines on d5 and f5, and triangles on b5 and h5. Answer by moving a piece of the figure away, or with a stop piece.
geometric-origin-heading = Origin of Simple Geometric Chess
geometric-origin = Do Duc Luong invented it in Vietnam, where it is called Cờ hình. The source is his pages at geometricchess.blogspot.com.

## Fangqi

seven-square-board-heading = Squares and guns
seven-square-board = Black has 25 stones and White 24. A small square captures one stone, and a gun, a full rank or file, captures two. A side with 13 stones or fewer flies: it may move a stone to any empty point. A side with 3 has lost. By choice, patterns capture while placing too, as in Tibet.
seven-square-torus-heading = On the torus (house variant)
seven-square-torus = With the board set to Torus, each rank and file is a closed line, so every point has four neighbours. There are 49 squares, 13 of them across a seam like the marked one, and the same 14 guns.
xinjiang-board-heading = The crossed centre
xinjiang-board = Black has 25 stones and White 24. A small square captures one stone. Stones may also step along the cross. Nobody flies, and a side loses with its last stone. An option lets White remove two stones from the full board instead of one, as Wikipedia has it, which favours White heavily.
chengfang-board-heading = Six squares
chengfang-board = Each side has 5 stones, and loses with 3. The corners of any of the six squares capture one stone. With best play it is a draw, whatever the first stone.
taofang-board-heading = Nested squares
taofang-board = Each side has 8 stones, and loses with 3. The corners of a triangle capture one stone, and those of a square two. The board is reconstructed.
trapezoid-board-heading = Three rings
trapezoid-board = Each side has 5 stones, and loses with 3. The corners of a square or a trapezoid capture one stone. With best play it is a draw. The board and the losing number are reconstructed, and the four tall trapezoids may be left out.
fangqi-play-heading = Place, step, capture
fangqi-play =
    Black starts. The sides place their stones by turns, and patterns capture nothing yet. Then the side that did not place last moves first: a stone steps along a line to the next point, or to any empty point if its side flies.
    Each pattern that the moved stone completes captures its number of enemy stones, which the mover chooses. Opening a pattern and closing it again captures again.
fangqi-full-heading = A full board
fangqi-full =
    Placing fills the board. So each side, White first, removes one enemy stone to make room, and as many more as its patterns capture.
    A stone in a pattern is protected, unless all of its side’s are (the exception is a house rule).
fangqi-endings-heading = Endings in Fangqi
fangqi-endings = A side loses when it is down to the number of stones given above. A blocked side passes in Seven-Square and Xinjiang, and draws in the smaller games; only Chengfang’s draw is published. The third occurrence of a position, or 100 moves without a capture, draws (house rules).
fangqi-origin-heading = A living heritage
fangqi-origin =
    Fangqi, “square chess”, has no inventor. It is a family of folk games of north-west China, played on lines scratched in the ground, and each village has its own way. Ningxia and Xinjiang list it as intangible cultural heritage.
    The main source is Zhou and Ma, 2024 (doi 10.4236/adr.2024.124023). The opening and protection follow Wikipedia and a Tibetan account, and Xinjiang’s cross follows Ludii.

## Battle Group Chess

battle-group-roles-heading = Roles
battle-group-roles =
    It is FIDE chess between teams. The master moves the king and the queen, the pioneer the pawns, the shooter the bishops, the rider the knights and the guardian the rooks.
    The master either moves, or names a role that has a legal move. That player must then choose one, and the team may not confer. A role with no men is nullified, and one with no move is blocked.
battle-group-formats-heading = Teams
battle-group-formats =
    A team of six adds the maiden, who moves the queen. In a team of three, one player is shooter and guardian, and another rider and pioneer. Teams of four and two have no master’s seat: whoever moved last is acting master, at first by lot.
    If hands are allowed, another player may raise one before the master has acted, and must then make the move.
battle-group-table-heading = Around the board
battle-group-table =
    A leaver’s roles go for good to a player whose roles are all nullified, or else to the first present of shooter, rider, guardian, pioneer, maiden (house rule) and master. Resigning takes the whole team. Once both teams have moved, an acting master may propose a draw, which takes everyone.
    A team has one clock, and White’s first move is free. A master gains and loses more rating than the others; the figures are a house rule.
battle-group-endings-heading = Endings between teams
battle-group-endings = They are FIDE’s. A team also loses when its last player leaves. A position is dead when the kings have nothing beside them but one knight, or bishops on one colour; other dead positions are left to the players (house rule).
battle-group-origin-heading = Origin, and permission
battle-group-origin = It is defined by the essay “Battle Group Chess”, whose author reserves all rights, and asks online platforms, clubs and organisations to get permission before they offer it.

## Credits

credits = Credits
credits-fangqi = Fangqi
credits-program = The program is free under the MIT and Apache 2.0 licences. It is built on Bevy, egui, cozy-chess, Fluent, resvg and other free libraries. Its texts were written by a language model, and the Chinese has not been checked by a native reader.
credits-fonts-heading = Fonts
credits-fonts = Inter, Noto Sans CJK, Noto Serif CJK and Noto Sans Symbols 2, under this licence:
