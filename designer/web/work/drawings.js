// Puts together the pages that Go sends, which leave out the pages and pieces that are held here already.

/** @import { DrawnPiece, Page, Scene } from "../types.js" */

/**
 * Returns the keys of some pages and of their pieces, which tell Go what it need not send.
 * @param {Page[]} held
 */
export function keysOf(held) {
  return held.flatMap((page) => [page.key, ...page.drawing.pieces.map((piece) => piece.key)]);
}

/**
 * Makes whole, in place, the pages that Go has sent.
 * @param {Page[]} sent
 * @param {Page[]} held
 */
export function completePages(sent, held) {
  const heldPieces = held.flatMap((page) => page.drawing.pieces);
  const piecesByKey = new Map(heldPieces.map((piece) => [piece.key, piece]));
  for (const page of sent) {
    // As Go sends it, a drawing is a scene with a list of pieces, or nothing if the whole page is held.
    const scene = /** @type {Scene & {pieces: DrawnPiece[]} | undefined} */ (/** @type {unknown} */ (page.drawing));
    if (!scene) {
      const same = /** @type {Page} */ (held.find((other) => other.key === page.key));
      page.drawing = same.drawing;
      continue;
    }
    const pieces = scene.pieces.map((piece) => piecesByKey.get(piece.key) ?? { ...piece, scene });
    page.drawing = { pieces, boxes: pieces.flatMap((piece) => piece.boxes ?? []) };
  }
}
