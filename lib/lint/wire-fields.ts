import { isObject, type JsonObject, type Path, valueAt } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { HINT_NAMES, toWire } from "../model/definition.ts";
import { promptToWire, resourceToWire } from "../model/prompts-and-resources.ts";
import { listOf } from "../schema/structure.ts";
import { type Hit, hitAt, type PromptOrResourceSubject, type Subject, type WholeFile } from "./rule.ts";

// The file's schema types every key but `extra` and what an icon holds beside `src`.

/** What MCP asks of one field of a listed entry. */
type Demand = [path: Path, expected: string, fits: (value: unknown) => boolean, isRequired?: boolean];

const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/;

const isText = (value: unknown): boolean => typeof value === "string";
const aText = (...path: Path): Demand => [path, "a string", isText];
const anObject = (field: string): Demand => [[field], "an object", isObject];

function oneOf(path: Path, values: unknown[]): Demand {
  return [path, values.map((value) => quote(value)).join(" or "), (value) => values.includes(value)];
}

function ofIcons({ icons }: JsonObject): Demand[] {
  return [
    [["icons"], "an array", Array.isArray],
    ...listOf(icons).flatMap((_icon, index): Demand[] => [
      [["icons", index, "src"], "a string", isText, true],
      aText("icons", index, "mimeType"),
      [["icons", index, "sizes"], "an array of strings", (sizes) => Array.isArray(sizes) && sizes.every(isText)],
      oneOf(["icons", index, "theme"], ["light", "dark"]),
    ]),
  ];
}

function unmet(demands: readonly Demand[], wire: JsonObject, hasOwnIcons: boolean): Hit[] {
  return [...demands, ...ofIcons(wire)].flatMap(([path, expected, fits, isRequired]) => {
    const value = valueAt(wire, path);
    if (value === undefined ? !isRequired : fits(value)) return [];
    const inFile = path[0] === "icons" && hasOwnIcons ? path : ["extra", ...path];
    return hitAt(inFile, `must be ${expected}; got ${value === undefined ? "nothing" : quote(value)}`);
  });
}

export function toolFieldFaults({ tool }: Subject): Hit[] {
  if (!tool.extra && !tool.icons) return [];
  const hints = Object.values(HINT_NAMES).filter((hint) => hint !== "title");
  const demands: Demand[] = [
    ...[aText("title"), aText("description"), aText("annotations", "title")],
    ...["annotations", "execution", "_meta"].map(anObject),
    ...hints.map((hint) => oneOf(["annotations", hint], [true, false])),
    oneOf(["execution", "taskSupport"], ["forbidden", "optional", "required"]),
    [["outputSchema"], "written as output_schema, where it is checked", () => tool.output_schema !== undefined],
  ];
  return unmet(demands, toWire(tool), tool.icons !== undefined);
}

export function serverIconFaults({ registry: { server } }: WholeFile): Hit[] {
  return unmet([], { icons: server.icons }, true).map(({ path, message }) => ({
    path: ["server", ...path],
    message: `server.${message}`,
  }));
}

const OF_RESOURCES: Demand[] = [
  aText("mimeType"),
  anObject("annotations"),
  [["size"], "a number", (size) => typeof size === "number"],
  [
    ["annotations", "audience"],
    'an array of "user" and "assistant"',
    (roles) => Array.isArray(roles) && roles.every((role) => role === "user" || role === "assistant"),
  ],
  [
    ["annotations", "priority"],
    "a number from 0 to 1",
    (value) => typeof value === "number" && value >= 0 && value <= 1,
  ],
  [["annotations", "lastModified"], "a time, such as 2026-01-31T12:00:00Z", (time) => TIMESTAMP.test(String(time))],
];

export function entryFieldFaults({ entry }: PromptOrResourceSubject): Hit[] {
  if (!entry.extra && !entry.icons) return [];
  const shared = [aText("title"), aText("description"), anObject("_meta")];
  const hasIcons = entry.icons !== undefined;
  if ("uri" in entry) return unmet([...shared, ...OF_RESOURCES], resourceToWire(entry), hasIcons);
  const asKey: Demand = [
    ["arguments"],
    "written as arguments, where it is checked",
    () => entry.arguments !== undefined,
  ];
  return unmet([...shared, asKey], promptToWire(entry), hasIcons);
}
