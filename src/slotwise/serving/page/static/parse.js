// A model's calls, as they are shown.

import { bdi, breakable, h, hint, percent, table } from "./dom.js";
import { predictions, sentence } from "./sentence.js";

const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** Of a value in JSON, which may hold a number too large to parse. */
export const shown = (json) => (json.startsWith('"') ? JSON.parse(json) : json);

export const missing = (names) => names.length > 0 && h("p", { class: "fault" }, "Missing: ", names.map((name, i) => [i > 0 && ", ", bdi(breakable(name))]));

const sure = (confidence) => h("span", { class: "hint" }, `${percent(confidence)} sure`);

/** The sentence with its spans, then a card for each call. */
export function drawParse({ text, spans, calls, confidence }) {
  const card = (call, index) => {
    const own = spans.filter((span) => span.call === index);
    const rows = [
      ...Object.entries(call.arguments).map(([name, value]) => [name, plain(value)]),
      ...own.filter((span) => span.error).map((span) => [span.slot, `“${span.word}” is not used: ${span.error}`]),
    ];
    return h("div", { class: "call" },
      h("div", { class: "heading" }, calls.length > 1 && h("b", {}, `#${index + 1}`), h("b", {}, bdi(breakable(call.name ?? "Values"))), sure(call.confidence)),
      rows.length ? table(["Slot", "Value"], rows) : !call.name && hint("None found. Try describing the slots."),
      missing(call.missing));
  };
  return [
    sentence(text, predictions({ spans, calls })),
    calls.length ? calls.map(card) : h("div", { class: "call" }, h("div", { class: "heading" }, h("b", {}, "No call"), sure(confidence))),
    calls.length > 1 && hint(`All together: ${percent(confidence)} sure.`),
  ];
}

/** The sentence with its spans, then its calls as code. */
export function briefParse(parse) {
  const code = ({ name, arguments: values }) => name && h("code", {}, bdi(breakable(name)), "(",
    Object.entries(values).map(([key, value], i) => [i > 0 && ", ", h("wbr"), bdi([breakable(key), "=", h("wbr"), JSON.stringify(value)])]), ")");
  return h("div", {}, sentence(parse.text, predictions(parse)), parse.calls.length ? parse.calls.map(code) : h("code", {}, "no call"));
}
