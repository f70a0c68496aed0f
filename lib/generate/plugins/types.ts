import type { JsonObject } from "../../base/json.ts";
import type { Manifest } from "../../file/manifest.ts";
import type { ToolDef } from "../../model/definition.ts";
import type { JsonSchema } from "../../schema/structure.ts";

/** A tool as the manifest has it, with its schemas. Its custom keys are in `metadata`. */
export type SurfaceTool<Custom = JsonObject> = Omit<ToolDef, "metadata"> & {
  metadata: Partial<Custom>;
  has_output_schema: boolean;
  /** The key that says how it runs, such as `handler`. */
  runs: string | null;
};

/** What a plugin is given. `Custom` is the type of the tools' custom keys. */
export interface Surface<Custom = JsonObject> extends Omit<Manifest, "tools"> {
  tools: SurfaceTool<Custom>[];
  /** `[schemas]`, by name. */
  schemas: Record<string, JsonSchema | "external">;
  /** A file's text, by its path from `tools.toml`, without a BOM and with LF line ends. */
  read(path: string): string;
}

export interface PluginFinding {
  code: string;
  message: string;
  /** The tool at whose line it is shown. */
  tool?: string;
  /** Default: error. */
  severity?: "error" | "warning";
}

/** What a module of `[generate] plugins` may export. */
export interface Plugin<Custom = JsonObject> {
  check?(surface: Surface<Custom>): PluginFinding[] | Promise<PluginFinding[]>;
  /** Texts by their path from `tools.toml`. */
  files?(surface: Surface<Custom>): Record<string, string> | Promise<Record<string, string>>;
  /** Markdown by name, for the marker `toolkit:x:NAME`. */
  blocks?(surface: Surface<Custom>): Record<string, string> | Promise<Record<string, string>>;
}
