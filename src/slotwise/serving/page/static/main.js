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

$("clear").addEventListener("click", () => {
  if (!confirm("Delete the logs, the schema, your corrections and the adapted model?")) return;
  messages.during("Clearing…", async () => {
    await forget();
    location.replace(location.pathname);
  });
});

showStep();
restore().then(() => (document.querySelector("main").hidden = false), (error) => messages.alert(error.message));
