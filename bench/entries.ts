import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openProject, providerOf } from "../lib/project/open.ts";
import { BaseToolset } from "../lib/toolset/toolset.ts";
import { inTurns, median, printTable, runQuietly, TOOLKIT } from "./measure.ts";

// How the cost grows with the number of subscriptions, templates, members and includes.

type Files = Record<string, string>;

interface Case {
  /** The larger number. The smaller is a tenth of it. */
  count: number;
  /** Work in this process is still being compiled for its first rounds, so a short case needs more than 3. */
  rounds?: number;
  files(count: number): Files;
  /** Gives what is timed. */
  prepare(dir: string, count: number): Promise<() => Promise<void>>;
}

const HEAD = 'schema_version = "v2"\n';
const caller = { id: "eve", roles: [], scopes: [], claims: {} };

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const resource = (name: string, uri: string, ...more: string[]): string =>
  `[[resource]]\nname = "${name}"\ndescription = "One."\nuri = "${uri}"\ntext = "Text."\n${more.join("\n")}\n`;

const templates = (count: number): Files => ({
  "tools.toml": HEAD + times(count, (index) => resource(`r${index}`, `n://{org}/r${index}/{id}`)).join(""),
});

function includes(count: number, patterns: string[]): Files {
  const part = (index: number): string =>
    `[schemas.s${index}]\ntype = "object"\nproperties = {}\n[[tool]]\nname = "t${index}"\ndescription = "One."\ninput_schema = "s${index}"\n`;
  return {
    "tools.toml": `${HEAD}include = ${JSON.stringify(patterns)}\n`,
    ...Object.fromEntries(times(count, (index) => [`parts/${index}.toml`, part(index)])),
  };
}

async function toolsetIn(dir: string): Promise<BaseToolset> {
  const options = { file: join(dir, "tools.toml") };
  return new BaseToolset(providerOf(await openProject(options), options));
}

function requireCount(what: string, found: number, count: number): void {
  if (found !== count) throw new Error(`There were ${found} ${what}, not ${count}.`);
}

const check: Case["prepare"] = async (dir) => {
  runQuietly([TOOLKIT, "gen", "--write"], dir);
  return async () => runQuietly([TOOLKIT, "check"], dir);
};

const CASES: Record<string, Case> = {
  "Subscribe to each, and change each": {
    count: 10_000,
    files: (count) => ({
      "tools.toml": `${HEAD}[[tool]]\nname = "touch"\nhandler = "h::touch"\n${resource("any", "n://{id}")}`,
      "handlers/h.ts": `export function touch(_args, ctx) { for (let id = 0; id < ${count}; id++) ctx.resourceChanged("n://" + id); }`,
    }),
    async prepare(dir, count) {
      const toolset = await toolsetIn(dir);
      return async () => {
        let heard = 0;
        const stops = await Promise.all(
          times(count, (id) => toolset.subscribe(`n://${id}`, () => heard++, { caller })),
        );
        await toolset.call("touch", {});
        for (const stop of stops) stop();
        requireCount("notices", heard, count);
      };
    },
  },
  "check, on templates": { count: 1500, files: templates, prepare: check },
  "Read through each template": {
    count: 1500,
    rounds: 15,
    files: templates,
    async prepare(dir, count) {
      const toolset = await toolsetIn(dir);
      return async () => {
        for (let index = 0; index < count; index++) await toolset.readResource(`n://a/r${index}/1`, { caller });
      };
    },
  },
  "List members, beside a tenth as many hidden resources": {
    count: 20_000,
    files: (count) => ({
      "tools.toml": [
        HEAD,
        ...times(count / 10, (id) => resource(`h${id}`, `n://h${id}`, 'roles = ["ops"]')),
        resource("any", "n://{id}", 'list = "h::all"'),
      ].join(""),
      "handlers/h.ts": `export const all = () => ["n://H0", ...Array.from({ length: ${count} }, (_, id) => "n://" + id)];`,
    }),
    async prepare(dir, count) {
      const toolset = await toolsetIn(dir);
      return async () => requireCount("members", (await toolset.listResources({ caller })).length, count);
    },
  },
  "check, on files included by one glob": {
    count: 5000,
    files: (count) => includes(count, ["parts/*.toml"]),
    prepare: check,
  },
  "check, on files included by name": {
    count: 5000,
    files: (count) =>
      includes(
        count,
        times(count, (index) => `parts/${index}.toml`),
      ),
    prepare: check,
  },
};

/** Of this process and its ended children. A busy machine changes it much less than it does the time on the clock. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  const afterName = readFileSync("/proc/self/stat", "utf8")
    .replace(/^.*\) /, "")
    .split(" ");
  return (user + system) / 1000 + (Number(afterName[13]) + Number(afterName[14])) * 10;
}

export async function measureEntries(parent: string): Promise<void> {
  const rows = [];
  for (const [position, [name, { count, rounds = 3, files, prepare }]] of Object.entries(CASES).entries()) {
    const runs = [];
    for (const size of [count / 10, count]) {
      const dir = join(parent, `entries-${position}-${size}`);
      for (const [file, text] of Object.entries(files(size))) {
        mkdirSync(dirname(join(dir, file)), { recursive: true });
        writeFileSync(join(dir, file), text);
      }
      // The smaller is run ten times, so that both samples bear the same share of compiling and collecting garbage.
      runs.push({ run: await prepare(dir, size), repeats: count / size });
    }
    const samples = await inTurns(rounds, runs, async ({ run, repeats }) => {
      const started = cpuMs();
      for (let done = 0; done < repeats; done++) await run();
      return (cpuMs() - started) / repeats;
    });
    const [few = 0, many = 0] = samples.map(median);
    rows.push([name, count, few, many, many / few]);
  }
  printTable("Growth with other numbers", ["Work", "Number", "A tenth, CPU ms", "All, CPU ms", "Times"], rows);
}
