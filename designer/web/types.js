// Declares the shapes of what Go sends and takes, which the package designer defines, and of what the page keeps.

/**
 * @typedef {{value: string, words: string, on?: boolean}} Option
 * @typedef {Option & {outline: {path: string, width: number, tone: string}[]}} DesignType
 * @typedef {{id: string, title: string, types: DesignType[], makesUp: boolean, hasCounters: boolean}} Game
 * @typedef {{id: string, name: string, game: string, summary: string, types: string[]}} Example
 * @typedef {{id: string, label: string, isSpreadsheet: boolean, forBattles: boolean, forFleets?: boolean}} Download
 * @typedef {{games: Game[], examples: Example[], downloads: Download[], mostBytes: number}} Setup
 *
 * @typedef {{message: string, advice: boolean, file: string, line: number, column: number, tab: string,
 *   of: number}} Problem
 * @typedef {{of: number, path: string[], kind: string, label: string, doc?: string, value: string, blank?: string,
 *   required?: boolean, options?: Option[], items?: Control[], adds?: string, problems?: Problem[]}} Control
 * @typedef {{id: number, name: string, type: string, cost: string, worst: string, units: number,
 *   origin: string}} DesignRow
 * @typedef {DesignRow & {from: string, madeUp: string, breakdown: {label: string, text: string}[] | null,
 *   readouts: {label: string, text: string}[] | null, locks: Option[] | null, controls: Control[],
 *   problems: Problem[] | null}} Design
 * @typedef {{id: number, name: string, code: string, worn: boolean, design: string, type: string, cost: string,
 *   note: string, aboard: Control | null, controls: Control[] | null, damage: Control[] | null,
 *   problems: Problem[] | null}} Unit
 * @typedef {{id: number, cells: string[]}} TableRun
 * @typedef {{id: number, title: Control, size: string, columns: TableRun[] | null, rows: TableRun[],
 *   problems?: Problem[]}} Table
 * @typedef {{from: number, search: string}} ListWindow
 * @typedef {ListWindow & {matches: number, count: number, size: number}} Listing
 * @typedef {{game: string, ownGame?: Game, fleet: Control[], extras: Record<string, Control>, tables: Table[],
 *   problems: Problem[], designs: Listing & {rows: DesignRow[]}, design: Design | null, units: Listing &
 *   {rows: Unit[]}, total: {summary: string, priced: boolean, worn: boolean, points: number,
 *   budget: number} | null}} Model
 * @typedef {{game: string, controls: Control[], extras: Record<string, Control>, problems: Problem[], summary: string,
 *   sides: {id: number, name: string, summary: string, controls: Control[], problems: Problem[] | null,
 *   fleets: {id: number, file: string, name: string, summary: string, problems: Problem[] | null}[]}[]}} BattleModel
 *
 * @typedef {{number: number, code: string, name: string, state: "" | "going" | "out", readings: {label: string,
 *   now: string, next: string}[], tracks: {key: string, label: string, boxes: number, crossed: number, next: number}[],
 *   tokens: (Option & {icon: string, note: string})[], deck: string, overload: string, aboard: string,
 *   berths: Option[]}} Piece
 * @typedef {Page & {width: number, height: number, name: string, units: Piece[]}} Card
 * @typedef {{game: string, turn: number, hasPending: boolean, sides: string[], side: number, summary: string,
 *   index: Option[], cards: Listing & {rows: Card[]}, signs: Record<string, DesignType["outline"]>}} Board
 *
 * @typedef {{rect: number[], unit: number, track: string, index: number}} Box
 * @typedef {{path?: string, glyphs?: number[], group?: number, x?: number, y?: number, scale?: number, art?: number,
 *   fill?: string, evenOdd?: boolean, stroke?: string, width?: number}} Step
 * @typedef {{width: number, height: number, group: number, bitmap?: string}} Art
 * @typedef {{groups: Step[][], glyphs: string[], art?: Art[]}} Scene
 * @typedef {{key: string, scene: Scene, group: number, bounds: number[], boxes?: Box[]}} DrawnPiece
 * @typedef {{pieces: DrawnPiece[], boxes: Box[]}} Drawing
 * @typedef {{index: number, key: string, drawing: Drawing}} Page
 * @typedef {{part: string, count: number, width: number, height: number, pages: Page[]}} Preview
 *
 * @typedef {{last: number, groups?: object}} Identities The numbers of a text's units, designs and list items.
 * @typedef {{design: number, designs: ListWindow, units: ListWindow, open: number[], reveal: number, part: string,
 *   pages: number[], side: number, one: boolean, width: number}} Show
 * @typedef {{text: string, identities: Identities, refused: string, said: string, added: number, others: {name: string,
 *   text: string}[] | null, isTemplate: boolean, title: string, problems: Problem[], model: Model | null,
 *   battle: BattleModel | null, play: Board | null, within: string, battleName: string, preview: Preview | null}} View
 * @typedef {object} Edit
 * @property {string} op "undo" and "redo" wait their turn among the edits, but are not sent.
 * @property {number} [of]
 * @property {string[]} [path]
 * @property {string} [value]
 * @property {number} [index]
 * @property {number} [column]
 * @property {boolean} [on]
 * @property {string[]} [locks]
 * @property {string} [offer]
 * @property {boolean} [typed]
 * @property {string} [code]
 * @property {string} [field] The ID of the control that shows its value.
 * @property {() => void} [after] What else to do once it is made.
 * @property {string} [done] What to tell the player once it is made.
 * @typedef {{words: string, cost: number, exact: boolean, same: boolean}} Offer
 *
 * @typedef {{name: string, text?: string, data?: string, updated?: number}} PlainFile Its data is in base 64.
 * @typedef {{add: PlainFile[], tops: string[], refused: string[]}} Receipt
 * @typedef {{kind: string, title: string, game: string, summary: string, types: string[], uses: string[],
 *   borrows?: string[], fileName: string}} About
 * @typedef {{text: string, faults: string[] | null, notices: string[] | null, summary: string,
 *   units: string[][] | null, isText: boolean, sheet: string, sheets: string[] | null,
 *   fleets: string[] | null}} SheetReading
 * @typedef {{link: string, files: number, note: string, code: string, size: number}} Shared
 * @typedef {{name: string, id: string, text: string, version: string, stamp: string}} FileState
 *
 * @typedef {{at: number, was: string, now: string}} Patch
 * @typedef {object} Stored A record of the library, as IndexedDB and the server's copy hold it.
 * @property {string} id
 * @property {string} name The file's, by which others include it.
 * @property {string} [text] @property {string} [data]
 * @property {number} updated
 * @property {string} revision Changes with every write.
 * @property {Record<string, number>} clock How many writes each browser store has made, to tell which copy is the
 *   later.
 * @property {Patch[]} [undo]
 * @property {boolean} [deleted]
 * @property {boolean} [followsTitle] Its name may change with its title.
 * @property {{source: string, served: string, within: string}} [play] What it was started from, if it is a battle in
 *   play.
 * @property {string} [note] Why it was kept.
 * @property {string} [served] The ID of the file on disk that it is a draft of.
 * @property {string | null} [baseText] That file's text when the draft left it.
 * @property {About} [about] @property {string} [aboutKey] The revisions that about holds for.
 *
 * @typedef {object} OpenFile A file being edited.
 * @property {string} id Its record's.
 * @property {string} served @property {string} text @property {string | null} baseText
 * @property {boolean} isPlay
 * @property {string} within The battle file that it was opened from.
 * @property {boolean | null} asksName It had no units when it was opened.
 * @property {string} keptText What its record holds.
 * @property {string | null} keeping What is on its way there.
 * @property {Identities} identities
 * @property {Patch[]} undo @property {Patch[]} redo
 * @property {{field: string, time: number}} typing
 * @property {Edit[]} queue
 * @property {boolean} outdated @property {Promise<void> | null} running
 * @property {Show} show @property {View | null} view
 * @property {Preview | null} preview The last good one.
 * @property {number} added What to scroll to.
 * @property {{cost: string, locks: string[], key: string, offers: Offer[], error: string}} fit
 */

export {};
