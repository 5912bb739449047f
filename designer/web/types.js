// The shapes of what Go sends and takes. The package designer defines them.

/**
 * @typedef {{value: string, name?: string}} Option
 * @typedef {{key: string, label: string, doc: string, kind: string, derived: boolean, min: number, max: number,
 *   options?: Option[], item?: Field, fields?: Field[]}} Field
 * @typedef {{id: string, title: string, forms: string[], locks: string[] | null, optionalMarkers: boolean, format: Field,
 *   typeKey: string, likeKey: string}} Game
 * @typedef {{path: string, games: Game[], examples: {id: string, name: string, about: string}[],
 *   downloads: {id: string, label: string}[]}} Setup
 *
 * @typedef {Record<string, any>} Values A part of the fleet file, with every scalar as text.
 * @typedef {{label: string, text: string}} Stat
 * @typedef {{name: string, origin: string, type: string, values: Values, usual: string[], derived: Values | null,
 *   cost: string, locks: string[] | null, breakdown: Stat[] | null}} Design
 * @typedef {{name: string, design: string, entry: string, values: Values, cost: string, carried: boolean, lost: boolean,
 *   tracks: Stat[] | null}} Unit
 * @typedef {{summary: string, points: number, budget: number}} Total
 * @typedef {{game: string, values: Values, designs: Design[], units: Unit[], places: string[], unlisted: number, total: Total | null}} Model
 * @typedef {{file: string, line: number, column: number, path: string[] | null, message: string, advice: boolean}} Problem
 *
 * @typedef {{rect: number[], unit: number, track: string, index: number}} Box
 * @typedef {{group: number, width: number, height: number, boxes: Box[]}} Page
 * @typedef {{path?: string, glyphs?: number[], group?: number, x?: number, y?: number, scale?: number,
 *   fill?: string, stroke?: string, width?: number}} Step
 * @typedef {{groups: Step[][], glyphs: string[]}} Scene
 * @typedef {{scene: Scene, pages: Page[], count: number, form: string}} Preview
 * @typedef {{text: string, problems: Problem[], refused: string, model: Model | null, preview: Preview | null}} View
 *
 * @typedef {{op: string, path?: string[], value?: string, values?: string[], design?: string, unit?: number,
 *   index?: number, changes?: object[]}} Edit
 * @typedef {{cost: number, changes: object[], words: string, exact: boolean}} Offer
 * @typedef {{text: string, notices: string[] | null, choice: {option: string, names: string[], reason: string} | null}} Opened
 * @typedef {{name: string, id: string, text: string, version: string, stamp: string}} FileState
 */

export {};
