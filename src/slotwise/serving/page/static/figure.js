// The probe's tree and impact matrix, with a row for each word.

import { h } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

export const phraseHue = (number) => (number % 2 ? 25 : 215);

/** The leaves are at x = 0, and the root to their left. */
function treeImage(tree, rows) {
  const lines = [];
  const draw = (node) => {
    if (!Array.isArray(node)) return [0, node + 0.5];
    const [[x1, y1], [x2, y2]] = node.map(draw);
    const x = Math.min(x1, x2) - 1;
    lines.push(`M${x1} ${y1}H${x}V${y2}H${x2}`);
    return [x, (y1 + y2) / 2];
  };
  const [left] = draw(tree);
  const [image, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  image.setAttribute("viewBox", `${left} 0 ${-left} ${rows}`);
  image.setAttribute("preserveAspectRatio", "none");
  image.ariaHidden = "true";
  path.setAttribute("d", lines.join(""));
  image.append(path);
  return image;
}

export function figure({ words, phrases, impact, tree }, number, all) {
  const most = Math.max(...impact.flat()) || 1;
  const cell = (row) => (value, column) => h("i", {
    "--share": `${Math.round((100 * value) / most)}%`,
    title: `masking “${words[column]}” moves “${words[row]}” by ${value.toFixed(2)}`,
  });
  const row = (word, i) => [
    h("bdi", { class: "chip", "--hue": phraseHue(phrases[i]) }, word),
    h("div", { class: "cells" }, impact[i].map(cell(i))),
  ];
  const part = all.length > 1 ? `Window ${number + 1} of ${all.length}, which overlap. ` : "";
  const key = "The tree, and how far masking each word (a column, in the same order) moves the word of each row.";
  return h("figure", {},
    h("figcaption", { class: "hint" }, part, number === 0 && key),
    h("div", { class: "probe" }, treeImage(tree, words.length), words.map(row)));
}
