// Guards the use of localStorage and sessionStorage, which a browser may refuse at any time.

/**
 * Returns what a function returns, or null if it throws.
 * @template T
 * @param {() => T} use
 * @returns {T | null}
 */
export function unlessRefused(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * Returns a value that all tabs share, or failing that one that lasts as long as this page.
 * @param {string} name
 */
export function storedValue(name) {
  const key = `fleetsheet ${name}`;
  let unstored = "";
  return {
    get() {
      if (unstored) return unstored;
      return unlessRefused(() => localStorage.getItem(key)) ?? "";
    },
    /** @param {string} value */
    set(value) {
      try {
        localStorage.setItem(key, value);
        unstored = "";
      } catch {
        unstored = value;
      }
    },
  };
}
