// Carries a file's text to a text area and back. A text area has no byte-order mark, and one kind of line end.

const byteOrderMark = "\uFEFF";

/**
 * Returns a text's lines as a text area shows them.
 * @param {string} text
 */
export const shownLines = (text) => text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);

/**
 * Gives what was typed the mark and the line ends of the text that it was typed over. Lines before the first change
 * keep their ends counting from the top, and later lines counting from the bottom.
 * @param {string} old
 * @param {string} typed
 */
export function withEndsOf(old, typed) {
  const oldLines = shownLines(old);
  const oldEnds = old.match(/\r\n?|\n/g) ?? [];
  const lines = typed.split("\n");
  const firstChange = lines.findIndex((line, i) => line !== oldLines[i]);
  const linesAdded = lines.length - oldLines.length;
  const ended = lines.map((line, i) => {
    if (i === lines.length - 1) return line;
    const oldIndex = i < firstChange ? i : Math.max(firstChange, i - linesAdded);
    return line + (oldEnds[oldIndex] ?? oldEnds.at(-1) ?? "\n");
  });
  const mark = old.startsWith(byteOrderMark) ? byteOrderMark : "";
  return mark + ended.join("");
}

/**
 * Returns where a line and a column, which count from 1, are in a text area.
 * @param {string} text
 * @param {number} line
 * @param {number} column
 */
export function offsetOf(text, line, column) {
  let offset = Math.max(0, column - 1);
  for (const earlier of shownLines(text).slice(0, Math.max(0, line - 1))) offset += earlier.length + 1;
  return offset;
}
