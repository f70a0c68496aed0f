import { expect, test } from "bun:test";
import { project, toolTable } from "../support/cli.ts";
import { V2 } from "../support/files.ts";

const INPUT = 'input_schema = { type = "object", required = ["file"], properties.file.type = "string" }';

test.each(['url = "${URL}/files/{+file}/{+other}"', 'api = "a", path = "/files/{+file}/{+other}"'])(
  "{+name} keeps an argument's slashes, and refuses ..: %s",
  async (request) => {
    const p = project(`${V2}[apis.a]\nurl = "\${URL}"\n${toolTable("t", INPUT, `http = { ${request} }`)}`);
    expect((await p.toolkit("call", "t", "file=a/b c?", "--dry-run")).out).toMatch(/\/files\/a\/b%20c%3F\/.+other/);
    expect((await p.toolkit("call", "t", "file=a/../b", "--dry-run")).all).toContain("An argument was refused");
  },
);

test.each([
  ["http://127.0.0.{+file}/a", INPUT, "could choose the host"],
  ["${URL}{+file}", INPUT, "could choose the host"],
  ["http://127.0.0.1:1/{+file}", INPUT.replace('required = ["file"], ', ""), "may be absent"],
])("{+name} is no slot in %s: the file opens, and check fails", async (url, input, why) => {
  const p = project(`${V2}${toolTable("t", input, `http.url = "${url}"`)}`);
  expect((await p.toolkit("list")).code).toBe(0);
  expect((await p.toolkit("call", "t", "file=234", "--dry-run")).out).not.toContain("234");
  expect((await p.json("check")).findings).toContainEqual(
    expect.objectContaining({ severity: "error", message: expect.stringContaining(why) }),
  );
});
