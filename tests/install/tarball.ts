import { existsSync } from "node:fs";
import { join } from "node:path";
import { name, version } from "../../package.json";
import { REPO } from "../support/cli.ts";

export const TARBALL = join(REPO, `dist/${name}-${version}.tgz`);

if (!existsSync(TARBALL)) throw new Error(`${TARBALL} is missing. Run make package.`);
