// Step 2: the schema as a whole.

import { $, count, download, onFile } from "./dom.js";
import { callsOf, confirmLoss, keepSlots, removeRows, takeOwnSlots, toolOf, usesOf } from "./items.js";
import "./schema_rows.js";
import { call, Messages } from "./server.js";
import { changed, idsOf, newSlot, rowById, slotById, work } from "./state.js";

const messages = Messages.of("schema");

/** What makes two proposals the same. A placeholder's number says nothing. */
const proposalKey = (row) => (/^unnamed_\d+$/.test(row.name) ? row.id : row.name.trim());

/** Adds and returns the rows that were never proposed before, so that a row stays renamed, merged or removed. */
function addRows(kind, given) {
  const own = work.schema[kind];
  const proposed = new Map(work.schema.proposed?.[kind]); // the id of the row that each became
  const added = [];
  for (const row of given) {
    const [key, { name }] = [proposalKey(row), row];
    const same = rowById(kind, proposed.get(key)) ?? rowById(kind, row.id)
      ?? own.find((other) => other.count && !added.includes(other) && proposalKey(other) === key);
    if (same) same.formerIds = [...new Set([...(same.formerIds ?? []), row.id])];
    else if (!proposed.has(key)) {
      for (let i = 2; own.some((other) => other.name.trim() === row.name); i++) row.name = `${name}_${i}`;
      own.push(row);
      added.push(row);
    }
    proposed.set(key, (same ?? row).id);
  }
  work.schema.proposed = { ...work.schema.proposed, [kind]: [...proposed] };
  return added;
}

$("discover").addEventListener("click", () => messages.during("Looking for slots in the logs…", async () => {
  const { schema, notes } = await call("discover", {});
  if (work.isExample) [work.sentence, work.schema.intents] = [schema.slots[0].sample, []];
  keepSlots((slot) => !work.isExample && (isTyped(slot) || isLabel(slot)));
  const [slots, intents] = ["slots", "intents"].map((kind) => addRows(kind, schema[kind]));
  for (const intent of intents) intent.slots &&= [...new Set(intent.slots.flatMap((id) => slotById(id)?.id ?? []))];
  work.schema.quoted = [...new Set([...(work.schema.quoted ?? []), ...schema.quoted])];
  changed("rows", "schema", "items");
  const added = count(slots.length, "slot") + (intents.length ? ` and ${count(intents.length, "intent")}` : "");
  const again = schema.slots.length + schema.intents.length - slots.length - intents.length;
  const kept = again ? [`${count(again, "proposal")} came before, and your edits stay. To start afresh, empty the schema.`] : [];
  return [`Added ${added}. The names are guesses: rename and remove them as you need.`, ...kept, ...notes];
}));

const isLabel = (slot) => work.items.some((item) => usesOf(item).some((use) => use.slot === slot.id));
const isTyped = (row) => row.name || row.description || row.examples || row.choices;
const mayReplace = () => work.isExample || ![...work.schema.slots, ...work.schema.intents].some(isTyped) || confirm("Replace the schema?");

onFile($("open-schema"), (file) => messages.inTurn("Reading…", async () => {
  const { schema, notes } = await call("schema/open", file);
  const ids = new Map(schema.slots.map((slot) => [slot.name, slot.id]));
  if (!mayReplace() || !keepSlots((slot) => ids.has(slot.name.trim()))) return [];
  const renewed = new Map(work.schema.slots.map((slot) => [slot.id, ids.get(slot.name.trim())]));
  const renew = (id) => schema.intents.find((row) => row.name === rowById("intents", id)?.name.trim())?.id;
  for (const use of work.items.flatMap(usesOf)) use.slot = renewed.get(use.slot);
  for (const item of work.items) {
    item.offered &&= item.offered.flatMap((id) => renew(id) ?? []);
    for (const call of callsOf(item)) {
      call.name = toolOf(call)?.name.trim() ?? call.name;
      call.row = schema.intents.find((row) => row.name === call.name)?.id;
    }
  }
  for (const kind of ["slots", "intents"]) {
    for (const row of schema[kind]) row.formerIds = work.schema[kind].filter((old) => old.name.trim() === row.name).flatMap(idsOf);
  }
  work.schema = schema;
  work.items.forEach(takeOwnSlots);
  changed("rows", "schema", "items");
  return notes;
}));

$("save-schema").addEventListener("click", () => messages.during("Writing…", async () => {
  const file = await call("schema/file", { schema: work.schema });
  download(file);
  return file.notes;
}));

$("empty-schema").addEventListener("click", () => {
  if (!mayReplace() || !confirmLoss(work.schema.slots, work.schema.intents)) return;
  removeRows(work.schema.slots, work.schema.intents);
  work.schema = { slots: [newSlot()], intents: [] };
  changed("rows", "schema", "items");
  messages.say();
  $("slots").querySelector("input").focus();
});

$("no-intents").addEventListener("click", () => {
  if (!work.schema.intents.length || !confirm(`Remove ${count(work.schema.intents.length, "intent")}, from the corrections too?`)) return;
  removeRows([], work.schema.intents);
  changed("rows", "schema", "items");
});
