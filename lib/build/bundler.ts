// What `build` uses of Bun's bundler. The command hands it in, since the library runs without Bun too.

export interface ImportRequest {
  path: string;
  importer: string;
  kind: string;
}

export interface Plugin {
  name: string;
  setup(build: {
    onResolve(
      which: { filter: RegExp },
      resolve: (request: ImportRequest) => { path: string; namespace?: string; external?: boolean } | undefined,
    ): void;
    onLoad(
      which: { filter: RegExp; namespace?: string },
      load: (module: { path: string }) => { contents: string | Uint8Array; loader: "js" | "file" } | undefined,
    ): void;
  }): void;
}

export interface BuildMessage {
  level: string;
  message: string;
  /** Of an import that was not found. */
  specifier?: string;
  position?: { file: string; line: number; column: number } | null;
}

export interface BuildOutput {
  success: boolean;
  logs: BuildMessage[];
  outputs: { path: string; kind: string }[];
  /** Its paths are relative to the working directory. */
  metafile?: { inputs: Record<string, { imports: { path: string; kind: string; external?: boolean }[] }> };
}

export interface Bundler {
  version: string;
  build(config: {
    entrypoints: string[];
    plugins?: Plugin[];
    throw: false;
    [option: string]: unknown;
  }): Promise<BuildOutput>;
}
