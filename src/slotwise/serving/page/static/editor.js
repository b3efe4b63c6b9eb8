// Labelling one utterance: selecting its words, by mouse, finger or keys, and giving them a slot of a call.

import { chips, drawCalls, edit } from "./calls.js";
import { $, bdi, fill, h } from "./dom.js";
import { overrule, removeLabels } from "./items.js";
import { labels, marked } from "./sentence.js";
import { Messages } from "./server.js";
import { on, slotById, work } from "./state.js";

const messages = Messages.of("correct");
const box = $("words");
let shown = null; // the item that the selection is in
let selection = null; // the numbers of two words: where it started, and where it has got to
let isOpen = false; // whether a tap extends it
let drag = null; // the words that the pointer went down on and is over

const item = () => work.items[work.at];
const bounds = () => (selection ?? [-1, -1]).toSorted((a, b) => a - b);
const spanAt = (word) => item().spans.find(({ start, end }) => start < item().words[word][1] && item().words[word][0] < end);

/** A label stands for the last word of its value. */
function wordAt({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  const word = element?.closest("#words [role=option]") ?? element?.closest("#words small")?.previousSibling.lastElementChild;
  return Number(word?.dataset.word);
}

function select(from, to = from) {
  selection = from === null ? null : [from, to];
  const [first, last] = bounds();
  box.querySelectorAll("[role=option]").forEach((word, i) => (word.ariaSelected = first <= i && i <= last));
  if (selection) box.setAttribute("aria-activedescendant", `word-${to}`);
  else box.removeAttribute("aria-activedescendant");
}

/** Gives the selected words to a chip's slot, in place of its call's labels there. With no chip, every call's go. */
function label(chip) {
  if (!selection) return messages.alert("no words are selected: select some, then choose their slot");
  const [first, last] = bounds();
  const [start, end] = [item().words[first][0], item().words[last][1]];
  isOpen = false;
  edit((item) => {
    const touched = item.spans.filter((span) => start < span.end && span.start < end && (!chip || (span.call ?? null) === chip.call));
    removeLabels(item, touched, chip?.slot.id);
    if (!chip) return;
    const same = touched.find((span) => span.slot === chip.slot.id && start <= span.start && span.end <= end);
    const isChoice = chip.slot.type === "boolean" || chip.slot.choices; // more words for it still stand for it
    item.spans.push({ start, end, slot: chip.slot.id, call: chip.call, value: (isChoice && same?.value) || null });
    overrule(item, item.spans.at(-1));
  });
  box.focus({ preventScroll: true });
}

/** A labelled word stands for its whole span, so that one click and a slot relabel it. */
function pick(word) {
  const span = spanAt(word);
  const inside = item().words.map((_, i) => i).filter((i) => span && spanAt(i) === span);
  select(inside[0] ?? word, inside.at(-1) ?? word);
}

box.addEventListener("pointerdown", (event) => {
  const word = wordAt(event);
  if (event.button || Number.isNaN(word)) return;
  const isExtending = selection && (event.shiftKey || (isOpen && event.pointerType === "touch"));
  if (isExtending) select(selection[0], word);
  else pick(word);
  isOpen = !isExtending;
  drag = { from: isExtending ? selection[0] : word, to: word };
});

box.addEventListener("pointermove", (event) => {
  const word = wordAt(event);
  if (!drag || Number.isNaN(word) || word === drag.to) return;
  select(drag.from, (drag.to = word));
  isOpen = false;
});

for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (drag = null));

box.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const last = item().words.length - 1;
  const right = getComputedStyle(box).direction === "rtl" ? -1 : 1;
  const at = selection?.[1];
  const to = { ArrowRight: at + right, ArrowLeft: at - right, Home: 0, End: last }[event.key];
  const digit = /^Digit([1-9])$/.exec(event.code)?.[1] ?? /^[1-9]$/.exec(event.key)?.[0]; // on any layout
  if (to !== undefined) {
    const word = Math.max(0, Math.min(to || 0, last));
    select(event.shiftKey && selection ? selection[0] : word, word);
  } else if (chips()[digit - 1]) label(chips()[digit - 1]);
  else if (event.key === "Delete" || event.key === "Backspace") label(null);
  else if (event.key === "Escape") select(null);
  else if (event.key === "Enter") event.repeat || $("accept").click();
  else return;
  event.preventDefault();
});

function drawWords({ text, words }) {
  const characters = [...text];
  const slice = (start, end) => characters.slice(start, end).join("");
  const piece = (from, to) => {
    const parts = [];
    for (const [i, [start, end]] of words.entries()) {
      if (start < from || end > to) continue;
      const slot = spanAt(i) && slotById(spanAt(i).slot).name;
      const attributes = { role: "option", id: `word-${i}`, "data-word": i, "aria-description": slot };
      parts.push(slice(from, start), h("span", attributes, slice(start, end)));
      from = end;
    }
    return [parts, slice(from, to)];
  };
  fill(box, marked(text, labels(item()), piece));
}

function draw() {
  $("editor").hidden = !item();
  drawCalls(label);
  if (!item()) return;
  if (shown !== item()) [shown, selection, isOpen] = [item(), null, false];
  drawWords(item());
  select(...(selection ?? [null]));
  fill($("asked"), item().context && ["In answer to: ", bdi(item().context)]);
}

$("no-slot").addEventListener("click", () => label(null));
on("items schema", draw);
addEventListener("hashchange", draw);
