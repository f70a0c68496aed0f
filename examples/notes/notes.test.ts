import assert from "node:assert/strict";
import { test } from "node:test";
import { Toolset } from "tools-toml";
import { clientOf } from "./generated/client.js";
import * as generated from "./generated/handlers.js";
import { Store } from "./handlers/store.js";

function openNotes() {
  const toolset = Toolset.fromGenerated(generated, { state: new Store(":memory:") });
  return { toolset, notes: clientOf(toolset) };
}

test("a search finds notes by title or text, newest first", async () => {
  const { notes } = openNotes();
  const first = await notes.add_note({ title: "Tea" });
  await notes.add_note({ title: "Other" });
  const last = await notes.add_note({ title: "Shopping", text: "Green tea, 100%" });
  assert.deepEqual(await notes.list_notes({ query: "tea" }), { notes: [last, first] });
  assert.deepEqual(await notes.list_notes({ query: "%" }), { notes: [last] });
});

test("an edit tells the note's subscribers", async () => {
  const { toolset, notes } = openNotes();
  const { id } = await notes.add_note({ title: "Plan" });
  let changes = 0;
  await toolset.subscribe(`notes://${id}`, () => changes++);
  await notes.edit_note({ id, text: "Rest." });
  assert.equal(changes, 1);
  const { contents } = await toolset.readResource(`notes://${id}`);
  assert.deepEqual(contents, [{ uri: `notes://${id}`, mimeType: "text/markdown", text: "# Plan\n\nRest." }]);
});

test("a note is deleted only on a yes", async () => {
  const { toolset, notes } = openNotes();
  const { id } = await notes.add_note({ title: "Old" });
  const ids = async () =>
    (await toolset.complete({ type: "ref/prompt", name: "review" }, { name: "id", value: "" })).values;
  await assert.rejects(notes.delete_note({ id }), /confirmation/);
  assert.deepEqual(await ids(), ["1"]);
  await notes.delete_note({ id }, { onInteraction: () => ({ action: "submit", content: { confirm: true } }) });
  assert.deepEqual(await ids(), []);
});
