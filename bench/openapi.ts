import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { inTurns, median, peakMegabytes, printTable, TOOLKIT } from "./measure.ts";

const GITHUB = resolve(import.meta.dirname, "../dist/github-spec/api.github.com.json");
const METHODS = ["get", "head", "post", "put", "patch", "delete", "options"];

interface Spec {
  paths: Record<string, Record<string, { operationId?: string }>>;
}

interface Sample {
  seconds: number;
  cpuSeconds: number;
}

/** CPU time, unlike the clock's, hardly depends on what else the machine does. The shell's `times` gives its children's. */
function timed(args: string[], cwd: string): Sample {
  const started = performance.now();
  const script = '"$@" >/dev/null && times';
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script, "sh", TOOLKIT, ...args], { cwd, encoding: "utf8" });
  if (status !== 0) throw new Error(`toolkit ${args.join(" ")} exited with ${status}:\n${stderr}`);
  const children = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  const cpuSeconds = children.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
  return { seconds: (performance.now() - started) / 1000, cpuSeconds };
}

/** The spec with each path ten times, under other prefixes and ids. Examples go, or it would pass the limit on a file's size. */
function repeated(spec: Spec, times: number): string {
  const copies = Array.from({ length: times }, (_, copy) =>
    Object.entries(spec.paths).map(([path, item]) => {
      const operations = Object.entries(item).map(([key, operation]) => [
        key,
        METHODS.includes(key) ? { ...operation, operationId: `v${copy}/${operation.operationId}` } : operation,
      ]);
      return [`/v${copy}${path}`, Object.fromEntries(operations)];
    }),
  );
  const text = (key: string, value: unknown): unknown =>
    /^(examples|x-.*|externalDocs)$/.test(key) ? undefined : value;
  return JSON.stringify({ ...spec, paths: Object.fromEntries(copies.flat()) }, text);
}

export async function measureOpenApi(parent: string): Promise<void> {
  const spec: Spec = JSON.parse(readFileSync(GITHUB, "utf8"));
  const count = Object.values(spec.paths).flatMap((item) => METHODS.filter((method) => method in item)).length;
  const dir = join(parent, "openapi");
  const [once, tenfold] = [1, 10].map((times) => {
    const file = join(parent, `github-${times}.json`);
    writeFileSync(file, repeated(spec, times));
    return file;
  });
  const subjects = [
    { name: "GitHub's", operations: count, args: ["import", GITHUB] },
    { name: "GitHub's, with --outputs", operations: count, args: ["import", GITHUB, "--outputs"] },
    { name: "GitHub's without examples", operations: count, args: ["import", String(once)] },
    { name: "That, ten times", operations: 10 * count, args: ["import", String(tenfold)] },
  ];
  const fresh = (): string => {
    rmSync(dir, { recursive: true, force: true });
    mkdirSync(dir);
    return dir;
  };
  const samples = await inTurns(3, subjects, ({ args }) => timed(args, fresh()));
  const cpu = samples.map((each) => median(each.map((sample) => sample.cpuSeconds)));
  const rows = [];
  for (const [index, { name, operations, args }] of subjects.entries()) {
    const megabytes = await peakMegabytes([TOOLKIT, ...args], fresh());
    const tools = readFileSync(join(dir, "tools.toml"), "utf8").match(/^\[\[tool\]\]$/gm)?.length ?? 0;
    // These throw unless what was imported is valid.
    const [gen, check] = [timed(["gen", "--write"], dir), timed(["check"], dir)];
    const seconds = median(samples[index]?.map((sample) => sample.seconds) ?? []);
    rows.push([name, operations, tools, seconds, cpu[index] ?? 0, megabytes, gen.cpuSeconds, check.cpuSeconds]);
  }
  printTable(
    "Importing an OpenAPI file",
    ["Spec", "Operations", "Tools", "import, s", "import, CPU s", "import, MB", "gen --write, CPU s", "check, CPU s"],
    rows,
  );
  const growth = (cpu[3] ?? 0) / (cpu[2] ?? 0);
  console.log(`\nTen times the operations take ${growth.toFixed(1)} times the CPU time.`);
  await measureUpdate(spec, join(parent, "update"));
  await measureCheck(join(parent, "locked"));
}

/** An update from a spec in which every operation, or one in a hundred, has a new summary and a new parameter. Five are gone. */
async function measureUpdate(spec: Spec, dir: string): Promise<void> {
  const changed = (every: number): string => {
    let count = 0;
    const text = (
      _key: string,
      value: { operationId?: string; responses?: object; parameters?: object[] },
    ): unknown => {
      if (!value?.operationId || !value.responses) return value;
      if (++count % 300 === 1) return undefined;
      if (count % every !== 0) return value;
      const parameters = [...(value.parameters ?? []), { name: "trace", in: "query", schema: { type: "boolean" } }];
      return { ...value, summary: "Has a new summary", parameters };
    };
    return JSON.stringify(spec, text, 2);
  };
  const subjects = [
    { name: "import" },
    { name: "import --update, spec unchanged", next: readFileSync(GITHUB, "utf8") },
    { name: "import --update, 1% of operations changed", next: changed(100) },
    { name: "import --update, every operation changed", next: changed(1) },
  ];
  const samples = await inTurns(5, subjects, ({ next }) => {
    const imported = importedInto(dir, []);
    if (next === undefined) return imported;
    writeFileSync(join(dir, "spec.json"), next);
    return timed(["import", "--update"], dir);
  });
  const cpu = samples.map((each) => median(each.map((sample) => sample.cpuSeconds)));
  printTable(
    "Updating GitHub's operations",
    ["Command", "CPU s", "Times the import"],
    subjects.map(({ name }, at) => [name, cpu[at] ?? 0, (cpu[at] ?? 0) / (cpu[0] ?? 0)]),
  );
}

function importedInto(dir: string, flags: string[]): Sample {
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  copyFileSync(GITHUB, join(dir, "spec.json"));
  return timed(["import", "spec.json", ...flags], dir);
}

/** The same project with its `spec` key and lock, and without. The smaller it is, the more reading the spec weighs. */
async function measureCheck(parent: string): Promise<void> {
  const rows = [];
  for (const [name, flags] of [
    ["All operations", []],
    ["--tag issues", ["--tag", "issues"]],
  ] as const) {
    const folders = ["without", "with"].map((each) => join(parent, each));
    const [without = ""] = folders;
    for (const dir of folders) importedInto(dir, [...flags]);
    rmSync(join(without, "tools.lock"));
    const file = join(without, "tools.toml");
    writeFileSync(file, readFileSync(file, "utf8").replace(/^spec = .*\n/m, ""));
    for (const dir of folders) timed(["gen", "--write"], dir);
    const samples = await inTurns(21, folders, (dir) => timed(["check"], dir));
    const figures = (["seconds", "cpuSeconds"] as const).flatMap((key) => {
      // `times` counts in hundredths of a second, which only a mean sees through.
      const [plain = 0, locked = 0] = samples.map(
        (each) => each.reduce((sum, sample) => sum + sample[key], 0) / each.length,
      );
      return [plain * 1000, locked * 1000, locked / plain];
    });
    rows.push([name, ...figures]);
  }
  printTable(
    "check with GitHub's spec unchanged",
    ["Tools", "No spec, ms", "Spec, ms", "Ratio", "No spec, CPU ms", "Spec, CPU ms", "CPU ratio"],
    rows,
  );
}
