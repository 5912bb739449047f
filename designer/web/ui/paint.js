// Paints a page of Go's on a canvas. After an edit it paints only the areas that have changed.

/** @import { Art, Step } from "../calls.js" */
/** @import { Scene, WholeDrawing, WholePiece } from "../types.js" */

/**
 * Where on the canvas something's origin is, and how many pixels each of its units takes.
 * @typedef {{x: number, y: number, scale: number}} Place
 */

/**
 * A rectangle of the canvas, in pixels.
 * @typedef {{left: number, top: number, right: number, bottom: number}} Area
 */

/**
 * Saves parsing a step's path again whenever its piece is repainted.
 * @type {WeakMap<Step, Path2D>}
 */
const stepPaths = new WeakMap();

/**
 * Saves parsing a glyph's outline for each letter. It is keyed by the outline itself.
 * @type {Map<string, Path2D>}
 */
const glyphPaths = new Map();

/**
 * The pictures that have been decoded, by their files in base 64. Decoding cannot be done while painting.
 * @type {Map<string, ImageBitmap>}
 */
const bitmaps = new Map();

/**
 * What each canvas shows.
 * @type {WeakMap<HTMLCanvasElement, {drawing: WholeDrawing, width: number, height: number, scale: number}>}
 */
const shown = new WeakMap();

/**
 * Returns a path from a cache, and parses it if it is not there.
 * @template K
 * @param {{get(key: K): Path2D | undefined, set(key: K, path: Path2D): unknown}} cache
 * @param {K} key
 * @param {string} data
 */
function cachedPath(cache, key, data) {
  let path = cache.get(key);
  if (!path) {
    path = new Path2D(data);
    cache.set(key, path);
  }
  return path;
}

/**
 * Paints each step of one of a scene's groups.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {number} group
 * @param {Place} origin
 */
function paintGroup(context, scene, group, origin) {
  for (const step of scene.groups[group]) {
    const place = {
      x: origin.x + origin.scale * (step.x ?? 0),
      y: origin.y + origin.scale * (step.y ?? 0),
      scale: origin.scale * (step.scale ?? 1),
    };
    if (step.group !== undefined) paintGroup(context, scene, step.group, place);
    else if (step.art !== undefined && scene.art) paintArt(context, scene, scene.art[step.art], place);
    else paintOutlines(context, scene, step, place);
  }
}

/**
 * Paints a step's path, or its line of glyphs.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {Step} step
 * @param {Place} place
 */
function paintOutlines(context, scene, step, { x, y, scale }) {
  if (step.fill) context.fillStyle = step.fill;
  if (step.stroke) {
    context.strokeStyle = step.stroke;
    if (step.width) context.lineWidth = step.width;
  }

  /**
   * Fills and strokes one outline.
   * @param {Path2D} path
   * @param {number} offset How far along the line it stands.
   */
  function paint(path, offset) {
    context.setTransform(scale, 0, 0, scale, x + scale * offset, y);
    if (step.fill) context.fill(path, step.evenOdd ? "evenodd" : "nonzero");
    if (step.stroke) context.stroke(path);
  }

  if (step.path) paint(cachedPath(stepPaths, step, step.path), 0);
  if (!step.glyphs) return;
  // The numbers come in pairs: which of the scene's glyphs, and its offset.
  for (let i = 0; i < step.glyphs.length; i += 2) {
    const outline = scene.glyphs[step.glyphs[i]];
    paint(cachedPath(glyphPaths, outline, outline), step.glyphs[i + 1]);
  }
}

/**
 * Paints a picture within its frame. A bitmap that has yet to be decoded is left out.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {Art} art
 * @param {Place} place
 */
function paintArt(context, scene, art, place) {
  context.save();
  context.setTransform(place.scale, 0, 0, place.scale, place.x, place.y);
  context.beginPath();
  context.rect(0, 0, art.width, art.height);
  context.clip();
  const bitmap = bitmaps.get(art.bitmap ?? "");
  if (bitmap) context.drawImage(bitmap, 0, 0, art.width, art.height);
  paintGroup(context, scene, art.group, place);
  context.restore();
}

/**
 * Decodes a picture, and keeps it.
 * @param {string} file The picture's file in base 64.
 */
async function decode(file) {
  const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
  bitmaps.set(file, await createImageBitmap(new Blob([bytes])));
}

/**
 * Returns the files of a drawing's bitmaps that have yet to be decoded.
 * @param {WholeDrawing} drawing
 */
function undecodedIn(drawing) {
  const scenes = new Set(drawing.pieces.map((piece) => piece.scene));
  const art = [...scenes].flatMap((scene) => scene.art ?? []);
  return art.flatMap(({ bitmap }) => (bitmap && !bitmaps.has(bitmap) ? [bitmap] : []));
}

/**
 * Returns the pixels that a piece may have ink in.
 * @param {WholePiece} piece
 * @param {number} scale Pixels for each millimetre.
 * @returns {Area}
 */
function areaOf(piece, scale) {
  // Bounds are in hundredths of a millimetre.
  const [x, y, width, height] = piece.bounds;
  return {
    left: Math.floor((x * scale) / 100) - 1,
    top: Math.floor((y * scale) / 100) - 1,
    right: Math.ceil(((x + width) * scale) / 100) + 1,
    bottom: Math.ceil(((y + height) * scale) / 100) + 1,
  };
}

/**
 * Says whether two areas share a pixel.
 * @param {Area} a
 * @param {Area} b
 */
const overlap = (a, b) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;

/**
 * Returns the pieces of one drawing that another lacks.
 * @param {WholeDrawing} one
 * @param {WholeDrawing} other
 */
function piecesOnlyIn(one, other) {
  const keys = new Set(other.pieces.map((piece) => piece.key));
  return one.pieces.filter((piece) => !keys.has(piece.key));
}

/**
 * Returns the areas in which two drawings differ, or null if it is quicker to paint the whole.
 * @param {WholeDrawing} before
 * @param {WholeDrawing} after
 * @param {number} scale
 */
function changedAreas(before, after, scale) {
  const mostAreas = 16;
  const changed = [...piecesOnlyIn(before, after), ...piecesOnlyIn(after, before)];
  return changed.length <= mostAreas ? changed.map((piece) => areaOf(piece, scale)) : null;
}

/**
 * Clears some areas of a canvas, and paints in them the pieces that reach them.
 * @param {HTMLCanvasElement} canvas
 * @param {WholeDrawing} drawing
 * @param {Area[]} areas
 * @param {number} scale
 */
function paintAreas(canvas, drawing, areas, scale) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.save();
  context.beginPath();
  for (const { left, top, right, bottom } of areas) {
    context.clearRect(left, top, right - left, bottom - top);
    context.rect(left, top, right - left, bottom - top);
  }
  context.clip();
  context.lineCap = "round";
  context.lineJoin = "round";
  context.imageSmoothingQuality = "high";
  for (const piece of drawing.pieces) {
    const inked = areaOf(piece, scale);
    if (areas.some((area) => overlap(inked, area)))
      paintGroup(context, piece.scene, piece.group, { x: 0, y: 0, scale });
  }
  context.restore();
}

/**
 * Returns how many pixels wide a canvas must be to look sharp, within a limit.
 * @param {HTMLCanvasElement} canvas
 */
function sharpWidth(canvas) {
  const mostPixels = 2400;
  const zoom = visualViewport?.scale ?? 1;
  return Math.min(mostPixels, Math.round(canvas.clientWidth * Math.max(devicePixelRatio, 1) * zoom));
}

/**
 * Makes a canvas show a drawing.
 * @param {HTMLCanvasElement} canvas
 * @param {WholeDrawing} drawing
 * @param {{width: number, height: number}} paper Its size in millimetres.
 */
export function paintPage(canvas, drawing, paper) {
  const width = sharpWidth(canvas);
  const height = Math.round((width * paper.height) / paper.width);
  const scale = width / paper.width;
  const before = shown.get(canvas);
  const isSameSize = before?.width === width && before.height === height && before.scale === scale;
  if (isSameSize && before.drawing === drawing) return;

  shown.set(canvas, { drawing, width, height, scale });
  if (!isSameSize) {
    canvas.width = width;
    canvas.height = height;
  }
  const changed = isSameSize ? changedAreas(before.drawing, drawing, scale) : null;
  const whole = { left: 0, top: 0, right: width, bottom: height };
  paintAreas(canvas, drawing, changed ?? [whole], scale);

  const paintAfresh = () => {
    const latest = shown.get(canvas)?.drawing ?? drawing;
    shown.delete(canvas);
    paintPage(canvas, latest, paper);
  };
  // A browser that is short of memory may wipe a canvas.
  canvas.oncontextrestored = paintAfresh;
  const undecoded = undecodedIn(drawing);
  if (undecoded.length > 0) Promise.all(undecoded.map(decode)).then(paintAfresh);
}
