// The utterances to correct, apart from how they are drawn. An item's `verdict` is "waiting", "accepted" or "skipped".
// Its `calls` are null until someone says which there are. A span's `call` is an index, or null if it serves none.

import { count } from "./dom.js";
import { changed, newSlot, rowById, slotById, slotByName, work } from "./state.js";

/** Whether its labels are the user's, and not only the model's. */
const isUsers = (item) => item.verdict === "accepted" || item.isEdited;

/** "Yes" to one question is another utterance than "yes" to the next. */
export const keyOf = (item) => JSON.stringify([item.text, item.context ?? null]);

export const toolOf = (call) => rowById("intents", call?.row);
export const toolName = (call) => toolOf(call)?.name ?? call.name ?? "";
export const spansOf = (item, index) => item.spans.filter((span) => (span.call ?? null) === index);

/** The named slots that a tool takes, one of each name. With no tool, all. */
export function slotsOf(tool) {
  const taken = work.schema.slots.filter((slot) => slot.name.trim() && (tool?.slots?.includes(slot.id) ?? true));
  return taken.filter((slot, i) => taken.findIndex((other) => other.name.trim() === slot.name.trim()) === i);
}

/** The tool's own slot of this one's name. */
export const namesake = (tool, slot) => slotsOf(tool).find((own) => own.name.trim() === slot?.name.trim());

/** An item of the server's with ids for its names. `rows` has the ids that those had when the server was asked. */
function withIds(item, rows) {
  const named = (kind, name) => [
    ...(rows?.[kind] ?? []).flatMap(([old, id]) => (old === name && rowById(kind, id)) || []),
    ...work.schema[kind].filter((row) => row.name.trim() === name),
  ];
  const taken = (call, name) => named("slots", name).find((slot) => toolOf(call) && slotsOf(toolOf(call)).includes(slot));
  const withRow = (call) => {
    const row = named("intents", call.name)[0]?.id;
    return { ...call, row, given: call.given.map((given) => ({ ...given, slot: taken({ row }, given.name)?.id })) };
  };
  const [calls, previous] = [item.calls, item.previous].map((own) => own?.map(withRow) ?? null);
  const spans = item.spans.map((span) => ({ ...span, slot: (taken(calls?.[span.call], span.slot) ?? named("slots", span.slot)[0])?.id }));
  const offered = item.offered?.flatMap((name) => named("intents", name)[0]?.id ?? []);
  return { ...item, calls, previous, offered, spans: spans.filter((span) => span.slot) };
}

/** Takes the server's items, in place of suggestions of the same text. Returns those that the user has not labelled. */
export function addItems(items, fields, rows) {
  const own = new Set(work.items.filter(isUsers).map(keyOf));
  const added = items.filter((item) => !own.has(keyOf(item))).map((item) => ({ ...withIds(item, rows), ...fields }));
  const keys = new Set(added.map(keyOf));
  work.items = work.items.filter((item) => !keys.has(keyOf(item)));
  work.at = added.length ? work.items.length : 0;
  work.items.push(...added);
  changed("rows", "schema", "items");
  return added;
}

/** Gives the schema the tools and the labelled `slots` of a file, and says which are new. They replace an example. */
export function addToSchema({ tools, guessed, slots = [] }) {
  const isKnown = (tool) => work.schema.intents.some((own) => own.name.trim() === tool.name);
  if (work.isExample && (tools.intents.length ? !tools.intents.some(isKnown) : slots.length && !slots.some(slotByName))) {
    work.schema = { slots: [], intents: [] };
  }
  const { schema } = work;
  const [before, lacking, adopted] = [schema.slots.map((slot) => slot.id), tools.intents.filter((tool) => !isKnown(tool)), new Map()];
  const adopt = (slot, isGuess) => {
    const same = isGuess ? slotByName(slot.name) : schema.slots.find(({ id, name }) => id === slot.id && name === slot.name);
    if (!same && !adopted.has(slot)) schema.slots.push(adopted.set(slot, { ...slot, id: crypto.randomUUID() }).get(slot));
    return (same ?? adopted.get(slot)).id;
  };
  for (const tool of lacking) {
    for (const own of schema.intents) own.slots ??= before;
    const taken = tools.slots.filter((slot) => tool.slots?.includes(slot.id) ?? true);
    const ids = new Map(taken.map((slot) => [slot.id, adopt(slot, guessed.includes(tool.name))]));
    schema.intents.push({ ...tool, id: crypto.randomUUID(), slots: [...ids.values()], required: tool.required.map((id) => ids.get(id)) });
  }
  schema.slots.push(...slots.filter((name) => !slotByName(name)).map((name) => newSlot(name)));
  const names = [...new Set([...lacking, ...schema.slots.slice(before.length)].map((row) => row.name))];
  if (names.length) changed("rows", "schema", "items");
  return names.length ? [`New in the schema: ${names.join(", ")}.`] : [];
}

/** Points each label and argument at its own tool's slot of that name, if there is one. */
export function takeOwnSlots(item) {
  for (const call of callsOf(item).filter(toolOf)) {
    for (const use of [...item.spans.filter((span) => item.calls?.[span.call] === call), ...call.given]) {
      use.slot = namesake(toolOf(call), slotById(use.slot) ?? (use.name && use))?.id ?? use.slot;
    }
  }
}

/** Its labels and arguments stay, so that going back loses nothing. */
export function setTool(item, index, tool) {
  Object.assign(item.calls[index], { row: tool.id, name: tool.name });
  takeOwnSlots(item);
}

/** It takes the labels that serve no call, and goes on from its tool's call of the turn before. */
export function addCall(item, tool) {
  const loose = spansOf(item, null);
  const earlier = item.previous?.findLast((call) => call.row === tool.id)?.given ?? [];
  const given = earlier.filter((own) => !loose.some((span) => span.slot === own.slot));
  item.calls = [...(item.calls ?? []), { given: structuredClone(given) }];
  for (const span of loose) span.call = item.calls.length - 1;
  setTool(item, item.calls.length - 1, tool);
}

export function removeCall(item, index) {
  item.calls.splice(index, 1);
  item.spans = item.spans.filter((span) => span.call !== index);
  for (const span of item.spans) if (span.call > index) span.call -= 1;
}

export const givenFor = (item, span) => item.calls?.[span.call]?.given.find((own) => own.slot === span.slot);

/** Removes labels, and what their calls were given for their slots, but for the slot that is `relabelled`. */
export function removeLabels(item, spans, relabelled) {
  const gone = spans.filter((span) => span.slot !== relabelled).map((span) => givenFor(item, span));
  for (const call of item.calls ?? []) call.given = call.given.filter((own) => !gone.includes(own));
  item.spans = item.spans.filter((span) => !spans.includes(span));
}

/** After the user's change to a label, an argument that its call was given counts only if the labels give no value. */
export function overrule(item, span) {
  Object.assign(givenFor(item, span) ?? {}, { yields: true });
}

/** Its own, and those of the turn before. */
export const callsOf = (item) => [...(item.calls ?? []), ...(item.previous ?? [])];

/** All that refers to a slot: the labels, and the arguments that calls were given. */
export const usesOf = (item) => [...item.spans, ...callsOf(item).flatMap((call) => call.given)];

/** Whether the user lets these rows of the schema go, with what the corrections have of them. */
export function confirmLoss(slots, intents) {
  const own = work.items.filter(isUsers);
  const labels = own.flatMap(usesOf).filter((use) => slots.includes(slotById(use.slot))).length;
  const calls = own.flatMap((item) => item.calls ?? []).filter((call) => intents.includes(toolOf(call))).length;
  const lost = [calls && count(calls, "call"), labels && count(labels, "label")].filter(Boolean).join(" and ");
  return !lost || confirm(`This removes ${lost} from your corrections. Go on?`);
}

/** An item that loses every call keeps its labels, and does not become one with no call. */
export function removeRows(slots, intents) {
  const [isKept, isGone] = [(use) => !slots.includes(slotById(use.slot)), (call) => intents.includes(toolOf(call))];
  for (const item of work.items) {
    item.spans = item.spans.filter(isKept);
    item.previous &&= item.previous.filter((call) => !isGone(call));
    for (const call of callsOf(item)) call.given = call.given.filter(isKept);
    if (item.calls?.length && item.calls.every(isGone)) {
      Object.assign(item, { calls: null, spans: item.spans.map((span) => ({ ...span, call: null })) });
    }
    while (item.calls?.some(isGone)) removeCall(item, item.calls.findIndex(isGone));
  }
  work.schema.slots = work.schema.slots.filter((row) => !slots.includes(row));
  work.schema.intents = work.schema.intents.filter((row) => !intents.includes(row));
}

/** Removes the slots that `isKept` refuses, with their labels, unless the user would rather keep those. */
export function keepSlots(isKept) {
  const gone = work.schema.slots.filter((slot) => !isKept(slot));
  if (!confirmLoss(gone, [])) return false;
  removeRows(gone, []);
  return true;
}

/** A call has only its tool's slots, so this adds the others that `items` label, or throws if the user refuses. */
export function widenIntents(items) {
  const lacking = new Map();
  for (const item of items) {
    for (const span of item.spans) {
      const [tool, slot] = [toolOf(item.calls?.[span.call]), slotById(span.slot)];
      if (tool?.slots && !namesake(tool, slot)) lacking.set(`“${tool.name}” lacks “${slot.name}”`, [tool, slot]);
    }
  }
  if (!lacking.size) return;
  const faults = `the tool ${[...lacking.keys()].join(", and ")}`;
  if (!confirm(`A call has only its tool's slots, and ${faults}. Add what is lacking to the schema?`)) {
    throw new Error(`${faults}: remove such labels, choose another tool, or tick the slot in the schema`);
  }
  for (const [tool, slot] of lacking.values()) tool.slots.push(slot.id);
  changed("rows", "schema");
}
