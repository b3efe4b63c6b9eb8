// Step 4: adapting, and the model before and after.

import { correct } from "./correct.js";
import { $, bdi, count, fill, h, hint, table } from "./dom.js";
import { widenIntents } from "./items.js";
import { briefParse } from "./parse.js";
import { call, Messages } from "./server.js";
import { accepted, on, refresh, status, work } from "./state.js";

const POLL = 400; // milliseconds
const messages = Messages.of("adapt");
let isWatching = false;
let reported;

const percent = (share) => (share == null ? "–" : (100 * share).toFixed(1));

$("start").addEventListener("click", () => isWatching || messages.during("Starting…", async () => {
  widenIntents(accepted());
  await call("adapt", { schema: work.schema, items: work.items });
  await refresh();
  return watch();
}));

$("stop").addEventListener("click", () => messages.catching(() => call("adapt/stop", {})));

// A link would fail without a word on the page.
$("save-model").addEventListener("click", () => messages.catching(async () => {
  await refresh();
  if (!status.adapted) throw new Error("the server no longer has the model: adapt again");
  h("a", { href: "api/my-model.zip", download: "" }).click();
}));

/** Follows the run to its end, and returns its notes or throws its error. */
async function watch() {
  isWatching = true;
  messages.say();
  try {
    while (status.run?.isRunning) {
      await new Promise((resolve) => setTimeout(resolve, POLL));
      await refresh();
    }
  } finally {
    isWatching = false;
    $("running").hidden = true;
  }
  if (status.run?.error) throw new Error(status.run.error);
  return status.run?.notes;
}

function drawProgress({ step, steps, isStopping }) {
  if (steps) Object.assign($("progress"), { max: steps, value: step });
  else $("progress").removeAttribute("value");
  const doing = !steps ? "Preparing" : step < steps ? `Step ${step} of ${steps}` : "Saving and comparing";
  $("step").textContent = isStopping ? "Stopping" : doing;
}

function scores({ trained, held_out, without_words, before, after, per_slot, label_next }) {
  const headers = ["Slot", "Examples", ...(after?.f1 == null ? [] : ["F1 before", "F1 after"])];
  const rows = Object.entries(per_slot).map(([name, slot]) => [name, slot.examples, percent(slot.before), percent(slot.after)]);
  const score = ([key, title]) => after?.[key] != null
    && h("p", {}, `${title} on ${count(held_out, "held-out utterance")}: ${percent(before[key])} before, ${percent(after[key])} after.`);
  return [
    h("h3", {}, `Trained on ${count(trained, "utterance")}`, held_out > 0 && `, and not on ${held_out} held out`),
    held_out
      ? Object.entries({ exact_calls: "Exactly right calls", f1: "F1" }).map(score)
      : hint("None was held out for a score, so judge by the changes below."),
    without_words > 0 && h("p", {}, `No words give ${count(without_words, "logged argument")}, which taught only the tool.`),
    rows.length > 0 && table(headers, rows.map((row) => row.slice(0, headers.length))),
    label_next.length > 0 && h("p", {}, "Label next: ", label_next.map((name, i) => [i > 0 && ", ", bdi(name)]), "."),
  ];
}

function changes({ compared, changed, changes, rows }) {
  const pair = ({ before, after, item }) => h("div", { class: "change" },
    h("span", { class: "hint" }, "Before"), briefParse(before),
    h("span", { class: "hint" }, "After"), briefParse(after),
    h("button", { class: "link", onclick: () => correct(item, rows) }, "Correct this one"));
  const shown = changes.length < changed ? `; here are ${changes.length}` : "";
  return [
    h("h3", {}, "Before and after"),
    hint(compared
      ? `The parse changed in ${changed} of ${count(compared, "utterance")} of the logs that you have not corrected${shown}.`
      : "No other utterances were loaded to compare on. Try a sentence to see both models."),
    changes.map(pair),
  ];
}

on("status", () => {
  const { run, adapted } = status;
  $("running").hidden = !run?.isRunning;
  $("save-model").hidden = !adapted;
  if (run?.isRunning) {
    drawProgress(run);
    if (!isWatching) messages.during("", watch); // after a reload
  }
  if (reported === adapted?.id) return;
  reported = adapted?.id;
  fill($("report"), adapted && [
    hint("The model is deleted when the server stops, so download it. Unzipped, it runs as:"),
    h("pre", {}, "slotwise serve --model my-model"),
    scores(adapted.results),
    changes(adapted),
  ]);
});

on("items", () => {
  $("adapt-hint").textContent = `You have accepted ${count(accepted().length, "utterance")}; about 20 give a clear gain. `
    + "Each run starts from the first model, and takes a few minutes. "
    + "Of 50 or more, a fifth is held out: it is not trained on, but scores the model and then fits the confidence of calls.";
});
