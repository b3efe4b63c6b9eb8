// Step 3: the utterances to correct. An item's `verdict` is "waiting", "accepted" or "skipped".

import { $, count, download, fill, h, onFile } from "./dom.js";
import "./editor.js";
import { labels, sentence } from "./sentence.js";
import { call, Messages } from "./server.js";
import { accepted, changed, newSlot, on, slotByName, work } from "./state.js";

const VERDICTS = { waiting: "to check", accepted: "✓ accepted", skipped: "skipped" };
const messages = Messages.of("correct");

const isSeen = (item) => item.verdict !== "waiting" || item.isEdited;

function show(index) {
  work.at = index;
  changed("items");
  $("words").focus();
}

/** Takes the server's items, whose spans name their slots. Returns those whose text is new. */
function addItems(items, verdict) {
  const known = new Set(work.items.map((item) => item.text));
  const added = items.filter((item) => !known.has(item.text));
  for (const span of added.flatMap((item) => item.spans)) {
    if (!slotByName(span.slot)) work.schema.slots.push(newSlot(span.slot));
    span.slot = slotByName(span.slot).id;
  }
  for (const item of added) {
    const row = work.schema.intents.find((intent) => intent.name.trim() === item.intent);
    if (row) Object.assign(item, { intent: null, intentRow: row.id });
  }
  work.at = added.length ? work.items.length : 0;
  work.items.push(...added.map((item) => ({ ...item, verdict })));
  changed("rows", "schema", "items");
  return added;
}

/** Opens one of the server's items in the editor. */
export function correct(item) {
  addItems([{ ...structuredClone(item), isEdited: true }], "waiting");
  addEventListener("hashchange", () => show(work.items.findIndex(({ text }) => text === item.text)), { once: true });
  location.hash = "correct";
}

function decide(verdict) {
  work.items[work.at].verdict = verdict;
  const waiting = work.items.map((_, i) => i).filter((i) => work.items[i].verdict === "waiting");
  messages.say(waiting.length ? [] : ["All are checked. Adapt the model, or ask for more."]);
  show(waiting.find((i) => i > work.at) ?? waiting[0] ?? work.at);
}

$("accept").addEventListener("click", () => decide("accepted"));
$("skip").addEventListener("click", () => decide("skipped"));
$("previous").addEventListener("click", () => show(Math.max(work.at - 1, 0)));

$("suggest-form").addEventListener("submit", (event) => {
  event.preventDefault();
  messages.during("Choosing the utterances most worth labelling…", async () => {
    const request = { schema: work.schema, items: work.items.filter(isSeen), n: $("how-many").valueAsNumber };
    const { items, notes } = await call("suggest", request);
    work.items = work.items.filter(isSeen); // the others were labelled for a schema and a model that may have changed
    addItems(items, "waiting");
    $("words").focus();
    return notes;
  });
});

onFile($("open-corrections"), (file) => messages.during("Reading…", async () => {
  const { items, notes } = await call("corrections/open", file);
  if (work.isExample) work.schema.slots = [];
  const added = addItems(items, "accepted").length;
  const known = added < items.length ? `, and kept this page's labels for ${items.length - added} that it has` : "";
  return [`Added ${count(added, "utterance")}${known}.`, ...notes];
}));

$("save-corrections").addEventListener("click", () => messages.during("Writing…", async () => {
  const file = await call("corrections/file", { schema: work.schema, items: work.items });
  download(file);
  return [`The file holds the ${count(accepted().length, "utterance")} that you accepted.`, ...file.notes];
}));

on("items schema", () => {
  const row = (item, i) => h("li", {},
    h("button", { "aria-current": i === work.at, onclick: () => show(i) },
      sentence(item.text, labels(item.spans)),
      h("span", { class: `hint ${item.verdict}` }, VERDICTS[item.verdict])));
  fill($("queue"), work.items.map(row));
  $("place").textContent = `Utterance ${work.at + 1} of ${work.items.length} · ${accepted().length} accepted`;
});
