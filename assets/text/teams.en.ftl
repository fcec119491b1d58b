## Setting up teams

preset-alone = Alone, as
preset-plain = Plain chess
preset-ten = Ten people
preset-teacher = Teacher and pupil
preset-computer-teaches = The computer teaches
teacher = Teacher
pupil = Pupil
teaching = Teaching
teaching-about = The master notes the intended move, to compare afterwards.
team-name = Team name
team-next = The next named team
format-solo = Solo
player-name = Name
level = Level
option-hands = Raised hands
option-hands-about = How often each seat may claim the move.
option-hands-unlimited = No limit

## The team table

team-of = { $seats ->
    [1] One player
   *[other] Team of { $seats }
}
roles-show = Show the roles
roles-hide = Hide the roles
banner-name = { $name }, your turn
seat-of = { $colour }’s { $post }
acting-master = acting master
role-men = { $men } { $men ->
    [1] man
   *[other] men
}
role-moves = { $men } · { $moves } { $moves ->
    [1] move
   *[other] moves
}
hands-left = { $left } { $left ->
    [1] hand
   *[other] hands
}
has-left = { $name } left
nullified = Nullified
blocked = Blocked
hand-up = Hand up
raise-hand = Raise a hand as { $role }
delegate = Delegate to the { $role }
choice-open = Pick a role by its card or its number, or move one of your own men.
choice-picked = The { $role } will choose the move. A delegation cannot be taken back.
choice-silence = A team may not confer during the game.
choice-waiting = The computers are playing.
choice-hands = Raise a hand now to claim the move.
choice-stopped = Play waits.
hurry = Speed up to my turn
intended = The move you intend
intended-about = Type it unseen, then Enter. The move goes to its role.
intended-refused = That is no legal move. Type it as Nf3 or g1f3.
taught-same = Just what the teacher meant
taught-other = The teacher meant another move
taught = Intended: { $intended }. Played: { $played }.
vote-draw = It takes every player of both teams. One refusal ends the offer.
vote-resign = It takes every player of the team. The other side then wins.
vote-yes = Agree
vote-no = Refuse
vote-failed = The game goes on
leave = Leave
leave-title = Does { $colour }’s { $post } leave?
leave-text = The seat’s roles go to a teammate for good. A team whose last player leaves loses.
leave-confirm = Yes, leave
pad-assign = Give this seat a gamepad
pad-release = Release its gamepad
pad-press = Press a button on that gamepad…

## The club

permission = The author of Battle Group Chess asks online platforms, clubs and organisations to get permission before they offer it.
forming = Seat those who are here freely, or
forming-ranking = By ranking
forming-arrival = By arrival
rated = rated
void = void
rated-running = nothing can be opened while a rated game is running
take-back = Take a move back
