import type { Ours, Server } from "./line-up.ts";
import { printTable } from "./measure.ts";

export interface Result extends Server {
  listMs: number;
  megabytes: number;
  firstCallMs: number;
  rate: number;
  cpuMicros: number;
}

type Kind = Server["kind"];

export const MEASURES = {
  listMs: "Spawn to list",
  megabytes: "Memory",
  firstCallMs: "First call",
  rate: "Calls a second",
} as const;
export type Measure = keyof typeof MEASURES;

const SCRIPTED: Kind[] = ["typescript sdk", "typescript", "python"];
const PEERS: Kind[] = [...SCRIPTED, "compiled", "listing only"];

const RATIOS: [of: Ours, measure: Measure, against: Kind[]][] = [
  ["serve", "listMs", ["typescript sdk"]],
  ["serve", "rate", PEERS],
  ["serve", "rate", ["bun floor"]],
  ["serve", "megabytes", [...SCRIPTED, "listing only"]],
  ["executable", "listMs", ["bun floor"]],
  ["executable", "rate", PEERS],
  ["package", "listMs", ["typescript sdk"]],
];

/** How many times better the first is than the second. */
function leadOf(first: Result, second: Result, measure: Measure): number {
  return measure === "rate" ? first.rate / second.rate : second[measure] / first[measure];
}

export function printRatios(results: readonly Result[]): void {
  const ofKinds = (...kinds: Kind[]): Result[] => results.filter(({ kind }) => kinds.includes(kind));
  const rows = RATIOS.flatMap(([of, measure, against]) =>
    ofKinds(of).flatMap((ours) => {
      const [best] = ofKinds(...against)
        .filter((other) => !Number.isNaN(other[measure]))
        .sort((a, b) => leadOf(b, a, measure) - 1);
      return best ? [[ours.name, MEASURES[measure], best.name, leadOf(ours, best, measure)]] : [];
    }),
  );
  printTable("Ratios, each to the best of its kind", ["Server", "Measure", "Against", "Times better"], rows);

  const losses = ofKinds("serve", "executable", "package")
    .filter(({ isModern }) => !isModern)
    .flatMap((ours) =>
      Object.entries(MEASURES).flatMap(([measure, title]) => {
        const ahead = ofKinds(...PEERS)
          .map((peer) => ({ name: peer.name, lead: leadOf(peer, ours, measure as Measure) }))
          .filter(({ lead }) => lead > 1)
          .sort((a, b) => b.lead - a.lead);
        const names = ahead.map(({ name, lead }) => `${name} (${lead.toFixed(1)})`).join("; ");
        return ahead.length === 0 ? [] : [[ours.name, title, names]];
      }),
    );
  printTable("Where we lose", ["Server", "Measure", "Peers that are ahead (times)"], losses);
}
