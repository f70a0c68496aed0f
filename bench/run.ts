// `make bench`. Name parts to run only those: make bench ONLY="stdio check"
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { measureCallsAsCaller } from "./as-caller.ts";
import { compareWithBaseline } from "./baseline.ts";
import { measureDev } from "./dev.ts";
import { measureEntries } from "./entries.ts";
import { measureHttp } from "./http.ts";
import { measureLiveCheck } from "./live.ts";
import { chosenParts, nodeVersion, TOOLKIT } from "./measure.ts";
import { measureOpenApi } from "./openapi.ts";
import { compareCheckWithNode, measureScaling } from "./scaling.ts";
import { measureSearches } from "./search.ts";
import { compareServers } from "./servers.ts";
import { measureTasks } from "./tasks.ts";
import { writeWorkload } from "./workload.ts";

const PARTS = {
  stdio: compareServers,
  check: compareCheckWithNode,
  baseline: compareWithBaseline,
  live: measureLiveCheck,
  dev: measureDev,
  http: measureHttp,
  exchange: measureCallsAsCaller,
  tasks: measureTasks,
  search: measureSearches,
  growth: measureScaling,
  entries: measureEntries,
  openapi: measureOpenApi,
};

// With this set, Node reads certificates as it starts, which can take longer than all the rest of its start.
delete process.env.NODE_EXTRA_CA_CERTS;

const parts = chosenParts(PARTS);
const dir = mkdtempSync(join(tmpdir(), "toolkit-bench-"));
try {
  console.log(
    `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${nodeVersion()}, Bun ${process.versions.bun}. Medians.`,
  );
  console.log(`The executable has ${Math.round(statSync(TOOLKIT).size / 1e6)} MB.`);
  writeWorkload(dir, 100);
  for (const run of parts) await run(dir);
} finally {
  rmSync(dir, { recursive: true });
}
