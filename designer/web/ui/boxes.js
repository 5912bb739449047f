// Relates the pointer to the check boxes of a drawing. A box is measured in hundredths of a millimetre, and its page in
// millimetres.

/** @import { Box } from "../calls.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */

/**
 * Returns where the pointer is on a page, in a box's units.
 * @param {MouseEvent} event
 * @param {Element} element What shows the page.
 * @param {Size} page
 */
export function pointOnPage(event, element, page) {
  const bounds = element.getBoundingClientRect();
  return {
    x: ((event.clientX - bounds.left) / bounds.width) * page.width * 100,
    y: ((event.clientY - bounds.top) / bounds.height) * page.height * 100,
  };
}

/**
 * Finds the box that holds a point.
 * @param {Box[]} boxes
 * @param {Point} point
 */
export function boxAt(boxes, { x, y }) {
  return boxes.find((box) => {
    const [left, top, width, height] = box.rect;
    return x >= left && x < left + width && y >= top && y < top + height;
  });
}

/**
 * Returns how far a point is outside a box.
 * @param {Box} box
 * @param {Point} point
 */
function gapBetween(box, { x, y }) {
  const [left, top, width, height] = box.rect;
  const across = Math.max(left - x, 0, x - left - width);
  const down = Math.max(top - y, 0, y - top - height);
  return Math.hypot(across, down);
}

/**
 * Finds the box that a finger meant, which it may have missed by a little.
 * @param {Box[]} boxes
 * @param {Point} point
 */
export function boxNear(boxes, point) {
  const reach = 150;
  const inReach = boxes.filter((box) => gapBetween(box, point) <= reach);
  inReach.sort((a, b) => gapBetween(a, point) - gapBetween(b, point));
  return inReach.at(0);
}

/**
 * Returns the style that puts an element over a box. Hundredths of a millimetre over millimetres are percentages.
 * @param {number[]} rect
 * @param {Size} page
 */
export function styleOver([left, top, width, height], page) {
  return {
    left: `${left / page.width}%`,
    top: `${top / page.height}%`,
    width: `${width / page.width}%`,
    height: `${height / page.height}%`,
  };
}
