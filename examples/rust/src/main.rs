//! Prints the tools/list result: of every tool, or of the preset named by the first argument.

mod generated;

/// The format that this crate was written against. The generated modules assert it.
const EXPECTED_SCHEMA_VERSION: u32 = 2;

fn main() {
    let members = std::env::args()
        .nth(1)
        .map(|preset| generated::members_of(&preset).expect("no such preset"));
    let tools: Vec<String> = generated::all_tools()
        .into_iter()
        .filter(|tool| members.is_none_or(|names| names.contains(&tool.name)))
        .map(generated::ToolDef::to_json)
        .collect();
    println!("{{\"tools\":[{}]}}", tools.join(","));
}
