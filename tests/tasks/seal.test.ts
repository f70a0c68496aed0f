import { expect, test } from "bun:test";
import { seal, unseal } from "../../lib/system/seal.ts";

test("a sealed text opens only with its own secret and context, and only whole", () => {
  const sealed = seal("tökén", "secret", "job 1");
  expect(unseal(sealed, "secret", "job 1")).toBe("tökén");
  expect(seal("tökén", "secret", "job 1")).not.toBe(sealed);
  for (const wrong of [
    [sealed, "other", "job 1"],
    [sealed, "secret", "job 2"],
    [sealed.slice(0, -2), "secret", "job 1"],
    ["", "secret", "job 1"],
  ])
    expect(unseal(...wrong)).toBeUndefined();
});
