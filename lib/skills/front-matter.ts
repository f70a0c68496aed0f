import { isAlias, isMap, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { isObject } from "../base/json.ts";
import { formatCount, isMisspelling, quote } from "../base/wording.ts";
import type { Finding } from "../model/findings.ts";
import type { FrontMatter } from "../model/skills.ts";
import { plainText } from "../system/files.ts";

const BLOCK = /^---\n(?:[^\n]*\n)*?(?=---[ \t]*(?:\n|$))/;
const NAME = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** Says what is wrong with a field's value, if anything is. */
type Rule = (value: unknown, folder: string) => string | undefined;

function text(longest = Number.POSITIVE_INFINITY): Rule {
  return (value) => {
    if (typeof value !== "string" || value.trim() === "")
      return `must be a text that is not empty; got ${quote(value)}`;
    const { length } = [...value];
    return length > longest ? `has ${formatCount(length)} characters; the limit is ${formatCount(longest)}` : undefined;
  };
}

/** The fields of the Agent Skills format. Hosts add their own, which pass as they are. */
const FIELDS: Record<string, Rule> = {
  name(value, folder) {
    if (typeof value !== "string" || !NAME.test(value) || value.length > 64)
      return `must be 1 to 64 of a-z, 0-9 and single hyphens between them; got ${quote(value)}`;
    return value === folder ? undefined : `must be that of its folder, ${quote(folder)}; got ${quote(value)}`;
  },
  description: text(1024),
  license: text(),
  compatibility: text(500),
  metadata(value) {
    if (!isObject(value)) return `must map names to texts; got ${quote(value)}`;
    const key = Object.keys(value).find((each) => typeof value[each] !== "string");
    return key === undefined ? undefined : `must hold only texts, so put the value of ${quote(key)} in quotes`;
  },
  "allowed-tools": (value) =>
    typeof value === "string" ? undefined : `must be one text, with spaces between the tools; got ${quote(value)}`,
};
const REQUIRED = ["name", "description"];

/** The front matter of a `SKILL.md`, unless that has errors. `folder` is the name of the skill's folder. */
export function readFrontMatter(
  markdown: string,
  file: string,
  folder: string,
  findings: Finding[],
): FrontMatter | undefined {
  const lineCounter = new LineCounter();
  const found: Finding[] = [];
  const report = (offset: number, message: string, severity: Finding["severity"] = "error"): void => {
    const { line, col } = offset > 0 ? lineCounter.linePos(offset) : { line: 1, col: 1 };
    found.push({ code: "skill-format", severity, message, file, position: { line, column: col } });
  };
  const block = BLOCK.exec(plainText(markdown))?.[0];
  if (block === undefined) report(0, "A skill must begin with YAML front matter, between two lines of ---.");
  const fields = block === undefined ? undefined : fieldsOf(block, lineCounter, report);
  for (const [key, { value, offset }] of fields ?? []) {
    const meant = Object.keys(FIELDS).find((name) => name === key || isMisspelling(key, name));
    const problem = Object.hasOwn(FIELDS, key) ? FIELDS[key]?.(value, folder) : undefined;
    if (problem) report(offset, `The skill's ${key} ${problem}.`);
    else if (meant !== undefined && !Object.hasOwn(FIELDS, key))
      report(offset, `A skill has no field ${quote(key)}; did you mean ${quote(meant)}?`, "warning");
  }
  for (const key of REQUIRED) if (fields && !fields.has(key)) report(0, `The skill's front matter has no ${key}.`);
  findings.push(...found);
  if (!fields || found.some(({ severity }) => severity === "error")) return undefined;
  return Object.fromEntries([...fields].map(([key, { value }]) => [key, value])) as FrontMatter;
}

/** A client parses the file again and refuses it if it reads anything else, so only YAML that is plain JSON data passes. */
function fieldsOf(
  block: string,
  lineCounter: LineCounter,
  report: (offset: number, message: string) => void,
): Map<string, { value: unknown; offset: number }> | undefined {
  const document = parseDocument(block, { lineCounter, prettyErrors: false });
  const { contents, errors } = document;
  let fault: [number, string] | undefined = errors[0] && [errors[0].pos[0], `is not valid YAML: ${errors[0].message}`];
  visit(document, {
    Node(role, node) {
      const at = node.range?.[0] ?? 0;
      const value = isScalar(node) ? node.value : undefined;
      if (isAlias(node) || node.anchor || node.tag)
        fault ??= [at, "has an anchor, alias or tag, which clients do not read"];
      else if (role === "key" && (typeof value !== "string" || value === "__proto__"))
        fault ??= [at, "has a key that clients do not read as a name"];
      else if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
        fault ??= [at, "has a number that JSON cannot hold. Put it in quotes"];
    },
  });
  if (fault || !isMap(contents)) {
    const [offset, problem] = fault ?? [0, "must have a name and a description"];
    report(offset, `The front matter ${problem}.`);
    return undefined;
  }
  const values = document.toJS();
  return new Map(contents.items.map(({ key }) => [String(key), { value: values[String(key)], offset: key.range[0] }]));
}
