/** A language that `gen` writes. Its name is its `[generate]` key, its flag, and its folder in `lib/generate/targets`. */
export interface Target {
  language: string;
  /** How the names of its files end. Such a file with our banner, which no target writes any more, is an orphan. */
  extensions: readonly string[];
  /** With one, the target is on unless `--no-NAME` turns it off. Without, `--NAME DIR` turns it on. */
  defaultFolder?: string;
  /** Whether, with these settings of `[generate]`, its code runs the tools in the user's own server, without `serve`. */
  isForOwnServer?(settings: { rustWith: readonly RustCrate[] }): boolean;
}

/** What `rust_with` may name. `rmcp` brings the code for `serde` with it. */
export const RUST_CRATES = ["serde", "rmcp"] as const;

export type RustCrate = (typeof RUST_CRATES)[number];

const TABLE = {
  typescript: { language: "TypeScript", extensions: [".ts"], defaultFolder: "generated" },
  rust: { language: "Rust", extensions: [".rs"], isForOwnServer: ({ rustWith }) => rustWith.length > 0 },
  python: { language: "Python", extensions: [".py"], isForOwnServer: () => true },
  go: { language: "Go", extensions: [".go"], isForOwnServer: () => true },
} satisfies Record<string, Target>;

export type TargetName = keyof typeof TABLE;

export const TARGETS = Object.entries(TABLE) as readonly [TargetName, Target][];

/** The finding for a key that code in the user's own server does not enforce. `[lint.rules]` may give it a level. */
export const UNENFORCED_KEY = "unenforced-key";
