// Trying a sentence: its parse, which follows the schema as it is edited, or its phrases.

import { correct } from "./correct.js";
import { $, fill, h } from "./dom.js";
import { figure, phraseHue } from "./figure.js";
import { drawParse } from "./parse.js";
import { sentence } from "./sentence.js";
import { call, Messages } from "./server.js";
import { changed, on, status, work } from "./state.js";

const PAUSE = 600; // milliseconds without typing, after which the parse is renewed
const messages = new Messages(document.querySelector("aside .says"));
let requests = 0;
let timer;
let basis;

/** Only the latest request is shown. */
async function ask(route, body, draw, waiting) {
  const request = ++requests;
  clearTimeout(timer);
  $("method-field").hidden = route !== "phrases";
  $("tried").ariaBusy = "true";
  if (waiting) messages.say([waiting]);
  const answer = await call(route, { text: work.sentence, ...body }).catch((error) => error);
  if (request !== requests) return;
  const isError = answer instanceof Error;
  if (isError) messages.alert(answer.message);
  else messages.say(answer.notes);
  fill($("tried"), !isError && draw(answer)).ariaBusy = "false";
}

function parse(waiting) {
  const one = (result, title, button) => h("div", { class: "parse" },
    title && h("h3", {}, title),
    drawParse(result),
    button,
    h("details", {}, h("summary", {}, "JSON"), h("pre", {}, JSON.stringify(result, null, 2))));
  const draw = ({ before, after, item, rows }) => {
    const button = item && h("button", { class: "link", onclick: () => correct(item, rows) }, "Correct this parse");
    return after ? [one(after, "After adapting", button), one(before, "Before")] : one(before, null, button);
  };
  ask("parse", { schema: work.schema }, draw, waiting);
}

function phrases() {
  const method = $("method").value;
  const draw = ({ text, spans, figures }) => [
    sentence(text, spans.map((span, i) => ({ ...span, hue: phraseHue(i) }))),
    figures.map(figure),
  ];
  ask("phrases", { method }, draw, method === "probe" ? "Probing BERT. Its first use downloads 440 MB…" : "Counting…");
}

function renew() {
  clearTimeout(timer);
  if (!$("method-field").hidden || !work.sentence.trim() || status.run?.isRunning) return;
  timer = setTimeout(parse, requests ? PAUSE : 0);
}

$("try-form").addEventListener("submit", (event) => {
  event.preventDefault();
  parse("Parsing…");
});
$("see-phrases").addEventListener("click", phrases);
$("method").addEventListener("change", phrases);

$("sentence").addEventListener("input", () => {
  work.sentence = $("sentence").value;
  changed();
});
$("sentence").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  $("try-form").requestSubmit();
});

on("rows", () => ($("sentence").value = work.sentence));
on("schema", renew);
on("status", () => {
  const latest = JSON.stringify([status.id, status.logs, status.adapted?.id]);
  if (latest === basis) return;
  basis = latest;
  $("method").value = status.logs ? "statistics" : "probe";
  renew();
});
