// Fitting a design to a cost.

/** @import { Design, Offer } from "./types.js" */
import { call } from "./backend.js";
import { edit, refresh } from "./document.js";
import { h, valueOf } from "./dom.js";
import { checkbox, labelled } from "./fields.js";
import { change, complain, game, state } from "./state.js";

/** Offers hold only for the design and the text that they were found for. @param {Design} design */
const subject = (design) => `${design.name}\n${state.text}`;

/** @param {Design} design */
async function find(design) {
  try {
    await refresh();
    const offers = await call("fit", { text: state.text, design: design.name, cost: state.fit.cost, locks: state.fit.locks.filter((lock) => game().locks?.includes(lock)) });
    change({ fit: { ...state.fit, offers, text: subject(design) }, notice: null });
    document.getElementById("offer-0")?.focus();
  } catch (error) {
    complain(error);
  }
}

/** @param {Design} design @param {Offer} offer @param {number} index */
function offerButton(design, offer, index) {
  const apply = async () => {
    await edit({ op: "applyFit", design: design.name, changes: offer.changes });
    document.getElementById("fit-cost")?.focus();
  };
  const words = offer.exact ? offer.words : `Nothing reaches that. The nearest is ${offer.cost}: ${offer.words}`;
  return h("button.offer", { id: `offer-${index}`, onclick: apply }, h("span", {}, words), h("b", {}, "Apply"));
}

/** @param {Design} design */
export function fitPanel(design) {
  const { cost, locks, offers, text } = state.fit;
  const target = h("input", {
    id: "fit-cost",
    type: "text",
    inputmode: "numeric",
    value: cost,
    oninput: (/** @type {Event} */ event) => (state.fit.cost = valueOf(event)),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter") find(design);
    },
  });
  const lockBoxes = (design.locks ?? [])
    .map((lock) =>
      checkbox(`lock-${lock}`, lock, locks.includes(lock), (on) =>
        change({ fit: { ...state.fit, text: "", locks: on ? [...locks, lock] : locks.filter((l) => l !== lock) } }),
      ),
    );
  return h(
    "div.fit",
    {},
    h("div.adder", {}, labelled("fit-cost", "Fit to a cost", target), h("button", { id: "fit", onclick: () => find(design) }, "Fit")),
    text === subject(design) && h("div.offers", {}, offers.map((offer, i) => offerButton(design, offer, i))),
    h("details", { id: "locks" }, h("summary", {}, "Values to leave alone"), lockBoxes),
  );
}
