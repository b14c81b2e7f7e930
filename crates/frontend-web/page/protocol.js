// What the page and the application say to each other, as JSON. The page holds no rule, screen or
// sentence of its own: it draws each Frame, and sends a Message for each thing that the player does.
// The fields are those of the midend's `view` module, whose docs say more.

/** @typedef {number} Handle Stands for something to click. It is the same from frame to frame. */
/** @typedef {"plain" | "dim" | "good" | "bad"} Tone */
/** @typedef {{ text: string, tone: Tone }} Line */
/** @typedef {[number, number]} Point */

/**
 * @typedef {object} Frame
 * @property {View} view
 * @property {Look} look
 * @property {string} language Such as "zh".
 * @property {Record<string, string>} words The few that only a page needs: `messages/en/browser.ftl`.
 * @property {string[]} copyKeys The keys that may lead to a `copy` request.
 * @property {Request[]} requests To be carried out once.
 */

/**
 * @typedef {{ type: "copy", text: string } | { type: "paste" } | { type: "zoom", steps: number }
 *   | { type: "fit" } | { type: "type", key: string }
 *   | { type: "cue", cue: Cue, sound: boolean, buzz: boolean }
 *   | { type: "pickFile", mostBytes: number }
 *   | { type: "nextPiece" } | DownloadPiece} Request
 */
/**
 * A file comes in pieces, and the page answers each but the last with `nextPiece`. With this piece,
 * `sent` bytes of `size` have come. The application answers the pieces of a picked file likewise.
 * @typedef {{ type: "download", name: string, piece: string, sent: number, size: number }} DownloadPiece
 */
/** @typedef {"open" | "flood" | "flag" | "unflag" | "loss" | "win"} Cue */

/**
 * @typedef {object} Look
 * @property {"hearts" | "classic" | "contrast"} theme
 * @property {boolean} dark
 * @property {Record<"background" | "surface" | "card" | "edge" | "text" | "dim" | "accent" | "good"
 *   | "bad" | "mine" | "covered" | "open", string>} colours Each such as "#c2255c".
 * @property {number | null} cellSize In CSS pixels, if the player has fixed it.
 * @property {boolean} rulers
 * @property {boolean} still Nothing is to move but the game itself.
 * @property {number} holdMs How long a finger stays down to make a hold.
 * @property {boolean} buzz The phone is to buzz when a finger has stayed that long.
 */

/**
 * One of `page` and `board` is set.
 * @typedef {object} View
 * @property {string} title
 * @property {string} subtitle
 * @property {Page | null} page
 * @property {Board | null} board
 * @property {Board | null} exhibit
 * @property {Headline | null} headline
 * @property {QrCode | null} qrCode
 * @property {TextFile | null} document
 * @property {Item[]} panel
 * @property {Chart | null} chart
 * @property {Section[]} sections
 * @property {Line[]} message
 * @property {Button[]} buttons
 * @property {View | null} behind
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} key
 * @property {boolean} on
 * @property {Handle} handle
 * @property {boolean} copies A click on it leads to a `copy` request.
 * @property {"primary" | "usual" | "quiet" | "back" | "tab"} kind
 * @property {string | null} icon
 */

/**
 * @typedef {object} Page
 * @property {"list" | "cards" | "sheet" | "table" | "article" | "exhibit" | "dashboard" | "editor"} arrangement
 * @property {Row[]} rows
 * @property {number} focus
 * @property {Column[]} columns
 */

/**
 * @typedef {object} Row
 * @property {"heading" | "text" | "link" | "switch" | "stepper" | "entry"} control
 * @property {string} label
 * @property {string} value
 * @property {Handle} handle
 * @property {boolean} on Of a switch.
 * @property {[Handle, Handle] | null} arrows Of a stepper: less, and more.
 * @property {"digits" | "symbols" | "words" | null} typing What can be typed into it.
 * @property {number | null} picksFile A click on it is for choosing a file of at most so many bytes.
 * @property {boolean} copies A click on it leads to a `copy` request.
 * @property {boolean} primary
 * @property {Tone} tone
 * @property {string | null} icon
 * @property {string} detail
 * @property {Shape | null} shape
 * @property {Line[]} badges
 * @property {number | null} progress
 * @property {string[]} cells
 * @property {Handle | null} more
 */

/**
 * The page edits the text itself, and takes `text` only when `edition` changes.
 * @typedef {object} TextFile
 * @property {string} name
 * @property {string} text
 * @property {number} edition
 * @property {number} longest In bytes.
 * @property {Handle} handle
 * @property {{ text: string, place: Point | null, excerpt: [string, string] | null } | null} fault
 *   Its place is a line and a column, from 1.
 */

/** @typedef {{ caption: string, url: string, rows: string[] }} QrCode Rows of "#" and ".". */
/** @typedef {{ title: string, figure: boolean, rank: number, sorted: boolean, handle: Handle | null }} Column */
/** @typedef {{ rows: string[], hex: boolean, wraps: boolean }} Shape Rows of "#" and ".", at most 32 by 32. */
/** @typedef {{ caption: Line, figure: string, unit: string, notes: Line[], festive: boolean }} Headline */
/** @typedef {{ name: string, stroke: "dots" | "line" | "dashes" | "stars", points: Point[] }} Series */
/** @typedef {{ title: string, across: [number, string][], up: [number, string][], series: Series[] }} Chart */
/** @typedef {{ label: string, value: string, note: Line | null, share: number | null }} Figure */
/** @typedef {{ title: string, figures: Figure[], whenEmpty: string }} Section */

/**
 * @typedef {{ type: "heading" | "note", line: Line } | { type: "fact", label: string, value: string }
 *   | { type: "meter", label: string, value: string, filled: number, tone: Tone }
 *   | { type: "preview", shape: Shape } | { type: "bars", bars: number[] }} Item
 */

/**
 * A board is drawn in places. One that wraps has a margin of places that echo its far side.
 * @typedef {object} Board
 * @property {number} columns Of places, with the margin.
 * @property {number} rows
 * @property {0 | 1} margin
 * @property {boolean} hex If so, a row is half a cell to the right when (row + margin) is odd.
 * @property {Region} region The places that `places` holds: all of them, unless the board is huge.
 * @property {Face[]} faces Each different one, once.
 * @property {number[]} places Row by row: an index into `faces`, or -1 where there is no cell.
 * @property {string | null} cover Shown over the cells.
 * @property {number | null} countdown
 * @property {number} counter
 * @property {string} clock
 * @property {"calm" | "tense" | "won" | "lost"} mood
 * @property {Handle} moodHandle
 * @property {Point | null} follow The place to bring into sight whenever it changes.
 * @property {Point[]} marked The places that a sentence points at.
 * @property {boolean} explaining They are to be read and not played, so they may be shown small.
 * @property {Point[]} trail In cells, without the margin or a row's shift.
 * @property {Point | null} ghost Likewise.
 * @property {Motion[]} motions Each is sent once, as it starts.
 * @property {{ played: number, mistakes: number[] } | null} timeline
 */
/** @typedef {{ column: number, row: number, columns: number, rows: number }} Region */

/**
 * @typedef {object} Face
 * @property {"nothing" | "covered" | "empty" | "number" | "flag" | "question" | "safe" | "danger"
 *   | "percent" | "letter" | "mine" | "exploded" | "wrongFlag"} symbol
 * @property {number} value Of a number or a percent, or the code of a letter.
 * @property {string} ink
 * @property {string} paper
 * @property {boolean} raised
 * @property {"keys" | "pointer" | null} cursor
 * @property {boolean} echo
 * @property {boolean} underlined
 * @property {string} label What a screen reader says of it.
 */

/**
 * @typedef {object} Motion
 * @property {"ripple" | "flag" | "break" | "burst"} kind
 * @property {Point} origin A place.
 * @property {[number, number, number][]} places Each with the milliseconds after which it starts.
 * @property {number} placeMs How long each then moves.
 */

/** @typedef {{ place: Point } | { handle: Handle } | null} Target */

/**
 * `device` comes first, and again when it changes: it is always answered with a frame. A finger
 * sends `tap` and `hold`, and a mouse sends `at`, `hover`, `press` and `release`. `click` is a press
 * and a release on a handle. `text` is all that is now in the box of a row, or in a document. `file`
 * brings a file in pieces. `key` takes the names of
 * `settings.ron`, such as "f", "Space", "Esc" or "Shift+Up". `look` asks for a region of a huge
 * board, of at most 20,000 places. `aim` says where a pointer came down, in CSS pixels, so that the
 * application can tell a double tap. `focusRow` says that Tab or a click has put the focus on a row.
 * @typedef {{ type: "device", dark: boolean, touch: boolean }
 *   | { type: "key", key: string, latin?: string, repeat?: boolean }
 *   | { type: "aim", x: number, y: number, finger: boolean }
 *   | { type: "tap" | "hold", place: Point }
 *   | { type: "at", x: number, y: number }
 *   | { type: "hover", target: Target }
 *   | { type: "press" | "release", button: "left" | "middle" | "right", target: Target }
 *   | { type: "click" | "focusRow", handle: Handle }
 *   | { type: "seek", along: number }
 *   | { type: "text", handle: Handle, text: string }
 *   | { type: "file", name: string, size: number, piece: string, first: boolean, last: boolean }
 *   | { type: "fileTooLarge", name: string } | { type: "nextPiece" }
 *   | { type: "paste", text: string }
 *   | { type: "copied", done: boolean }
 *   | { type: "focus", focused: boolean }
 *   | { type: "cardColumns", columns: number }
 *   | { type: "cellSize", size: number }
 *   | { type: "look", region: Region }} Message
 */

/**
 * How the page reaches an application: over a WebSocket, or in a worker.
 * @typedef {object} Link
 * @property {(message: Message) => void} send
 * @property {(listener: LinkListener) => void} listen Called once.
 */

/**
 * @typedef {object} LinkListener
 * @property {() => void} opened The link is up, for the first time or again: send `device`.
 * @property {(frame: Frame) => void} frame
 * @property {(notice: Notice | null) => void} notice To stand over the page, until it is `null`.
 */

/**
 * Each string is a key in `Frame.words`.
 * @typedef {object} Notice
 * @property {string} word What it says.
 * @property {"banner" | "badge"} [form] A banner has room of its own above the screen, and a badge
 *   is small enough to cover nothing. Any other notice floats over the screen.
 * @property {string} [title]
 * @property {boolean} [isWarning]
 * @property {string[]} [steps] A numbered list.
 * @property {NoticeAction} [action] Its main button.
 * @property {NoticeAction[]} [otherActions]
 */

/** @typedef {{ word: string, run: () => void }} NoticeAction */

export {};
