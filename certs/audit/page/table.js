// The table of residues. Searching and sorting go over all of them, but rows are made only a page at a time.

const PAGE_LENGTH = 100;

/** @type {Record<string, (residue: Residue) => boolean>} */
const FILTERS = {
  "All": () => true,
  "With type arguments": (residue) => residue.origin.variables.length > 0,
  "Callback variants": isVariant,
  "Building closures": (residue) => residue.closures > 0,
  "Not total": (residue) => !residue.total,
  ...(data.baseline ? { "Changed": (residue) => residue.change !== "" } : {}),
};

/** @type {{title: string, key?: (residue: Residue) => string | number, number?: boolean}[]} */
const COLUMNS = [
  { title: "Residue", key: (residue) => residue.name },
  { title: "Size", key: (residue) => residue.size, number: true },
  { title: "Demanded by", key: (residue) => residues[residue.demander]?.origin.name ?? "" },
  { title: "Notes" },
];

const table = { order: residues, found: residues, column: -1, descending: false, chosen: null, searchTexts: null };

/** @returns {void} */
function showMoreRows() {
  const shown = byId("rows").children.length;
  for (const residue of table.found.slice(shown, shown + PAGE_LENGTH)) {
    const row = element("tr", { "data-residue": residue.number, class: residue === table.chosen ? "chosen" : "" }, [
      element("td", {}, [link(residue)]),
      element("td", { class: "number" }, [digits(residue.size)]),
      element("td", { class: "demander" }, [residue.demander < 0 ? placeLabel("a root") : wrappingName(residues[residue.demander].origin.name)]),
      element("td", { class: "notes" }, residueTags(residue).flatMap((made) => [made, " "])),
    ]);
    row.onclick = () => choose(residue);
    byId("rows").append(row);
  }
  byId("more").hidden = shown + PAGE_LENGTH >= table.found.length;
}

/** @returns {void} */
function refreshRows() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length > 0) {
    table.searchTexts ??= residues.map((residue) => `${residue.name} ${residue.use} ${residue.origin.place}`.toLowerCase());
  }
  const wanted = FILTERS[byId("filter").value];
  table.found = table.order.filter((residue) => wanted(residue) && words.every((word) => table.searchTexts[residue.number].includes(word)));
  byId("count").textContent = `${digits(table.found.length)} of ${digits(residues.length)}`;
  byId("rows").replaceChildren();
  byId("scroller").scrollTop = 0;
  showMoreRows();
}

/** @param {number} column @returns {void} */
function sortBy(column) {
  table.descending = column === table.column ? !table.descending : Boolean(COLUMNS[column].number);
  table.column = column;
  const keys = residues.map(COLUMNS[column].key);
  const sign = table.descending ? -1 : 1;
  table.order = [...residues].sort((left, right) =>
    sign * (Number(keys[left.number] > keys[right.number]) - Number(keys[left.number] < keys[right.number])));
  [...byId("columns").children].forEach((heading, i) =>
    heading.setAttribute("aria-sort", i !== column ? "none" : table.descending ? "descending" : "ascending"));
  refreshRows();
}

/** @param {Residue | null} residue @returns {void} */
function markChosen(residue) {
  table.chosen = residue;
  for (const row of byId("rows").children) row.classList.toggle("chosen", Number(row.dataset.residue) === residue?.number);
  if (residue !== null) showCertificate(residue);
}

/** The address names the residue, so that it can be shared and the back button works. @param {Residue} residue @returns {void} */
function choose(residue) {
  markChosen(residue);
  location.hash = encodeURIComponent(residue.name);
}

/** @returns {void} */
function followAddress() {
  const name = new URLSearchParams(`name=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("name");
  const residue = name === "" ? table.order[0] : residues.find((each) => each.name === name);
  markChosen(residue ?? null);
  if (residue === undefined) showUnknown(name);
  if (name !== "") byId("certificate").scrollIntoView({ block: "nearest" });
}

/** Chooses the next row, or the last, without adding to the history. @param {1 | -1} step @returns {void} */
function moveChoice(step) {
  const position = Math.max(0, table.found.indexOf(table.chosen) + step);
  const residue = table.found[position];
  if (residue === undefined) return;
  while (byId("rows").children.length <= position) showMoreRows();
  markChosen(residue);
  history.replaceState(null, "", `#${encodeURIComponent(residue.name)}`);
  byId("rows").children[position].scrollIntoView({ block: "nearest" });
}

/** @returns {void} */
function startSearch() {
  byId("search").focus();
  byId("search").select();
}

/** @param {KeyboardEvent} event @returns {void} */
function handleKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === byId("filter")) return;
  const typing = event.target === byId("search");
  if (event.key === "ArrowDown" || event.key === "ArrowUp") moveChoice(event.key === "ArrowDown" ? 1 : -1);
  else if (event.key === "/" && !typing) startSearch();
  else if (event.key === "Escape" && !typing) zoomOut();
  else return;
  event.preventDefault();
}

/** @returns {void} */
function startTable() {
  fill(byId("filter"), {}, Object.keys(FILTERS).map((name) => element("option", {}, [name])));
  fill(byId("columns"), {}, COLUMNS.map(({ title, key, number }, i) => {
    const button = element("button", { type: "button" }, [title]);
    button.disabled = key === undefined;
    button.onclick = () => sortBy(i);
    return element("th", { class: number ? "number" : "" }, [button]);
  }));
  byId("search").oninput = byId("filter").onchange = refreshRows;
  byId("more").onclick = showMoreRows;
  document.onkeydown = handleKey;
  window.onhashchange = followAddress;
  sortBy(COLUMNS.findIndex((column) => column.number));
  followAddress();
}
