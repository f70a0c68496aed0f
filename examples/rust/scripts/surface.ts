// This crate's own rules and tables. `toolkit gen` and `toolkit check` run them.
import type { PluginFinding, Surface } from "tools-toml/plugin";

type Notes = Surface<{ rank: number }>;

const DISPATCH = "src/dispatch.rs";
const TIMEOUT_SECONDS: Record<string, number> = { embeddings: 60 };
const DEFAULT_TIMEOUT_SECONDS = 10;
const RETIRED = ["find_note", "purge"];

function timeoutOf(category = ""): number {
  return TIMEOUT_SECONDS[category] ?? DEFAULT_TIMEOUT_SECONDS;
}

export function files({ tools }: Notes): Record<string, string> {
  const arms = tools.map(({ name, category }) => `        "${name}" => Some(${timeoutOf(category)}),`);
  const lookup = `/// How many seconds a tool may run, by its category.
pub fn timeout_of(name: &str) -> Option<u64> {
    match name {
${arms.join("\n")}
        _ => None,
    }
}
`;
  return { "src/timeouts.rs": lookup };
}

export function blocks({ categories }: Notes): Record<string, string> {
  const items = Object.keys(categories).map((name) => `- \`${name}\`: ${timeoutOf(name)} seconds`);
  return { timeouts: items.join("\n") };
}

export function check(surface: Notes): PluginFinding[] {
  return [...dispatchFindings(surface), ...retiredFindings(surface), ...rankFindings(surface)];
}

function dispatchFindings({ tools, read }: Notes): PluginFinding[] {
  const declared = tools.map(({ name }) => name);
  const dispatched = [...read(DISPATCH).matchAll(/^\s*"([^"]+)" =>/gm)].map(([, name = ""]) => name);
  return [
    ...declared
      .filter((tool) => !dispatched.includes(tool))
      .map((tool) => ({ code: "not-dispatched", tool, message: `${DISPATCH} has no arm for it.` })),
    ...dispatched
      .filter((tool) => !declared.includes(tool))
      .map((tool) => ({
        code: "not-declared",
        tool,
        message: `${DISPATCH} has an arm for it, but it is not declared.`,
      })),
  ];
}

function retiredFindings({ tools }: Notes): PluginFinding[] {
  return tools.flatMap(({ name: tool, aliases = [] }) =>
    [tool, ...aliases]
      .filter((name) => RETIRED.includes(name))
      .map((name) => ({ code: "retired-name", tool, message: `old clients still call ${name} for another job.` })),
  );
}

function rankFindings({ tools }: Notes): PluginFinding[] {
  return tools.flatMap(({ name: tool, metadata: { rank } }) => {
    const first = tools.find((other) => other.metadata.rank === rank)?.name;
    if (rank === undefined || first === tool) return [];
    return { code: "duplicate-rank", tool, message: `${first} has rank ${rank} too.` };
  });
}
