// Puts together the pages that Go sends, which leave out the pages and pieces that are held here already.

/** @import { Page, View } from "../calls.js" */
/** @import { WholePage, WholeView } from "../types.js" */

/**
 * Returns the keys of some pages and of their pieces, which tell Go what it need not send.
 * @param {WholePage[]} held
 */
export function keysOf(held) {
  return held.flatMap((page) => [page.key, ...page.drawing.pieces.map((piece) => piece.key)]);
}

/**
 * Makes whole, in place, the pages that Go has sent.
 * @param {Page[]} sent
 * @param {WholePage[]} held
 */
export function completePages(sent, held) {
  const heldPieces = held.flatMap((page) => page.drawing.pieces);
  const piecesByKey = new Map(heldPieces.map((piece) => [piece.key, piece]));
  for (const page of sent) {
    // As Go sends it, a drawing is a scene with a list of pieces, or nothing if the whole page is held.
    const scene = page.drawing;
    if (!scene) {
      const same = /** @type {WholePage} */ (held.find((other) => other.key === page.key));
      Object.assign(page, { drawing: same.drawing });
      continue;
    }
    const pieces = scene.pieces.map((piece) => piecesByKey.get(piece.key) ?? { ...piece, scene });
    Object.assign(page, { drawing: { pieces, boxes: pieces.flatMap((piece) => piece.boxes ?? []) } });
  }
}

/**
 * Makes whole, in place, the pages or the cards of a view that Go has sent, and returns it.
 * @param {View} view
 * @param {WholePage[]} held
 */
export function completeView(view, held) {
  completePages(view.play?.cards.rows ?? view.preview?.pages ?? [], held);
  return /** @type {WholeView} */ (/** @type {unknown} */ (view));
}
