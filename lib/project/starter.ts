import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../base/errors.ts";
import { examineDoc } from "../docs/doc.ts";
import { defaultDocs } from "../docs/doc-files.ts";
import { parseRegistry } from "../file/load.ts";
import type { GeneratedFile } from "../generate/generated-file.ts";
import { generatedFiles, surfaceOf } from "../generate/outputs.ts";
import { displayPath } from "../system/files.ts";

const toolsToml = (name: string): string => `#:schema ./generated/tools.schema.json
# The source of truth. toolkit dev follows each edit, or run toolkit gen --write
schema_version = "v2"

[server]
name = "${name}"
version = "0.1.0"

[profiles.minimal]
description = "Read-only basics"
max_tokens = 2000

[[tool]]
name = "greet"
description = "Greet someone by name."
handler = "text::greet" # export greet of handlers/text.ts
annotations = "ro"
profiles = ["minimal"]

[tool.input_schema]
type = "object"
required = ["name"]
properties.name = { type = "string", description = "Who to greet." }
properties.greeting = { type = "string", default = "Hello" }

[[tool.example]]
arguments = { name = "Ada" }
contains = "Hello, Ada!"

[[tool]]
name = "count_words"
description = "Count the words in a text."
handler = "text::count_words"
annotations = "ro"

[tool.input_schema]
type = "object"
required = ["text"]
properties.text = { type = "string", description = "The text to count." }

[tool.output_schema]
type = "object"
required = ["words"]
properties.words = { type = "integer" }

[[tool.example]]
arguments = { text = "one two three" }
output = { words = 3 }
`;

const HANDLERS = `import type { Handler } from "../generated/types.js";

export const greet: Handler<"greet"> = ({ name, greeting }) => \`\${greeting}, \${name}!\`;

export const count_words: Handler<"count_words"> = ({ text }) => ({
  words: text.split(/\\s+/).filter(Boolean).length,
});
`;

/** Handlers are run as a bundler would read them. `*` is the types of all that is installed, so none has to be. */
const tsconfig = (types: string): string => `{
  "compilerOptions": {
    "target": "es2022",
    "module": "preserve",
    "types": ["${types}"],
    "strict": true,
    "noEmit": true,
    "skipLibCheck": true
  },
  "include": ["handlers", "generated"]
}
`;

/** The versions that this repository's tests check a new project with. */
export const DEV_DEPENDENCIES = { "@types/node": "^20.19.43", typescript: "^7.1.2" };

/** It is private, since what gets published is the package that `build` writes. */
function packageJson(name: string): string {
  const scripts = { dev: "toolkit dev", test: "toolkit check && tsc && toolkit test", build: "toolkit build" };
  const manifest = {
    name: name.toLowerCase(),
    private: true,
    type: "module",
    scripts,
    devDependencies: DEV_DEPENDENCIES,
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

const GITIGNORE = `node_modules/
dist/
.env
.env.*
!.env.example
`;

/** `build` puts it in the package, so it speaks to the server's users. */
const readme = (name: string): string => `# ${name}

An MCP server with <!-- toolkit:tools -->0<!-- /toolkit --> tools.

<!-- toolkit:table -->
<!-- /toolkit -->

## Install

These entries fetch the package from npm. Until it is published, that name may be someone else's.

<!-- toolkit:install -->
<!-- /toolkit -->

## Develop

The tools are declared in \`tools.toml\`, and run by the functions in \`handlers/\`.

\`\`\`sh
npm install
toolkit dev   # regenerates and reloads on each save
npm test      # toolkit check, tsc and toolkit test
toolkit build # the package to publish, named by npm in [server.package]
\`\`\`
`;

/** The files of a new project around `file`, generated ones included. None of them exists yet. */
export async function starterProject(file: string): Promise<{ name: string; files: GeneratedFile[] }> {
  const dir = dirname(file);
  const name =
    basename(dir)
      .match(/[A-Za-z0-9]+/g)
      ?.join("-")
      .slice(0, 32) ?? "my-server";
  const { registry } = await parseRegistry(toolsToml(name), file);
  if (!registry) throw new Error("The starter's own tools.toml is invalid.");
  const surface = await surfaceOf(registry);
  const readmeFile = join(dir, "README.md");
  // A project that was there may be on a TypeScript before 6, which does not know `*`.
  const types = existsSync(join(dir, "package.json")) ? "node" : "*";
  const ifAbsent = { "package.json": packageJson(name), "tsconfig.json": tsconfig(types), ".gitignore": GITIGNORE };
  const hasReadme = defaultDocs(dir).some((doc) => /readme\.md$/i.test(doc));
  const files = [
    { path: file, text: toolsToml(name) },
    { path: join(dir, "handlers", "text.ts"), text: HANDLERS },
    ...Object.entries(ifAbsent)
      .map(([base, text]) => ({ path: join(dir, base), text }))
      .filter(({ path }) => !existsSync(path)),
    ...(hasReadme ? [] : [{ path: readmeFile, text: examineDoc(readmeFile, readme(name), surface).corrected }]),
    ...(await generatedFiles(surface)),
  ];
  // The new module would stand in for one of the same name.
  const taken = [...files, { path: join(dir, "handlers", "text.js") }].find(({ path }) => existsSync(path));
  if (taken)
    throw new InputError(
      `${displayPath(taken.path)} exists, and init overwrites nothing. Name a new folder: toolkit init DIR`,
    );
  return { name, files };
}
