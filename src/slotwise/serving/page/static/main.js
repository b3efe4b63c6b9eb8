// Starting the page, and moving between its steps.

import "./logs.js";
import "./schema.js";
import "./correct.js";
import "./adapt.js";
import "./try.js";
import { $ } from "./dom.js";
import { Messages } from "./server.js";
import { forget, restore } from "./state.js";

const messages = new Messages($("page-says"));
const links = [...document.querySelectorAll("nav a")];

function showStep() {
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "step" : null;
    document.querySelector(`[data-step=${link.hash.slice(1)}]`).hidden = link !== current;
  }
  return current;
}

addEventListener("hashchange", () => showStep().focus());

// The second half of a double click would act on the utterance or the row that has taken the first one's place.
for (const name of ["mousedown", "click"]) {
  addEventListener(name, (event) => {
    if (event.detail < 2 || !event.target.closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}

$("clear").addEventListener("click", () => {
  if (!confirm("Delete the logs, the schema, your corrections and the adapted model?")) return;
  messages.during("Clearing…", async () => {
    await forget();
    location.replace(location.pathname);
  });
});

showStep();
restore().then(() => (document.querySelector("main").hidden = false), (error) => messages.alert(error.message));
