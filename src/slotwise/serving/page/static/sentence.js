// A sentence with its spans marked. Offsets count code points, as Python's do.

import { bdi, h } from "./dom.js";
import { hue, slotById, slotByName } from "./state.js";

/** `marks` have `start`, `end`, `hue` and perhaps a `label`. `piece` draws the text between two offsets. */
export function marked(text, marks, piece) {
  const characters = [...text];
  piece ??= (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let done = 0;
  for (const mark of marks.toSorted((a, b) => a.start - b.start)) {
    if (mark.start < done) continue; // a parse may read the same words twice; its JSON has both
    const value = h("span", {}, piece(mark.start, mark.end));
    parts.push(piece(done, mark.start));
    parts.push(h("mark", { "--hue": mark.hue }, value, mark.label && h("small", {}, bdi(mark.label))));
    done = mark.end;
  }
  return [parts, piece(done, characters.length)];
}

export const sentence = (text, marks) => h("div", { class: "sentence", dir: "auto" }, marked(text, marks));

/** The marks of the user's labels, whose `slot` is an id. */
export function labels(spans) {
  return spans.map((span) => ({ ...span, hue: hue(slotById(span.slot)), label: slotById(span.slot).name }));
}

/** The marks of a model's spans, whose `slot` is a name. */
export function predictions(spans) {
  return spans.map((span) => ({ ...span, hue: hue(slotByName(span.slot)), label: span.slot }));
}
