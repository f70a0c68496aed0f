import { InputError } from "../../base/errors.ts";
import { groupBy, type JsonObject, type Path } from "../../base/json.ts";
import { isBound, isLong, MAY_BE_LONG } from "../../base/numbers.ts";
import { longNumberFindings } from "../../file/long-numbers.ts";
import type { Statement } from "../../file/print-toml.ts";
import { parseToml } from "../../file/toml.ts";
import { splitBom, withLineEndsOf } from "../../system/files.ts";
import type { Current, Texts } from "../rewrite.ts";
import { keysOf, layoutOf, type PlacedStatement, type PlacedTable, type Range } from "./layout.ts";
import { printSharedSchema, printWireKey } from "./wire-keys.ts";

const KEYED_NUMBER = /\b((\w+)"?\s*[=:]\s*)(-?\d[\d._eE+-]*)/g;

export interface KeyEdit {
  kind: "tool" | "prompt" | "resource";
  /** The entry's number among the registry's of its kind. */
  index: number;
  key: string;
  /** `undefined` removes the key. */
  value: unknown;
}

/** An edit as one file sees it. `owner` is the table that has the key, such as `["tool", 2]` or `["schemas"]`. */
interface PlacedEdit {
  file: string;
  owner: Path;
  key: string;
  value: unknown;
  printed: { header?: string; body: Statement[] };
}

interface Splice extends Range {
  text: string;
}

/** A comment in text that is being replaced, and the keys of the statement that it was about. */
interface KeptComment {
  text: string;
  path: string[] | undefined;
  isTrailing: boolean;
}

/** Replaces keys of entries, and whole shared schemas, each in the file that holds it. Every other byte stays, and every comment. */
export function editEntries(
  current: Current,
  edits: readonly KeyEdit[],
  schemas: ReadonlyMap<string, JsonObject | undefined> = new Map(),
): Texts {
  const { files } = current.registry;
  const placed: PlacedEdit[] = [
    ...edits.map(({ kind, index, key, value }) => {
      const { file, path } = files.placeOf([kind, index]);
      return { file, owner: path, key, value, printed: printWireKey(key, value) };
    }),
    ...[...schemas].map(([key, schema]) => {
      const printed = schema ? printSharedSchema(key, schema) : { body: [] };
      return { file: files.placeOf(["schemas", key]).file, owner: ["schemas"], key, value: schema, printed };
    }),
  ];
  const byFile = groupBy(placed, (edit) => edit.file);
  const edited = (file: string, text: string): string => {
    const own = byFile.get(file);
    return own ? editText(text, own) : text;
  };
  return {
    text: edited(files.main, current.text),
    included: new Map([...(current.included ?? [])].map(([file, text]) => [file, edited(file, text)])),
  };
}

/** The same for keys of other tables of one file, such as `["server"]`. */
export function editKeys(text: string, edits: readonly { owner: Path; key: string; value: unknown }[]): string {
  const placed = edits.map((edit) => ({ ...edit, file: "", printed: printWireKey(edit.key, edit.value) }));
  return placed.length > 0 ? editText(text, placed) : text;
}

function editText(source: string, edits: readonly PlacedEdit[]): string {
  const [bom, text] = splitBom(source);
  const entriesOf = ({ owner, key }: PlacedEdit): string[] =>
    owner.length === 2 ? [owner.join(" ")] : [owner.join(" "), `${owner[0]} ${key}`];
  const byEntry = groupBy(layoutOf(text).slice(1), (table) => table.path.slice(0, 2).join(" "));
  const newline = withLineEndsOf(text, "\n");
  const splices = edits.flatMap((edit) =>
    splicesOf(
      edit,
      entriesOf(edit).flatMap((key) => byEntry.get(key) ?? []),
      text,
    ),
  );

  let edited = bom;
  let end = 0;
  // Where two insertions meet, a plain key must come before a table's header.
  for (const splice of splices.toSorted(
    (a, b) =>
      a.start - b.start || a.end - b.end || Number(a.text.startsWith("\n\n")) - Number(b.text.startsWith("\n\n")),
  )) {
    edited += text.slice(end, splice.start) + splice.text.replaceAll("\n", newline);
    end = Math.max(end, splice.end);
  }
  return edited + text.slice(end);
}

function splicesOf(
  { owner: ownerPath, key, value, printed: { header, body } }: PlacedEdit,
  tables: PlacedTable[],
  text: string,
): Splice[] {
  const [kind, depth] = [ownerPath[0], ownerPath.length];
  // TOML lets a table come after its sub-tables. Without a header of its own, it can take no statement.
  const own = tables.find(({ path }) => path.length === depth) ?? (kind === "schemas" ? tables[0] : undefined);
  if (!own)
    throw new InputError(
      kind === "schemas"
        ? "Only schemas written as [schemas.NAME] tables can be updated."
        : typeof ownerPath[1] === "number"
          ? `Only ${kind}s written as [[${kind}]] tables can be updated.`
          : `${key} can be updated only in a table that is written as [${ownerPath.join(".")}].`,
    );
  const oldStatements = own.path.length > depth ? [] : own.statements.filter((each) => keysOf(each.key)[0] === key);
  const oldTables = tables.filter((table) => table.path[depth] === key);
  const old = [...oldStatements, ...oldTables];
  const oldText = old.map(({ start, end }) => text.slice(start, end)).join("\n");
  refuseRounding(oldText, ownerPath, key, value);

  const commentsIn = ({ start, end }: Range, table: PlacedTable, statements: PlacedStatement[]): KeptComment[] =>
    table.comments
      .filter((comment) => comment.start >= start && comment.start < end)
      .map((comment) => {
        const owner = statements.find((each) => each.end > comment.start);
        return {
          text: text.slice(comment.start, comment.end),
          path: owner && [...table.path.slice(depth).map(String), ...keysOf(owner.key)].slice(header ? 1 : 0),
          isTrailing: owner?.end === comment.end,
        };
      });
  const kept = [
    ...oldStatements.flatMap((statement) => commentsIn(statement, own, [statement])),
    ...oldTables.flatMap((table) => commentsIn(table, table, table.statements)),
  ];
  const replacement = withLongBounds(
    oldText,
    [...(header ? [header] : []), ...withKeptComments(body, kept)].join("\n"),
  );

  const replaced = header ? oldTables[0] : oldStatements[0];
  const splices = old.map((node): Splice => {
    if (node === replaced && replacement !== "") return { start: node.start, end: node.end, text: replacement };
    let { start } = node;
    while (/\s/.test(text[start - 1] ?? "")) start--;
    return { start, end: node.end, text: "" };
  });
  if (replaced || replacement === "") return splices;
  const after = (header ? (tables.at(-1) ?? own) : own).end;
  return [...splices, { start: after, end: after, text: `${header ? "\n\n" : "\n"}${replacement}` }];
}

/** A value is printed as it was parsed. That would lose a long number's digits, and with them the finding about it. */
function refuseRounding(old: string, owner: Path, key: string, value: unknown): void {
  const json = MAY_BE_LONG.test(old) && parseToml(old, [])?.[key];
  const [finding] = longNumberFindings(typeof json === "string" ? json : old, value, [...owner, key]);
  if (finding) throw new InputError(`${finding.message} ${finding.fix} Nothing was written.`);
}

/** A long bound is parsed as the nearest double, but the digits in the file are the user's. */
function withLongBounds(old: string, printed: string): string {
  if (!MAY_BE_LONG.test(old)) return printed;
  const bounds = [...old.matchAll(KEYED_NUMBER)].filter(([, , key]) => isBound(key));
  const long = bounds.filter(([, , , text = ""]) => isLong(text.replaceAll("_", "")));
  const idOf = (key = "", text = ""): string => `${key} ${Number(text.replaceAll("_", ""))}`;
  const digits = new Map(long.map(([, , key, text]) => [idOf(key, text), text]));
  for (const [, , key, text] of bounds) {
    const twin = digits.get(idOf(key, text)) ?? text;
    if (twin?.replaceAll("_", "") !== text?.replaceAll("_", ""))
      throw new InputError(
        `One schema has ${key} = ${text} and ${key} = ${twin}, which JavaScript holds as one number. Write both alike. Nothing was written.`,
      );
  }
  return printed.replace(
    KEYED_NUMBER,
    (_all, head: string, key: string, text: string) => head + (digits.get(idOf(key, text)) ?? text),
  );
}

/** Each comment goes back to the statement for the same keys, or to the top when that is gone. */
function withKeptComments(body: readonly Statement[], kept: readonly KeptComment[]): string[] {
  if (kept.length === 0) return body.map(({ text }) => text);
  const isAbout = (path: string[] | undefined, statement: Statement): boolean =>
    path?.slice(0, statement.path.length).every((key, at) => key === statement.path[at]) === true;
  const statementOf = new Map(
    kept.map((comment) => [comment, body.find((statement) => isAbout(comment.path, statement))]),
  );
  const at = (statement: Statement | undefined): KeptComment[] =>
    kept.filter((comment) => statementOf.get(comment) === statement);
  const lines = body.flatMap((statement) => {
    const trailing = at(statement).findLast((comment) => comment.isTrailing);
    const leading = at(statement).filter((comment) => comment !== trailing);
    return [
      ...leading.map((comment) => comment.text),
      trailing ? `${statement.text} ${trailing.text}` : statement.text,
    ];
  });
  return [...at(undefined).map((comment) => comment.text), ...lines];
}
