import { expect, test } from "bun:test";
import fc from "fast-check";
import { parseTables } from "../../lib/edit/toml/skim.ts";
import { parseWithPositions } from "../../lib/file/locate.ts";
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
const HEADERS = ["[[tool]]", '  [[ "tool" ]] # [', "[[prompt]]", '[["a]#"]]'];

test("the tables that are wanted are where the whole parser finds them", () => {
  const table = fc.tuple(fc.constantFrom(...HEADERS), fc.array(fc.constantFrom(...VALUES), { maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(table), fc.constantFrom("\n", "\r\n"), (tables, newline) => {
      const lines = tables.flatMap(([header, values]) => [header, ...values.map((value, at) => `k${at} = ${value}`)]);
      const text = ["top = [1]", ...lines].join("\n").replaceAll("\n", newline);
      const isWanted = ([kind, index]) => kind === "tool" && index % 2 === 1;
      const placesIn = ({ body: [{ body }] }) =>
        body
          .slice(1)
          .map(({ resolvedKey, range, loc }) => [resolvedKey, isWanted(resolvedKey) ? [range, loc] : range[0]]);
      expect(placesIn(parseTables(text, isWanted))).toEqual(placesIn(parseWithPositions(text)));
    }),
    { seed: SEED },
  );
});
