import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import fc from "fast-check";
import { COMMANDS } from "../../commands/shared/commands.ts";
import { project, SEED, toolTable } from "../support/cli.ts";

const spec = (summary) =>
  JSON.stringify({
    openapi: "3.1.0",
    info: { title: "Shop", version: "1" },
    paths: { "/a": { get: { operationId: "order", summary, responses: { 200: { description: "Fine" } } } } },
  });
const append = (p, name, text) => p.write(name, (existsSync(p.path(name)) ? p.read(name) : "") + text);
const has = (name, text) => (p, id) => p.read(name).includes(text ?? id);

/**
 * Each way in which a command writes. `id` is a fresh name, `prepare` makes its input, and `hasLanded` must hold from the
 * moment that it exits 0.
 */
const WRITERS = {
  init: { words: () => ["init", "sub"], hasLanded: has("sub/tools.toml", "greet"), mayRefuse: /overwrites nothing/ },
  gen: { words: () => ["gen", "--write"], hasLanded: has("generated/surface-manifest.json", "first") },
  "gen with another target": {
    words: () => ["gen", "--write", "--no-typescript", "--rust", "generated"],
    hasLanded: has("generated/surface-manifest.json", "first"),
  },
  upgrade: { words: () => ["upgrade", "--write"], hasLanded: has("tools.toml", 'schema_version = "v2"') },
  install: { words: (id) => ["install", "cursor", "--write", "--name", id], hasLanded: has(".cursor/mcp.json") },
  "install in TOML": {
    words: (id) => ["install", "codex", "--write", "--name", id],
    hasLanded: has(".codex/config.toml"),
  },
  "install over the user's entry": {
    words: () => ["install", "cursor", "--write", "--name", "own"],
    mayRefuse: /--force/,
  },
  import: {
    prepare: (p, id) =>
      p.write(`${id}.json`, JSON.stringify([{ name: id, description: "A tool.", inputSchema: { type: "object" } }])),
    words: (id) => ["import", `${id}.json`],
    hasLanded: has("tools.toml"),
  },
  "import of a spec": {
    prepare: (p, id) => p.write(`${id}.json`, spec("Gets an order.")),
    words: (id) => ["import", `${id}.json`, "--api", id, "--prefix", `${id}_`],
    hasLanded: (p, id) => [p.read("tools.toml"), p.read("tools.lock")].every((text) => text.includes(id)),
  },
  "import --update": {
    prepare: (p, id) => {
      for (const [name, text] of Object.entries(p.snapshot()))
        if (text.startsWith('{"openapi"')) p.write(name, spec(`As of ${id}.`));
    },
    words: () => ["import", "--update"],
    mayRefuse: /no (source|origin)|nothing to/i,
  },
  build: { words: () => ["build", "--only", "first", "--out", "package"], mayRefuse: /package|drift|stale/ },
};

/** These write nothing of a project's. */
const READERS = ["check", "manifest", "list", "call", "prompt", "read", "test", "serve", "login", "diff", "completion"];

/** It never ends, and writes through the very function that gen does. */
const LIKE_GEN = "dev";

/** Each thing that a user does. It gives the file that must hold `id` from then on. */
const EDITS = {
  "a comment": (p, id) => [append(p, "tools.toml", `# ${id}\n`), "tools.toml"],
  "a tool": (p, id) => [append(p, "tools.toml", toolTable(id)), "tools.toml"],
  "a line of a doc": (p, id) => [append(p, "README.md", `\n${id}\n`), "README.md"],
  "a host's comment": (p, id) => [append(p, ".cursor/mcp.json", `// ${id}\n`), ".cursor/mcp.json"],
  "a host's table": (p, id) => [append(p, ".codex/config.toml", `\n[${id}]\n`), ".codex/config.toml"],
  "a copy of a generated file": (p, id) => [
    p.write(
      `generated/${id}.ts`,
      `${p
        .read("generated/surface-manifest.json")
        .match(/@generated[^"]*/)[0]
        .replace(/^/, "// ")}\n// ${id}\n`,
    ),
    `generated/${id}.ts`,
  ],
  "an edit of a file that is no longer generated": (p, id) => [
    append(p, "generated/models.py", `# ${id}\n`),
    "generated/models.py",
  ],
  "a file where init would write": (p, id) => [append(p, "sub/handlers/text.ts", `// ${id}\n`), "sub/handlers/text.ts"],
  "a file where build would write": (p, id) => [append(p, "package/README.md", `${id}\n`), "package/README.md"],
};

test("each command is known to write, or not to", () => {
  const writing = Object.values(WRITERS).map(({ words }) => words("id")[0]);
  expect([...new Set([...writing, ...READERS, LIKE_GEN])].sort()).toEqual(Object.keys(COMMANDS).sort());
});

async function keepsAll(rounds) {
  // A v1 file, so that upgrade has work to do.
  const p = project({
    "tools.toml": toolTable("first", 'command = ["true"]'),
    "README.md": "Tools: 0\n",
    ".cursor/mcp.json": '{ "mcpServers": { "own": { "command": "their-program" } } }\n',
  });
  await p.toolkit("gen", "--write", "--python", "generated");
  const promises = [{ what: "the user's entry", holds: () => p.read(".cursor/mcp.json").includes("their-program") }];
  let count = 0;
  const nextId = () => `id${count++}x`;
  for (const { edits, writers } of rounds) {
    for (const what of edits) {
      const id = nextId();
      const [, file] = EDITS[what](p, id);
      promises.push({ what, holds: () => has(file)(p, id) });
    }
    const started = writers.map((what) => ({ what, id: nextId(), ...WRITERS[what] }));
    for (const { prepare, id } of started) prepare?.(p, id);
    const runs = await Promise.all(started.map(({ words, id }) => p.toolkit(...words(id))));
    for (const [index, { what, id, hasLanded, mayRefuse = /^$/ }] of started.entries()) {
      if (runs[index].code !== 0) expect(runs[index].all).toMatch(mayRefuse);
      else if (hasLanded) promises.push({ what, holds: () => hasLanded(p, id) });
    }
    const { words, id } = started[0];
    if (started.length > 1) await p.toolkit(...words(id));
    const before = p.snapshot();
    await p.toolkit(...words(id));
    expect(p.snapshot()).toEqual(before);
    expect(promises.filter(({ holds }) => !holds()).map(({ what }) => what)).toEqual([]);
    expect(Object.keys(before).filter((name) => /\.lock-\d+$|\.tmp$/.test(name))).toEqual([]);
  }
}

const [edits, writers] = [Object.keys(EDITS), Object.keys(WRITERS)];

test("every writing command at once keeps every edit", () =>
  keepsAll([{ edits, writers: [...writers, "install", "install", "import", "import of a spec"] }]));

const round = fc.record({
  edits: fc.subarray(edits),
  writers: fc.array(fc.constantFrom(...writers), { minLength: 1, maxLength: 4 }),
});

test.each([
  ["", 3],
  [" (slow)", 25],
])(
  "any order of writing commands and edits keeps each, and a second run changes nothing%s",
  (_label, numRuns) =>
    fc.assert(fc.asyncProperty(fc.array(round, { minLength: 2, maxLength: 4 }), keepsAll), {
      seed: SEED,
      numRuns,
      endOnFailure: true,
    }),
  300_000,
);
