import { expect, test } from "bun:test";
import { wordsOf } from "../../lib/search/words.ts";
import { toolTable } from "../support/cli.ts";
import { v2 } from "../support/files.ts";

const HEAD = "[generate]\ntypescript = false\nmanifest = false\n";
const tool = (name, description, ...lines) =>
  `\n[[tool]]\nname = "${name}"\ndescription = "${description}"\n${lines.join("\n")}\n`;
const RIVALS = ["list", "merge", "close", "review", "update"]
  .map((verb) => tool(`${verb}_pr`, `Will ${verb} a pull request.`))
  .join("");
const findingsOf = async (toml) => (await v2(HEAD + toml).json("check")).findings;

test("a phrase that does not find its tool is one error, with who beat it and the words that it lacks", async () => {
  const lines = ['profiles = ["small"]', 'finds = ["propose my changes", "open a pull request", "zebra", "to the"]'];
  const findings = await findingsOf(
    tool("submit", "Proposes a change, as a request for review by the team.", ...lines) + RIVALS,
  );
  expect(findings.map(({ code, severity, message }) => `${severity} ${code} ${message}`)).toEqual([
    'error hard-to-find submit: a search of all for "open a pull request" puts it at place 6, not in the first 5. It is beaten by list_pr, merge_pr, close_pr, review_pr, update_pr. It lacks 2 words of the phrase: open, pull.',
    'error hard-to-find submit: a search of all for "zebra" does not find it. It lacks 1 word of the phrase: zebra.',
    'error hard-to-find submit: "to the" has only words that a search leaves out.',
  ]);
});

test("find_top and the default profile decide, and a tie is not a win", async () => {
  const sought = tool("open_pr", "Will open a pull request.", 'profiles = ["small"]', 'finds = ["pull requests"]');
  expect(await findingsOf(sought + RIVALS)).toMatchObject([{ message: expect.stringContaining("It has every word") }]);
  expect(await findingsOf(`[lint]\nfind_top = 6\n${sought}${RIVALS}`)).toEqual([]);
  expect(await findingsOf(`[server]\ndefault_profile = "small"\n${sought}${RIVALS}`)).toEqual([]);
});

test("list --search ranks the selected tools", async () => {
  const p = v2(
    RIVALS + tool("createIssue", "Files a bug.", 'input_schema = { type = "object", properties.labels = {} }'),
  );
  const found = async (...args) => (await p.json("list", "--search", ...args)).matches.map(({ name }) => name);
  expect(await found("merging pull requests")).toEqual(["merge_pr", "list_pr", "close_pr", "review_pr", "update_pr"]);
  expect(await found("merge", "--exclude", "merge_*")).toEqual([]);
  for (const phrase of ["issues", "label", "createissue"]) expect(await found(phrase)).toEqual(["createIssue"]);
  expect((await p.toolkit("list", "--search", "close bugs")).out).toMatch(
    /^\s*1\s+close_pr\s+\d\.\d\d\s+bugs\s+Will close/m,
  );
  expect((await p.toolkit("list", "--search", "zebra")).out).toContain('No tool has a word of "zebra".');
});

test("other scripts are searched too", () => {
  expect(wordsOf("Créer une Заметку, 读取笔记 isn’t ﬁne")).toEqual([
    "creer",
    "une",
    "заметку",
    "读",
    "取",
    "笔",
    "记",
    "fine",
  ]);
});

test("tools that are described alike get one warning", async () => {
  const texts = ["Gets the data.", "Gets the data.", "get data", "Gets  the DATA!"];
  expect(await findingsOf(texts.map((text, index) => tool(`t${index}`, text)).join(""))).toMatchObject([
    { code: "look-alike", severity: "warning", message: 't0, t1, t2, t3 are described alike: "Gets the data.".' },
  ]);
});

test("a cost counts the name, the description and the input schema, and list shows the rest apart", async () => {
  const extras = [
    'title = "T"',
    `icons = [{ src = "https://example.com/${"a".repeat(400)}" }]`,
    'output_schema = { type = "object" }',
  ];
  const p = v2(toolTable("a") + toolTable("b", ...extras));
  const [plain] = (await p.json("list")).tools;
  const cost = Math.ceil(JSON.stringify(plain).length / 4);
  expect((await p.json("manifest")).tools.map((each) => each.estimated_tokens)).toEqual([cost, cost]);
  expect((await p.toolkit("list", "b")).out).toMatch(
    new RegExp(`About ${cost} tokens for the model\\. Hosts keep the rest: title 4, outputSchema 9, icons 11\\d\\.`),
  );
});
