// Puts the page together.

const REMARK_LIMIT = 200;
const GRAPH_LIMIT = 50;

/** @param {string} parent @param {string} title @param {string} subtitle @param {Child[]} children @returns {void} */
function addSection(parent, title, subtitle, children) {
  byId(parent).append(element("section", {}, [element("h2", {}, [title, element("small", {}, [subtitle])]), ...children]));
}

/** @param {Remark} remark @returns {Element} */
function remarkItem(remark) {
  const children = remark.code ? [tag(remark.code, remark.code.startsWith("W_") ? "" : "bad"), " "] : [];
  children.push(...prose(remark.message), " ", placeLabel(remark.place));
  if (remark.residue !== undefined) children.push(" → ", link(residues[remark.residue]));
  if (remark.notes?.length > 0) children.push(element("ul", {}, remark.notes.map(remarkItem)));
  return element("li", {}, children);
}

/** @param {string} parent @param {string} title @param {Remark[]} remarks @returns {void} */
function addRemarks(parent, title, remarks) {
  if (remarks.length === 0) return;
  const subtitle = `${remarks.length > REMARK_LIMIT ? `the first ${REMARK_LIMIT} of ` : ""}${digits(remarks.length)}`;
  addSection(parent, title, subtitle, [element("ul", { class: "remarks" }, remarks.slice(0, REMARK_LIMIT).map(remarkItem))]);
}

/** @returns {void} */
function addChanges() {
  const kinds = Object.entries(data.baseline).filter(([, changes]) => changes.length > 0);
  const items = kinds.flatMap(([kind, changes]) => changes.slice(0, REMARK_LIMIT).map(([which, oldSize]) => {
    const label = tag(kind, kind === "added" || kind === "grown" ? "bad" : "good");
    if (kind === "removed") return element("li", {}, [label, " ", code(which), `, of size ${oldSize}`]);
    const residue = residues[which];
    const cause = residue.demander < 0 ? [] : [", demanded by ", link(residues[residue.demander]), " ", placeLabel(residue.use)];
    const story = kind === "added" ? [`, of size ${residue.size}`, ...cause] : [`, from size ${oldSize} to ${residue.size}`];
    return element("li", {}, [label, " ", link(residue), ...story]);
  }));
  const summary = kinds.map(([kind, changes]) => `${digits(changes.length)} ${kind}`).join(", ");
  addSection("findings", "Since the baseline", summary || "no change", [element("ul", { class: "remarks" }, items)]);
}

/** @returns {void} */
function addTotals() {
  const totals = [
    ["residues", residues.length],
    ["callback variants", residues.filter(isVariant).length],
    ["definitions", origins.length],
    ["IR nodes", totalSize],
    ["marked total", residues.filter((residue) => residue.total).length],
    ["closures", residues.reduce((sum, residue) => sum + residue.closures, 0)],
  ];
  fill(byId("totals"), {}, totals.map(([noun, count]) => element("li", {}, [`${noun} `, element("b", {}, [digits(count)])])));
}

/** @returns {void} */
function showReport() {
  byId("verdict").append(tag("verified", "good"));
  if (data.violations) {
    byId("verdict").append(data.violations.length > 0 ? tag("policy broken", "bad") : tag("policy holds", "good"));
    addRemarks("findings", "Policy violations", data.violations);
  }
  if (data.baseline) addChanges();
  addTotals();
  for (const graph of data.graphs.slice(0, GRAPH_LIMIT)) addSection("extras", graph.title.replace(/^graph/, "Graph"), "", [drawGraph(graph)]);
  if (data.graphs.length > GRAPH_LIMIT) addSection("extras", "Static graphs", `${digits(data.graphs.length - GRAPH_LIMIT)} more are not drawn`, []);
  addRemarks("extras", "Externs", data.externs);
  addRemarks("extras", "Defaulted holes", data.holes);
  addRemarks("extras", "Warnings", data.diagnostics);
  if (residues.length === 0) return;
  byId("report").hidden = false;
  startTable();
  drawMap();
  window.onresize = drawMap;
}

/** @returns {void} */
function showRefusal() {
  byId("verdict").append(tag("refused", "bad"));
  for (const cycle of data.cycles) {
    addSection("findings", "The growing cycle", "Each turn asks for a larger type, so there is no last residue. The verifier has checked this.",
               [drawCycle(cycle)]);
  }
  addRemarks("findings", "Diagnostics", data.diagnostics);
}

document.title = `Audit of ${data.input}`;
byId("input").textContent = data.input;
if (data.residues) showReport();
else showRefusal();
