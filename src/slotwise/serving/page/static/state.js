// The user's work, which the browser keeps, and the server's status. Labels and intents refer to a slot by its id,
// so that it can be renamed. A row also answers to the `formerIds` of those that it took the place of.

import { $, h } from "./dom.js";
import { call, Messages, server } from "./server.js";

const KEY = "slotwise-1";
const events = new EventTarget();
const messages = new Messages($("page-says"));
let [statusesAsked, statusShown] = [0, 0];

export const work = { schema: { slots: [], intents: [] }, isExample: false, sentence: "", items: [], at: 0 };
export const status = {};

/** "schema" follows each edit; "rows", a change that the schema's fields do not show yet; "items"; "status". */
export function on(names, listener) {
  for (const name of names.split(" ")) events.addEventListener(name, listener);
}

function tell(...names) {
  for (const name of names) events.dispatchEvent(new Event(name));
}

export function changed(...names) {
  if (names.length) work.isExample = false;
  try {
    localStorage.setItem(KEY, JSON.stringify(work));
  } catch {
    messages.alert("the browser cannot store your work: download it before you leave the page");
  }
  tell(...names);
}

export async function refresh() {
  const number = ++statusesAsked;
  const latest = await call("status");
  if (number < statusShown) return;
  statusShown = number;
  if (JSON.stringify(latest) === JSON.stringify(status)) return;
  if (latest.id !== status.id && (status.logs || status.run)) {
    const lost = [status.logs && "load the logs", status.run && "adapt"].filter(Boolean).join(" and ");
    messages.alert(`the server was restarted, and keeps no logs or adapted model: ${lost} again. Your schema and corrections are kept`,
      h("button", { onclick: () => messages.say() }, "OK"));
  }
  Object.assign(status, latest);
  tell("status");
}

// The server may have been restarted, or used from another tab. If it is down, the user's next request says so.
const recheck = () => status.id && refresh().catch(() => {});
server.addEventListener("answer", ({ detail }) => detail !== "status" && recheck());
addEventListener("focus", recheck);

/** An earlier version stored an item's one intent. */
function withCalls({ intent, intentRow, ...item }, { intents }) {
  const row = intents.find(({ id }) => id === intentRow);
  if (!row && !intent) return item;
  return { ...item, calls: [{ name: intent, row: row?.id, given: [] }], spans: item.spans.map((span) => ({ ...span, call: 0 })) };
}

function stored() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY));
    return kept && { ...kept, items: kept.items.map((item) => withCalls(item, kept.schema)) };
  } catch {
    return null;
  }
}

export async function restore() {
  const [start, kept] = [await call("start"), stored()];
  Object.assign(work, start, kept?.isExample && !start.isExample ? null : kept); // a model's schema beats the example
  await refresh();
  tell("rows", "schema", "items");
}

export async function forget() {
  await call("clear", {});
  localStorage.removeItem(KEY);
}

// Another tab's edits, which this one would otherwise overwrite.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== KEY) return;
  if (newValue === null) return location.reload();
  Object.assign(work, stored());
  tell("rows", "schema", "items");
});

export const idsOf = (row) => [row.id, ...(row.formerIds ?? [])];
export const rowById = (kind, id) => work.schema[kind].find((row) => row.id === id)
  ?? work.schema[kind].find((row) => row.formerIds?.includes(id));
export const slotById = (id) => rowById("slots", id);
export const slotByName = (name) => work.schema.slots.find((slot) => slot.name.trim() === name);
export const accepted = () => work.items.filter((item) => item.verdict === "accepted");

/** Steps of the golden angle keep the colours apart. Slots of one name have one colour. */
export const hue = (slot) => 215 + 137.5 * work.schema.slots.indexOf((slot?.name.trim() && slotByName(slot.name.trim())) || slot);

export function newSlot(name = "") {
  return { id: crypto.randomUUID(), name, type: "string", description: "", examples: "", choices: "" };
}
