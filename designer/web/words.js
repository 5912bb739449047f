// Puts messages and numbers into words for the player.

/**
 * Makes a sentence of one of Go's messages, which are written to follow a file's name. A first word that looks like a
 * file's name or a key, such as "fleet.yaml:3", gets no capital.
 * @param {string} text
 */
export function sentence(text) {
  const startsWithName = /^\S*[.\d_]\S/.test(text);
  const started = startsWithName ? text : capitalized(text);
  return started.replace(/[^.?!]$/, "$&.");
}

/**
 * Gives a text a capital first letter.
 * @param {string} text
 */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Returns what was thrown, as a sentence.
 * @param {unknown} error
 */
export const wordsOf = (error) => sentence(error instanceof Error ? error.message : String(error));

/**
 * Writes a number with commas between its thousands.
 * @param {number} number
 */
export const withCommas = (number) => number.toLocaleString("en");

/**
 * Writes a count with its noun, as "1 unit" or "1,200 units".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Returns the local date as year-month-day, which is how Swedish writes it. */
export const today = () => new Date().toLocaleDateString("sv");
