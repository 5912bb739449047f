// Makes a click act on what the player was looking at. The second half of a double-click, or of a hurried
// double tap, is aimed before the first has changed the page, so it must not land on whatever has moved there.

const [quickMilliseconds, nearPixels, longestPress] = [400, 12, 700];

let last = { key: "", time: -Infinity, x: 0, y: 0 };
let pressed = 0;

/** Tells one thing that can be clicked from another. A drawing tells its own parts apart with keyAt. @param {MouseEvent} event */
function aim(event) {
  const found = event.target instanceof Element ? event.target.closest("button, a, summary, label, input, select, textarea, .sheet") : null;
  const element = found instanceof HTMLLabelElement ? found.control : found;
  return { element, key: element ? `${element.id} ${Reflect.get(element, "keyAt")?.(event) ?? ""}` : "" };
}

/** @param {MouseEvent} event */
function isStray(event) {
  const { element, key } = aim(event);
  const isQuick = event.timeStamp - last.time < quickMilliseconds && Math.hypot(event.clientX - last.x, event.clientY - last.y) < nearPixels;
  if (!element || event.detail === 0 || (event.detail === 1 && !isQuick)) return false;
  return key !== last.key || (event.detail > 1 && element.matches("button:not([data-repeats]), summary, .sheet"));
}

/** The page holds still under a pressed pointer, or a button could move between the press and the click. */
export const isPressed = () => pressed !== 0;

/** @param {() => void} released */
export function guardClicks(released) {
  const releaseIn = (/** @type {number} */ milliseconds) => {
    clearTimeout(pressed);
    pressed = setTimeout(() => {
      pressed = 0;
      released();
    }, milliseconds);
  };
  addEventListener("pointerdown", () => releaseIn(longestPress), true);
  addEventListener("pointercancel", () => releaseIn(0), true);
  addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && releaseIn(0), true);
  addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), true);
  addEventListener("click", (event) => {
    if (event.detail === 0) return;
    releaseIn(0);
    pressed = 0; // so that what this click does shows before the next can come
    const stray = isStray(event);
    last = { key: stray ? last.key : aim(event).key, time: event.timeStamp, x: event.clientX, y: event.clientY };
    if (!stray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}
