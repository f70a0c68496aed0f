import { expect, test } from "bun:test";
import fc from "fast-check";
import { parse } from "smol-toml";
import { editKeys } from "../../lib/edit/toml/edit.ts";
import { keysOf, layoutOf } from "../../lib/edit/toml/layout.ts";
import { keyPath, parseWithPositions } from "../../lib/file/locate.ts";
import { SEED } from "../support/cli.ts";

const VALUES = [
  '"""\n[[tool]]\n\\"""""',
  '"""a\\\n[b]\\\\"""',
  "'''\n[x] '' #\n'''''",
  '"[ \\" #"',
  "'\\'",
  '""',
  '[\n[["tool"]],\n  [1] # ]\n]',
  '{ a = [1], "]" = {\nb =\t[2] } }',
  "1 # it's \" [",
];
const HEADERS = [
  "[[tool]]",
  '  [[ "tool" ]] # [',
  "[[prompt]]",
  '[["a]#"]]',
  "[[tool.example]]",
  "# a = ['\n\n[[a . b]]",
];
const KEYS = ["k", " \ta . 'b.\"=' . k", '"".k', '# "\n"\\u00e9\\"]".k', '"#".k'];

test("tables, statements and comments are where the whole parser finds them", () => {
  const table = fc.tuple(
    fc.constantFrom(...HEADERS),
    fc.array(fc.tuple(fc.constantFrom(...KEYS), fc.constantFrom(...VALUES)), { maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(table), fc.constantFrom("\n", "\r\n"), (tables, newline) => {
      const lines = tables.flatMap(([header, values]) => [
        header,
        ...values.map(([key, value], at) => `${key}${at} = ${value}`),
      ]);
      const text = ["top = [1]", "[[tool]]", ...lines].join("\n").replaceAll("\n", newline);
      const { body, comments } = parseWithPositions(text);
      const place = ({ range: [start, end] }) => ({ start, end: end + text.slice(end).search(/\r?\n|$/) });
      const expected = body[0].body.slice(1).map((table) => ({
        ...place(table),
        path: table.resolvedKey,
        statements: table.body.map((statement) => ({ ...place(statement), path: keyPath(statement.key) })),
      }));
      const layout = layoutOf(text);
      expect(
        layout.slice(1).map(({ comments, statements, ...table }) => ({
          ...table,
          statements: statements.map(({ key, ...place }) => ({ ...place, path: keysOf(key) })),
        })),
      ).toEqual(expected);
      expect(layout.flatMap((table) => table.comments)).toEqual(comments.map(place));
    }),
    { seed: SEED, numRuns: 300 },
  );
});

const HEADER_EDIT = [{ owner: ["apis", "shop"], key: "headers", value: { V: "2" } }];

test.each([
  '[apis.shop.headers]\nV = "1"\n[apis.shop.query]\nk = "1"\n[apis.shop]\nurl = "u"',
  '[apis.shop.query]\nk = "1"\n[apis.shop]\nheaders.V = "1"\nurl = "u"',
  '[apis.shop.query]\nk = "1"\n[apis.shop]\nurl = "u"',
])("a key is edited in its own table, though a sub-table comes first: %j", (tables) => {
  const { apis } = parse(editKeys(`[apis.other]\nurl = "o"\n${tables}`, HEADER_EDIT));
  expect(apis).toEqual({ other: { url: "o" }, shop: { url: "u", query: { k: "1" }, headers: { V: "2" } } });
});

test("a table that has only sub-tables as headers is not edited", () => {
  const text = '[apis]\nshop.headers.V = "1"\n[apis.shop.query]\nk = "1"';
  expect(() => editKeys(text, HEADER_EDIT)).toThrow("only in a table that is written as [apis.shop]");
});
