import { messageOf } from "../../lib/base/wording.ts";
import { type Built, builtProvider, openBuilt } from "../../lib/project/built.ts";
import { proxyGlobalFetch } from "../../lib/system/fetch.ts";
import { exit } from "../../lib/system/signals.ts";
import { printable, printError } from "../shared/output/output.ts";
import { type ServingFlags, serve } from "../shared/running/serving.ts";

/** The whole life of a built server. */
export async function main(built: Built): Promise<never> {
  proxyGlobalFetch();
  return exit(await run(built, process.argv.slice(2)));
}

async function run(built: Built, argv: string[]): Promise<number> {
  try {
    // Hosts seldom give a flag, and the parser takes milliseconds to load.
    const flags: ServingFlags | number =
      argv.length === 0 ? {} : await (await import("./flags.ts")).parseFlags(built.data, argv);
    if (typeof flags === "number") return flags;
    await serve(flags, {
      open: () => openBuilt(built, flags),
      run: (project) => ({ provider: builtProvider(project, flags) }),
    });
    return 0;
  } catch (error) {
    await printError(`error: ${printable(messageOf(error))}`);
    if (process.env.TOOLKIT_DEBUG && error instanceof Error) await printError(String(error.stack));
    return 2;
  }
}
