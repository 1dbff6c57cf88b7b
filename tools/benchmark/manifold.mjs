// node manifold.mjs WORD. Manifold's batch union of the blocks; prints as jenga_baseline does.

import Module from "manifold-3d";

const library = await Module();
library.setup();
const { Manifold } = library;

/** @type {string[]} */
const levels = process.argv[2].split("/").reverse();
const n = levels[0].length;
const start = performance.now();
const blocks = levels.flatMap((level, z) =>
  [...level].flatMap((cell, slot) => {
    if (cell !== "X") return [];
    return z % 2 === 0 ? Manifold.cube([n, 1, 1]).translate([0, slot, z]) : Manifold.cube([1, n, 1]).translate([slot, 0, z]);
  }),
);
const genus = Manifold.union(blocks).genus();
console.log(`genus,seconds\n${genus},${(performance.now() - start) / 1000}`);
