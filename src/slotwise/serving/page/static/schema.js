// Step 2: the schema as a whole.

import { $, count, download, onFile } from "./dom.js";
import { keepSlots } from "./schema_rows.js";
import { call, Messages } from "./server.js";
import { changed, newSlot, work } from "./state.js";

const messages = Messages.of("schema");

/** Adds the rows that `own` lacks, and returns how many. A row that it has stays as the user edited it. */
function addRows(own, given) {
  const added = given.filter((row) => !own.some((other) => other.id === row.id));
  for (const row of added) {
    const { name } = row;
    for (let i = 2; own.some((other) => other.name.trim() === row.name); i++) row.name = `${name}_${i}`;
    own.push(row);
  }
  return added.length;
}

$("discover").addEventListener("click", () => messages.during("Looking for slots in the logs…", async () => {
  const { schema, notes } = await call("discover", {});
  if (work.isExample) work.sentence = schema.slots[0].sample;
  keepSlots((slot) => !work.isExample && (isTyped(slot) || isLabel(slot)));
  const [slots, intents] = ["slots", "intents"].map((kind) => addRows(work.schema[kind], schema[kind]));
  work.schema.quoted = [...new Set([...(work.schema.quoted ?? []), ...schema.quoted])];
  changed("rows", "schema", "items");
  const added = count(slots, "slot") + (intents ? ` and ${count(intents, "intent")}` : "");
  return [`Added ${added}. The names are guesses: rename and remove them as you need.`, ...notes];
}));

const isLabel = (slot) => work.items.some((item) => item.spans.some((span) => span.slot === slot.id));
const isTyped = (row) => row.name || row.description || row.examples || row.choices;
const mayReplace = () => work.isExample || ![...work.schema.slots, ...work.schema.intents].some(isTyped) || confirm("Replace the schema?");

onFile($("open-schema"), (file) => messages.during("Reading…", async () => {
  const { schema, notes } = await call("schema/open", file);
  const ids = new Map(schema.slots.map((slot) => [slot.name, slot.id]));
  if (!mayReplace() || !keepSlots((slot) => ids.has(slot.name.trim()))) return [];
  const renewed = new Map(work.schema.slots.map((slot) => [slot.id, ids.get(slot.name.trim())]));
  for (const span of work.items.flatMap((item) => item.spans)) span.slot = renewed.get(span.slot);
  for (const item of work.items) {
    const name = work.schema.intents.find((row) => row.id === item.intentRow)?.name.trim() ?? item.intent;
    const row = schema.intents.find((intent) => intent.name === name);
    Object.assign(item, { intent: row ? null : name, intentRow: row?.id });
  }
  work.schema = schema;
  changed("rows", "schema", "items");
  return notes;
}));

$("save-schema").addEventListener("click", () => messages.during("Writing…", async () => {
  const file = await call("schema/file", { schema: work.schema });
  download(file);
  return file.notes;
}));

$("empty-schema").addEventListener("click", () => {
  if (!mayReplace() || !keepSlots(() => false)) return;
  work.schema = { slots: [newSlot()], intents: [] };
  changed("rows", "schema", "items");
  messages.say();
  $("slots").querySelector("input").focus();
});

$("no-intents").addEventListener("click", () => {
  if (!work.schema.intents.length || !confirm(`Remove ${count(work.schema.intents.length, "intent")}, from the corrections too?`)) return;
  work.schema.intents = [];
  changed("rows", "schema");
});
