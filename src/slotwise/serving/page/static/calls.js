// The calls of the utterance in the editor: a card for each, with its tool, its slots' buttons and its arguments.

import { $, bdi, breakable, fill, h, hint, percent } from "./dom.js";
import { addCall, givenFor, namesake, overrule, removeCall, removeLabels, setTool, slotsOf, spansOf, toolOf } from "./items.js";
import { missing, shown } from "./parse.js";
import { call as ask, Messages } from "./server.js";
import { changed, hue, rowById, slotById, work } from "./state.js";

const messages = Messages.of("correct");
const readings = new WeakMap(); // what the server last read of each call and each label
let requests = 0;

const item = () => work.items[work.at];
const tools = () => work.schema.intents.filter((row) => row.name.trim());
const option = (value, name, selected) => h("option", { value, selected }, name);

/** The indices of the cards. Null is that of the labels that serve no call. */
function cards() {
  const { calls } = item();
  const hasLoose = !calls || spansOf(item(), null).length || (!calls.length && !tools().length);
  return [...(calls?.keys() ?? []), ...(hasLoose ? [null] : [])];
}

/** The slots' buttons, in the order of their keys. */
export const chips = () => cards().flatMap((call) => slotsOf(toolOf(item().calls?.[call])).map((slot) => ({ call, slot })));

/** Changes the item, which makes it the user's. `told` says what was removed, and offers to bring it back. */
export function edit(change, told) {
  const edited = item();
  const old = structuredClone(edited);
  const undo = () => {
    Object.assign(edited, { isEdited: false }, old);
    changed("items");
    $("words").focus({ preventScroll: true });
  };
  change(edited);
  Object.assign(edited, { isEdited: true, confidence: null });
  for (const call of edited.calls ?? []) call.confidence = null;
  messages.say();
  changed("items");
  fill($("undo"), told && [told, " ", h("button", { class: "link", onclick: undo }, "Undo")]);
}

function remove(label, change, told) {
  const onclick = () => {
    edit(change, told);
    $("words").focus({ preventScroll: true });
  };
  return h("button", { class: "remove quiet", "aria-label": label, title: label, onclick }, "✕");
}

/** A tool that came from a file, and that the schema lacks, stays on offer until another is chosen. */
function heading(call, index) {
  const onchange = ({ target }) => edit((item) => setTool(item, index, rowById("intents", target.value)));
  return h("div", { class: "heading" },
    item().calls.length > 1 && h("b", {}, `#${index + 1}`),
    h("select", { id: `tool-${index}`, "aria-label": "Tool", onchange },
      !toolOf(call) && option("", call.name, true),
      tools().map((row) => option(row.id, row.name, row === toolOf(call)))),
    h("span", { class: "hint" }, call.confidence != null && `${percent(call.confidence)} sure`),
    remove("Remove this call", (item) => removeCall(item, index), "Removed a call, with its labels."));
}

function palette(index, label) {
  const tool = toolOf(item().calls?.[index]);
  const chip = ({ call, slot }, i) => call === index && h("button", { class: "chip", "--hue": hue(slot), onclick: () => label({ call, slot }) },
    i < 9 && h("kbd", { "aria-hidden": "true" }, i + 1), bdi(breakable(slot.name)));
  const others = slotsOf(null).filter((slot) => !namesake(tool, slot));
  const onchange = ({ target }) => {
    label({ call: index, slot: slotById(target.value) });
    target.value = "";
  };
  return h("div", { class: "bar", role: "group", "aria-label": "Label the selected words" }, chips().map(chip),
    others.length > 0 && h("select", { class: "quiet", "aria-label": "Another slot", onchange },
      option("", "Another slot…"), others.map((slot) => option(slot.id, slot.name))));
}

const row = (name, words, value, button) => h("tr", {},
  h("th", { scope: "row" }, bdi(breakable(name))), h("td", { class: "hint" }, words), h("td", {}, value), h("td", {}, button));
const fault = (text) => h("span", { class: "fault" }, text);

/** The choice or the side that a label's words stand for. */
function choice(span, { value, choices }, given) {
  const chosen = [span.value, value, given].find((own) => choices.includes(own));
  const onchange = ({ target }) => edit((item) => {
    span.value = target.value;
    overrule(item, span);
  });
  return h("select", { id: `value-${item().spans.indexOf(span)}`, "aria-label": `Value of ${slotById(span.slot).name}`, onchange },
    !chosen && option("", "Choose…"), choices.map((own) => option(own, shown(own), own === chosen)));
}

function labelRow(span, call) {
  const [slot, read] = [slotById(span.slot), readings.get(span) ?? {}];
  const own = givenFor(item(), span);
  const given = own?.yields && (read.value || !readings.has(span)) ? null : own?.value;
  const value = () => {
    if (toolOf(call) && !namesake(toolOf(call), slot)) return fault("the tool lacks this slot");
    const shownValue = given ?? read.value;
    if (!read.choices?.length) return shownValue ? bdi(shown(shownValue)) : read.error && fault(read.error);
    const differs = given && given !== (read.value ?? (read.choices.includes(given) && given));
    return [choice(span, read, given), !shownValue && fault(read.error), differs && hint("In the call: ", bdi(shown(given)))];
  };
  const words = [...item().text].slice(span.start, span.end).join("");
  return row(slot.name, h("q", {}, bdi(words)), value(), remove("Remove this label", (item) => removeLabels(item, [span])));
}

/** The rows of the arguments that have no label. */
function otherRows(call, spans) {
  const labelled = spans.map((span) => slotById(span.slot).name.trim());
  return (readings.get(call)?.arguments ?? []).filter(([name]) => !labelled.includes(name)).map(([name, value]) => {
    const given = call.given.find((own) => (slotById(own.slot) ?? own).name.trim() === name);
    const forget = () => (call.given = call.given.filter((own) => own !== given));
    return row(name, given ? "no words" : "implied", bdi(shown(value)), given && remove("Remove this argument", forget, "Removed an argument."));
  });
}

/** Into the cards as they stand, so that an answer of the server's closes no menu of tools and takes no button away. */
function drawArguments() {
  const focused = document.activeElement.id;
  for (const [i, index] of cards().entries()) {
    const [call, spans] = [item().calls?.[index], spansOf(item(), index).toSorted((a, b) => a.start - b.start)];
    const rows = [...spans.map((span) => labelRow(span, call)), ...(call ? otherRows(call, spans) : [])];
    fill($("calls").querySelectorAll(".arguments")[i],
      rows.length > 0 && h("div", { class: "scrolls" }, h("table", { "aria-label": "Arguments" }, h("tbody", {}, rows))),
      missing(readings.get(call)?.missing ?? []));
  }
  if (focused) $(focused)?.focus({ preventScroll: true });
}

async function read(request) {
  const { calls, spans } = item();
  const answer = await ask("corrections/read", { schema: work.schema, items: [item()] }).catch((error) => error);
  if (request !== requests) return;
  const isError = answer instanceof Error;
  for (const [kind, own] of [["calls", calls ?? []], ["labels", spans]]) {
    own.forEach((one, i) => readings.set(one, isError ? {} : answer.readings[0][kind][i]));
  }
  drawArguments();
  $("unread").textContent = isError ? `The values cannot be read: ${answer.message}` : "";
  $("calls").ariaBusy = "false";
}

/** `label` gives the selected words to a slot of a call. */
export function drawCalls(label) {
  const request = ++requests;
  if (!item()) return;
  const [{ calls, confidence }, focused] = [item(), document.activeElement.id];
  const card = (index) => h("div", { class: "call", role: "group", "aria-label": index === null ? "Labels" : `Call ${index + 1}` },
    index !== null && heading(calls[index], index), palette(index, label), h("div", { class: "arguments" }));
  const sure = confidence != null && h("span", { class: "hint" }, ` ${percent(confidence)} sure`);
  fill($("calls"), calls?.length === 0 && h("p", { class: "call" }, h("b", {}, "No call"), sure), cards().map(card));
  fill($("add-call"), option("", "Add a call…"), tools().map((tool) => option(tool.id, tool.name)));
  fill($("undo")); // after any other change, it would bring back what is stale
  $("add-call").hidden = !tools().length;
  $("no-call").hidden = calls ? !calls.length : !tools().length;
  drawArguments();
  if (focused) $(focused)?.focus({ preventScroll: true });
  if (location.hash !== "#correct") return;
  $("calls").ariaBusy = "true";
  queueMicrotask(() => request === requests && read(request));
}

$("add-call").addEventListener("change", ({ target }) => {
  edit((item) => addCall(item, rowById("intents", target.value)));
  $(`tool-${item().calls.length - 1}`).focus();
});

$("no-call").addEventListener("click", () => {
  edit((item) => Object.assign(item, { calls: [], spans: [] }), "Removed the calls and labels.");
  $("words").focus({ preventScroll: true });
});
