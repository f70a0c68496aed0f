import { describe, expect, test } from "bun:test";
import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import { importTools } from "../../lib/edit/import.ts";
import { readCurrent, rewrite } from "../../lib/edit/rewrite.ts";
import { importSpec } from "../../lib/edit/spec/append.ts";
import { planUpdate, readOrigins } from "../../lib/edit/update/plan.ts";
import { fileOrigin } from "../../lib/origins/file.ts";
import { SEED } from "../support/cli.ts";
import { requireToml10 } from "../support/files.ts";
import { projectInProcess } from "../support/in-process.ts";
import { SOURCE, SPEC } from "./update-model.ts";

const NAMES = ["a", "b", "c"];
const RUNS = { seed: SEED, numRuns: Number(process.env.RUNS ?? 25) };

/** For each entry, steps of which no two touch the same thing, or its removal. */
function stepsFrom(table) {
  const steps = fc.uniqueArray(fc.constantFrom(...Object.keys(table)), {
    maxLength: 4,
    selector: (name) => table[name][0] || name,
  });
  return fc.tuple(...NAMES.map(() => fc.oneof({ weight: 8, arbitrary: steps }, fc.constant(undefined))));
}

const outcomeOf = ({ updated, conflicts }) => [updated, conflicts.map(({ at, ...conflict }) => conflict)];
const LAYOUT = fc.record({ isSplit: fc.boolean(), isWindows: fc.boolean() });

describe.each([
  ["a spec", SPEC],
  ["a source", SOURCE],
])("an update from %s", (_what, model) => {
  const [edits, changes] = [stepsFrom(model.edits), stepsFrom(model.changes)];
  const source = model === SOURCE ? "up" : undefined;
  const addressOf = (file, name) => file.schemas?.[`${name}_address`];

  /** Imports the origin, and edits the file as a user with another TOML writer would. */
  async function edited(steps, { isSplit, isWindows }) {
    const p = projectInProcess(model.head ? { "tools.toml": model.head } : {});
    const [path, origin] = [p.path("tools.toml"), fileOrigin(p.path("origin.json"))];
    const publish = (entries) => p.write("origin.json", JSON.stringify(model.origin(entries)));
    publish(NAMES.map(model.entry));
    if (source) await importTools(path, { origin, source });
    else await importSpec(path, (await origin.read()).spec, { outputs: true });

    const { tool, schemas, ...head } = parse(p.read("tools.toml"));
    for (const [at, own] of steps.entries())
      for (const step of own ?? []) model.edits[step][1](tool[at], addressOf({ schemas }, NAMES[at]));
    const entries = `# Reviewed.\n\n${stringify({ tool: tool.filter((_each, at) => steps[at]), schemas })}\n`;
    const save = (name, text) => p.write(name, isWindows ? `\uFEFF${text.replaceAll("\n", "\r\n")}` : text);
    save("part.toml", isSplit ? entries : "");
    save(
      "tools.toml",
      `${stringify({ include: ["part.toml"], ...head })}\n${isSplit ? "" : entries.replace("tool = []", "")}`,
    );
    save("tools.lock", p.read("tools.lock"));
    const text = () => p.read(isSplit ? "part.toml" : "tools.toml").replace("\uFEFF", "");
    return {
      ...p,
      text,
      tables: () => parse(text()),
      change(all) {
        const entries = NAMES.map(model.entry);
        for (const [at, own] of all.entries()) for (const step of own ?? []) model.changes[step][1](entries[at]);
        publish([...entries.filter((_each, at) => all[at]), ...(all.some(Boolean) ? [] : [model.entry("a")])]);
      },
      async update(winner) {
        const first = await readCurrent(path);
        const followers = await readOrigins(first.registry, { source, origin: source && origin, winner });
        const { updates } = await rewrite(first, (current) => planUpdate(current, followers));
        requireToml10(text());
        return updates[0];
      },
    };
  }

  test("that is unchanged changes no byte, whatever was edited", () =>
    fc.assert(
      fc.asyncProperty(edits, LAYOUT, async (steps, layout) => {
        const p = await edited(steps, layout);
        const before = p.snapshot();
        expect(outcomeOf(await p.update())).toEqual([[], []]);
        expect(p.snapshot()).toEqual(before);
        // Other bytes with the same meaning take the whole way through the merge.
        p.write("origin.json", `${p.read("origin.json")}\n`);
        const { before: old, after, conflicts } = await p.update();
        expect([conflicts, after.tools]).toEqual([[], old.tools]);
        expect([p.read("tools.toml"), p.read("part.toml")]).toEqual([before["tools.toml"], before["part.toml"]]);
      }),
      RUNS,
    ));

  test("keeps each edit and takes each change, or reports a conflict and leaves the entry alone", () =>
    fc.assert(
      fc.asyncProperty(
        edits,
        changes.filter((all) => all.some(Boolean)),
        LAYOUT,
        async (ours, theirs, layout) => {
          const p = await edited(ours, layout);
          const before = p.tables();
          p.change(theirs);
          const { conflicts } = await p.update();
          const after = p.tables();
          expect(p.text()).toContain("# Reviewed.");
          for (const [at, name] of NAMES.entries()) {
            const [old, tool] = [before, after].map((file) => file.tool?.find((each) => model.nameOf(each) === name));
            const own = conflicts.filter(({ entry }) => entry === old?.name || entry === `schema ${name}_address`);
            if (!ours[at]) expect([tool, own]).toEqual([undefined, []]);
            else if (own.some(({ entry }) => entry === old.name)) expect(tool).toEqual(old);
            else if (own.length > 0) expect(addressOf(after, name)).toEqual(addressOf(before, name));
            else if (!theirs[at]) {
              expect([tool, ours[at].filter((step) => step !== "describeShared")]).toEqual([undefined, []]);
              if (ours[at].length > 0) expect(addressOf(after, name)).toEqual(addressOf(before, name));
            } else {
              const steps = [
                ...ours[at].map((step) => model.edits[step]),
                ...theirs[at].map((step) => model.changes[step]),
              ];
              for (const [, , holds] of steps) expect(holds(tool, addressOf(after, name)), String(holds)).toBeTruthy();
            }
            const touched = (ours[at] ?? []).map((step) => model.edits[step][0]).filter(Boolean);
            if (theirs[at]?.every((step) => !touched.includes(model.changes[step][0]))) expect(own).toEqual([]);
          }
        },
      ),
      RUNS,
    ));

  test("does nothing the second time, and either side settles every conflict", () =>
    fc.assert(
      fc.asyncProperty(
        edits,
        changes,
        LAYOUT,
        fc.constantFrom("ours", "theirs"),
        async (ours, theirs, layout, winner) => {
          const p = await edited(ours, layout);
          p.change(theirs);
          const [, conflicts] = outcomeOf(await p.update());
          const once = p.snapshot();
          expect(outcomeOf(await p.update())).toEqual([[], conflicts]);
          expect(p.snapshot()).toEqual(once);
          expect((await p.update(winner)).conflicts).toEqual([]);
          const settled = p.snapshot();
          expect(outcomeOf(await p.update())).toEqual([[], []]);
          expect(p.snapshot()).toEqual(settled);
        },
      ),
      RUNS,
    ));
});
