//! Prints the tools/list result: of every tool, or of the preset named by the first argument.
//! With `routes`, it prints each tool's route and timeout.

mod dispatch;
mod generated;
mod timeouts;

/// The format that this crate was written against. The generated modules assert it.
const EXPECTED_SCHEMA_VERSION: u32 = 2;

fn main() {
    if std::env::args().nth(1).as_deref() == Some("routes") {
        for tool in generated::all_tools() {
            let route = dispatch::route_of(tool.name).expect("check finds a missing arm");
            let seconds = timeouts::timeout_of(tool.name).expect("gen writes every arm");
            println!("{}: {route}, {seconds} s", tool.name);
        }
        return;
    }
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
