// Node cannot import a file as text, and a built package has no source to read, so the text is committed as a module.
import { readFileSync } from "node:fs";
import { writeOrCheck } from "./write-or-check.ts";

const source = readFileSync("lib/model/handler-types.ts", "utf8");
const types = source.slice(source.search(/^(?!\/\/|import )./m));
const [context, server] = types
  .split(/^\/\/ A user's schema may take.*/m)
  .map((part) => part.trim().replace(/[\\`]|\$\{/g, "\\$&"));

writeOrCheck(
  "lib/precompiled/handler-types.js",
  `// Written by scripts/embed-types.ts. Do not edit; run \`make gen\`.
export const CONTEXT_TYPES = \`${context}\`;

export const SERVER_TYPES = \`${server}\`;
`,
);
