import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { upgrade } from "@scalar/openapi-upgrader";
import fc from "fast-check";
import { InputError } from "../../lib/base/errors.ts";
import { readCurrent } from "../../lib/edit/rewrite.ts";
import { importSpec } from "../../lib/edit/spec/append.ts";
import { updateApi } from "../../lib/edit/update/api.ts";
import { lint } from "../../lib/lint/lint.ts";
import { listingOf } from "../../lib/origins/formats/openapi-listing.ts";
import { project, SEED } from "../support/cli.ts";
import { requireToml10 } from "../support/files.ts";
import { examplePath, examples } from "./examples.ts";

const textOf = (name) => readFileSync(examplePath(name), "utf8");

async function importText(text, path, request = {}) {
  const { spec } = listingOf(path, text, path);
  const file = join(project().dir, "tools.toml");
  return { spec, file, ...(await importSpec(file, spec, request)) };
}

test.each(examples("*/{json,yaml}/**/*.{json,yaml}"))("%s imports, and is then up to date (slow)", async (name) => {
  const { spec, api, file, text, added, skipped } = await importText(textOf(name), examplePath(name), {
    outputs: true,
  });
  expect(added.length + skipped.length).toBe(spec.operations.length);
  if (added.length === 0) return;
  requireToml10(text);
  const current = await readCurrent(file);
  // A large or recursive schema and a copied summary are the API's own doing, and check is right to warn of them.
  const findings = (await lint(current.registry)).filter(
    ({ code }) => !["schema-size", "input-ref", "look-alike"].includes(code),
  );
  expect(findings.map((finding) => finding.message)).toEqual([]);
  expect((await updateApi(current, api, spec, { outputs: true })).text).toBe(text);
});

// These two have binary strings outside a file upload, which the upgrader leaves without a type.
const UPGRADABLE = examples("{2.0,3.0}/json/*.json").filter((name) => !/schema-(types|validation)/.test(name));

test.each(UPGRADABLE)("%s gives the tools of its upgrade to 3.1 by Scalar's upgrader", async (name) => {
  const toolsOf = async (spec) => {
    const { added } = await importText(JSON.stringify(spec), "spec.json");
    // The upgrader forgets what an operation produces where its reply has no schema, so Accept may differ.
    return added.map(({ name, http, input_schema }) => {
      const { Accept, ...headers } = http.headers ?? {};
      return { name, http: { ...http, headers }, input_schema };
    });
  };
  expect(await toolsOf(JSON.parse(textOf(name)))).toEqual(await toolsOf(upgrade(JSON.parse(textOf(name)), "3.1")));
});

test("a spec with any value in any place imports, or is refused in words", async () => {
  const specs = ["2.0/json/petstore.json", "3.0/json/file-uploads.json", "3.1/json/train-travel.json"].map(textOf);
  const values = [null, true, false, 7, "", "${A} {b}", "\ud800", [], [null], {}, { $ref: "#" }, { $ref: "#/paths" }];
  const placesIn = (value) =>
    typeof value === "object" && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];
  const damages = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...values)), { minLength: 8, maxLength: 20 });
  const property = fc.asyncProperty(fc.constantFrom(...specs), damages, async (text, edits) => {
    const spec = JSON.parse(text);
    const places = placesIn(spec);
    for (const [at, value] of edits) {
      const [holder, key] = places[at % places.length];
      holder[key] = value;
    }
    await importText(JSON.stringify(spec), "spec.json", { outputs: true }).catch((error) => {
      if (error.constructor !== InputError) throw error;
    });
  });
  await fc.assert(property, { seed: SEED, numRuns: Number(process.env.RUNS ?? 60) });
});
