import { expect, test } from "bun:test";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { Bm25 } from "../../lib/search/bm25.ts";
import { stemsOf } from "../../lib/search/words.ts";
import { has, project, REPO, run, SEED } from "../support/cli.ts";

const AWKWARD = [
  "Créer the café's pull_request, v1.2.3 or e.g. 1,000 files; isn't it’s __init__ _ a:b 3:4 x.1 read-only",
  "Generously dying skies, news, agreed hopping: relational communities' proceedings",
];

test.if(has("cargo", "the comparison with the bm25 crate"))("every score is the bm25 crate's", async () => {
  // The crate spells other scripts and symbols in Latin letters, where we keep them.
  const prose = ["README.md", "docs/reference/built-in-tools.md", "docs/reference/lint-rules.md"]
    .flatMap((name) => readFileSync(join(REPO, name), "utf8").split("\n\n"))
    .map((paragraph) => paragraph.replace(/[^\n -~]/g, " "));
  const texts = [...prose, ...AWKWARD];
  const word = fc.constantFrom(...texts.flatMap((text) => text.split(/\s+/)));
  const phrases = fc.sample(fc.array(word, { minLength: 1, maxLength: 6 }), { seed: SEED, numRuns: 300 });
  const queries = [...phrases.map((words) => words.join(" ")), ...AWKWARD.flatMap((text) => text.split(" "))];

  const crate = project();
  cpSync(join(import.meta.dirname, "rust/bm25"), crate.dir, { recursive: true });
  const { code, out, err } = await run(["cargo", "run", "--quiet"], {
    cwd: crate.dir,
    env: { CARGO_TARGET_DIR: join(REPO, "dist/cargo-bm25"), CARGO_PROFILE_DEV_DEBUG: "false" },
    input: JSON.stringify([texts, queries]),
  });
  expect(code, err).toBe(0);

  const ours = new Bm25(texts.map(stemsOf));
  const theirs = JSON.parse(out);
  expect(theirs.flat().length).toBeGreaterThan(1000);
  for (const [at, query] of queries.entries()) {
    const expected = new Map(theirs[at]);
    const wrong = [...ours.scores(stemsOf(query)).entries()].filter(
      ([index, score]) => Math.abs(score - (expected.get(index) ?? 0)) > 1e-4,
    );
    expect(wrong, query).toEqual([]);
  }
});
