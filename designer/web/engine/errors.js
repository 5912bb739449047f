/** Go answered, and said no. */
export class Refusal extends Error {
  /** @param {string} message @param {boolean} [conflict] What the call was to replace has changed. */
  constructor(message, conflict = false) {
    super(message);
    this.conflict = conflict;
  }
}

/** The server has stopped, or wants a secret that the page lacks. The call may be tried again. */
export class Unreachable extends Error {}
