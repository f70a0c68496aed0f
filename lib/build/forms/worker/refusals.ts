import type { Path } from "../../../base/json.ts";
import { quote } from "../../../base/wording.ts";
import type { Registry } from "../../../file/registry.ts";
import { calledBy } from "../../../model/calls.ts";
import { IN_MEMORY } from "../../../model/config.ts";
import type { ToolDef } from "../../../model/definition.ts";
import { errorAt, type Finding } from "../../../model/findings.ts";
import type { Selected } from "../../../model/selection.ts";
import { runnerOf } from "../../../runners/table.ts";
import type { Bundle } from "../../bundle.ts";
import { isInPackage, placeOfImport } from "../../bundle-findings.ts";
import { sourcesUsedBy } from "../../data.ts";

const CODE = "needs-process";
const LEAVE_OUT = "Leave it out of the selection, or build another form.";
const USE_BINDING = "Keep data in a binding, through ctx.env.";

type Need = [key: string, need: string];

/** What the selected entries ask for that only a process that stays can give. */
export function entryFindings(registry: Registry, selected: Selected): Finding[] {
  const refusals = (owner: string, path: Path, needs: (Need | false)[]): Finding[] =>
    needs
      .filter((need) => need !== false)
      .map(([key, need]) => errorAt([...path, key], CODE, `${owner} ${need}, which a Worker cannot do.`, LEAVE_OUT));
  const asking = ({ interactions = [] }: { interactions?: readonly string[] }): Need | false =>
    interactions.length > 0 && ["interactions", `waits for answers (${interactions.join(", ")})`];
  const ofTool = (tool: ToolDef): (Need | false)[] => [
    runnerOf(tool)?.starts?.(tool) !== undefined && ["command", "starts a command"],
    Boolean(tool.task) && ["task", "runs as a task"],
    tool.rate_limit !== undefined && ["rate_limit", "counts calls for a rate limit"],
    ...calledBy([tool], registry.tools)
      .filter(({ confirm }) => confirm)
      .map(({ name }): Need => ["calls", `waits in mid-call for the confirmation of ${name}`]),
  ];
  const ofEach = <Entry extends { name: string; interactions?: readonly string[] }>(
    table: string,
    declared: readonly Entry[],
    chosen: readonly Entry[],
    needsOf: (entry: Entry) => (Need | false)[] = () => [],
  ): Finding[] => {
    const names = new Set(chosen.map(({ name }) => name));
    return declared.flatMap((entry, index) =>
      names.has(entry.name) ? refusals(entry.name, [table, index], [asking(entry), ...needsOf(entry)]) : [],
    );
  };
  return [
    ...ofEach("tool", registry.tools, selected.tools, ofTool),
    ...ofEach("prompt", registry.prompts, selected.prompts),
    ...ofEach("resource", registry.resources, selected.resources),
    ...sourcesUsedBy(selected, registry).flatMap(([name, source]) => {
      const starting: Need | false = source.command !== undefined && ["command", "starts a server on stdio"];
      return refusals(`The source ${name}`, ["sources", name], [starting, asking(source)]);
    }),
    ...serverFindings(registry),
  ];
}

function serverFindings({ server, settings }: Registry): Finding[] {
  const paths = Object.entries(settings).filter(
    ([, { type, default: given }]) => type === "path" && given !== IN_MEMORY,
  );
  const findings = paths.map(([name]) =>
    errorAt(["config", name], CODE, `${name} is a path, and a Worker keeps no files.`, USE_BINDING),
  );
  if (!server.auth || server.auth.url !== undefined) return findings;
  const fix = 'Set url in [server.auth], such as "https://notes.example.com/mcp".';
  return [...findings, errorAt(["server", "auth"], "no-public-url", "A Worker must tell clients its address.", fix)];
}

const NOT_THERE = /^(node:)?(child_process|cluster|dgram|sqlite|worker_threads)$/;
const FILES = /^(node:)?fs(\/promises)?$/;

/** The same for the handlers' code. A package may import a module that it never uses, so only the project's files count. */
export function moduleFindings({ addons, builtIns }: Bundle): Finding[] {
  const finding = (message: string, more: Partial<Finding> = {}): Finding => ({
    code: CODE,
    severity: "error",
    message,
    fix: LEAVE_OUT,
    ...more,
  });
  const own = builtIns.filter(({ importer }) => !isInPackage(importer));
  return [
    ...addons.map(({ name }) => finding(`${name} is a native addon, which a Worker cannot load.`)),
    ...own
      .filter(({ path }) => NOT_THERE.test(path))
      .map((request) => finding(`A Worker has no ${quote(request.path)}.`, placeOfImport(request))),
    ...own
      .filter(({ path }) => FILES.test(path))
      .map((request) =>
        finding("A Worker's files last for one request.", {
          ...placeOfImport(request),
          severity: "warning",
          fix: USE_BINDING,
        }),
      ),
  ];
}
