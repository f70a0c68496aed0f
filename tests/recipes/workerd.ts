import { expect } from "bun:test";
import { join } from "node:path";
import { until } from "../support/cli.ts";
import { start } from "../support/servers.ts";

export const INSTALLED = join(import.meta.dirname, "../../dist/recipes/node_modules");

const WORKERD = join(
  INSTALLED,
  `@cloudflare/workerd-${process.platform}-${process.arch.replace("x64", "64")}/bin/workerd`,
);

let started = 0;

/**
 * A built Worker in workerd, under its own wrangler.jsonc, on a free port. It can reach only loopback. A value of `env`
 * is a variable, `{ json }`, or `{ kv: folder }`. `wrapper` is the source of a main module around it.
 */
export async function startWorker(project, env = {}, { folder = "dist/demo-worker", wrapper = "" } = {}) {
  const { main, compatibility_date, compatibility_flags } = JSON.parse(project.read(`${folder}/wrangler.jsonc`));
  const text = JSON.stringify;
  const bindings = Object.entries(env).map(([name, value]) => {
    if (typeof value === "string") return `(name = ${text(name)}, text = ${text(value)})`;
    return `(name = ${text(name)}, ${value.kv ? `kvNamespace = ${text(name)}` : `json = ${text(text(value.json))}`})`;
  });
  const stores = Object.entries(env).flatMap(([name, { kv }]) =>
    kv ? `(name = ${text(name)}, disk = (path = ${text(kv)}, writable = true)),` : [],
  );
  const config = project.path(`workerd-${++started}.capnp`);
  await Bun.write(
    config,
    `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [${wrapper && `(name = "wrapper.js", esModule = ${text(wrapper)}), `}(name = ${text(main)}, esModule = embed ${text(`${folder}/${main}`)})],
      compatibilityDate = ${text(compatibility_date)},
      compatibilityFlags = ${text(compatibility_flags)},
      bindings = [${bindings.join(", ")}],
    )),
    ${stores.join("")}
    (name = "internet", network = (allow = ["local"])),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);`,
  );
  const worker = start([WORKERD, "serve", config, "--verbose", "--control-fd", "1"]);
  worker.stdout = "";
  worker.child.stdout.on("data", (chunk) => {
    worker.stdout += chunk;
  });
  const port = await until(() => {
    if (worker.child.exitCode !== null) throw new Error(worker.stderr);
    return /"port":(\d+)/.exec(worker.stdout)?.[1];
  });
  worker.url = `http://127.0.0.1:${port}/mcp`;
  worker.log = () => worker.stdout + worker.stderr;
  worker[Symbol.asyncDispose] = async () => {
    worker.child.kill("SIGKILL");
    await worker.exited;
    expect(worker.log()).not.toMatch(/different request|had hung|never generate a response|Uncaught/i);
  };
  return worker;
}
