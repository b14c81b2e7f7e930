//! What goes into a session, and what comes out.

use engine::{Board, Cell, Effect, GestureRules, Grade, Rules, Signal, Stride};
use levels::Level;
use race::{Place, Player, Unraceable};
use replay::{Day, Log, Spot};
use solver::Call;

use super::{HasGame, Race};

/// Something to start with in place of the menu.
#[derive(Clone, Debug)]
pub enum Launch {
    /// A new board of this level.
    Level(Level),
    /// A known board, under these rules or else the usual ones. If a game on that board is under
    /// way, the game is continued.
    Board(Board, Option<Rules>),
    /// A known board from its start, even if a game on it is under way. Scripts rely on that.
    BoardAfresh(Board, Option<Rules>),
    /// A replay to watch.
    Watch(Log),
    /// A replay to race against.
    Ghost(Log),
}

/// Something that the player asks the session to do.
pub enum Command {
    /// Starts a game.
    Start(NewGame),
    /// Starts a game, and gives up a game under way only at the first move in the new one.
    Preview(NewGame),
    /// Plays a day's board, or goes on with an unfinished game on it. The game comes to hand once a
    /// job has found the board.
    Daily(Day),
    /// A press, a release or a key, at a cell or off the board.
    Signal(Signal, Option<Cell>),
    /// A key, which acts on the cell under the cursor.
    SignalAtCursor(Signal),
    /// Flags the neighbours of this number, if they must all be mines.
    FlagAround(Cell),
    /// Moves the cursor.
    MoveCursor(Stride),
    /// Moves the cursor to the nearest unfinished number, if the cell under it needs nothing more.
    MoveCursorOn,
    /// Tells which cell the pointer is over, or that it is off the board.
    PointAt(Option<Cell>),
    /// Tells exactly where the pointer is, for the replay.
    Trace(Spot),
    /// Stops the clock, and hides the board.
    Pause,
    /// Shows the board again.
    Unpause,
    /// Gives up the search for a board, and forgets the first click.
    StopDealing,
    /// Asks for a hint, or for its next stage.
    Hint,
    /// Asks to see the odds, which makes the game assisted.
    UseOdds,
    /// Shows every mine of a lost board, which until then may be [unspoiled](super::Play::is_unspoiled).
    ShowAll,
    /// Changes which gestures chord, from this move on.
    SetGestures(GestureRules),
    /// Takes part in a race that has been opened or joined.
    EnterRace(Box<Race>),
    /// Deals the next round if this player is the host. A guest asks the host for it.
    NextRound,
    /// Calls the round off. Only the host may do this.
    StopRound,
    /// Chooses the level of the next rounds. Only the host may do this.
    SetRaceLevel(Level),
    /// Moves the host's invitation on to the next of this machine's addresses, or back to the
    /// previous one.
    StepRaceAddress(isize),
    /// Leaves the race's room.
    LeaveRace,
}

/// A game to start. `Another`, `Ordinary`, `Retry` and `Undo` are made from the game in hand, and
/// give it up. The others put it aside.
pub enum NewGame {
    /// A new board of this level.
    Level(Level),
    /// A known board, under these rules or else the usual ones.
    Board(Board, Option<Rules>),
    /// A new board of the present game's level, as that now is. Rules that came from flags or a
    /// code stay as they are.
    Another,
    /// A new board that may need guesses, in place of a no-guess board that could not be found.
    Ordinary,
    /// The present board from the start, against the same ghost if it had one.
    Retry,
    /// The present game from before its fatal move.
    Undo,
    /// A game that goes on from the end of this log, which is a branch of another game.
    PlayOn(Log),
    /// The board of this replay, raced against it.
    Ghost(Log),
    /// The game that the one in hand would replace, or else the first of the saved games.
    Resume,
    /// The unfinished game with this id.
    Saved(String),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No game is in hand.
    NoGame,
    /// The game is over.
    GameOver,
    /// The game is paused.
    Paused,
    /// Only a lost game has a move to take back.
    NotLost,
    /// The mines cannot be shown while the game is undecided.
    NotOver,
    /// A retried board has no help while the player can still go back to the old game.
    MoveFirst,
    /// An ordinary board is only for when no no-guess one could be found.
    BoardWasFound,
    /// There is no unfinished game.
    NothingToResume,
    /// Another copy of the program has the game on screen, in this frontend if that is known.
    OpenElsewhere {
        /// One of [`FRONTEND_NAMES`](super::FRONTEND_NAMES).
        frontend: Option<&'static str>,
    },
    /// No other game may start while a room is open.
    InARoom,
    /// A race has no hints, odds or pauses.
    NoHelpInRace,
    /// The player is in no race.
    NoRace,
    /// The race's host has left.
    HostLeft {
        /// Whether the player can still finish their board alone.
        can_finish: bool,
    },
    /// Only the race's host may do that.
    HostOnly,
    /// The round has no winner yet.
    RoundUnderWay,
    /// A race needs a second player.
    Alone,
    /// The level cannot be raced live.
    Unraceable(Unraceable),
    /// Others are still playing the board that this player has lost on.
    LayoutIsSecret,
}

/// Something that has happened in the session, for the screens or the dialogue to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something on show is different, such as the clock, or a hint has come.
    Changed,
    /// A new or resumed game has come to hand.
    GameBegan(HasGame),
    /// Another copy of the program has taken the game that was in hand, and now none is.
    GameTaken,
    /// The game that another copy took, or the daily board that was asked for, could not be brought
    /// to hand.
    NotResumed(Refusal),
    /// A move was made, with this effect.
    Moved(Effect),
    /// Fair or strict guesses decided what came of the move in the event before.
    Ruled(Call),
    /// No board that needs no guess was found from the cell that was opened.
    NoBoard,
    /// A hint was asked for before the mines were laid.
    AnyCellIsSafe,
    /// Saving has begun to fail.
    SavingFailed,
    /// The game that was brought back had lost its last moves to damage.
    ResumedCutShort,
    /// The player has opened or joined a race's room.
    EnteredRoom,
    /// A round of the race is about to begin.
    CountdownBegan,
    /// A round's board has come to hand.
    RoundBegan(HasGame),
    /// Something has happened in the race's room.
    Room(RoomNews),
    /// The round is over, and so the board that was lost in it shows its mines.
    LayoutRevealed,
    /// The host found no board of this grade, and will deal any that needs no guess. With no
    /// grade, it found none of those, and will deal ordinary ones.
    NoRaceBoard(Option<Grade>),
    /// The race's host has left.
    HostLeft {
        /// Whether the player can still finish their board alone.
        can_finish: bool,
    },
}

/// Something that has happened in a race's room. A player who is named by a `String` is never this
/// player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomNews {
    /// The player has come in.
    Joined(String),
    /// The player has hit a mine.
    Lost(String),
    /// The player asks for another round.
    Ready(String),
    /// The player has left.
    Left(String),
    /// The player's page has closed, but they keep their seat.
    Away(String),
    /// The player's page is open again.
    Back(String),
    /// The round begins in this many seconds.
    Countdown(u8),
    /// The round has a winner, who may be this player.
    Winner(Player),
    /// This player's own place is settled, and it is not the first.
    Placed(Place, Player),
    /// The round ended with nobody in the lead.
    NoWinner,
    /// The host has chosen the level of this name.
    Level(String),
    /// This player has come in the middle of a round.
    PlaysNext,
}
