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

/** Its list is made when it is first opened. @param {Child[]} title @param {any[]} changes @returns {Element} */
function changeFold(title, changes) {
  const item = ([which, oldSize]) => {
    if (typeof which === "string") return element("li", {}, [code(which), `, of size ${oldSize}`]);
    const size = residues[which].size;
    return element("li", {}, [link(residues[which]), oldSize === 0 ? `, of size ${size}` : `, from size ${oldSize} to ${size}`]);
  };
  const fold = element("details", {}, [element("summary", {}, title)]);
  fold.firstChild.addEventListener("click", () => {
    const rest = changes.length > REMARK_LIMIT ? [element("li", {}, [`… and ${digits(changes.length - REMARK_LIMIT)} more`])] : [];
    fold.append(element("ul", {}, [...changes.slice(0, REMARK_LIMIT).map(item), ...rest]));
  }, { once: true });
  return element("li", {}, [fold]);
}

/** @returns {void} */
function addChanges() {
  const { findings, causes, removed, renamed } = data.baseline;
  const items = [
    ...findings.slice(0, REMARK_LIMIT).map(remarkItem),
    ...causes.slice(0, REMARK_LIMIT).map((cause) =>
      changeFold([code(cause.place), " ", ...prose(cause.message)], [...cause.added, ...cause.resized])),
    ...(removed.length > 0 ? [changeFold([`${counted(removed.length, "residue")} removed`], removed)] : []),
  ];
  const count = (change) => residues.filter((residue) => residue.change === change).length;
  const counts = { added: count("added"), removed: removed.length, grown: count("grown"), shrunk: count("shrunk"), "moved or renamed": renamed };
  const summary = Object.entries(counts).filter(([, number]) => number > 0).map(([kind, number]) => `${digits(number)} ${kind}`);
  if (items.length === 0) summary.unshift("no change");
  addSection("findings", "Since the baseline", summary.join(", "), [element("ul", { class: "remarks" }, items)]);
}

/** @returns {void} */
function addTotals() {
  const totals = [
    ["definitions", data.definitions],
    ["residues", residues.filter((residue) => !isVariant(residue)).length],
    ["variants", residues.filter(isVariant).length],
    ["IR nodes", totalSize],
    ...(data.builtSize ? [["bytes built", data.builtSize]] : []),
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
  if (data.builtSize) byId("verdict").append(tag("built file matches", "good"));
  addRemarks("findings", "Warnings", data.diagnostics);
  if (data.absence) addSection("findings", "Since the baseline", "", [element("p", {}, prose(`There is no baseline: ${data.absence}.`))]);
  if (data.baseline) addChanges();
  addTotals();
  for (const graph of data.graphs.slice(0, GRAPH_LIMIT)) addSection("extras", graph.title.replace(/^graph/, "Graph"), "", [drawGraph(graph)]);
  if (data.graphs.length > GRAPH_LIMIT) addSection("extras", "Static graphs", `${digits(data.graphs.length - GRAPH_LIMIT)} more are not drawn`, []);
  addRemarks("extras", "Effects", data.effects);
  addRemarks("extras", "Tasks and callbacks", data.tasks);
  addRemarks("extras", "Externs", data.externs);
  addRemarks("extras", "Go packages", data.packages);
  addRemarks("extras", "Defaulted holes", data.holes);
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
