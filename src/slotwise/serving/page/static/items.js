// The utterances to correct, apart from how they are drawn. An item's `verdict` is "waiting", "accepted" or "skipped".

import { changed, newSlot, rowById, slotById, slotByName, work } from "./state.js";

/** Whether its labels are the user's, and not only the model's. */
const isUsers = (item) => item.verdict === "accepted" || item.isEdited;

/** An item of the server's with ids for its names. `rows` has the ids that those had when the server was asked. */
function withIds(item, rows) {
  const row = (kind, name) => rowById(kind, new Map(rows?.[kind]).get(name))
    ?? work.schema[kind].find((other) => other.name.trim() === name);
  const spans = item.spans.map((span) => ({ ...span, slot: row("slots", span.slot)?.id })).filter((span) => span.slot);
  const intent = row("intents", item.intent);
  return { ...item, spans, ...(intent && { intent: null, intentRow: intent.id }) };
}

/** Takes the server's items, in place of suggestions of the same text. Returns those that the user has not labelled. */
export function addItems(items, fields, rows) {
  const own = new Set(work.items.filter(isUsers).map((item) => item.text));
  const added = items.filter((item) => !own.has(item.text)).map((item) => ({ ...withIds(item, rows), ...fields }));
  const texts = new Set(added.map((item) => item.text));
  work.items = work.items.filter((item) => !texts.has(item.text));
  work.at = added.length ? work.items.length : 0;
  work.items.push(...added);
  changed("rows", "schema", "items");
  return added;
}

/** Gives the schema the slots of a file's items, and returns the new names. It replaces an example of other slots. */
export function addSlotsOf(items) {
  const names = [...new Set(items.flatMap((item) => item.spans).map((span) => span.slot))];
  if (work.isExample && names.length && !names.some(slotByName)) work.schema.slots = [];
  const lacking = names.filter((name) => !slotByName(name));
  work.schema.slots.push(...lacking.map((name) => newSlot(name)));
  return lacking;
}

/** Each intent's row that an item has, with the labels that serve it. */
const callsOf = (item) => [{ intent: rowById("intents", item.intentRow), spans: item.spans }].filter((call) => call.intent);

/** A parse has only its intent's slots, so this adds the others that `items` label, or throws if the user refuses. */
export function widenIntents(items) {
  const lacking = new Map();
  for (const { intent, spans } of items.flatMap(callsOf)) {
    const taken = intent.slots?.map((id) => slotById(id)?.name.trim());
    for (const slot of spans.map((span) => slotById(span.slot))) {
      if (taken?.includes(slot.name.trim()) === false) lacking.set(`“${intent.name}” lacks “${slot.name}”`, [intent, slot]);
    }
  }
  if (!lacking.size) return;
  const faults = `the intent ${[...lacking.keys()].join(", and ")}`;
  if (!confirm(`A parse has only its intent's slots, and ${faults}. Add what is lacking to the schema?`)) {
    throw new Error(`${faults}: remove such labels, choose another intent, or tick the slot in the schema`);
  }
  for (const [intent, slot] of lacking.values()) intent.slots.push(slot.id);
  changed("rows", "schema");
}
