// Defines the two ways in which a call to Go can fail.

/** Go answered, and said no. */
export class Refusal extends Error {
  /**
   * Makes a refusal with Go's reason.
   * @param {string} message
   * @param {boolean} [conflict] Whether what the call was to replace has changed.
   */
  constructor(message, conflict = false) {
    super(message);
    this.conflict = conflict;
  }
}

/** The server has stopped, or wants a secret that the page lacks. The call may be tried again. */
export class Unreachable extends Error {}

/**
 * Says whether a call was refused because what it was to replace has changed.
 * @param {unknown} error
 */
export const isConflict = (error) => error instanceof Refusal && error.conflict;
