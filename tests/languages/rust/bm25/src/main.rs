//! Reads `[texts, queries]` as JSON, and prints each query's `[index, score]` pairs as the bm25 crate gives them.

use bm25::{Document, Language, SearchEngineBuilder};

fn main() {
    let (texts, queries): (Vec<String>, Vec<String>) =
        serde_json::from_reader(std::io::stdin()).unwrap();
    let documents = texts
        .into_iter()
        .enumerate()
        .map(|(id, text)| Document::new(id, text));
    let engine = SearchEngineBuilder::<usize>::with_documents(Language::English, documents).build();
    let scores = |query: &String| -> Vec<_> {
        engine
            .search(query, None)
            .iter()
            .map(|found| (found.document.id, found.score))
            .collect()
    };
    println!(
        "{}",
        serde_json::json!(queries.iter().map(scores).collect::<Vec<_>>())
    );
}
