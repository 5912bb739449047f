// Lets the player find a part in the game's catalogue: by its group, by a search, or by the book that it is from.

/** @import { Option } from "../calls.js" */
import { change } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { closeDialog, openDialog } from "./dialog.js";
import { button, hint, pressed } from "./widgets.js";

/** A catalogue of no more parts than this is taken in at a glance. */
const mostWithoutSearch = 12;

/** The books that the player has turned off. They stay off from one part to the next. */
const hiddenBooks = new Set();

/**
 * Leaves only a text's letters and digits, so that "kgun" finds "K-gun".
 * @param {string} text
 */
const bare = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Returns the parts to show. A search looks in every book, since the player has named what they want.
 * @param {Option[]} parts
 * @param {string} search
 */
function partsShown(parts, search) {
  if (!bare(search)) return parts.filter((part) => !hiddenBooks.has(part.from));
  return parts.filter(({ value, words, group = "", also = [] }) => {
    return [value, words, group, ...also].some((name) => bare(name).includes(bare(search)));
  });
}

/**
 * Shows a button for each book, which turns its parts on and off.
 * @param {Option[]} parts
 */
function bookButtons(parts) {
  const books = [...new Set(parts.flatMap((part) => part.from ?? []))];
  if (books.length < 2) return null;
  const buttons = books.map((book, i) => {
    const toggle = () => {
      if (!hiddenBooks.delete(book)) hiddenBooks.add(book);
      change();
    };
    return button(`book-${i}`, book, toggle, { kind: "chip", ...pressed(!hiddenBooks.has(book)) });
  });
  return h("div.chips", { role: "group", "aria-label": "Show parts from" }, buttons);
}

/**
 * Shows some parts under the headings of their groups.
 * @param {Option[]} parts
 * @param {(part: Option) => void} choose
 */
function shelves(parts, choose) {
  const groups = [...new Set(parts.map((part) => part.group))];
  return groups.map((group) => {
    const inGroup = parts.filter((part) => part.group === group);
    const buttons = inGroup.map((part) => button(`part-${bare(part.value)}`, part.words, () => choose(part)));
    return h("section.shelf", {}, group && h("h3", {}, group), h("div.catalogue", {}, buttons));
  });
}

/**
 * Opens the catalogue, until a part is chosen.
 * @param {Option[]} parts
 * @param {(value: string) => void} add
 */
export function openCatalogue(parts, add) {
  let search = "";

  /** @param {Option} part */
  function choose(part) {
    closeDialog();
    add(part.value);
  }

  /** @param {Event} event */
  function oninput(event) {
    search = valueOf(event);
    change();
  }

  /**
   * Takes the part that the search names in full, or else the first that it finds.
   * @param {Event} event
   */
  function onsubmit(event) {
    event.preventDefault();
    const found = bare(search) ? partsShown(parts, search) : [];
    const best = found.find((part) => [part.value, part.words].map(bare).includes(bare(search))) ?? found.at(0);
    if (best) choose(best);
  }

  openDialog("catalogue", "Add a part", () => {
    const shown = partsShown(parts, search);
    const words = { placeholder: "Find a part", "aria-label": "Find a part" };
    // On a touch screen the keyboard would cover the parts.
    const autofocus = matchMedia("(pointer: fine)").matches;
    const field = h("input", { id: "find-part", type: "search", value: search, oninput, autofocus, ...words });
    return [
      parts.length > mostWithoutSearch && h("form.finder", { onsubmit }, field),
      !bare(search) && bookButtons(parts),
      ...shelves(shown, choose),
      shown.length === 0 && hint(bare(search) ? "No part has that name." : "Turn on one of the sets above."),
    ];
  });
}
