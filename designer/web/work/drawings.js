// Go sends only the pages, and the pieces of pages, that are not held here already.

/** @import { DrawnPiece, Page, Scene } from "../types.js" */

/** @param {Page[]} held */
export const keysOf = (held) => held.flatMap(({ key, drawing }) => [key, ...drawing.pieces.map((piece) => piece.key)]);

/** Makes whole the pages that Go has sent. @param {Page[]} sent @param {Page[]} held */
export function complete(sent, held) {
  const known = new Map(held.flatMap(({ drawing }) => drawing.pieces.map((piece) => [piece.key, piece])));
  for (const page of sent) {
    const scene = /** @type {Scene & {pieces: DrawnPiece[]} | undefined} */ (/** @type {unknown} */ (page.drawing));
    if (!scene) {
      page.drawing = held[held.findIndex(({ key }) => key === page.key)].drawing;
      continue;
    }
    const pieces = scene.pieces.map((piece) => known.get(piece.key) ?? { ...piece, scene });
    page.drawing = { pieces, boxes: pieces.flatMap(({ boxes }) => boxes ?? []) };
  }
}
