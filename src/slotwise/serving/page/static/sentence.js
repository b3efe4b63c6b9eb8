// A sentence with its spans marked. Offsets count code points, as Python's do.

import { bdi, breakable, h } from "./dom.js";
import { hue, slotById, slotByName } from "./state.js";

/** `marks` have `start`, `end`, `hue` and perhaps a `label`. `piece` draws the text between two offsets. */
export function marked(text, marks, piece) {
  const characters = [...text];
  piece ??= (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let done = 0;
  for (const mark of marks.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (mark.start < done) continue; // words may serve twice, and the calls' tables show each use
    const label = marks.filter(({ start, end }) => start === mark.start && end === mark.end).map((same) => same.label).join(", ");
    const value = h("span", {}, piece(mark.start, mark.end));
    parts.push(piece(done, mark.start));
    parts.push(h("mark", { "--hue": mark.hue }, value, label && h("small", {}, bdi(breakable(label)))));
    done = mark.end;
  }
  return [parts, piece(done, characters.length)];
}

export const sentence = (text, marks) => h("div", { class: "sentence", dir: "auto" }, marked(text, marks));

/** Of several calls, a label says which it serves. */
const markOf = (span, slot, name, calls) => ({ ...span, hue: hue(slot), label: calls?.length > 1 ? `${name} #${span.call + 1}` : name });

/** The marks of an item's labels, whose `slot` is an id. */
export const labels = ({ spans, calls }) => spans.map((span) => markOf(span, slotById(span.slot), slotById(span.slot).name, calls));

/** The marks of a parse's spans, whose `slot` is a name. Those that a tool's call does not use have none. */
export const predictions = ({ spans, calls }) => spans.filter((span) => !(span.error && calls[span.call].name))
  .map((span) => markOf(span, slotByName(span.slot), span.slot, calls));
