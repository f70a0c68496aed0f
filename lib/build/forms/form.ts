import type { Registry } from "../../file/registry.ts";
import type { Finding } from "../../model/findings.ts";
import type { Selected } from "../../model/selection.ts";
import type { BuiltData } from "../../project/built.ts";
import type { Bundle, BundleStyle } from "../bundle.ts";
import type { Bundler } from "../bundler.ts";
import type { Product } from "../output.ts";

/** An entry of the table of forms. */
export interface Form {
  load(): Promise<FormModule>;
  /** Of its flag. The default form has none. */
  help?: string;
  /** The flags that only this form takes. One with no `value` is a switch. */
  flags?: Record<string, { help: string; value?: string; choices?: readonly string[] }>;
  /** The module whose `main` starts the server. The entry point's default export is what that returns. */
  main?: string;
}

export type FormFlags = Readonly<Record<string, unknown>>;

/** The `form.ts` of a form's folder. */
export interface FormModule {
  /** Throws if the flags cannot be followed. */
  builderFor(registry: Registry, flags: FormFlags, bundler: Bundler): Builder;
}

interface Builder {
  style: BundleStyle;
  /** It has every part that `--with` can name. */
  hasAllExtras?: boolean;
  /** Modules of the runtime that are left out, whatever the entries are. */
  neverLoads?: string[];
  /** JSON, for the second argument of its `main`. */
  mainOptions?: object;
  /** What this form cannot hold. */
  check(bundled: Bundled): Finding[];
  /** Writes nothing outside `scratch`. */
  make(bundled: Bundled): Made | Promise<Made>;
}

interface Bundled {
  selected: Selected;
  data: BuiltData;
  bundle: Bundle;
  scratch: string;
}

interface Made {
  /** Absent if there is an error among the findings. */
  product?: Product;
  findings?: Finding[];
  /** What its users must know, in whole sentences. */
  notes?: string[];
}
