// Small values in the browser's simple stores, which a browser may refuse at any time.

/** @template T @param {() => T} use @returns {T | null} */
export function unlessRefused(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** A value that all tabs share, or failing that one that lasts as long as this page. @param {string} name */
export function slot(name) {
  const key = `fleetsheet ${name}`;
  let unstored = "";
  return {
    get: () => unstored || (unlessRefused(() => localStorage.getItem(key)) ?? ""),
    /** @param {string} value */
    set(value) {
      unstored = unlessRefused(() => localStorage.setItem(key, value)) === null ? value : "";
    },
  };
}
