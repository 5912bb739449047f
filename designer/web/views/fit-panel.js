// Brings a design to a cost, or the whole fleet to a budget.

/** @import { Design, Doc } from "../types.js" */
import { call } from "../engine/core.js";
import { change, tracked, wordsOf } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { edit, settled } from "../work/document.js";
import { checkbox, labelled } from "./parts.js";

/** @typedef {Pick<Design, "id" | "locks">} Fitted The fleet's number is 0. */

/** @param {Doc} doc @param {Fitted} design */
const requestOf = ({ fit }, design) => ({ op: "applyFit", of: design.id, value: fit.cost, locks: fit.locks });

/** Offers hold only for the text and the wishes that they were made for. @param {Doc} doc @param {Fitted} design */
const keyOf = (doc, design) => JSON.stringify(requestOf(doc, design)) + doc.text;

/** @param {Doc} doc @param {Fitted} design */
async function findOffers(doc, design) {
  let key = keyOf(doc, design);
  try {
    const subject = await settled(doc);
    key = keyOf(doc, design);
    Object.assign(doc.fit, { offers: await call("fit", { ...subject, edit: requestOf(doc, design) }), error: "", key });
  } catch (error) {
    Object.assign(doc.fit, { offers: [], error: wordsOf(error), key });
  }
  change();
  requestAnimationFrame(() => document.getElementById("offers")?.scrollIntoView({ block: "nearest" }));
}

/** @param {Doc} doc @param {Fitted} design */
function offers(doc, design) {
  const { error, offers: found, key } = doc.fit;
  if (doc.queue.length > 0 || key !== keyOf(doc, design)) return [];
  if (error) return [h("p.note.error", {}, error)];
  if (found[0].same && found[0].exact) return [h("p.hint", {}, "It costs that already.")];
  if (found.every((offer) => offer.same)) return [h("p.hint", {}, "No change that is allowed comes any nearer.")];
  return [
    h("p.hint", {}, found[0].exact || design.id === 0 ? "Choose a change:" : "Nothing costs exactly that. The nearest:"),
    ...found.filter((offer) => !offer.same).map(({ words, cost }, i) => {
      const onclick = () => edit({ ...requestOf(doc, design), offer: words, done: design.id === 0 ? "Done. Units that were left out are in reserve." : `Changed ${words}.` });
      return h("button.offer", { id: `offer-${i}`, onclick }, h("span", {}, words), h("b", {}, cost.toLocaleString("en")));
    }),
  ];
}

/** @param {Doc} doc @param {Fitted} design */
export function fitPanel(doc, design) {
  const wish = (/** @type {Partial<Doc["fit"]>} */ changes) => {
    Object.assign(doc.fit, changes);
    change();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    tracked(findOffers(doc, design));
  };
  const { cost, locks } = doc.fit;
  const held = design.locks?.filter(({ value }) => locks.includes(value)).length;
  const target = h("input", { id: "fit-cost", type: "text", inputmode: "numeric", autocomplete: "off", value: cost, oninput: (/** @type {Event} */ e) => wish({ cost: valueOf(e) }) });
  return h(
    "form.fit",
    { onsubmit },
    h("div.line", {}, labelled("fit-cost", design.id === 0 ? "Add or leave out units, to come to this many points" : "Fit to a cost, in points", target), h("button.plain", { id: "fit", type: "submit" }, "Fit")),
    design.locks && h("details", {}, h("summary", { id: "fit-locks" }, `Values to leave alone${held ? ` (${held})` : ""}`), design.locks?.map(({ value, words }) =>
      checkbox(`lock-${value}`, words, locks.includes(value), (on) => wish({ locks: on ? [...locks, value] : locks.filter((lock) => lock !== value) })),
    )),
    h("div.offers", { id: "offers", "aria-live": "polite" }, offers(doc, design)),
  );
}
