// Prints the size of the element's script, beside its target.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const TARGET_KB = 250;

const script = readFileSync("dist/gabata.js");
const gzipped = gzipSync(script, { level: 9 }).length / 1000;
const verdict = gzipped <= TARGET_KB ? "met" : "MISSED";
console.log(
  `dist/gabata.js: ${gzipped.toFixed(1)} KB gzipped (target ${TARGET_KB} KB: ${verdict}), ${Math.round(script.length / 1000)} KB in all`,
);
