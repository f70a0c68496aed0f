//! Written by hand. scripts/surface.ts holds its arms to tools.toml, both ways.

/// The path of the notes service that answers a tool.
pub fn route_of(name: &str) -> Option<&'static str> {
    match name {
        "read_note" => Some("GET /notes/{id}"),
        "search_by_meaning" => Some("GET /search"),
        "similar_notes" => Some("GET /notes/{id}/similar"),
        "delete_notes" => Some("DELETE /notes"),
        _ => None,
    }
}
