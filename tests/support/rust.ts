import { has, run } from "./cli.ts";

export const hasRust = has("rustc", "the tests that compile generated Rust");

/** Compiles a crate with warnings denied. `program` is what it built. */
export async function rustc(main, program, ...features) {
  const gates = features.flatMap((feature) => ["--cfg", `feature="${feature}"`]);
  return { ...(await run(["rustc", "--edition=2021", "-D", "warnings", ...gates, main, "-o", program])), program };
}

export function rustfmt(main) {
  return run(["rustfmt", "--edition=2021", "--check", main]);
}
