import { type NamedType, type NominalType, typeOfValues } from "../../../../schema/types/nominal.ts";
import { holds, mentionedBy, neededBy } from "../../../../schema/types/reach.ts";
import { docComment } from "../syntax.ts";
import { stringEnum, unionItems, untaggedStructs } from "./enums.ts";
import { laidOut } from "./layout.ts";
import type { RustTypes } from "./rust-types.ts";
import { derive, structItems } from "./structs.ts";

const HEAD = `//! The arguments and outputs of the tools, and the shared schemas.

// The names, texts and shapes are those of tools.toml.
#![allow(clippy::doc_lazy_continuation)]
#![allow(clippy::enum_variant_names)]
#![allow(clippy::large_enum_variant)]
#![allow(clippy::type_complexity)]
#![allow(clippy::upper_case_acronyms)]

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::codec;`;

/** How often each type is mentioned, by another or as one of `roots`. */
function countUses(roots: Iterable<NamedType>): Map<NamedType, number> {
  const uses = new Map([...roots].map((root) => [root, 1]));
  for (const type of uses.keys()) for (const used of mentionedBy(type)) uses.set(used, (uses.get(used) ?? 0) + 1);
  return uses;
}

/** The blocks of `types.rs`: all that `types` has mentioned so far, each followed by what it needs. */
export function typeBlocks(types: RustTypes, args: readonly NominalType[]): string[] {
  const roots = types.takeNew();
  const uses = countUses(roots);
  const filled = neededBy(args);
  const tagOf = new Map<NamedType, string | undefined>();

  const itemsOf = (type: NamedType, name: string): string[] => {
    const { definition } = type;
    switch (definition.kind) {
      case "record":
        return structItems(type, definition, types, { tag: tagOf.get(type), fillsDefaults: filled.has(type) });
      case "union": {
        const structs = untaggedStructs(definition, uses);
        for (const struct of structs) tagOf.set(struct, definition.discriminator);
        return unionItems(type, definition, types, structs.length > 0);
      }
      case "enum": {
        const { values } = definition;
        if (values.every((value) => typeof value === "string")) return [stringEnum(name, values)];
        return [laidOut(`pub type ${name} = ${types.of(typeOfValues(values), type.name)};`)];
      }
      case "alias": {
        const { type: inner } = definition;
        if (inner.kind === "constant" && typeof inner.value === "string") return [stringEnum(name, [inner.value])];
        const code = types.of(inner, type.name, type);
        // An alias cannot mention itself.
        const struct = `${derive()}#[serde(transparent)]\npub struct ${name}(pub ${code});`;
        return [laidOut(holds(inner, type) ? struct : `pub type ${name} = ${code};`)];
      }
    }
  };

  const blocks = [HEAD];
  for (const root of roots) {
    const queue = [root];
    for (const type of queue) {
      const [first, ...rest] = itemsOf(type, types.nameOf(type));
      const values = type.definition.kind === "enum" && first?.includes("pub type") ? type.definition.values : [];
      const note = values.length > 0 ? `One of ${values.map((value) => JSON.stringify(value)).join(", ")}.` : undefined;
      blocks.push(docComment(type.description, note, type.isDeprecated ? "Deprecated." : undefined) + first, ...rest);
      queue.push(...types.takeNew());
    }
  }
  return blocks;
}
