import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { editFiles } from "../../lib/system/edit-files.ts";
import { project } from "../support/cli.ts";

test("a save that comes while new texts are being flushed is kept", async () => {
  const p = project({ "README.md": "2 tools\n" });
  let saves = 1;
  await editFiles(() => {
    const before = p.read("README.md");
    const edit = {
      path: p.path("README.md"),
      before,
      after: before.replace("2", "3"),
      // It is read once the file has been compared, and before anything is written.
      get mode() {
        if (saves-- > 0) p.write("README.md", `${before}By hand\n`);
        return undefined;
      },
    };
    return { edits: [edit] };
  });
  expect([p.read("README.md"), readdirSync(p.dir)]).toEqual(["3 tools\nBy hand\n", ["README.md"]]);
});
