import { getOwn, isObject, isSameJson, type JsonObject } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import { isCheckTask } from "../../model/tasks.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import { reachedFrom, schemasIn } from "../lock/api.ts";
import type { LockedApi } from "../lock/lock.ts";
import { type Sharing, schemaTables } from "../spec/sharing.ts";
import { withBlocks } from "../toml/add.ts";
import type { Written } from "../written.ts";
import { asValue, keysIn, type Outcome, type SharedEdits } from "./entries.ts";
import type { Conflict, Winner } from "./follower.ts";
import { isSameInOrder, merge } from "./merge.ts";

/** The `[schemas]` of an API: as the file has them, as the lock has them, and as the spec gives them now. */
interface SchemaVersions {
  registry: Registry;
  written: Written;
  locked: LockedApi["schemas"];
  sharing: Sharing;
}

export interface MergedSchemas extends SharedEdits {
  /** What the lock holds afterwards. */
  locked: LockedApi["schemas"];
  conflicts: Conflict[];
}

const SCHEMA_KEYS = ["input_schema", "output_schema"];

/** `check_task` is in no file. It comes last, so the others keep their indexes. */
const writtenTools = ({ tools }: Registry): Registry["tools"] => tools.filter((tool) => !isCheckTask(tool));

/** The shared schemas that only an API's own tools use, and that an update may therefore change. */
export function ownSchemas(
  { registry, written, locked }: Omit<SchemaVersions, "sharing">,
  followers: ReadonlySet<number>,
): Set<string> {
  const schemaOf = (name: string): unknown => asValue(written(["schemas", name]));
  const uses = writtenTools(registry).flatMap((tool, index) => {
    const { input_schema, output_schema } = keysIn(written(["tool", index]) as JsonObject, SCHEMA_KEYS);
    return [
      { schema: input_schema, isOurs: followers.has(index) },
      { schema: output_schema, isOurs: followers.has(index) && tool.pick === undefined },
    ];
  });
  const ours = reachedFrom(
    [...uses.filter((use) => use.isOurs).map((use) => use.schema), ...Object.keys(locked)],
    schemaOf,
  );
  const others = reachedFrom(
    [
      ...uses.filter((use) => !use.isOurs).map((use) => use.schema),
      ...Object.keys(registry.schemas).filter((name) => !ours.has(name)),
    ],
    schemaOf,
  );
  return new Set([...ours].filter((name) => isObject(getOwn(registry.schemas, name)) && !others.has(name)));
}

/** Merges the shared schemas of the tools that have no conflict. */
export function mergeSchemas(
  versions: SchemaVersions,
  outcomes: readonly Outcome[],
  winner: Winner | undefined,
): MergedSchemas {
  const { registry, written, sharing } = versions;
  const inFile = new Map(Object.keys(registry.schemas).map((name) => [name, asValue(written(["schemas", name]))]));
  const [merged, locked] = [new Map(inFile), new Map(Object.entries(versions.locked))];
  const conflicts: Conflict[] = [];
  const absent = new Map<string, Conflict>();
  const taken = outcomes.filter(({ clashes }) => clashes.length === 0);
  for (const name of reachedFrom(
    taken.flatMap(({ entry }) => schemasIn(entry.theirs ?? {})),
    (each) => sharing.schemas.get(each),
  )) {
    const { from, earlier } = sharing.originOf(name);
    const [base, theirs] = [getOwn(versions.locked, earlier)?.schema, sharing.schemas.get(name) ?? {}];
    const ours = inFile.get(base && !inFile.has(name) ? earlier : name);
    const place = { entry: `schema ${name}`, at: ["schemas", name] };
    locked.set(name, { from, schema: theirs });
    if (ours === undefined) {
      merged.set(name, theirs);
      if (base && !isSameJson(base, theirs))
        absent.set(name, { ...place, path: [], locked: { value: base }, ours, theirs });
      continue;
    }
    const { keys, clashes } = merge(
      { base: base && { schema: base }, ours: { schema: ours }, theirs: { schema: theirs } },
      winner ?? "ours",
    );
    const isHeld = clashes.length > 0 && !winner;
    merged.set(name, isHeld ? ours : keys.schema);
    if (isHeld) conflicts.push(...clashes.map((clash) => ({ ...clash, ...place, path: clash.path.slice(1) })));
  }

  const now = new Map(outcomes.map(({ entry, keys }) => [entry.index, { ours: entry.ours, keys }]));
  const toolsUse = (isAfter: boolean): unknown[] =>
    writtenTools(registry).flatMap((_tool, index) => {
      const [table, outcome] = [keysIn(written(["tool", index]) as JsonObject, SCHEMA_KEYS), now.get(index)];
      if (!isAfter || !outcome) return schemasIn(table);
      const own = Object.entries(table).filter(([key]) => !(key in outcome.ours));
      return outcome.keys ? schemasIn({ ...Object.fromEntries(own), ...outcome.keys }) : [];
    });
  // A schema goes when the update takes its last use away, and it is still as import wrote it.
  const usedBefore = reachedFrom(toolsUse(false), (name) => inFile.get(name));
  const mayGo = (name: string): boolean =>
    usedBefore.has(name) && isSameJson(inFile.get(name), getOwn(versions.locked, name)?.schema);
  const used = reachedFrom([...toolsUse(true), ...[...inFile.keys()].filter((name) => !mayGo(name))], (name) =>
    merged.get(name),
  );
  // The user has put the schema's text in place of its name, or renamed it, so the spec's change cannot reach them.
  if (!winner) conflicts.push(...[...absent].filter(([name]) => !used.has(name)).map(([, conflict]) => conflict));
  for (const { at } of conflicts) {
    const name = String(at[1]);
    const { from, earlier } = sharing.originOf(name);
    const schema = getOwn(versions.locked, earlier)?.schema;
    schema ? locked.set(name, { from, schema }) : locked.delete(name);
  }

  const after = (name: string): JsonSchema | undefined =>
    used.has(name) ? (merged.get(name) as JsonSchema) : undefined;
  const added = new Map(
    [...merged.keys()].filter((name) => used.has(name) && !inFile.has(name)).map((name) => [name, after(name) ?? {}]),
  );
  return {
    replaced: new Map(
      [...inFile].filter(([name, ours]) => !isSameInOrder(ours, after(name))).map(([name]) => [name, after(name)]),
    ),
    withAdded: (text) => withBlocks(text, schemaTables(added, registry)),
    locked: Object.fromEntries(locked),
    conflicts,
  };
}
