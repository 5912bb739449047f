// Makes a click act on what the player was looking at. The second half of a double-click, or of a hurried
// double tap, is aimed before the first has changed the page, so it must not land on whatever has moved there.

/**
 * What matters of a click.
 * @typedef {object} Click
 * @property {string} key Tells what it landed on from anything else that can be clicked.
 * @property {number} time
 * @property {number} x
 * @property {number} y
 * @property {number} count Its place in a run of clicks as the browser counts them, or 0 if a key made it.
 * @property {boolean} actsOnce Whether what it landed on should act only once for a double-click.
 * @property {boolean} [isSteady] Whether it landed on a record in play.
 * @property {boolean} coversLast Whether what it landed on now lies where the click before it landed.
 */

const quickMilliseconds = 400;
const nearPixels = 12;
/** The two halves of a double tap can land this far apart. */
const fingerPixels = 45;
const longestPressMilliseconds = 700;

/** @type {Click} */
let lastClick = { key: "", time: -Infinity, x: 0, y: 0, count: 0, actsOnce: false, coversLast: false };

/** The timer that ends the present press, or 0 if the pointer is not pressed. */
let pressTimer = 0;

/**
 * Finds the control that a click would act on.
 * @param {MouseEvent} event
 */
function controlUnder({ target }) {
  if (!(target instanceof Element)) return null;
  const found = target.closest("button, a, summary, label, input, select, textarea, .sheet, .face");
  return found instanceof HTMLLabelElement ? found.control : found;
}

/**
 * Says whether an element lies over a point.
 * @param {Element} element
 * @param {{x: number, y: number}} point
 */
function covers(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

/**
 * Describes a click. Its key is empty if it landed on no control.
 * @param {MouseEvent} event
 * @returns {Click}
 */
function clickOf(event) {
  const click = { key: "", time: event.timeStamp, x: event.clientX, y: event.clientY, count: event.detail };
  const control = controlUnder(event);
  if (!control) return { ...click, actsOnce: false, coversLast: false };
  // A drawing tells its own parts apart with keyAt.
  const keyAt = Reflect.get(control, "keyAt");
  const key = `${control.id} ${keyAt?.(event) ?? ""}`;
  const actsOnce = control.matches("button:not([data-repeats]), summary, .sheet, .face");
  const coversLast = keyAt ? key === lastClick.key : covers(control, lastClick);
  return { ...click, key, actsOnce, coversLast, isSteady: control.matches(".face") };
}

/**
 * Says whether a click is the second half of a double-click or a double tap.
 * @param {Click} click
 * @param {Click} last
 */
function isSecondHalf(click, last) {
  if (click.count > 1) return true;
  // iOS counts every tap as a first, so only the time and the place can tell.
  const isQuick = click.time - last.time < quickMilliseconds;
  const distance = Math.hypot(click.x - last.x, click.y - last.y);
  return isQuick && distance < (click.coversLast ? fingerPixels : nearPixels);
}

/**
 * Says whether a click should be ignored, given the one before it.
 * @param {Click} click
 * @param {Click} last
 */
export function isStray(click, last) {
  if (!click.key || click.count === 0) return false;
  // On a record in play a quick tap on the next box is meant, unless that box has moved under a finger that has not.
  const hasMoved = Math.hypot(click.x - last.x, click.y - last.y) >= nearPixels;
  if (click.isSteady && last.isSteady && click.key !== last.key && hasMoved) return false;
  return isSecondHalf(click, last) && (click.key !== last.key || click.actsOnce);
}

/** Says whether the pointer is pressed. The page holds still then, or a button could move between press and click. */
export const isPressed = () => pressTimer !== 0;

/**
 * Starts to follow presses, and to stop stray clicks before any control hears of them.
 * @param {() => void} onRelease It is called when a press has ended.
 */
export function guardClicks(onRelease) {
  /**
   * Counts the pointer as pressed for a time.
   * @param {number} milliseconds
   */
  function releaseIn(milliseconds) {
    clearTimeout(pressTimer);
    pressTimer = setTimeout(() => {
      pressTimer = 0;
      onRelease();
    }, milliseconds);
  }

  /**
   * Ends the press on a list, which gives no click once it has been chosen from.
   * @param {Event} event
   */
  function onChange(event) {
    if (event.target instanceof HTMLSelectElement) releaseIn(0);
  }

  /**
   * Keeps a stray press from moving the focus.
   * @param {MouseEvent} event
   */
  function onMouseDown(event) {
    if (isStray(clickOf(event), lastClick)) event.preventDefault();
  }

  /**
   * Ends the press, and stops the click if it is stray.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    if (event.detail === 0) return;
    releaseIn(0);
    // The press is over at once, so that what this click does shows before the next can come.
    pressTimer = 0;
    const click = clickOf(event);
    if (!isStray(click, lastClick)) {
      lastClick = click;
      return;
    }
    lastClick = { ...click, key: lastClick.key };
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const first = { capture: true };
  addEventListener("pointerdown", () => releaseIn(longestPressMilliseconds), first);
  addEventListener("pointercancel", () => releaseIn(0), first);
  addEventListener("change", onChange, first);
  addEventListener("mousedown", onMouseDown, first);
  addEventListener("click", onClick, first);
}
