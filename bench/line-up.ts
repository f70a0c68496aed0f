import { chmodSync } from "node:fs";
import { buildBothForms } from "./built.ts";
import { peerFile, TOOLKIT } from "./measure.ts";
import { peersInOtherLanguages } from "./other-languages.ts";

export interface Server {
  name: string;
  command: string[];
  /** Speak 2026-07-28 to it, not the `initialize` era. */
  isModern?: boolean;
  kind: Ours | "typescript sdk" | "typescript" | "python" | "compiled" | "listing only" | `${"bun" | "node"} floor`;
}

export type Ours = "serve" | "executable" | "package";

// The Go program itself, without the Node launcher that npm puts before it.
const TOOLBOX = peerFile(`node_modules/@toolbox-sdk/server-${process.platform}-${process.arch}/bin/toolbox`);

const onNode = (file: string): string[] => ["node", peerFile(file)];

const inBothEras = (server: Server): Server[] => [
  server,
  { ...server, name: `${server.name}, 2026-07-28`, isModern: true },
];

/** Every server of the stdio part, built and ready to start in the workload's folder. */
export function lineUp(dir: string): Server[] {
  chmodSync(TOOLBOX, 0o755);
  const built = buildBothForms(dir);
  return [
    ...inBothEras({ name: "toolkit serve", command: [TOOLKIT, "serve"], kind: "serve" }),
    ...inBothEras({ name: "build --exe --aot", command: [built.executable], kind: "executable" }),
    ...inBothEras({ name: "build, under Node", command: ["node", built.script], kind: "package" }),
    { name: "TypeScript SDK 1.x", command: onNode("sdk-1.mjs"), kind: "typescript sdk" },
    ...inBothEras({ name: "TypeScript SDK 2.x", command: onNode("sdk-2.mjs"), kind: "typescript sdk" }),
    { name: "fastmcp (TypeScript)", command: onNode("fastmcp.mjs"), kind: "typescript" },
    ...peersInOtherLanguages(),
    {
      name: "Toolbox",
      command: [TOOLBOX, "--stdio", "--disable-version-check", "--config", "toolbox.yaml"],
      kind: "listing only",
    },
    { name: "floor on Bun", command: [process.execPath, peerFile("floor-stdio.mjs")], kind: "bun floor" },
    { name: "floor on Node", command: onNode("floor-stdio.mjs"), kind: "node floor" },
  ];
}
