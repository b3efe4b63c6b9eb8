// Step 3: the queue of utterances to correct.

import { $, bdi, breakable, count, download, fill, h, onFile, percent } from "./dom.js";
import "./editor.js";
import { addItems, addToSchema, keyOf, toolName, widenIntents } from "./items.js";
import { labels, sentence } from "./sentence.js";
import { call, Messages } from "./server.js";
import { accepted, changed, on, work } from "./state.js";

const VERDICTS = { waiting: "to check", accepted: "✓ accepted", skipped: "skipped" };
const messages = Messages.of("correct");

const isSeen = (item) => item.verdict !== "waiting" || item.isEdited || item.isPicked;

function show(index) {
  work.at = Math.max(0, Math.min(index, work.items.length - 1));
  changed("items");
  $("words").focus();
}

/** Opens one of the server's items in the editor. */
export function correct(item, rows) {
  addItems([item], { verdict: "waiting", isPicked: true }, rows);
  const open = () => show(work.items.findIndex((other) => keyOf(other) === keyOf(item)));
  if (location.hash === "#correct") return open();
  addEventListener("hashchange", open, { once: true });
  location.hash = "correct";
}

function decide(verdict) {
  work.items[work.at].verdict = verdict;
  const waiting = work.items.map((_, i) => i).filter((i) => work.items[i].verdict === "waiting");
  messages.say(waiting.length ? [] : ["All are checked. Adapt the model, or ask for more."]);
  show(waiting.find((i) => i > work.at) ?? waiting[0] ?? work.at);
}

$("accept").addEventListener("click", () => messages.catching(() => {
  widenIntents([work.items[work.at]]);
  decide("accepted");
}));
$("skip").addEventListener("click", () => decide(work.items[work.at].verdict === "accepted" ? "accepted" : "skipped"));
$("previous").addEventListener("click", () => show(work.at - 1));
$("next").addEventListener("click", () => show(work.at + 1));
$("unaccept").addEventListener("click", () => {
  Object.assign(work.items[work.at], { verdict: "waiting", isEdited: true });
  messages.say();
  show(work.at);
});

$("suggest-form").addEventListener("submit", (event) => {
  event.preventDefault();
  messages.during("Choosing the utterances most worth labelling…", async () => {
    const request = { schema: work.schema, items: work.items.filter(isSeen), n: $("how-many").valueAsNumber };
    const { items, rows, notes } = await call("suggest", request);
    work.items = work.items.filter(isSeen); // the others were labelled for a schema and a model that may have changed
    addItems(items, { verdict: "waiting" }, rows);
    $("words").focus();
    return notes;
  });
});

onFile($("open-corrections"), (file) => messages.inTurn("Reading…", async () => {
  const { records, notes, ...rows } = await call("corrections/open", file);
  const news = addToSchema(rows);
  const { items } = await call("corrections/items", { schema: work.schema, records });
  const added = addItems(items, { verdict: "accepted" }).length;
  const known = added < items.length ? `, and kept this page's labels for ${items.length - added} that it has` : "";
  return [`Added ${count(added, "utterance")}${known}.`, ...news, ...notes];
}));

$("save-corrections").addEventListener("click", () => messages.during("Writing…", async () => {
  const file = await call("corrections/file", { schema: work.schema, items: work.items });
  download(file);
  return [`The file holds the ${count(accepted().length, "utterance")} that you accepted.`, ...file.notes];
}));

on("items schema", () => {
  const tools = (calls) => (calls.length ? calls.map((own, i) => [i > 0 && " + ", bdi(breakable(toolName(own)))]) : "no call");
  const row = (item, i) => h("li", {},
    h("button", { "aria-current": i === work.at, onclick: () => show(i) },
      sentence(item.text, labels(item)),
      item.calls && h("span", { class: "tools" }, tools(item.calls), item.confidence != null && ` ${percent(item.confidence)}`),
      h("span", { class: `hint ${item.verdict}` }, VERDICTS[item.verdict])));
  fill($("queue"), work.items.map(row));
  $("unaccept").hidden = work.items[work.at]?.verdict !== "accepted";
  $("place").textContent = `Utterance ${work.at + 1} of ${work.items.length} · ${accepted().length} accepted`;
});
