import { describe, expect, test } from "bun:test";
import { Confirmations } from "../../lib/mcp/server/store/confirmations.ts";
import { Link } from "../../lib/mcp/server/store/link.ts";
import { has, until } from "../support/cli.ts";
import { startValkey } from "../support/valkey.ts";

const ASKED = { callId: "1", shown: "Sure?", wrongAnswers: 0 };

describe.if(has("valkey-server", "the test of the limit on stored confirmations"))("a store", () => {
  test("keeps a limited number of confirmations, and a share of them for each caller", async () => {
    await using valkey = await startValkey();
    const link = new Link(valkey.url, "shop");
    await link.open();
    await using _closing = { [Symbol.asyncDispose]: () => link.close() };
    const kept = new Confirmations(link, 4);
    const keep = (caller, timeoutMs = 60_000) => kept.keep(ASKED, '"call"', timeoutMs, caller);

    const state = await keep("ada");
    await expect(keep("ada")).rejects.toThrow("the limit is 1 for each caller");
    await keep("bob");
    expect(await kept.take(state, '"call"', "ada")).toMatchObject({ callId: "1" });
    await keep("ada");

    await keep(undefined);
    await keep("cy", 1);
    // An expired one makes room.
    await until(() => keep("dee").catch(() => false));
    await expect(keep("eve")).rejects.toThrow("the limit is 4.");
  });
});
