// Paints a page of Go's on a canvas.

/** @import { Art, Drawing, DrawnPiece, Scene, Step } from "../types.js" */

/** @type {WeakMap<Step, Path2D>} */
const paths = new WeakMap();
/** Glyphs are the same from one drawing to the next. @type {Map<string, Path2D>} */
const glyphs = new Map();

/**
 * @template K
 * @param {{get(key: K): Path2D | undefined, set(key: K, path: Path2D): unknown}} cache @param {K} key @param {string} data
 */
function pathFor(cache, key, data) {
  const path = cache.get(key) ?? new Path2D(data);
  cache.set(key, path);
  return path;
}

/** @param {CanvasRenderingContext2D} context @param {Scene} scene @param {number} group @param {number} left @param {number} top @param {number} scale */
function paintGroup(context, scene, group, left, top, scale) {
  for (const step of scene.groups[group]) {
    const [x, y, size] = [left + scale * (step.x ?? 0), top + scale * (step.y ?? 0), scale * (step.scale ?? 1)];
    if (step.group !== undefined) {
      paintGroup(context, scene, step.group, x, y, size);
      continue;
    }
    if (step.art !== undefined && scene.art) {
      paintArt(context, scene, scene.art[step.art], x, y, size);
      continue;
    }
    if (step.fill) context.fillStyle = step.fill;
    if (step.stroke) Object.assign(context, { strokeStyle: step.stroke, lineWidth: step.width });
    const paint = (/** @type {Path2D} */ path, /** @type {number} */ along) => {
      context.setTransform(size, 0, 0, size, x + size * along, y);
      if (step.fill) context.fill(path, step.evenOdd ? "evenodd" : "nonzero");
      if (step.stroke) context.stroke(path);
    };
    if (step.path) paint(pathFor(paths, step, step.path), 0);
    for (let i = 0; step.glyphs && i < step.glyphs.length; i += 2) {
      const data = scene.glyphs[step.glyphs[i]];
      paint(pathFor(glyphs, data, data), step.glyphs[i + 1]);
    }
  }
}

/** Decoded pictures, by their files. @type {Map<string, ImageBitmap>} */
const bitmaps = new Map();

/** @param {CanvasRenderingContext2D} context @param {Scene} scene @param {Art} art @param {number} x @param {number} y @param {number} size */
function paintArt(context, scene, art, x, y, size) {
  context.save();
  context.setTransform(size, 0, 0, size, x, y);
  context.beginPath();
  context.rect(0, 0, art.width, art.height);
  context.clip();
  const bitmap = bitmaps.get(art.bitmap ?? "");
  if (bitmap) context.drawImage(bitmap, 0, 0, art.width, art.height);
  paintGroup(context, scene, art.group, x, y, size);
  context.restore();
}

/** @param {string} file in base 64 */
async function decode(file) {
  bitmaps.set(file, await createImageBitmap(new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0))])));
}

/** What each canvas shows now. @type {WeakMap<HTMLCanvasElement, {drawing: Drawing, width: number, height: number, scale: number}>} */
const shown = new WeakMap();

/** The pixels that a piece may have ink in: left, top, right and bottom. @param {DrawnPiece} piece @param {number} scale */
function pixelsOf({ bounds: [x, y, width, height] }, scale) {
  const [left, top, right, bottom] = [x, y, x + width, y + height].map((hundredths) => (hundredths * scale) / 100);
  return [Math.floor(left) - 1, Math.floor(top) - 1, Math.ceil(right) + 1, Math.ceil(bottom) + 1];
}

/** The areas in which two drawings differ, or null if it is quicker to paint the whole. @param {Drawing} before @param {Drawing} after @param {number} scale */
function changedAreas(before, after, scale) {
  const mostAreas = 16;
  const onlyIn = (/** @type {Drawing} */ one, /** @type {Drawing} */ other) => {
    const keys = new Set(other.pieces.map(({ key }) => key));
    return one.pieces.filter(({ key }) => !keys.has(key));
  };
  const areas = [...onlyIn(before, after), ...onlyIn(after, before)].map((piece) => pixelsOf(piece, scale));
  return areas.length <= mostAreas ? areas : null;
}

/** @param {HTMLCanvasElement} canvas @param {Drawing} drawing @param {{width: number, height: number}} paper */
export function paintPage(canvas, drawing, paper) {
  const mostPixels = 2400;
  const width = Math.min(mostPixels, Math.round(canvas.clientWidth * Math.max(devicePixelRatio, 1) * (visualViewport?.scale ?? 1)));
  const [before, height, scale] = [shown.get(canvas), Math.round((width * paper.height) / paper.width), width / paper.width];
  const isSameSize = before?.width === width && before.height === height && before.scale === scale;
  if (isSameSize && before.drawing === drawing) return;
  shown.set(canvas, { drawing, width, height, scale });
  if (!isSameSize) Object.assign(canvas, { width, height });
  const areas = (isSameSize && changedAreas(before.drawing, drawing, scale)) || [[0, 0, width, height]];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.save();
  context.beginPath();
  for (const [left, top, right, bottom] of areas) {
    context.clearRect(left, top, right - left, bottom - top);
    context.rect(left, top, right - left, bottom - top);
  }
  context.clip();
  context.lineCap = context.lineJoin = "round";
  context.imageSmoothingQuality = "high";
  for (const piece of drawing.pieces) {
    const [left, top, right, bottom] = pixelsOf(piece, scale);
    if (areas.some((area) => left < area[2] && right > area[0] && top < area[3] && bottom > area[1])) paintGroup(context, piece.scene, piece.group, 0, 0, scale);
  }
  context.restore();
  const paintAfresh = () => {
    const latest = shown.get(canvas)?.drawing ?? drawing;
    shown.delete(canvas);
    paintPage(canvas, latest, paper);
  };
  canvas.oncontextrestored = paintAfresh; // a browser that is short of memory may wipe it
  const art = [...new Set(drawing.pieces.map(({ scene }) => scene))].flatMap((scene) => scene.art ?? []);
  const undecoded = art.flatMap(({ bitmap }) => (bitmap && !bitmaps.has(bitmap) ? [bitmap] : []));
  if (!undecoded.length) return;
  void Promise.all(undecoded.map(decode)).then(paintAfresh);
}
