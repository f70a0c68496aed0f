import type { JsonObject } from "../base/json.ts";
import type { SettingDef } from "../model/config.ts";
import type {
  Annotations,
  ApiDef,
  CommandDef,
  Deprecation,
  ExampleDef,
  HttpDef,
  ServerDef,
  SourceDef,
  ToolDef,
} from "../model/definition.ts";
import type { HOSTS } from "../model/keys/top.ts";
import type { ArgumentDef, PromptDef, ResourceDef } from "../model/prompts-and-resources.ts";
import type { RustCrate, TargetName } from "../model/targets.ts";

// The file's tables, once they have passed the file schema.

export type Host = (typeof HOSTS)[number];

export type AnnotationSet = Annotations & { tier?: string };

export interface GroupTable {
  description?: string;
  with?: string[];
  without?: string[];
  max_tokens?: number;
}

export interface ApiTable extends Partial<ApiDef> {
  /** The OpenAPI file that its tools follow. No running server needs it. */
  spec?: string;
}

export interface LintTable {
  hosts?: Host[];
  find_top?: number;
  rules?: Record<string, "error" | "warn" | "off">;
}

export interface PackageTable {
  npm?: string;
  registry?: string;
  author?: string;
  license?: string;
  repository?: string;
}

type Respelled = "input_schema" | "output_schema" | "annotations" | "deprecated" | "meta" | "extra" | "command";

export type ToolTable = Partial<Omit<ToolDef, Respelled | "http">> &
  Omit<CommandDef, "argv"> & {
    input_schema?: JsonObject | string;
    output_schema?: JsonObject | string;
    annotations?: Annotations | string;
    deprecated?: Deprecation | string;
    meta?: JsonObject | string;
    extra?: JsonObject | string;
    command?: CommandDef["argv"];
    http?: Partial<HttpDef>;
    preset_tags?: string[];
    example?: (Omit<ExampleDef, "arguments"> & { arguments?: JsonObject | string })[];
  };

export type EntryTable = Pick<ToolTable, "meta" | "extra" | "deprecated" | "example" | "preset_tags"> &
  Partial<Omit<PromptDef & ResourceDef, Respelled | "arguments">> & {
    arguments?: Record<string, Omit<ArgumentDef, "name">>;
  };

export interface FileTables {
  server?: ServerDef & { handlers?: string | false; package?: PackageTable };
  generate?: {
    import_extension?: "js" | "ts";
    rust_with?: RustCrate[];
    plugins?: string[];
    manifest?: string | false;
    server_json?: string | false;
  } & { [Name in TargetName]?: string | false };
  docs?: { files?: string[] };
  lint?: LintTable;
  diff?: { accept?: string[] };
  profiles?: Record<string, GroupTable>;
  presets?: Record<string, GroupTable>;
  schemas?: Record<string, JsonObject | string>;
  annotations?: Record<string, AnnotationSet>;
  fields?: Record<string, JsonObject | string>;
  sources?: Record<string, SourceDef>;
  apis?: Record<string, ApiTable>;
  config?: Record<string, SettingDef>;
  categories?: Record<string, ToolTable>;
  tool?: ToolTable[];
  prompt?: EntryTable[];
  resource?: EntryTable[];
}
