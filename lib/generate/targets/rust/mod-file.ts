import { ANNOTATIONS, DEPRECATION, type Field, structOf } from "./fields.ts";

function head(version: number): string {
  return `// A server uses only some of this, and its data is not for clippy to judge.
#![allow(dead_code, unused_imports, clippy::all, clippy::pedantic)]

pub mod build_generated;
pub mod offerings_generated;
pub mod output_schemas_generated;
pub mod presets_generated;

pub use self::build_generated::*;
pub use self::offerings_generated::*;
pub use self::presets_generated::*;

pub const SCHEMA_VERSION: u32 = ${version};

const _: () = assert!(
    SCHEMA_VERSION == super::EXPECTED_SCHEMA_VERSION,
    "the generated modules have another schema version than EXPECTED_SCHEMA_VERSION"
);`;
}

const TO_JSON = String.raw`impl ToolDef {
    /// The tool as one entry of a tools/list result.
    pub fn to_json(&self) -> String {
        let mut json = String::from("{\"name\":");
        push_json_string(&mut json, self.name);
        if let Some(description) = self.listed_description.or(self.description) {
            json.push_str(",\"description\":");
            push_json_string(&mut json, description);
        }
        json.push_str(",\"inputSchema\":");
        json.push_str(self.input_schema);
        if let Some(schema) = self.output_schema {
            json.push_str(",\"outputSchema\":");
            json.push_str(schema);
        }
        if self.other_wire_fields != "{}" {
            json.push(',');
        }
        json + &self.other_wire_fields[1..]
    }
}

fn push_json_string(json: &mut String, text: &str) {
    json.push('"');
    for character in text.chars() {
        match character {
            '"' => json.push_str("\\\""),
            '\\' => json.push_str("\\\\"),
            '\0'..='\x1f' => json.push_str(&format!("\\u{:04x}", character as u32)),
            _ => json.push(character),
        }
    }
    json.push('"');
}`;

/** The blocks of `mod.rs`: the types, and the version assertion. */
export function modBlocks(fields: readonly Field[], version: number): string[] {
  const [toolDef, unset] = structOf("ToolDef", "UNSET", fields, "One tool of tools.toml, with its defaults applied.");
  return [head(version), toolDef, ANNOTATIONS.declaration, DEPRECATION.declaration, unset, TO_JSON];
}
