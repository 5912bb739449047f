// Declares the shapes of what the page keeps. Those of what Go sends and takes are in calls.d.ts, which is generated.

/** @import { About, Board, Box, Card, Drawing, Edit, Identities, Model, Move, Offer } from "./calls.js" */
/** @import { Page, Piece, PlayOrigin, Preview, Show, View } from "./calls.js" */

/**
 * Go leaves out of a view the pages and pieces that are held here already, and work/drawings.js puts them back. These
 * are Go's types once that is done.
 * @typedef {Omit<Drawing, "pieces">} Scene
 * @typedef {Piece & {scene: Scene, group: number, bounds: number[]}} WholePiece
 * @typedef {{pieces: WholePiece[], boxes: Box[]}} WholeDrawing
 * @typedef {Omit<Page, "drawing"> & {drawing: WholeDrawing}} WholePage
 * @typedef {Omit<Preview, "pages"> & {pages: WholePage[]}} WholePreview
 * @typedef {Omit<Card, "drawing"> & {drawing: WholeDrawing}} WholeCard
 * @typedef {Omit<Board, "cards"> & {cards: Listing & {rows: WholeCard[]}}} WholeBoard
 * @typedef {Omit<View, "play" | "preview"> & {play: WholeBoard | null, preview: WholePreview | null}} WholeView
 */

/**
 * Any long list that Go sends a window of, without its rows.
 * @typedef {Omit<Model["units"], "rows">} Listing
 */

/**
 * What the page notes on an edit, for its own use.
 * @typedef {object} EditNotes
 * @property {boolean} [typed] It is typing, which later typing in the same field replaces.
 * @property {string} [field] The ID of the control that shows its value.
 * @property {() => void} [after] What else to do once it is made.
 * @property {string} [done] What to tell the player once it is made.
 */

/**
 * An edit or a move that is in line. Undo and redo wait their turn among those, but are not sent.
 * @typedef {(Edit | Move | {op: "undo"} | {op: "redo"}) & EditNotes} QueuedEdit
 */

/**
 * An edit that lacks only the text of a field.
 * @typedef {"set" | "rename" | "nameType" | "setCell" | "write" | "note"} FieldOp
 * @typedef {WithoutValue<Extract<Edit | Move, {op: FieldOp}>> & EditNotes} FieldEdit
 */

/**
 * Takes the value from each kind in a union. Omit alone would merge the kinds.
 * @template Kinds
 * @typedef {Kinds extends unknown ? Omit<Kinds, "value"> : never} WithoutValue
 */

/**
 * @typedef {{at: number, was: string, now: string}} Patch
 * @typedef {object} Stored A record of the library, as IndexedDB and the server's copy hold it.
 * @property {string} id
 * @property {string} name The file's, by which others include it. The top of library/uses.js says when it may change.
 * @property {string} [text] @property {string} [data]
 * @property {number} updated
 * @property {string} revision Changes with every write.
 * @property {Record<string, number>} clock How many writes each browser store has made, to tell which copy is the
 *   later.
 * @property {Patch[]} [undo]
 * @property {boolean} [deleted]
 * @property {boolean} [followsTitle] Its name changes with its title, until it is used.
 * @property {boolean} [wasUsed] Another file has used it, so its name is fixed for good.
 * @property {string[]} [uses] The IDs of the records that it needs. It is missing until that has been worked out.
 * @property {PlayOrigin} [play] What it was started from, if it is a battle in play.
 * @property {string} [note] Why it was kept.
 * @property {string} [served] The ID of the file on disk that it is a draft of.
 * @property {string | null} [baseText] That file's text when the draft left it.
 * @property {About} [about] @property {string} [aboutKey] The revisions that about holds for.
 *
 * @typedef {object} OpenFile A file being edited.
 * @property {string} id Its record's.
 * @property {string} served @property {string} text @property {string | null} baseText
 * @property {boolean} isPlay
 * @property {string} gameFile Which file of a game's draft is in view.
 * @property {string} within The ID of the battle file that it was opened from.
 * @property {boolean | null} asksName It had no units when it was opened.
 * @property {string} keptText What its record holds.
 * @property {string | null} keeping What is on its way there.
 * @property {Identities} identities
 * @property {Patch[]} undo @property {Patch[]} redo
 * @property {{field: string, time: number}} typing
 * @property {QueuedEdit[]} queue
 * @property {boolean} hasLostEdit Go failed to make the last edit.
 * @property {boolean} outdated @property {Promise<void> | null} running
 * @property {Show} show @property {WholeView | null} view
 * @property {WholePreview | null} preview The last good one.
 * @property {number} added What to scroll to.
 * @property {{cost: string, locks: string[], key: string, offers: Offer[], error: string}} fit
 */

export {};
