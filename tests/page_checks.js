// What the page's tests measure in the browser. Each check returns the elements at fault.

const visible = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const described = (element) => element.outerHTML.slice(0, 120);

function cutOff(width) {
  return visible("body *:not(.scrolls *)").filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    const scrolls = element.matches("input, select, .scrolls");
    return left < 0 || right > width || (!scrolls && element.clientWidth && element.scrollWidth > element.clientWidth + 1);
  }).map(described);
}

/** The words that run over two lines. */
function brokenWords() {
  const texts = visible("body *:not(textarea, option)").flatMap((element) => [...element.childNodes]);
  return texts.filter((node) => node.nodeType === Node.TEXT_NODE).flatMap((node) => [...node.data.matchAll(/\w[\w.]*/g)].filter((word) => {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return new Set([...range.getClientRects()].filter((box) => box.width).map((box) => box.top)).size > 1;
  }).map(String));
}

/** A label must lie next to its value, on the same line, with nothing between them. */
function tornLabels() {
  return visible("mark").filter((mark) => {
    const [value, label] = [...mark.children].map((child) => child.getBoundingClientRect());
    const gap = Math.max(label.left - value.right, value.left - label.right);
    return mark.getClientRects().length > 1 || gap < 0 || gap > 10 || label.top > value.bottom;
  }).map(described);
}

/** By WCAG 2's contrast ratio. Colours are opaque or clear, and nothing is faded. */
function faintTexts(least) {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, w, i) => sum + w * linear(channels(colour)[i] / 255), 0);
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] === 0 ? behind(element.parentElement) : colour;
  };
  const isFaint = (element, part) => {
    const { color, opacity } = getComputedStyle(element, part);
    const [dark, light] = [color, behind(element)].map(luminance).sort((a, b) => a - b);
    return opacity < 1 || channels(color)[3] < 1 || (light + 0.05) / (dark + 0.05) < least;
  };
  const hasText = (element) => element.matches("input:not([type=checkbox]), textarea, select")
    || [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return visible("body *")
    .filter((element) => hasText(element) && (isFaint(element) || (element.placeholder && isFaint(element, "::placeholder"))))
    .map(described);
}
