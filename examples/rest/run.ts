// Starts the API on loopback and runs toolkit against it: bun examples/rest/run.ts call get_note id=1
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { notesApi } from "./api.ts";

const token = crypto.randomUUID();
const api = notesApi(token).listen(0, "127.0.0.1");
await once(api, "listening");

const toolkit = spawn(join(import.meta.dirname, "../../dist/toolkit"), process.argv.slice(2), {
  cwd: import.meta.dirname,
  env: { ...process.env, NOTES_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`, NOTES_TOKEN: token },
  stdio: "inherit",
});
const [exitCode] = await once(toolkit, "exit");
process.exit(exitCode);
