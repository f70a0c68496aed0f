import { readFileSync } from "node:fs";
import { InputError } from "../../../base/errors.ts";
import type { BuiltData } from "../../../project/built.ts";
import type { WorkerOptions } from "../../../project/worker/main.ts";
import type { Plugin } from "../../bundler.ts";
import type { FormModule } from "../form.ts";
import { entryFindings, moduleFindings } from "./refusals.ts";

const SCRIPT = "worker.js";

/** The tests run a Worker under these. The signal tells a call that its client has gone. */
const COMPATIBILITY = {
  compatibility_date: "2026-07-01",
  compatibility_flags: ["nodejs_compat", "enable_request_signal"],
};

/** A package in CommonJS loads Node's modules with this. */
const REQUIRE = 'import { createRequire as __requireFrom } from "node:module";\nconst require = __requireFrom("/");\n';

/** An `import` would get the platform's own timers, and not those with which the Worker catches stray errors. */
const REQUIRING_TIMERS: Plugin = {
  name: "require timers",
  setup(build) {
    build.onResolve({ filter: /^(node:)?timers$/ }, ({ kind }) =>
      kind === "require-call" ? undefined : { path: "timers", namespace: "timers" },
    );
    build.onLoad({ filter: /./, namespace: "timers" }, () => ({
      contents: 'const loaded = require("node:timers"); module.exports = loaded;',
      loader: "js",
    }));
  },
};

export const builderFor: FormModule["builderFor"] = (registry, flags) => {
  if (flags.with !== undefined)
    throw new InputError("--with needs a process that stays, which a Worker does not have.");
  const isPublic = flags.public === true;
  if (isPublic && registry.server.auth)
    throw new InputError("--public lets anyone in, but [server.auth] has callers sign in. Remove one of them.");
  const allowOrigins = String(flags.origins ?? "")
    .split(/[\s,]+/)
    .filter(Boolean);
  return {
    style: { isForWorker: true, plugins: [REQUIRING_TIMERS] },
    mainOptions: { isPublic, allowOrigins } satisfies WorkerOptions,
    neverLoads: ["lib/mcp/server/store/store", "lib/mcp/server/telemetry/telemetry", "lib/system/proxy/route"],
    check: ({ selected, bundle }) => [...entryFindings(registry, selected), ...moduleFindings(bundle)],
    make({ data, bundle }) {
      const name = `${data.slug}-worker`;
      // Without keep_vars, a deployment would delete the settings that were made in the dashboard.
      const config = { name: data.slug, main: SCRIPT, no_bundle: true, keep_vars: true, ...COMPATIBILITY };
      const files = new Map([
        [`${name}/${SCRIPT}`, { content: REQUIRE + readFileSync(bundle.outputs[0]?.path ?? "", "utf8") }],
        [`${name}/wrangler.jsonc`, { content: `${JSON.stringify(config, null, 2)}\n` }],
      ]);
      return { product: { name, files }, notes: notesOn(data, isPublic) };
    },
  };
};

function notesOn({ server, tools, resources }: BuiltData, isPublic: boolean): string[] {
  const access = isPublic
    ? "It answers anyone, unless TOOLKIT_TOKEN is set."
    : "It answers nobody until it has a token: wrangler secret put TOOLKIT_TOKEN";
  return [
    ...(server.auth ? [] : [access]),
    ...(tools.some(({ confirm }) => confirm)
      ? ["Its confirmations need a key: wrangler secret put TOOLKIT_SECRET"]
      : []),
    ...(resources.length > 0
      ? ["Its resources have no subscriptions, so ctx.resourceChanged and ctx.resourcesChanged throw."]
      : []),
  ];
}
