import { TOOLKIT, until } from "./cli.ts";
import { post, start } from "./servers.ts";

/** `toolkit dev` on a free loopback port. */
export async function startDev(cwd, args = [], env = {}) {
  const dev = start([TOOLKIT, "dev", ...args], { cwd, env: { ...process.env, ...env } });
  dev.url = await until(() => {
    if (dev.child.exitCode !== null) throw new Error(`dev has ended: ${dev.stderr}`);
    return /serving .* on (http:\S+)/.exec(dev.stderr)?.[1];
  });
  dev.request = async (method, params) => {
    const text = await (await post(dev.url, method, params)).text();
    return JSON.parse(text.slice(text.indexOf("{")));
  };
  dev.call = async (name, args = {}) => (await dev.request("tools/call", { name, arguments: args })).result;
  /** Makes an edit, and gives all that dev prints until these words. */
  dev.after = async (edit, words) => {
    const from = dev.stderr.length;
    await edit();
    await until(() => dev.stderr.includes(words, from));
    return dev.stderr.slice(from);
  };
  dev[Symbol.asyncDispose] = dev.stop;
  return dev;
}
