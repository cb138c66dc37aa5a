// The size map: a squarified treemap of definitions, each divided among its residues. What would be too small to see
// is merged into one tile, so the number of tiles depends on the map's area and not on the program.

const SMALLEST_TILE = 260; // In square pixels.

/** @typedef {{x: number, y: number, width: number, height: number}} Area */

/**
 * Lays the items, largest first, in strips along the shorter side. A strip takes items while that makes them squarer.
 * @template {{size: number}} Item @param {Item[]} items @param {Area} area @returns {[Item, Area][]}
 */
function squarify(items, { x, y, width, height }) {
  const scale = (width * height) / items.reduce((sum, item) => sum + item.size, 0);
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

/**
 * @template {{size: number}} Item @param {Item[]} items Largest first. @param {Area} area @param {number} size
 * @returns {(Item | {size: number, merged: number})[]}
 */
function mergeSmall(items, area, size) {
  const kept = items.filter((item) => (item.size / size) * area.width * area.height >= SMALLEST_TILE);
  if (items.length - kept.length < 2) return items;
  const rest = { size: size - kept.reduce((sum, item) => sum + item.size, 0), merged: items.length - kept.length };
  return [...kept, rest].sort((left, right) => right.size - left.size);
}

/** @param {string} kind @param {Area} area @param {Child[]} children @returns {HTMLElement} */
function mapPart(kind, area, children) {
  const style = `left:${area.x}px;top:${area.y}px;width:${area.width}px;height:${area.height}px`;
  return byId("map").appendChild(element("div", { class: kind, style }, children));
}

/** @param {Area} area @param {string} colour @param {string} name @param {number} size @returns {HTMLElement} */
function mapTile(area, colour, name, size) {
  const tile = mapPart("tile", area, []);
  tile.style.backgroundColor = colour;
  tile.title = `${name}\nsize ${digits(size)}, ${share(size)}`;
  return tile;
}

/** @param {Origin} origin @param {Area} area @param {string} colour @returns {void} */
function mapResidues(origin, area, colour) {
  const members = [...origin.residues].sort((left, right) => right.size - left.size);
  for (const [item, part] of squarify(mergeSmall(members, area, origin.size), area)) {
    const tile = mapTile(part, colour, item.name ?? `${counted(item.merged, "residue")} of ${origin.name}`, item.size);
    tile.classList.toggle("added", item.change === "added");
    tile.onclick = () => {
      searchFor(origin.name);
      choose(item.merged ? members[0] : item);
    };
  }
}

/** @returns {void} */
function drawMap() {
  const whole = { x: 0, y: 0, width: byId("map").clientWidth, height: byId("map").clientHeight };
  byId("map").replaceChildren();
  if (whole.width === 0) return;
  squarify(mergeSmall(origins, whole, totalSize), whole).forEach(([item, area], i) => {
    const name = item.name ?? counted(item.merged, "smaller definition");
    if (item.merged) mapTile(area, "var(--line)", name, item.size).onclick = () => searchFor("");
    else mapResidues(item, area, `hsl(${(215 + i * 137.5) % 360} 48% var(--tile))`);
    const copies = item.residues?.length > 1 ? `×${digits(item.residues.length)} ` : "";
    const label = name.length * CHARACTER_WIDTH > area.width ? name.replace(/^([A-Z]\w*\.)+/, "…") : name;
    const lines = area.width < 56 ? [] : [label, copies + share(item.size)].slice(0, Math.floor(area.height / 20));
    mapPart("frame", area, lines.map((line) => element("span", {}, [line])));
  });
}
