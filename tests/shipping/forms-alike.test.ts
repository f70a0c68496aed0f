import { afterAll, beforeAll, expect, test } from "bun:test";
import { HOST_PLATFORM } from "../../lib/build/forms/exe/platforms.ts";
import { callsOf, expectAlike, referenceFor, transcriptOfBuilt } from "../laws/forms.ts";
import { buildable } from "../support/built.ts";
import { expectChildrenApart, GREEDY_CHILDREN } from "../support/children.ts";

const CALLS = callsOf(40);
const EXECUTABLE = `dist/demo-${HOST_PLATFORM}`;
let reference;
beforeAll(async () => {
  reference = await referenceFor(CALLS);
});
afterAll(() => reference.close());

test.each(["--exe", "--exe --aot"])("build %s answers as serve does", async (flags) => {
  expect(await reference.build(...flags.split(" "))).toMatchObject({ code: 0 });
  expectAlike(await transcriptOfBuilt([reference.path(EXECUTABLE)], reference.dir, CALLS), reference.served);
});

test.each(["--exe", "--exe --aot"])("in build %s, a child shares neither of the protocol's streams", async (flags) => {
  const { build, dir, path } = await buildable(GREEDY_CHILDREN);
  expect(await build(...flags.split(" "))).toMatchObject({ code: 0 });
  await expectChildrenApart(dir, [path(EXECUTABLE)]);
});
