import type { Registry } from "../../file/registry.ts";
import type { TargetName } from "../../model/targets.ts";
import type { GeneratedFile } from "../generated-file.ts";

/** The files of one target in the folder `dir`. It writes nothing. */
export type Generator = (registry: Registry, dir: string) => GeneratedFile[] | Promise<GeneratedFile[]>;

/** Each loads only when a file asks for its target. An entry of `TARGETS` does not compile without its line here. */
export const GENERATORS: Record<TargetName, () => Promise<{ generate: Generator }>> = {
  typescript: () => import("./typescript/target.ts"),
  rust: () => import("./rust/target.ts"),
  python: () => import("./python/target.ts"),
  go: () => import("./go/target.ts"),
};
