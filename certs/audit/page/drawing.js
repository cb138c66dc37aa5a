// Draws boxes and arrows as SVG: a static graph in columns from left to right, and a cycle from top to bottom.

const BOX_HEIGHT = 44;
const CHARACTER_WIDTH = 7.4;
const TITLE_LIMIT = 60;

/** @param {string} name @param {Record<string, string | number>} attributes @param {Child[]} children @returns {Element} */
function shape(name, attributes, children = []) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

/** @param {Box} box @returns {number} */
function boxWidth(box) {
  return 24 + CHARACTER_WIDTH * Math.min(TITLE_LIMIT, Math.max(box.title.length, box.detail.length));
}

/** @param {Box} box @param {{x: number, y: number, width: number}} area @returns {Element} */
function boxShape(box, { x, y, width }) {
  const cut = (text) => (text.length > TITLE_LIMIT ? `${text.slice(0, TITLE_LIMIT - 1)}…` : text);
  const sheets = (box.folded ? [8, 4, 0] : [0]).map((shift) =>
    shape("rect", { x: x + shift, y: y - shift, width, height: BOX_HEIGHT, rx: 6 }));
  return shape("g", {}, [
    shape("title", {}, [box.title]), ...sheets,
    shape("text", { class: "title", x: x + width / 2, y: y + 19 }, [cut(box.title)]),
    shape("text", { class: "detail", x: x + width / 2, y: y + 35 }, [cut(box.detail)]),
  ]);
}

/**
 * @param {Arrow} arrow @param {string} path @param {{x: number, y: number, turn: number}} tip
 * @param {Record<string, string | number>} label @returns {Element}
 */
function arrowShape(arrow, path, tip, label) {
  return shape("g", { class: arrow.marked ? "marked" : "" }, [
    shape("path", { class: "line", d: path }),
    shape("path", { class: "head", d: "M1 0L-9 4.5V-4.5Z", transform: `translate(${tip.x} ${tip.y}) rotate(${tip.turn})` }),
    shape("text", { class: "label", ...label }, [arrow.label]),
  ]);
}

/** @param {Drawing} drawing @param {number} width @param {number} height @param {Element[]} shapes @returns {Element} */
function picture(drawing, width, height, shapes) {
  return element("div", { class: "drawing" }, [shape("svg", { width, height, role: "img", "aria-label": drawing.title }, shapes)]);
}

/** Each box stands one column to the right of the last that feeds it. @param {Drawing} drawing @returns {Element} */
function drawGraph(drawing) {
  const ROW = BOX_HEIGHT + 22;
  const depths = drawing.boxes.map(() => 0);
  for (const { from, to } of [...drawing.arrows].sort((left, right) => left.to - right.to)) {
    if (from < to) depths[to] = Math.max(depths[to], depths[from] + 1);
  }
  const columns = [];
  depths.forEach((depth, box) => (columns[depth] ??= []).push(box));
  const height = ROW * Math.max(1, ...columns.map((column) => column.length)) + 24;
  const gap = 60 + CHARACTER_WIDTH * drawing.arrows.reduce((most, arrow) => Math.max(most, arrow.label.length), 0);
  const areas = [];
  let x = 2;
  for (const column of columns) {
    const width = Math.max(...column.map((box) => boxWidth(drawing.boxes[box])));
    column.forEach((box, row) => (areas[box] = { x, y: (height - ROW * column.length) / 2 + ROW * row + 6, width }));
    x += width + gap;
  }
  const arrows = drawing.arrows.map((arrow) => {
    const [from, to] = [areas[arrow.from], areas[arrow.to]];
    const [x1, y1, x2, y2] = [from.x + from.width, from.y + BOX_HEIGHT / 2, to.x, to.y + BOX_HEIGHT / 2];
    const dip = depths[arrow.to] === depths[arrow.from] + 1 ? 0 : BOX_HEIGHT; // To pass under the boxes between.
    const path = `M${x1} ${y1}C${x1 + gap / 2} ${y1 + dip} ${x2 - gap / 2} ${y2 + dip} ${x2 - 6} ${y2}`;
    return arrowShape(arrow, path, { x: x2, y: y2, turn: 0 }, { x: (x1 + x2) / 2, y: (y1 + y2) / 2 + 0.75 * dip - 5 });
  });
  return picture(drawing, Math.max(0, x - gap + 12), height, [...arrows, ...drawing.boxes.map((box, i) => boxShape(box, areas[i]))]);
}

/** The last arrow returns along the left. @param {Drawing} drawing @returns {Element} */
function drawCycle(drawing) {
  const [ROW, LEFT] = [BOX_HEIGHT + 52, 44];
  const width = Math.max(...drawing.boxes.map(boxWidth));
  const middle = LEFT + width / 2;
  const arrows = drawing.arrows.map((arrow, i) => {
    const [top, bottom] = [4 + ROW * i + BOX_HEIGHT, 4 + ROW * (i + 1)];
    const label = { class: "label beside", x: middle + 12, y: top + 28 };
    if (arrow.to !== 0) return arrowShape(arrow, `M${middle} ${top}V${bottom - 6}`, { x: middle, y: bottom, turn: 90 }, label);
    const y = 4 + BOX_HEIGHT / 2;
    const path = `M${middle} ${top}V${bottom - 20}q0 10 -10 10H18q-10 0 -10 -10V${y + 10}q0 -10 10 -10H${LEFT - 6}`;
    return arrowShape(arrow, path, { x: LEFT, y, turn: 0 }, label);
  });
  const right = Math.max(width / 2, ...drawing.arrows.map((arrow) => 12 + CHARACTER_WIDTH * arrow.label.length));
  const boxes = drawing.boxes.map((box, i) => boxShape(box, { x: LEFT, y: 4 + ROW * i, width }));
  return picture(drawing, middle + right + 12, ROW * drawing.boxes.length, [...arrows, ...boxes]);
}
