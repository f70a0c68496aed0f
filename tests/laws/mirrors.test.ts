import { expect, test } from "bun:test";
import fc from "fast-check";
import { wantedOf } from "../../lib/edit/mirror/entries.ts";
import { planMirror } from "../../lib/edit/mirror/follow.ts";
import { DISK } from "../../lib/file/includes.ts";
import { parseRegistry } from "../../lib/file/load.ts";
import { toWire } from "../../lib/model/definition.ts";
import { isTemplate, promptToWire, resourceToWire } from "../../lib/model/prompts-and-resources.ts";
import { readSavedList } from "../../lib/origins/formats/saved-list.ts";
import { anyText } from "../support/awkward.ts";
import { project, SEED } from "../support/cli.ts";
import { requireToml10 } from "../support/files.ts";

const [FILE, PART] = ["tools.toml", "part.toml"].map(project({ "part.toml": "" }).path);
const HEAD = `schema_version = "v2"
include = ["part.toml"]

[sources.app]
command = ["app"]
mirror = true
variants.safe = { args = ["--safe"] }
`;
const LISTS = ["tools", "prompts", "resources", "resourceTemplates"];

const maybe = (value) => fc.option(value, { nil: undefined });
const schema = fc
  .uniqueArray(fc.tuple(fc.constantFrom("id", "b", "a", "confirm", "x y"), anyText, fc.boolean()), {
    selector: ([name]) => name,
    maxLength: 3,
  })
  .map((properties) => ({
    type: "object",
    properties: Object.fromEntries(
      properties.map(([name, description, isNull]) => [name, { description, ...(isNull && { default: null }) }]),
    ),
  }));

/** One function of the server's code, which keeps its `key` through every release. */
const member = fc.record({
  key: fc.nat(11),
  spelling: fc.constantFrom("a", "b"),
  isSafe: fc.boolean(),
  title: maybe(anyText),
  input: schema,
  output: maybe(schema),
  readOnlyHint: maybe(fc.boolean()),
  meta: maybe(fc.record({ tag: anyText })),
});
const release = fc.uniqueArray(member, { selector: ({ key }) => key, minLength: 1, maxLength: 9 });

const listOf = ({ key }) => (key < 7 ? "tools" : LISTS[1 + (key % 3)]);

/** A rename is known by a description, or by a resource's name, that stays. */
function wireOf(each) {
  const { key, spelling, title, input, output, readOnlyHint, meta } = each;
  const shared = { name: `${spelling}${key}`, title, description: `Member ${key}.`, _meta: meta };
  const fields = {
    tools: {
      inputSchema: input,
      outputSchema: output,
      annotations: readOnlyHint === undefined ? undefined : { readOnlyHint },
    },
    prompts: { arguments: Object.entries(input.properties).map(([name, { description }]) => ({ name, description })) },
    resources: { name: `r${key}`, uri: `app://${spelling}/${key}` },
    resourceTemplates: { name: `r${key}`, uriTemplate: `app://${spelling}/${key}/{id}` },
  };
  return JSON.parse(JSON.stringify({ ...shared, ...fields[listOf(each)] }));
}

const listsOf = (members) =>
  Object.fromEntries(LISTS.map((list) => [list, members.filter((each) => listOf(each) === list).map(wireOf)]));

async function load({ text, included }) {
  const source = { ...DISK, read: (path) => included.get(path) };
  const { registry, findings } = await parseRegistry(text, FILE, source);
  expect(
    findings.filter(({ severity }) => severity === "error"),
    text,
  ).toEqual([]);
  return { text, included, registry };
}

async function update(current, members) {
  const listing = (some) => readSavedList("the server", JSON.stringify(listsOf(some)), "list.json");
  const starts = {
    main: listing(members),
    variants: new Map([["safe", listing(members.filter(({ isSafe }) => isSafe))]]),
  };
  const planned = await planMirror(current, "app", await wantedOf(starts, current.registry, "app"));
  for (const text of [planned.text, ...(planned.included?.values() ?? [])]) requireToml10(text);
  return { ...(await load(planned)), updated: planned.updated };
}

const layout = fc.record({
  crlf: fc.boolean(),
  bom: fc.boolean(),
  gap: fc.constantFrom("", "\n", "\n\n"),
  split: fc.nat(9),
});

/** What a user adds to each entry, and an editor to the file. The last entries move to an included file. */
function editedByUser({ text }, { crlf, bom, gap, split }) {
  const [head, ...entries] = text.split(/^(?=\[\[(?:tool|prompt|resource)\]\]$)/m);
  const marked = entries.map((entry) => {
    const [, kind, key] = /^\[\[(\w+)\]\].*?^description = "Member (\d+)/ms.exec(entry);
    const own = entry
      .replace(/^source = "app"$/m, `# inside ${key}.\n$& # beside ${key}.\nx_key = ${key}`)
      .replace(/^(description = "Member.*)/m, `$1 # on a listed key ${key}.`)
      .trimEnd();
    return `# above ${key}.\n${own}\n[[${kind}.example]]\ncontains = "${key}"\n${gap}`;
  });
  const other = '# not the mirror\'s\n[[tool]]\nname = "own"\ncommand = ["true"]\n\n';
  const saved = (plain) => (bom ? "\uFEFF" : "") + (crlf ? plain.replaceAll("\n", "\r\n") : plain);
  return load({
    text: saved(`${head}# a heading\n\n${marked.slice(0, split).join("")}${other}`.trimEnd()),
    included: new Map([[PART, saved(`# part\n\n${marked.slice(split).join("")}`)]]),
  });
}

const start = async (members, how) =>
  editedByUser(await update(await load({ text: HEAD, included: new Map([[PART, ""]]) }), members), how);
const textsOf = ({ text, included }) => [text, included.get(PART)];
const OPTIONS = { seed: SEED, numRuns: 60 };

test("an update from an unchanged server changes no byte, whatever was added to the file", () =>
  fc.assert(
    fc.asyncProperty(release, layout, async (members, how) => {
      const before = await start(members, how);
      const after = await update(before, members);
      expect([after.updated, ...textsOf(after)]).toEqual([[], ...textsOf(before)]);
    }),
    OPTIONS,
  ));

test("after an update the file lists what the server does, keeps what the user wrote, and needs no second one", () =>
  fc.assert(
    fc.asyncProperty(release, release, layout, async (old, next, how) => {
      const after = await update(await start(old, how), next);
      const { tools, prompts, resources, groups } = after.registry;
      const mirrored = tools.filter(({ source }) => source === "app");
      const wanted = listsOf(next);
      expect({
        tools: mirrored.map(toWire),
        prompts: prompts.map(promptToWire),
        resources: resources.filter((each) => !isTemplate(each)).map(resourceToWire),
        resourceTemplates: resources.filter(isTemplate).map(resourceToWire),
      }).toEqual(wanted);
      expect(JSON.stringify(mirrored.map((tool) => tool.input_schema))).toBe(
        JSON.stringify(wanted.tools.map((tool) => tool.inputSchema)),
      );

      const whole = textsOf(after).join("\n").replaceAll("\r\n", "\n");
      const safe = groups.find(({ name }) => name === "safe");
      for (const { key, isSafe } of next) {
        const entry = [...mirrored, ...prompts, ...resources].find((each) => each.description === `Member ${key}.`);
        expect(Boolean(safe && [...safe.tools, ...safe.prompts, ...safe.resources].includes(entry))).toBe(isSafe);
        if (!old.some((each) => each.key === key)) continue;
        expect([entry.metadata.x_key, entry.examples]).toEqual([key, [{ contains: String(key) }]]);
        expect(whole).toMatch(new RegExp(`^# above ${key}\\.\\n\\[\\[\\w+\\]\\]\\nname = "${entry.name}"$`, "m"));
        for (const place of ["inside", "beside", "on a listed key"]) expect(whole).toContain(`# ${place} ${key}.`);
      }
      for (const kept of ["# a heading", "# part", '# not the mirror\'s\n[[tool]]\nname = "own"'])
        expect(whole).toContain(kept);
      if (how.crlf) expect(after.text).not.toMatch(/(?<!\r)\n/);
      expect(after.text.startsWith("\uFEFF")).toBe(how.bom);

      const again = await update(after, next);
      expect([again.updated, ...textsOf(again)]).toEqual([[], ...textsOf(after)]);
    }),
    { ...OPTIONS, numRuns: 120 },
  ));
