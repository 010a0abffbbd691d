// The types of what the page asks of Go, and of the replies. protocol.go and trial.go are the other side.
// A request has one of its keys, and its replies have the same one.

/**
 * @typedef {object} Request
 * @property {{}} [catalogue]
 * @property {StepRequest} [step]
 * @property {{game: string}} [advice] The game must await a move. Each reply is better than the last.
 * @property {{game: string, move: number, tolerance: number}} [tutor] Replies with an `objection` only if the
 *   review would call the move a mistake, and it costs more than the tolerance.
 * @property {{game: string}} [review] Replies with `progress` come first. The game may be unfinished.
 * @property {{game: string}} [prepare] Solves what the game's advice will need. It has no reply.
 * @property {import("./trial.js").Trial} [trial]
 */

/**
 * @typedef {object} Reply
 * @property {Catalogue} [catalogue]
 * @property {Step} [step]
 * @property {Advice} [advice]
 * @property {Cost} [objection]
 * @property {{done: number, of: number}} [progress]
 * @property {Review} [review]
 * @property {import("./trial.js").TrialReply} [trial]
 */

/**
 * @typedef {object} Catalogue
 * @property {GameInfo[]} games
 * @property {string} dark_charts The CSS that turns charts dark, for a CSSStyleSheet.
 * @property {{name: string, game?: string}} [offer] What `fivedice play` was given: the name of
 *   a game, and a file's written game. It must not replace a game in progress unasked.
 */

/**
 * @typedef {object} GameInfo
 * @property {"yacht" | "express"} name
 * @property {string} title
 * @property {{name: string, help: string, sheet: Sheet}[]} presets The default is first. Each has its empty sheet.
 * @property {{name: string, help: string}[]} players Those that can take a seat, weakest first.
 */

/**
 * A written game, and at most one action. Without an action, the game is only shown.
 * @typedef {object} StepRequest
 * @property {string} [game] The text of the file that `review` reads. `new` and `open` need none.
 * @property {{name: string, rules: string, seats: Seat[]}} [new]
 * @property {{name: string, bytes: string}} [open] A file's name, and its content in base64.
 * @property {number[]} [dice] As many faces as the view's `dice_wanted`.
 * @property {number[]} [last_dice] In Yacht, in place of a turn's rolls: the five dice that it ended with.
 * @property {boolean} [roll] Throws the dice that are wanted.
 * @property {number} [move] The `id` of one of the view's `moves`.
 * @property {string} [player] Has this built-in player make one move.
 * @property {boolean} [undo] Takes back the last dice or the last move.
 * @property {number} [seed] For `roll` and `player`: a whole number from 0 to 2^53. The same seed gives the same
 *   dice at the same place in a game.
 */

/**
 * A player, with its sheet if the game is under way.
 * @typedef {object} Seat
 * @property {string} name
 * @property {Record<string, number>} [filled] Yacht: the points in each filled box, by its name.
 * @property {number} [extra_yachts] Yacht: how many extra yachts have been paid.
 * @property {number[]} [rows] Express: the marks in rows 2 to 12.
 * @property {number[]} [fifth] Express: the marks on fifth dice 1 to 6.
 */

/**
 * @typedef {object} Step
 * @property {string} game The written game after the action: the text to store, to save and to send back.
 * @property {View} view
 */

/**
 * @typedef {object} View
 * @property {"yacht" | "express"} name
 * @property {string} heading The game, its preset and any house rules, in words.
 * @property {{name: string, sheet: Sheet, over: boolean, won: boolean}[]} seats Several win in a tie.
 * @property {"dice" | "move" | "nothing"} awaits It is nothing once the game is over.
 * @property {number} seat The index of the seat that is to play.
 * @property {number} turn That seat's turn, counted from the empty sheet.
 * @property {number[]} dice Those on the table, from low to high. While dice are awaited, those that were kept.
 * @property {number} dice_wanted
 * @property {number} rolls_left Yacht: how many more rolls this turn may have, an awaited one included.
 * @property {boolean} takes_last_dice Yacht: the turn is about to begin, so `last_dice` may stand for its rolls.
 * @property {boolean} free Express: the throw is free for this seat.
 * @property {Move[]} moves All the legal ones.
 * @property {{seat: number, dice: number[], move: Move}[]} log The moves of each seat's latest turn, oldest first.
 * @property {boolean} can_undo
 */

/**
 * @typedef {object} Sheet
 * @property {number} total
 * @property {YachtSheet} [yacht]
 * @property {ExpressSheet} [express]
 */

/**
 * @typedef {object} YachtSheet
 * @property {Box[]} boxes In the order of the printed sheet.
 * @property {number} upper The total of the upper boxes.
 * @property {number} bonus_at
 * @property {number} bonus What the bonus pays, or 0 under rules without one.
 * @property {boolean} bonus_earned
 * @property {number} extra_yacht_points What an extra yacht pays, or 0 under rules without any.
 * @property {number} extra_yachts How many were paid since the start of the written game.
 */

/**
 * @typedef {object} Box
 * @property {string} name
 * @property {string} label Its name on this preset's sheet.
 * @property {boolean} upper
 * @property {boolean} open
 * @property {number} [points] Absent if it is open, or was filled before the start of the written game.
 * @property {number[]} [possible] In the catalogue: all that it can hold, from low to high.
 */

/**
 * @typedef {object} ExpressSheet
 * @property {{sum: number, marks: number, points: number, score: number}[]} rows `points` is for each scoring mark.
 * @property {number} penalty What a row costs while it has marks, but fewer than `safe_at`.
 * @property {number} safe_at Marks after these score.
 * @property {number} full_at
 * @property {{face: number, marks: number}[]} fifth The faces in use.
 * @property {number} tracks How many faces a player may use.
 * @property {number} track The marks on one face that end the game.
 */

/**
 * @typedef {object} Move
 * @property {number} id It tells the moves of a decision apart.
 * @property {string} text The move as the commands word it.
 * @property {string} label The move as the page words it.
 * @property {number} total The sheet's total after it.
 * @property {number[]} [keep] Yacht: the dice kept for a reroll, perhaps none.
 * @property {string} [box] Yacht: the name of the box filled.
 * @property {number} [points] Yacht: what is written there.
 * @property {number[]} [sums] Express: the two rows marked, the lower first.
 * @property {number} [aside] Express: the face left over.
 * @property {number} [fifth] Express: the face marked as fifth die. Absent on a free throw.
 * @property {boolean} [stop] Express: the player then stops, under may_stop.
 * @property {boolean} [ends] The player's game ends with it.
 */

/**
 * @typedef {object} Advice
 * @property {"mean" | "win"} objective Values are expected final scores, or chances of winning from 0 to 1.
 * @property {boolean} exact Otherwise the values are estimates.
 * @property {boolean} settled No better reply follows.
 * @property {AdvisedMove[]} moves All the legal ones, best first.
 */

/**
 * @typedef {object} AdvisedMove
 * @property {number} id
 * @property {number} value
 * @property {number} [error_bound] The 95% margin of the value, if games were played out for it.
 */

/**
 * What was given away.
 * @typedef {object} Cost
 * @property {number} loss
 * @property {number} margin The 95% margin of the loss, or 0 if no games were played out for it.
 * @property {boolean} is_chance The loss is a chance of winning, and otherwise points.
 * @property {boolean} exact
 */

/**
 * @typedef {object} Review
 * @property {boolean} finished
 * @property {boolean} judged False while the moves are still being judged. Another review then follows.
 * @property {ReviewedPlayer[]} players In the order of the seats.
 * @property {Chart} [chances] The chance of winning through the game, if there are several players.
 *   Under house rules of Express there is none, and the mean judges the moves.
 */

/**
 * `expected` + `luck` - `loss` is `value`, which in a finished game is the score.
 * @typedef {object} ReviewedPlayer
 * @property {string} name
 * @property {number} score
 * @property {number} expected
 * @property {number} luck
 * @property {number} loss In points against the best mean. Beside `given_away` it is no fault: points may buy chance.
 * @property {number} value
 * @property {boolean} exact Otherwise some of those figures are estimates.
 * @property {boolean} keeps_unseen Some keeps were not written down, so `luck` takes in whatever they lost.
 * @property {Cost} [given_away] The chance of winning that its moves gave away, if the review has `chances`.
 * @property {Chart} chart Its luck and skill, turn by turn.
 * @property {Mistake[]} costliest Up to three moves, the worst first.
 */

/**
 * @typedef {object} Mistake
 * @property {number} turn
 * @property {Sheet} sheet As it was before the move.
 * @property {number[]} dice
 * @property {Move} played
 * @property {Move} best
 * @property {Cost} cost
 */

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} caption
 * @property {string} wide An svg element, with its title and caption drawn in and all text escaped.
 * @property {string} narrow The same for a phone.
 */

export {};
