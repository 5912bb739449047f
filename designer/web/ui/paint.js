// Paints a page of Go's on a canvas.

/** @import { Art, Drawing, Step } from "../types.js" */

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

/** @param {CanvasRenderingContext2D} context @param {Drawing} scene @param {number} group @param {number} left @param {number} top @param {number} scale */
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

/** @param {CanvasRenderingContext2D} context @param {Drawing} scene @param {Art} art @param {number} x @param {number} y @param {number} size */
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

/** What each canvas shows now. @type {WeakMap<HTMLCanvasElement, {drawing: Drawing, width: number}>} */
const shown = new WeakMap();

/** @param {HTMLCanvasElement} canvas @param {Drawing} drawing @param {{width: number, height: number}} paper */
export function paintPage(canvas, drawing, paper) {
  const mostPixels = 2400;
  const width = Math.min(mostPixels, Math.round(canvas.clientWidth * Math.max(devicePixelRatio, 1) * (visualViewport?.scale ?? 1)));
  if (shown.get(canvas)?.drawing === drawing && shown.get(canvas)?.width === width) return;
  shown.set(canvas, { drawing, width });
  Object.assign(canvas, { width, height: Math.round((width * paper.height) / paper.width) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.lineCap = context.lineJoin = "round";
  context.imageSmoothingQuality = "high";
  paintGroup(context, drawing, drawing.group, 0, 0, width / paper.width);
  const undecoded = (drawing.art ?? []).flatMap(({ bitmap }) => (bitmap && !bitmaps.has(bitmap) ? [bitmap] : []));
  if (!undecoded.length) return;
  void Promise.all(undecoded.map(decode)).then(() => {
    if (shown.get(canvas)?.drawing !== drawing) return;
    shown.delete(canvas);
    paintPage(canvas, drawing, paper);
  });
}
