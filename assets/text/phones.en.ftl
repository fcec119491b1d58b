# Phones
denied-remote = That seat is played from a phone.
host-failed = phones cannot be let in at { $address }: { $cause }
host-wrong-code = There is no table at this address. Scan the code on the screen, or type the whole address.
host-guesses = Too many wrong addresses. Try again in a minute.
host-needed = the seats phone and crowd need --host
host-address = it has to be this machine’s number and a port, such as 192.168.1.5:4821

# On a phone
phone-name = Name
phone-sit = Sit down
phone-stand = Give up the seat
phone-more = More…
phone-sure = sure?
phone-confirm = Confirm
phone-offline = No connection. Your seat is kept.
phone-board = The board
phone-movable = can be moved
phone-target = can be chosen
phone-seconds = seconds left
phone-no-game = Waiting for a game to begin on the big screen.
phone-choose = Choose your place
phone-locked = The host has locked the table.
phone-no-place = This game has no place for a phone.
phone-watch = Every seat is taken, so you are watching.
phone-stuck = { $stuck }. { $why }
phone-entered = The result is entered. Keep this page open for the next round.
phone-delegate = To the { $role }: { $name }
phone-delegate-only = Choose below who is to move.
phone-free = free
phone-taken = taken
phone-number = Player { $number }
phone-crowd-of = Vote for { $colour }
phone-you-are = You are { $seat }
phone-you-vote = You vote for { $colour }
phone-crowd-move = The crowd’s move
phone-voted = You voted for { $action }. Choose another to change it.
phone-agreed = You agreed with the crowd: { $agreed } of { $votes }
phone-private = Nobody else sees what you touch.
phone-teach = Make the move that you intend. Only its role is told.
phone-remove = Touch a ringed stone to take it.
phone-hand = Raise a hand as { $role } ({ $left } left)
phone-points = { $points } of { $goal }
phone-stones = { $hand ->
    [0] { $board } stones
   *[other] { $board } down, { $hand } in hand
}

# On the host’s screen
phones = Play on phones
phones-about = Players scan a code, and play this machine’s game on their own phones. They need no app and no account, only the same Wi-Fi.
phones-start = Let phones join
phones-stop = Stop, and send the phones away
phones-open = { $count ->
    [0] Phones can join
    [one] 1 phone
   *[other] { $count } phones
}
phones-code = A QR code of the address { $address }
phones-scan = Scan to take a seat
phones-help = If no phone gets through: put the phones on this machine’s Wi-Fi, and let Fangyuan through its firewall. A venue’s Wi-Fi often keeps devices apart, so use a hotspot or a travel router.
phones-no-network = This address works only on this machine. Join a Wi-Fi network or a hotspot, and let phones join again.
phones-other-address = Try another address
phones-no-game = Start a game, and its seats are listed here.
phones-lock = Lock the table
phones-hide = Hide the players’ names
phones-seconds = Seconds to vote
phones-crowd = A crowd votes for { $colour }
phones-free = Free
phones-kept = At this screen
phones-computer = The computer
phones-remove = Free, for a phone
phones-away = { $name } (no connection)
phones-round = Play on phones
phones-round-end = Take the round off the phones
phones-round-limit = The first { $max } boards are on phones. Press again when they have finished.
phones-playing = On phones
phones-awaited = Waiting for { $name }
phones-free-team = Free every seat of { $colour }
advice-phone = The move is being made on a phone.
crowd = The crowd
crowd-against = { $first } against { $second }
crowd-seconds = { $seconds ->
    [one] second
   *[other] seconds
}
crowd-voted = { $votes } of { $voters } have voted
crowd-waiting = { $colour }: the first vote starts the countdown
crowd-tie = In a tie, the move that was proposed first is played.
crowd-scan = Scan to vote
crowd-no-app = No app, no account
booth-crowd = Play as a crowd
plan-phones = Offer a crowd’s game, on phones
