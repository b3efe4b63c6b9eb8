// Building elements. Children are appended as nodes or as text, so that users' text is never read as HTML.

export const $ = (id) => document.getElementById(id);

/** A key of `attributes` is an attribute, an `on…` listener or a `--custom` property. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else element.setAttribute(key, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const bdi = (text) => h("bdi", {}, text);
export const hint = (...children) => h("p", { class: "hint" }, children);
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
/** Only what is certain is 100%. */
export const percent = (share) => `${Math.floor(100 * share + 1e-9)}%`;

/** A line may end after an underscore, as after a hyphen. */
export const breakable = (text) => String(text).split(/(?<=_)/).map((part, i) => [i > 0 && h("wbr"), part]);

export function table(headers, rows) {
  const head = h("tr", {}, headers.map((header) => h("th", { scope: "col" }, header)));
  const body = rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, bdi(breakable(cell))))));
  return h("div", { class: "scrolls" }, h("table", {}, h("thead", {}, head), h("tbody", {}, body)));
}

/** Calls `use` with each file that the user picks after pressing `button`. */
export function onFile(button, use) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files.length) use(input.files[0]);
    input.value = ""; // or the same file could not be picked twice
  });
  button.after(input);
  button.addEventListener("click", () => input.click());
}

export function download({ name, content }) {
  const url = URL.createObjectURL(new Blob([content]));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
