// Names the columns of the data that formats/html.c writes. An optional number is stored as itself plus 1, or as 0.

/**
 * @typedef {{name: string, place: string, file: string, bytes: number, residues: Residue[], variables: string[],
 *   bounds: number[]}} Origin
 * @typedef {{number: number, name: string, size: number, closures: number, total: boolean, pure: boolean,
 *   emitted: boolean, demander: number, use: string, plain: number, body: number[], certificate: any[], origin: Origin,
 *   change: string, oldSize: number}} Residue
 * @typedef {{message: string, place: string, code?: string, residue?: number, notes?: Remark[]}} Remark
 * @typedef {{from: number, to: number, label: string, marked: boolean}} Arrow
 * @typedef {{title: string, detail: string, folded: boolean}} Box
 * @typedef {{title: string, boxes: Box[], arrows: Arrow[]}} Drawing
 */

const data = JSON.parse(document.getElementById("data").textContent);

/** @type {Residue[]} */
const residues = (data.residues ?? []).map(([name, size, closures, flags, demander, use, plain, body, certificate], number) => ({
  number, name, size, closures, plain, body, certificate,
  total: (flags & 1) !== 0, pure: (flags & 2) !== 0, emitted: (flags & 4) !== 0,
  demander: demander - 1, use: data.strings[use], origin: null, change: "", oldSize: 0,
}));

/** @type {Origin[]} Largest first. */
const origins = (data.origins ?? []).map(([name, place, file, bytes, members, variables, bounds]) => {
  const origin = {
    name, bounds, place: data.strings[place], file: data.strings[file], bytes: bytes - 1,
    residues: members.map((member) => residues[member]), variables: variables.map((variable) => data.strings[variable]),
  };
  for (const residue of origin.residues) residue.origin = origin;
  return origin;
});

for (const cause of data.baseline?.causes ?? []) {
  for (const [number, oldSize] of [...cause.added, ...cause.resized]) {
    const change = oldSize === 0 ? "added" : residues[number].size > oldSize ? "grown" : "shrunk";
    Object.assign(residues[number], { change, oldSize });
  }
}

/** @param {{size: number}[]} items @returns {number} */
function sizeOf(items) {
  return items.reduce((sum, item) => sum + item.size, 0);
}

const totalSize = sizeOf(residues);
const emittedSize = sizeOf(residues.filter((residue) => residue.emitted));

/** @param {Residue} residue @returns {boolean} */
function isVariant(residue) {
  return residue.plain !== residue.number;
}

/** The certificate of a residue, or of a variant's plain residue. @param {Residue} residue */
function plainCertificate(residue) {
  const [signature, types, evidence, totality, reason, place, callee] = residues[residue.plain].certificate;
  return {
    signature: data.strings[signature],
    types: residue.origin.variables.map((variable, i) => ({
      variable, type: data.strings[types[2 * i]], height: types[2 * i + 1], bound: residue.origin.bounds[i],
    })),
    evidence: data.strings[evidence],
    totality: data.strings[totality],
    obstacle: reason === undefined ? null : { reason: data.strings[reason], place: data.strings[place], callee: callee - 1 },
  };
}
