import { expect, test } from "bun:test";
import { evaluate } from "../../lib/runners/pick/evaluate.ts";
import { parsePick, quoteLongNumbers } from "../../lib/runners/pick/expression.ts";

const picked = (pick, json) => evaluate(parsePick(pick), JSON.parse(quoteLongNumbers(json)));
const [ID, NEXT_ID] = ["1234567890123456789", "1234567890123456790"];
const ROWS = `[{"id":${NEXT_ID},"n":"c"},{"id":7,"n":"a"},{"id":${ID},"n":"b"},{"id":99999999999999999,"n":"x"}]`;

test.each([
  ["sort(@)", "[10,9,100,-1,-20,0.5]", [-20, -1, 0.5, 9, 10, 100]],
  ["sort(@)", '["😀","～","b","B",""]', ["", "B", "b", "～", "😀"]],
  ["[min(@), max(@)]", '["a","B"]', ["B", "a"]],
  ["sort_by(@, &k)[].n", '[{"k":"a","n":1},{"k":"a","n":2},{"k":"","n":3},{"k":"a","n":4}]', [3, 1, 2, 4]],
  [
    "[min_by(@, &day).n, max_by(@, &day).n]",
    '[{"day":"05-02","n":1},{"day":"05-01","n":2},{"day":"05-02","n":3}]',
    [2, 1],
  ],
  ["min_by(@, &@)", "[3,0]", 0],
  ["max(@)", "[]", null],
  ['contains(@, `{"a":[1]}`)', '[{"a":[1]}]', true],
  ["contains(@, `1`)", '"1"', false],
  ["map(&to_number(@), @)", '[""," ","0x10","Infinity","1e2"]', [null, null, null, null, 100]],
  ["[toString, not_null(constructor, 'none')]", "{}", [null, "none"]],
  ["let $x = `1` in [?constructor]", "[{}]", []],
  ["'a\\\\b\\'c'", "{}", "a\\\\b'c"],
  ['`"\\`x\\`"`', "{}", "`x`"],
  ['"it\'s `"', '{"it\'s `":1}', 1],
])("%s of %s is as JMESPath says", (pick, json, expected) => {
  expect(picked(pick, json)).toEqual(expected);
});

test.each([
  [`[?id == \`${ID}\`].n`, ["b"]],
  [`[?id == '${ID}'].n`, ["b"]],
  [`[?id != \`${ID}\`].n`, ["c", "a", "x"]],
  [`[?id > \`${ID}\`].n`, ["c"]],
  ["[?id > `100`].n", ["c", "b", "x"]],
  ["[?id < `1e18`].n", ["a", "x"]],
  [`[?contains(\`[7, ${NEXT_ID}]\`, id)].n`, ["c", "a"]],
  ["sort_by(@, &id)[].n", ["a", "x", "b", "c"]],
  ["max([].id)", NEXT_ID],
  ["to_number([2].id)", ID],
])("%s tells 64-bit ids apart", (pick, expected) => {
  expect(picked(pick, ROWS)).toEqual(expected);
});

test("a long decimal keeps its digits, in a filter too", () => {
  expect(picked("[?@ > `0.1`]", "[0.1, 0.10000000000000000001, 1e400]")).toEqual(["0.10000000000000000001", "1e400"]);
});

test.each([
  ["sum([].id)", ROWS, /sum\(\)/],
  ["sum(@)", "[9007199254740991, 2]", /would be rounded/],
  ["[0] * [1]", "[94906267, 94906267]", /would be rounded/],
  ["sort(@)", '[1, "a"]', /only numbers or only strings/],
])("%s of %s fails, and rounds nothing", (pick, json, message) => {
  expect(() => picked(pick, json)).toThrow(message);
});
