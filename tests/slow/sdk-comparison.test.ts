// The same messages go to toolkit and to the SDK's server. Each difference must be one of `differences.ts`.
import { afterAll, beforeAll, expect, test } from "bun:test";
import fc from "fast-check";
import { overHttp, sdkOverStdio, toolkitOverStdio } from "../protocol/connections.ts";
import { DIFFERENCES } from "../protocol/differences.ts";
import { handshake, MODERN_REVISION, oddOpenings, REVISIONS, sequenceFor } from "../protocol/messages.ts";
import { sdkOnHttp, TWIN } from "../protocol/sdk-server.ts";
import { SEED } from "../support/cli.ts";
import { startHttp } from "../support/servers.ts";

/** Sequences for each transport and revision. */
const RUNS = Number(process.env.RUNS ?? 2);
const PLACES = ["stdio", "http"].flatMap((transport) => REVISIONS.map((revision) => ({ transport, revision })));

const met = new Set();
let http;

beforeAll(async () => {
  http = { ours: await startHttp(TWIN), theirs: sdkOnHttp() };
});
afterAll(() => Promise.all([http.ours.stop(), http.theirs.stop()]));

/** Unlike `Bun.deepEquals`, this takes matchers. */
function isEqual(actual, expected) {
  try {
    expect(actual).toEqual(expected);
    return true;
  } catch {
    return false;
  }
}

/** Sends the steps over a new connection to each server, and describes each difference that is not listed. */
async function compare(transport, steps) {
  const [toolkit, sdk] =
    transport === "stdio" ? [toolkitOverStdio(), sdkOverStdio()] : [overHttp(http.ours.url), overHttp(http.theirs.url)];
  const unlisted = [];
  for (const step of steps) {
    const [ours, theirs] = await Promise.all([toolkit.send(step), sdk.send(step)]);
    let expected = theirs;
    for (const { name, when, ours: oursFrom } of DIFFERENCES) {
      if (!when(step, expected)) continue;
      const next = await oursFrom(expected, step, sdk);
      if (!isEqual(expected, next)) met.add(name);
      expected = next;
    }
    if (isEqual(ours, expected)) continue;
    const [sent, got, wanted] = [step.body, ours, expected].map((value) => JSON.stringify(value));
    unlisted.push(`${step.oddity ?? step.kind}\n  sent ${step.text ?? sent}\n  got  ${got}\n  want ${wanted}`);
  }
  await Promise.all([toolkit.close(), sdk.close()]);
  return unlisted;
}

test.each(PLACES)("$transport, $revision: a sequence of sound, odd and malformed messages", async (place) => {
  const unlisted = [];
  for (const steps of fc.sample(sequenceFor(place), { seed: SEED + PLACES.indexOf(place), numRuns: RUNS })) {
    // Nothing can be learnt after the end of a session, but that it has ended.
    const isEnd = (step) => step.oddity === "DELETE of the session";
    const ending = steps.filter(isEnd).flatMap((step) => [step, step.sound]);
    const sequence = [...handshake(place), ...steps.filter((step) => !isEnd(step)), ...ending];
    unlisted.push(...(await compare(place.transport, sequence)));
  }
  expect(unlisted.join("\n"), `SEED=${SEED}`).toBe("");
});

test.each(["stdio", "http"])("%s: odd openings", async (transport) => {
  const [revision] = fc.sample(fc.constantFrom(...REVISIONS.filter((each) => each !== MODERN_REVISION)), {
    seed: SEED,
  });
  const unlisted = await Promise.all(oddOpenings({ transport, revision }).map((steps) => compare(transport, steps)));
  expect(unlisted.flat().join("\n"), `SEED=${SEED}`).toBe("");
});

// This reads what the tests above have met, so it needs the whole file to run.
test("each listed difference has occurred", () => {
  expect(DIFFERENCES.map(({ name }) => name).filter((name) => !met.has(name))).toEqual([]);
});
