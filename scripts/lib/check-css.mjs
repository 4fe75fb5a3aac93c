// Fails if the styles, as they are shipped, use anything that a browser named in package.json lacks.

import browserslist from "browserslist";
// @ts-expect-error It has no types.
import doiuse from "doiuse";
import postcss from "postcss";

import { styleSheet } from "./bundle.mjs";

const SHEETS = ["styles/game", "styles/print", "styles/printout", "site/page", "site/embed"].map(
  (it) => `www/${it}.css`,
);
/** Of these, only the parts that work everywhere are used, or nothing depends on them. */
const HARMLESS = [
  ..."css-masks css-paged-media css-clip-path css-display-contents css-resize css-touch-action".split(" "),
  ..."multicolumn intrinsic-width text-decoration".split(" "),
];

const onFeatureUsage = (/** @type {{ message: string }} */ { message }) => {
  console.error(message);
  process.exitCode = 1;
};
for (const from of process.argv.length > 2 ? process.argv.slice(2) : SHEETS)
  await postcss([doiuse({ browsers: browserslist(), ignore: HARMLESS, onFeatureUsage })]).process(styleSheet(from), {
    from,
  });
