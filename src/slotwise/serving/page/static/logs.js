// Step 1: loading logs.

import { $, bdi, count, fill, h, onFile } from "./dom.js";
import { addToSchema } from "./items.js";
import { call, Messages } from "./server.js";
import { on, refresh, status } from "./state.js";

const messages = Messages.of("logs");
let file = null;
let usedColumn = "";

function load(request) {
  messages.inTurn("Reading…", async () => {
    const { notes, ...rows } = await request();
    const news = addToSchema(rows);
    await refresh();
    const hasCalls = rows.tools.intents.length > 0;
    return [...news, ...notes, ...(hasCalls ? ["To learn from the calls that were logged, open the file as corrections, in the third step."] : [])];
  });
}

function read() {
  usedColumn = $("column").value;
  const [chosen, column] = [file, usedColumn.trim()];
  load(() => call("logs", chosen, { column }));
}

/** A column belongs to the file that it was typed for. */
function choose(chosen) {
  if ($("column").value === usedColumn && chosen?.name !== file?.name) $("column").value = "";
  file = chosen;
}

onFile($("open-logs"), (chosen) => {
  choose(chosen);
  read();
});

$("column-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (file) read();
  else messages.alert("there is no file to read: choose one");
});

$("sample-logs").addEventListener("click", () => {
  choose(null);
  load(() => call("logs/sample", {}));
});

on("status", () => {
  const { logs } = status;
  fill($("loaded"), logs && [
    h("h3", {}, bdi(logs.name), `: ${count(logs.count, "utterance")}`),
    h("ul", { class: "lines" }, logs.first.map((text) => h("li", { dir: "auto" }, text))),
    h("div", { class: "bar" }, h("a", { class: "next", href: "#schema" }, "Next: schema")),
  ]);
});
