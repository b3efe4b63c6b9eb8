// The schema's fields. Typing never redraws the field that is typed in.

import { $, bdi, count, fill, h, hint } from "./dom.js";
import { confirmLoss, keepSlots, removeRows, usesOf } from "./items.js";
import { call, Messages } from "./server.js";
import { changed, hue, idsOf, newSlot, on, status, work } from "./state.js";

const COMMAS = /[,;\t\n،，、；]/;
const PAUSE = 400; // milliseconds without typing, after which the schema is checked
const messages = new Messages($("schema-says"));
let edits = 0;
let renamed; // the row whose name was last typed in

function field(row, key, label, control) {
  control.value = row[key];
  control.addEventListener("input", () => {
    row[key] = control.value;
    changed("schema");
  });
  return h("label", { class: key }, label, control);
}

const line = () => h("input", { dir: "auto", autocomplete: "off" });
const lines = () => h("textarea", { dir: "auto", rows: 1 });

/** A comma ends a name, and what follows it starts the next row. */
function nameField(rows, row, label, list, make) {
  const input = line();
  const split = (event) => {
    if (event.isComposing || !COMMAS.test(input.value)) return;
    event.stopImmediatePropagation();
    const parts = input.value.split(COMMAS).map((part) => part.trim());
    const names = parts.filter((part, i) => part || i === parts.length - 1);
    row.name = input.value = names[0];
    if (!row.name) {
      changed("schema");
      edits += 1; // so that no check replaces the message
      return messages.alert("a comma separates two names: type a name before it");
    }
    rows.splice(rows.indexOf(row) + 1, 0, ...names.slice(1).map(make));
    changed("rows", "schema");
    focusRow(list, rows.indexOf(row) + names.length - 1);
  };
  input.addEventListener("input", () => (renamed = row));
  input.addEventListener("input", split);
  input.addEventListener("compositionend", split);
  input.addEventListener("input", () => input.value.startsWith(" ") && input.setRangeText("", 0, 1));
  input.addEventListener("paste", (event) => { // a field of one line would join a pasted column with spaces
    event.preventDefault();
    const pasted = event.clipboardData.getData("text").trim().replace(/[\r\n]+/g, ",");
    document.execCommand("insertText", false, pasted);
  });
  return field(row, "name", label, input);
}

function focusRow(list, index) {
  const input = list.children[index]?.querySelector("input");
  (input ?? $(list === $("slots") ? "add-slot" : "add-intent")).focus();
  input?.setSelectionRange(input.value.length, input.value.length);
}

function removeButton(label, onclick) {
  return h("button", { class: "remove quiet", "aria-label": label, title: label, onclick }, "✕");
}

/** Two slots of one name, in order: the renamed one and its twin, or two that do not belong to different intents. */
function twins() {
  const { slots, intents } = work.schema;
  const takers = (slot) => intents.filter((intent) => intent.slots?.includes(slot.id) ?? true);
  const areApart = (a, b) => takers(b).length && !takers(b).some((intent) => takers(a).includes(intent));
  const pairs = slots.flatMap((b, i) => slots.slice(0, i).filter((a) => haveOneName(a, b)).map((a) => [a, b]));
  return pairs.find((pair) => pair.includes(renamed)) ?? pairs.find((pair) => !areApart(...pair)) ?? [];
}

const haveOneName = (a, b) => a.name.trim() && a.name.trim() === b.name.trim();

/** If two slots have one name, a button that gives the first all that the second has and it lacks. */
function mergeButton() {
  const { intents, required } = work.schema;
  const [kept, twin] = twins();
  const merge = () => {
    if (!haveOneName(kept, twin)) return; // one was renamed just now
    const { type, format, slots, required: inner, ...keys } = JSON.parse(twin.rest ?? "{}");
    const takesType = kept.type === "string" && twin.type !== "string";
    const own = takesType ? { type, format, slots, required: inner } : {};
    kept.rest = JSON.stringify({ ...(takesType || kept.type === twin.type ? keys : {}), ...JSON.parse(kept.rest ?? "{}"), ...own });
    if (takesType) kept.type = twin.type;
    for (const key of ["examples", "choices"]) kept[key] = [kept[key], twin[key]].filter(Boolean).join(", ");
    kept.formerIds = [...(kept.formerIds ?? []), ...idsOf(twin)];
    kept.description ||= twin.description;
    if (typeof kept.count === "number" && typeof twin.count === "number") kept.count += twin.count;
    for (const use of work.items.flatMap(usesOf)) if (use.slot === twin.id) use.slot = kept.id;
    for (const ids of [required, ...intents.flatMap((intent) => [intent.slots, intent.required])]) {
      if (ids?.includes(twin.id) && !ids.includes(kept.id)) ids.push(kept.id);
    }
    keepSlots((slot) => slot !== twin);
    messages.say();
    changed("rows", "schema", "items");
    focusRow($("slots"), work.schema.slots.indexOf(kept));
  };
  return twin && h("button", { onclick: merge }, "Merge them");
}

function slotRow(slot, index) {
  const types = [...new Set([...status.types, slot.type])].map((type) => h("option", {}, type));
  const remove = () => {
    if (!keepSlots((other) => other !== slot)) return;
    changed("rows", "schema", "items");
    focusRow($("slots"), index);
  };
  return h("li", { "--hue": hue(slot) },
    nameField(work.schema.slots, slot, "Slot", $("slots"), newSlot),
    field(slot, "type", "Type", h("select", {}, types)),
    field(slot, "description", "Description", line()),
    field(slot, "examples", "Examples", lines()),
    field(slot, "choices", "Choices, as in: small, large = big", lines()),
    slot.sample && hint(`Found ${count(slot.count ?? 1, "time")}, as in: `, bdi(slot.sample)),
    removeButton("Remove this slot", remove));
}

const newIntent = (name = "") => ({ id: crypto.randomUUID(), name, description: "", examples: "", slots: null });

/** An intent whose `slots` are null takes them all. */
function slotBoxes(intent) {
  const ids = work.schema.slots.map((slot) => slot.id);
  const box = (slot) => {
    const onchange = ({ target }) => {
      const others = (intent.slots ?? ids).filter((id) => id !== slot.id);
      intent.slots = target.checked ? [...others, slot.id] : others;
      changed("schema");
    };
    const checked = (intent.slots ?? ids).includes(slot.id);
    return h("label", {}, h("input", { type: "checkbox", checked, onchange }), h("bdi", { "data-slot": slot.id }));
  };
  return h("fieldset", {}, h("legend", {}, "Its slots"), work.schema.slots.map(box));
}

function intentRow(intent, index) {
  const remove = () => {
    if (!confirmLoss([], [intent])) return;
    removeRows([], [intent]);
    changed("rows", "schema", "items");
    focusRow($("intents"), index);
  };
  return h("li", {},
    nameField(work.schema.intents, intent, "Intent", $("intents"), newIntent),
    field(intent, "description", "Description", line()),
    field(intent, "examples", "Example sentences, one a line", lines()),
    slotBoxes(intent),
    intent.count && hint(`Found ${count(intent.count, "time")}.`),
    removeButton("Remove this intent", remove));
}

for (const [kind, make] of [["slot", newSlot], ["intent", newIntent]]) {
  $(`add-${kind}`).addEventListener("click", () => {
    const length = work.schema[`${kind}s`].push(make());
    changed("rows", "schema");
    focusRow($(`${kind}s`), length - 1);
  });
}

on("rows", () => {
  fill($("slots"), work.schema.slots.map(slotRow));
  fill($("intents"), work.schema.intents.map(intentRow));
});

on("schema", () => {
  const names = new Map(work.schema.slots.map((slot) => [slot.id, slot.name]));
  for (const name of document.querySelectorAll("[data-slot]")) name.textContent = names.get(name.dataset.slot);
});

on("schema", () => {
  const edit = ++edits;
  setTimeout(async () => {
    if (edit !== edits) return;
    const answer = await call("schema/check", { schema: work.schema }).catch((error) => error);
    if (edit !== edits) return;
    if (answer instanceof Error) messages.alert(answer.message, mergeButton());
    else if (twins().length) messages.say([["Two slots have this name, each in its own intents. ", mergeButton()], ...answer.notes]);
    else messages.say(answer.notes);
  }, PAUSE);
});
