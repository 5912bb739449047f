// Brings a design to a cost, or the whole fleet to a budget.

/** @import { Design, Option } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { change, tracked } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { withCommas, wordsOf } from "../words.js";
import { edit, settled } from "../work/editing.js";
import { checkbox, hint, labelled, textInput } from "./widgets.js";

/**
 * What is being fitted: a design, or wholeFleet.
 * @typedef {Pick<Design, "id" | "locks">} Fitted
 */

/** @type {Fitted} */
export const wholeFleet = { id: 0, locks: null };

/**
 * Returns what the player wishes, as the keys of the edit that takes an offer.
 * @param {OpenFile} file
 * @param {Fitted} fitted
 */
const wishOf = ({ fit }, fitted) => ({ of: fitted.id, value: fit.cost, locks: fit.locks });

/**
 * Returns what offers depend on. They hold only for the text and the wishes that they were made for.
 * @param {OpenFile} file
 * @param {Fitted} fitted
 */
const keyOf = (file, fitted) => JSON.stringify(wishOf(file, fitted)) + file.text;

/**
 * Asks Go for offers, and scrolls to them.
 * @param {OpenFile} file
 * @param {Fitted} fitted
 */
async function findOffers(file, fitted) {
  let key = keyOf(file, fitted);
  try {
    const subject = await settled(file);
    key = keyOf(file, fitted);
    const offers = await call("fit", { ...subject, design: fitted.id, cost: file.fit.cost, locks: file.fit.locks });
    Object.assign(file.fit, { offers, error: "", key });
  } catch (error) {
    Object.assign(file.fit, { offers: [], error: wordsOf(error), key });
  }
  change();
  requestAnimationFrame(() => document.getElementById("offers")?.scrollIntoView({ block: "nearest" }));
}

/**
 * Shows the offers while they hold, or says why there are none.
 * @param {OpenFile} file
 * @param {Fitted} fitted
 */
function offerList(file, fitted) {
  const { error, offers, key } = file.fit;
  if (file.queue.length > 0 || key !== keyOf(file, fitted)) return [];
  if (error) return [h("p.note.error", {}, error)];
  const [best] = offers;
  if (best.same && best.exact) return [hint("It costs that already.")];
  const changes = offers.filter((offer) => !offer.same);
  if (changes.length === 0) return [hint("No change that is allowed comes any nearer.")];

  const isFleet = fitted === wholeFleet;
  const buttons = changes.map(({ words, cost }, i) => {
    // Go tells what a fleet's fit has done.
    const done = isFleet ? "" : `Changed ${words}.`;
    const onclick = () => edit({ op: "applyFit", ...wishOf(file, fitted), offer: words, done });
    return h("button.offer", { id: `offer-${i}`, onclick }, h("span", {}, words), h("b", {}, withCommas(cost)));
  });
  return [hint(best.exact || isFleet ? "Choose a change:" : "Nothing costs exactly that. The nearest:"), ...buttons];
}

/**
 * Shows a check box for each value that a fit can be told to leave alone.
 * @param {OpenFile} file
 * @param {Option[]} lockable
 */
function lockList(file, lockable) {
  const { locks } = file.fit;
  const boxes = lockable.map(({ value, words }) =>
    checkbox(`lock-${value}`, words, locks.includes(value), (on) => {
      file.fit.locks = on ? [...locks, value] : locks.filter((lock) => lock !== value);
      change();
    }),
  );
  const locked = lockable.filter(({ value }) => locks.includes(value)).length;
  const title = locked > 0 ? `Values to leave alone (${locked})` : "Values to leave alone";
  return h("details", {}, h("summary", { id: "fit-locks" }, title), boxes);
}

/**
 * Shows the panel.
 * @param {OpenFile} file
 * @param {Fitted} fitted
 */
export function fitPanel(file, fitted) {
  const budget = String((fitted === wholeFleet && file.view?.model?.total?.budget) || "");
  /**
   * Handles Enter and the button.
   * @param {Event} event
   */
  function onsubmit(event) {
    event.preventDefault();
    file.fit.cost ||= budget;
    tracked(findOffers(file, fitted));
  }
  const cost = textInput({
    id: "fit-cost",
    inputmode: "numeric",
    value: file.fit.cost,
    placeholder: budget,
    oninput(event) {
      file.fit.cost = valueOf(event);
      change();
    },
  });
  const label =
    fitted === wholeFleet ? "Fit the fleet to this many points" : "Fit to a cost, in points";
  const submit = h("button.plain", { id: "fit", type: "submit" }, "Fit");
  return h(
    "form.fit",
    { onsubmit },
    h("div.line", {}, labelled("fit-cost", label, cost), submit),
    fitted.locks && lockList(file, fitted.locks),
    h("div.offers", { id: "offers", "aria-live": "polite" }, offerList(file, fitted)),
  );
}
