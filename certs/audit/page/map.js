// The size map: a squarified treemap of files, each divided among its definitions, and those among their residues. What
// would be too small to see is merged into a group, which a click opens. So the number of tiles depends on the map's
// area and not on the program, and every residue can be reached. Replaced residues are left out.

const SMALLEST_TILE = 260; // In square pixels.
const GROUP_COUNT = 12; // Into how many groups a crowd of small parts is cut.
const HEADING_HEIGHT = 20;

/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {{name: string, size: number, hue: number, parts?: Part[], residue?: Residue, merged?: boolean}} Part */

/** @type {Part[]} From the whole program to what fills the map. */
const zoom = [];

/**
 * Lays the items, largest first, in strips along the shorter side. A strip takes items while that makes them squarer.
 * @template {{size: number}} Item @param {Item[]} items @param {Area} area @returns {[Item, Area][]}
 */
function squarify(items, { x, y, width, height }) {
  const scale = (width * height) / sizeOf(items);
  const placed = [];
  for (let first = 0, end = 0; first < items.length; first = end) {
    const upright = width >= height;
    const side = upright ? height : width;
    let sum = 0;
    for (let best = Infinity; end < items.length; end++) {
      const squared = (((sum + items[end].size) * scale) / side) ** 2;
      const worst = Math.max((items[first].size * scale) / squared, squared / (items[end].size * scale));
      if (worst > best) break;
      best = worst;
      sum += items[end].size;
    }
    const thickness = (sum * scale) / side;
    let offset = 0;
    for (const item of items.slice(first, end)) {
      const length = (side * item.size) / sum;
      placed.push([item, upright ? { x, y: y + offset, width: thickness, height: length }
                                 : { x: x + offset, y, width: length, height: thickness }]);
      offset += length;
    }
    if (upright) [x, width] = [x + thickness, width - thickness];
    else [y, height] = [y + thickness, height - thickness];
  }
  return placed;
}

/** @param {string} name @param {number} hue @param {Part[]} parts @returns {Part} */
function groupOf(name, hue, parts) {
  return { name, hue, size: sizeOf(parts), parts: parts.sort((left, right) => right.size - left.size) };
}

/** @returns {Part} */
function wholeProgram() {
  const files = new Map();
  origins.forEach((origin, i) => {
    const hue = (215 + i * 137.5) % 360;
    const copies = origin.residues.filter((residue) => residue.emitted)
      .map((residue) => ({ name: residue.name, size: residue.size, hue, residue }));
    if (copies.length === 0) return;
    if (!files.has(origin.file)) files.set(origin.file, []);
    files.get(origin.file).push(copies.length === 1 ? copies[0] : groupOf(`${origin.name} ×${digits(copies.length)}`, hue, copies));
  });
  return groupOf("whole program", 0, [...files].map(([file, parts]) => groupOf(file.replace(/^<library>\/(.*)\.mc$/, "$1 (library)"), parts[0].hue, parts)));
}

/** The parts that are large enough to see, and groups of the others. @param {Part} whole @param {Area} area @returns {Part[]} */
function visibleParts(whole, area) {
  const smallest = (SMALLEST_TILE * whole.size) / (area.width * area.height);
  const large = whole.parts.filter((part) => part.size >= smallest);
  const small = whole.parts.slice(large.length);
  if (small.length < 2 || (whole === zoom.at(-1) && whole.parts.length <= GROUP_COUNT)) return whole.parts;
  const count = Math.max(large.length === 0 ? 2 : 1, Math.min(GROUP_COUNT, Math.floor(sizeOf(small) / (12 * smallest))));
  const length = Math.ceil(small.length / count);
  const groups = [];
  for (let first = 0; first < small.length; first += length) {
    const parts = small.slice(first, first + length);
    const name = `${parts[0].name} and ${digits(parts.length - 1)} more`;
    groups.push(parts.length === 1 ? parts[0] : { ...groupOf(name, parts[0].hue, parts), merged: true });
  }
  return [...large, ...groups].sort((left, right) => right.size - left.size);
}

/** @param {string} kind @param {Area} area @param {Child[]} children @returns {HTMLElement} */
function mapElement(kind, area, children) {
  const style = `left:${area.x}px;top:${area.y}px;width:${area.width}px;height:${area.height}px`;
  return byId("map").appendChild(element("div", { class: kind, style }, children));
}

/** @param {Part[]} path The groups to open. @returns {void} */
function zoomInto(path) {
  zoom.push(...path);
  drawMap();
}

/** @param {number} depth How many levels to keep. @returns {void} */
function zoomOut(depth = zoom.length - 1) {
  zoom.length = Math.max(1, depth);
  drawMap();
}

/** @param {string} kind @param {Part[]} path It ends with the tile's part. @param {Area} area @returns {HTMLElement} */
function mapTile(kind, path, area) {
  const part = path.at(-1);
  const tile = mapElement(`tile ${kind}`, area, []);
  tile.title = `${part.name}\nsize ${digits(part.size)}, ${share(part.size)}`;
  tile.onclick = () => (part.residue ? choose(part.residue) : zoomInto(path));
  if (area.width >= 56 && area.height >= HEADING_HEIGHT - 1) {
    const tooLong = part.name.length * CHARACTER_WIDTH > area.width;
    tile.append(element("span", {}, [tooLong ? part.name.replace(/^([A-Z]\w*\.)+/, "…") : part.name, " ", element("small", {}, [share(part.size)])]));
  }
  return tile;
}

/** A group with room has a heading, and its parts under that. @param {Part[]} path @param {Area} area @returns {void} */
function drawPart(path, area) {
  const part = path.at(-1);
  if (part.residue || part.merged || area.width < 64 || area.height < 3 * HEADING_HEIGHT) {
    const tile = mapTile(part.residue ? "" : "group", path, area);
    tile.style.backgroundColor = `hsl(${part.hue} 48% var(--tile))`;
    tile.classList.toggle("added", part.residue?.change === "added");
    return;
  }
  mapTile("heading", path, { ...area, height: HEADING_HEIGHT });
  const rest = { ...area, y: area.y + HEADING_HEIGHT, height: area.height - HEADING_HEIGHT };
  for (const [inner, place] of squarify(visibleParts(part, rest), rest)) drawPart([...path, inner], place);
  mapElement("frame", area, []);
}

/** @returns {void} */
function drawMap() {
  if (zoom.length === 0) zoom.push(wholeProgram());
  byId("trail").replaceChildren(...zoom.map((part, i) => {
    const button = element("button", { type: "button" }, [part.name]);
    button.disabled = i === zoom.length - 1;
    button.onclick = () => zoomOut(i + 1);
    return button;
  }));
  const area = { x: 0, y: 0, width: byId("map").clientWidth, height: byId("map").clientHeight };
  byId("map").replaceChildren();
  if (area.width === 0) return;
  for (const [part, place] of squarify(visibleParts(zoom.at(-1), area), area)) drawPart([part], place);
}
