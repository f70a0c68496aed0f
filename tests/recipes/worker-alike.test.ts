import { expect, test } from "bun:test";
import { callsOf, expectAlike, referenceFor, transcriptOf } from "../laws/forms.ts";
import { connect } from "../support/servers.ts";
import { startWorker } from "./workerd.ts";

/** A command, and a source on stdio. */
const NEED_A_PROCESS = ["say", "work"];

test("the Worker answers as serve does", async () => {
  const calls = callsOf(12).filter(([name]) => !NEED_A_PROCESS.includes(name));
  const reference = await referenceFor(calls);
  using _api = { [Symbol.dispose]: reference.close };
  const tools = reference.served.tools.filter(({ name }) => !NEED_A_PROCESS.includes(name));
  const built = await reference.build("--worker", "--public", ...tools.flatMap(({ name }) => ["--only", name]));
  expect(built.code, built.all).toBe(0);
  await using worker = await startWorker(reference);
  for (const version of ["1.x", "2.x"]) {
    await using client = await connect(version, worker);
    const server = {
      call: (name, args) => client.request("tools/call", { name, arguments: args }),
      request: async (method, params) => ({ result: await client.request(method, params) }),
    };
    expectAlike(await transcriptOf(server, calls), { ...reference.served, tools });
  }
});
