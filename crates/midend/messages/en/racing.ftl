## Live races and ghosts

race-title = Race
race-question = How do you want to race?
race-by-code-in-short = The board that a friend played
race-joining-in-short = Someone else has opened a room
race-hosting-in-short = Others join you; no internet needed
race-by-ghost-in-short = Your best game, or any replay
race-by-code = Play a code
race-by-code-explained = Every finished game has a code to share. Paste one here to play the same board, from the same start.
race-code = Code
race-play-code = Play this code
race-joining = Join a race
race-joining-explained = Paste the invitation, or type the address and room code from the host's screen. You only need to be on the same network.
race-name = Your name
race-address = Address
race-room = Room code
race-join = Join
race-hosting = Host a race
race-hosting-explained = 2 to 8 players on one network get the same board. The first to clear it wins, or else whoever gets furthest.
race-level = Level
race-listen = Listen on
race-listen-explained = With 0.0.0.0, players can join from any network that this machine is on.
race-host = Open the room
race-by-ghost = Race a ghost
race-by-ghost-explained = Play the board of a past game, and try to keep ahead of its replay.
race-best = Race your best: { $time }
race-other-ghost = Another ghost
race-last = Race your last game
race-replay-explained = Type the name of a replay file, or a game's id from the history.
race-replay = File or id
race-play-replay = Race this replay
race-no-best = No ranked win on this level yet
race-needs-address = Enter the address that the host's screen shows.
race-needs-room = Enter the room code that the host's screen shows.
race-form-bad-address = That is not an address. It should look like 192.168.1.20:15683.
race-invitation = To join: { $command }
race-phones = On a phone: { $url }
race-own-browser = In a browser here: { $url }
race-this-machine-only = Only this machine can join.
race-address-explained = If others cannot join, try another of this machine's addresses.
race-no-phones = Phones cannot join: { $why }
race-scan = Scan to race on a phone
visit-join = Join the race
visit-explained = You are invited to a race. Everyone gets the same board, and the first to clear it wins.
visit-name = Phone
visit-save = Save your games
visit-save-explained = They vanish from here when the room closes. Save them as a file, and add it under Move games in the app.
visit-full = The room is full: a race takes { $most } players.
visit-busy = Too many are joining at once. Try again.
visit-prompt-title = Join a race
visit-prompt-ask = Enter the room code that the host's screen shows.
visit-prompt-wrong = That room code is wrong. Check the host's screen, and try again.
visit-prompt-label = Room code
visit-prompt-button = Join
visit-prompt-other-name = Open the address exactly as the host's screen shows it, in numbers.
race-players = Players
race-round = Round { $round }
race-you = { $name } (you)
race-start = Start the race
race-ready = I am ready
button-ready = Ready
race-you-are-ready = You are ready. The host starts the next round.
race-live-elsewhere = For a live race, ask someone to host one on a computer, and scan its QR code.
race-to-board = Back to the board
race-stop = End this round
race-leave = Leave the race
race-wait-guests = Tell the others the address and room code. Start when everyone is in.
race-wait-host = You are in. The host starts the race.
race-countdown = Starting in { $seconds }...
race-get-ready = Get ready! Everyone starts from the same spot.
race-waiting = Waiting for the next round
race-under-way = A round is under way.
race-alone = A race needs a second player.
race-away = The race goes on
race-no-help = Hints and pause are off in a race.
race-leave-first = Leave the race before starting another game.
race-no-board = No board without guesses was found. Start again to race on an ordinary one.
race-host-left = The host has left. You can still finish your board.
race-won-by-time = { $name } wins the round, in { $time } s.
race-won-by-bbbv = Nobody finished. { $name } got furthest, and wins the round.
race-room-closed = The host has left, and the room is closed.
race-still-in = You are still in the room
race-back = Back to the race
race-needs-code = Type or paste a share code first.
race-plays-next = A round is under way. You play the next one.
race-no-winner = Nobody got ahead, so nobody wins.
race-layout-secret = Others are still playing this board. You can see all of it, and review or share it, once they finish.

race-ordinal =
    { $number ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $number }th
    }
race-place = { $place } place
race-place-shared = Tied for { $place }
race-result-no-winner = No winner
race-result-cleared = Board cleared
race-result-out = You are out
race-cleared = You cleared the board.
race-out = You are out: { -went-off }.
race-placed-by-time = { $place }: you finished in { $time } s.
race-placed-by-bbbv = { $place }: you got { $percent }% of the way.
race-exit = { $level }: { $result }, { $time } s.
race-rival-away = { $name } is away.
race-rival-back = { $name } is back.

race-cost-round = { $names } would not get to finish this round.
race-cost-own-round = You would not get to finish this round.
race-cost-room = If you leave, the race ends for everyone.
race-ask-rematch = Start the next round now?
race-ask-stop = End this round?
race-ask-leave = Leave the race?
race-ask-close = Close the room?
race-answer-wait = Let the round go on
race-answer-stay = Stay in the race
race-answer-rematch = Start it now
race-answer-stop = End it now
race-answer-leave = Leave now
race-answer-leave-and-quit = Leave and quit
race-answer-close = Close the room
race-answer-close-and-quit = Close the room and quit
race-type-start-again = Type start again to begin the next round anyway.
race-type-stop-again = Type stop again to end the round anyway.
race-type-quit-again = Type quit again to leave anyway.

you = You

ghost = Ghost
ghost-ahead =
    { $lead } { $lead ->
        [one] click
       *[other] clicks
    } ahead
ghost-behind =
    { $lead } { $lead ->
        [one] click
       *[other] clicks
    } behind
ghost-level = Neck and neck
ghost-beaten = You beat the ghost by { $time } s.
ghost-faster = The ghost was { $time } s faster.
ghost-tied = A dead heat with the ghost!
ghost-both-out =
    Neither of you finished. { $further ->
        [player] You got further.
        [ghost] The ghost got further.
       *[neither] You both got just as far.
    }
ghost-race-cleared = You cleared the board in { $time } s.
ghost-race-out = Your game ended after { $time } s.
ghost-outlived = The ghost never cleared this board.
ghost-done = The ghost won in { $time } s.

lobby-title = Race: { $level }

standing-lost = out at { $percent }%
standing-gone = left
standing-away = away
standing-waiting = waiting
standing-ready = ready
standing-wins =
    { $standing } ({ $score } { $score ->
        [one] win
       *[other] wins
    })
