// Trying a sentence: its parse, which follows the schema as it is edited, or its phrases.

import { $, bdi, fill, h, hint, table } from "./dom.js";
import { figure, phraseHue } from "./figure.js";
import { predictions, sentence } from "./sentence.js";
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

function drawParse(parse, title) {
  const shown = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const read = (span) => (span.error ? `not used: ${span.error}` : shown(span.value));
  const rows = parse.spans.map((span) => [span.slot, read(span), span.score.toFixed(2)]);
  const fitsNone = !parse.intent && work.schema.intents.some((intent) => intent.name.trim());
  return h("div", { class: "parse" },
    title && h("h3", {}, title),
    sentence(parse.text, predictions(parse.spans)),
    parse.intent && h("p", {}, "Intent: ", h("b", {}, bdi(parse.intent)), ` (${parse.intent_score.toFixed(2)})`),
    rows.length ? table(["Slot", "Value", "Score"], rows)
      : hint(fitsNone ? "This fits none of the intents." : "No values found. Try describing the slots."),
    parse.missing.length > 0 && h("p", {}, "Missing: ", parse.missing.map((name, i) => [i > 0 && ", ", bdi(name)])),
    h("details", {}, h("summary", {}, "JSON"), h("pre", {}, JSON.stringify(parse, null, 2))));
}

function parse(waiting) {
  const draw = ({ before, after }) => (after
    ? [drawParse(after, "After adapting"), drawParse(before, "Before")]
    : drawParse(before));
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
