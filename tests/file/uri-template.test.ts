import { expect, test } from "bun:test";
import { UriTemplate as SdkTemplate } from "@modelcontextprotocol/client";
import fc from "fast-check";
import { UriIndex } from "../../lib/model/uri-index.ts";
import { UriTemplate } from "../../lib/model/uri-template.ts";
import { SEED } from "../support/cli.ts";

test.each([
  ["notes://{id}", "notes://a%2Fb%20%C3%A9", { id: "a/b é" }],
  ["notes://{id}", "notes://a/b", undefined],
  ["notes://{id}", "notes://", undefined],
  ["notes://{id}", "notes://%E0%A4", undefined],
  ["notes://{id}", "notes://{id}${HOME}", { id: "{id}${HOME}" }],
  ["f:///заметки/{id}", new URL("f:///заметки/я").href, { id: "я" }],
  ["f:///caf%c3%a9/{id}", "f:///café/%25C3%25A9", { id: "%C3%A9" }],
  ["f:///🙂/{id}", "f:///%F0%9F%99%82/%C0%AF", undefined],
  ["f:///é/{id}", "f:///%C3%A9%2F1", undefined],
  ["f://{name}.txt", "f://a.b.txt", { name: "a.b" }],
  ["f://{name}{.ext}", "f://a.txt", { name: "a", ext: "txt" }],
  ["f:///{+path}/raw", "f:///a/raw/b/raw", { path: "a/raw/b" }],
  ["f:///{+path}{?v}", "f:///a/b?v=2", { path: "a/b", v: "2" }],
  ["f://x{/a}{/b}", "f://x/1/2", { a: "1", b: "2" }],
  ["f://x{/a}{/b}", "f://x/1", { a: "1" }],
  ["f://x{/path*}", "f://x/1/2", { path: "1/2" }],
  ["s://q{?a,b}{&c}", "s://q?c=3&other=0&a=1%262", { a: "1&2", c: "3" }],
  ["s://q{?a}", "s://q", {}],
  ["s://q{?a}{&tag*}", "s://q?tag=x%2Cy&a=1&tag=z", { a: "1", tag: ["x,y", "z"] }],
  ["s://q{;tag*}", "s://q;tag=x", { tag: "x" }],
  ["s://q{?a,tag*}", "s://q?a=1&a=2", undefined],
  ["s://q{?a}", "s://qq", undefined],
  ["s://q{#part}", "s://q#a/b", { part: "a/b" }],
  ["s://{a}-{b}-{c}-{d}-{e}!", `s://${"x-".repeat(8000)}`, undefined],
])("%s, case %#", (template, uri, variables) => {
  expect(new UriTemplate(template).match(uri)).toEqual(variables);
});

test("the index finds the templates that trying each of them finds (slow)", () => {
  const text = fc.constantFrom("a", "b", "/", "ab/", ".", "é", "%C3%A9");
  const part = fc.oneof(text, fc.constantFrom("{N}", "{+N}", "{/N}", "{?N}"));
  const template = fc
    .array(part, { maxLength: 4 })
    .map((parts) => `x:${parts.map((each, index) => each.replace("N", `v${index}`)).join("")}{#end}`);
  const uri = fc.array(text, { maxLength: 4 }).map((parts) => `x:${parts.join("")}`);
  const property = fc.property(fc.array(template, { minLength: 8 }), uri, (templates, each) => {
    const found = new UriIndex(templates, String).templatesAt(each).map(({ entry }) => entry);
    expect(found).toEqual(templates.filter((one) => new UriTemplate(one).match(each)));
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test("what the SDK fills in is read back, and we fill in the same", () => {
  const templates = fc.constantFrom(
    "a://{x}/b/{y}",
    "a://h/{x}.json{?y}",
    "a://h{?x,y}",
    "a://h{/x}{/y}",
    "a://h{?x}{&y}",
  );
  const value = fc.string({ unit: "grapheme", minLength: 1 });
  fc.assert(
    fc.property(templates, fc.record({ x: value, y: value }), (template, values) => {
      const uri = new SdkTemplate(template).expand(values);
      expect(new UriTemplate(template).match(uri)).toEqual({ ...values });
      expect(new UriTemplate(template).expand(values)).toBe(uri);
    }),
    { seed: SEED, numRuns: 300 },
  );
});
