## Live races and ghosts

race-title = Race
race-question = How do you want to race?
race-by-code-in-short = The board that a friend played
race-joining-in-short = Someone else has opened a room
race-hosting-in-short = Others join you; no internet needed
race-by-ghost-in-short = Your best game, or any replay
race-by-code = Play a code
race-by-code-explained = Every finished game has a code to copy. Whoever enters it here gets the same board, with the same opening.
race-code = Code
race-play-code = Play this code
race-joining = Join a race
race-joining-explained = The host's screen shows the address and the room code. You need the same network, not the internet.
race-name = Your name
race-address = Address
race-room = Room code
race-join = Join
race-hosting = Host a race
race-hosting-explained = 2 to 8 players on one network get the same board. The fastest clear wins, or else the most 3BV.
race-level = Level
race-listen = Listen on
race-listen-explained = 0.0.0.0 listens on every network that this machine is on.
race-host = Open the room
race-by-ghost = Race a ghost
race-by-ghost-explained = You play a replay's board, while its ghost plays beside you.
race-best = Race your best: { $time }
race-other-ghost = Another ghost
race-last = Race your last game
race-replay-explained = Give a replay file, or a game's id from the history.
race-replay = File or id
race-play-replay = Race this replay
race-no-best = No ranked win on this level yet
race-needs-address = Enter the address that the host's screen shows.
race-needs-room = Enter the room code that the host's screen shows.
race-form-bad-address = That is not an address. Write one such as 192.168.1.20:15683.
race-invitation = To join: { $command }
race-phones = On a phone: { $url }
race-no-phones = Phones cannot join: { $why }
race-scan = Scan to race on a phone
visit-join = Join the race
visit-explained = You are invited to a race. Everyone gets the same board, and the fastest clear wins.
visit-name = Phone
visit-full = The room is full: a race takes { $most } players.
visit-busy = Too many are joining at once. Try again.
race-players = Players
race-round = Round { $round }
race-you = { $name } (you)
race-start = Start the race
race-ready = I am ready
button-ready = Ready
race-you-are-ready = You are ready. The host starts the next round.
race-live-elsewhere = For a live race, have someone host one on a computer, and scan its QR code with your camera.
race-to-board = Back to the board
race-stop = End this round
race-leave = Leave the race
race-wait-guests = Tell the others the address and the room code, and start when all are in.
race-wait-host = You are in. The host starts the race.
race-countdown = Starting in { $seconds }...
race-get-ready = Get ready: everyone starts from the same opening.
race-waiting = Waiting for the next round
race-closed = The room is closed
race-under-way = A round is under way.
race-alone = A race needs a second player.
race-away = The race goes on
race-no-help = Hints and pause are off in a race.
race-leave-first = Leave the race before starting another game.
race-no-board = No board that needs no guess was found. Start again to race on an ordinary board.
race-host-left = The host has left. You can still finish your board.
race-won-by-time = { $name } wins the round, in { $time } s.
race-won-by-bbbv = Nobody cleared it. { $name } wins the round, with a solved 3BV of { $solved }.
race-bad-room = { $english }
race-too-large = { $english }
race-bad-address = { $english }
race-cannot-listen = { $english }
race-unreachable = { $english }
race-not-a-host = { $english }
race-wrong-room = { $english }
race-version = { $english }
race-full = { $english }
race-room-closed = The host has left, and the room is closed.
race-still-in = You are still in the room
race-back = Back to the race
race-needs-code = Type or paste a share code first.
race-busy = { $english }
race-plays-next = A round is under way. You play the next one.
race-no-winner = The round ended before anybody moved, so nobody wins it.
race-layout-secret = Others are still playing this board. Its layout, review, replay and code wait until everyone has finished.

close-room-title = Close the room?
close-room-explained = Others are in your room. If you leave, the race ends for everyone.
close-room-stay = Stay in the race
close-room-leave = Close the room
close-room-quit = Close the room and quit
close-room-keys = { $key } closes it and quits.

you = You

ghost = Ghost
ghost-ahead = { $lead } ahead in 3BV
ghost-behind = { $lead } behind in 3BV
ghost-level = Neck and neck
ghost-beaten = You beat the ghost by { $time } s.
ghost-faster = The ghost was { $time } s faster.
ghost-outlived = The ghost never cleared this board.
ghost-done = The ghost won in { $time } s.

lobby-title = Race: { $level }

standing-lost = { $percent }%, out
standing-gone = left
standing-waiting = waiting
standing-ready = ready
standing-wins =
    { $score } { $score ->
        [one] win
       *[other] wins
    }
