// One residue's certificate, in words.

const CHAIN_END_LENGTH = 15;
const SUGGESTION_LIMIT = 10;

/** @param {string} title @param {Child[][]} sentences @returns {Element[]} */
function part(title, sentences) {
  return sentences.length === 0 ? [] : [element("h3", {}, [title]), ...sentences.map((words) => element("p", {}, words))];
}

/** @param {Residue} residue @returns {Element[]} */
function residueTags(residue) {
  return [
    residue.change === "added" && tag("new", "bad"),
    residue.change === "grown" && tag(`grown by ${residue.size - residue.oldSize}`, "bad"),
    residue.change === "shrunk" && tag(`shrunk by ${residue.oldSize - residue.size}`, "good"),
    residue.total && tag("total", "good"),
    residue.closures > 0 && tag(counted(residue.closures, "closure")),
    !residue.emitted && tag("replaced"),
  ].filter(Boolean);
}

/** Reads a `b017` line: `given 1; a from argument 0 is Int`. @param {string} line @returns {Child[][]} */
function evidenceSentences(line) {
  const sentences = [];
  for (const group of line === "none" ? [] : line.split("; ")) {
    const [, variable, source, position, type] = /^(\S+) from (\w+) ?(\d*)(?: ?is (.*))?$/.exec(group) ?? [];
    if (variable === undefined) {
      sentences.push([`Given ${counted(Number(group.slice("given ".length)), "argument")}`]);
      continue;
    }
    const witness = source === "result" ? "the result" : `argument ${Number(position) + 1}`;
    sentences.at(-1).push(...(type === undefined ? [", nothing speaks of ", code(variable)]
                                                 : [`, ${witness} says that `, code(variable), " is ", code(type)]));
  }
  return sentences.map((words) => [...words, ". Nothing disagrees."]);
}

/** @param {Residue} residue @returns {Child[]} */
function totalitySentence(residue) {
  const { totality, obstacle } = plainCertificate(residue);
  if (residue.total) return prose(totality);
  if (obstacle === null) return ["It is not marked total."];
  const callee = obstacle.callee < 0 ? [] : [": ", link(residues[obstacle.callee])];
  return ["Not shown to end. At ", placeLabel(obstacle.place), `, it ${obstacle.reason}`, ...callee, "."];
}

/** Fills the slots of its pattern: byte 1 takes a type, and byte 2 a residue. @param {Residue} residue @returns {Element} */
function bodyListing(residue) {
  const [pattern, ...slots] = residue.body;
  let next = 0;
  return element("pre", {}, data.strings[pattern].split(/([\x01\x02])/).map((piece) => {
    if (piece === "\x01") return element("span", { class: "type" }, [data.strings[slots[next++]]]);
    return piece === "\x02" ? link(residues[slots[next++]]) : piece;
  }));
}

/** A long chain is shown by its two ends. @param {Residue} residue @returns {Element} */
function chainList(residue) {
  const chain = [];
  for (let step = residue; step !== undefined; step = residues[step.demander]) chain.push(step);
  const items = chain.reverse().flatMap((step, i) => {
    const hidden = chain.length - 2 * CHAIN_END_LENGTH;
    if (i >= CHAIN_END_LENGTH && i < CHAIN_END_LENGTH + hidden) {
      return i === CHAIN_END_LENGTH ? [element("li", {}, [`… ${counted(hidden, "more use")}`])] : [];
    }
    return [element("li", { value: i + 1 }, [link(step), " ", placeLabel(`${i === 0 ? "a root" : "used"} at ${step.use}`)])];
  });
  return element("ol", {}, items);
}

/** @param {Residue} residue @returns {void} */
function showCertificate(residue) {
  const { signature, types, evidence } = plainCertificate(residue);
  const { origin } = residue;
  const callbacks = (isVariant(residue) ? residue.certificate : []).map(([parameter, target, held]) => [
    `Parameter ${parameter + 1} of `, link(residues[residue.plain]), " is fixed to ", link(residues[target]),
    held > 0 ? `, which holds ${counted(held, "value")}.` : ".",
  ]);
  const body = [`${counted(residue.size, "IR node")}, checked node for node.`];
  if (origin.bytes >= 0) body.push(` In the built file, all copies together take ${counted(origin.bytes, "byte")}.`);
  if (!residue.emitted) body.push(" Callback variants have taken over its calls, so no Go is written for it.");
  const children = [
    element("h2", {}, [code(residue.name), " ", ...residueTags(residue)]),
    element("p", {}, [code(signature)]),
    element("p", {}, [origin.residues.length > 1 ? `One of ${digits(origin.residues.length)} copies of ` : "The only copy of ",
                      code(origin.name), ...(origin.place ? [", defined at ", placeLabel(origin.place)] : []), "."]),
    ...part("Instantiation and finiteness", types.map(({ variable, type, height, bound }) =>
      [code(variable), " is ", code(type), `, of height ${height}, within its limit of ${bound}.`])),
    ...part("Evidence (B017)", evidenceSentences(evidence)),
    ...part("Callbacks", callbacks),
    ...part("Body", [body]),
    bodyListing(residue),
    ...part("Totality", [totalitySentence(residue)]),
    ...part("Purity", residue.pure ? [[data.pure]] : []),
    element("h3", {}, ["Chain from the root"]),
    chainList(residue),
  ];
  byId("certificate").replaceChildren();
  fill(byId("certificate"), {}, children);
}

/** For an address that names no residue. @param {string} name @returns {void} */
function showUnknown(name) {
  const generic = name.split(/[[{]/)[0];
  const copies = origins.find((origin) => origin.name === generic)?.residues.slice(0, SUGGESTION_LIMIT) ?? [];
  byId("certificate").replaceChildren(
    element("h2", {}, ["This report has no residue ", code(name)]),
    element("p", {}, [copies.length > 0 ? "It has these copies of that definition:" : "Search the table for a part of the name."]),
    element("ul", {}, copies.map((copy) => element("li", {}, [link(copy)]))),
  );
}
