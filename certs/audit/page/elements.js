// Building the page. Strings only ever become text nodes and attribute values, never markup.

/** @typedef {Node | string} Child */

/** @param {Element} made @param {Record<string, string | number>} attributes @param {Child[]} children @returns {Element} */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children) made.append(child);
  return made;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children @returns {Element} */
function element(tag, attributes = {}, children = []) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} id @returns {HTMLElement} */
function byId(id) {
  return document.getElementById(id);
}

/** @param {string} text @returns {Element} */
function code(text) {
  return element("code", {}, [text]);
}

/** A name that may wrap after its punctuation. @param {string} name @returns {Element} */
function wrappingName(name) {
  return element("code", {}, name.split(/(?<=[[{(=.])/).flatMap((piece) => [piece, element("wbr")]));
}

/** @param {string} text @param {"" | "good" | "bad"} tone @returns {Element} */
function tag(text, tone = "") {
  return element("span", { class: `tag ${tone}` }, [text]);
}

/** @param {string} place @returns {Element} */
function placeLabel(place) {
  return element("span", { class: "place" }, [place]);
}

/** @param {Residue} residue @returns {Element} */
function link(residue) {
  return element("a", { href: `#${encodeURIComponent(residue.name)}` }, [wrappingName(residue.name)]);
}

/** Sets what stands between backticks as code. @param {string} message @returns {Child[]} */
function prose(message) {
  const parts = message.split("`");
  return parts.length % 2 === 0 ? [message] : parts.map((part, i) => (i % 2 === 1 ? code(part) : part));
}

/** @param {number} number @returns {string} */
function digits(number) {
  return number.toLocaleString("en");
}

/** @param {number} count @param {string} noun @returns {string} */
function counted(count, noun) {
  return `${digits(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} size @returns {string} */
function share(size) {
  return `${((100 * size) / emittedSize).toFixed(1)}%`;
}
