import { expect, test } from "bun:test";
import { buildBody } from "../../lib/runners/http/body.ts";

const build = (request, a) => buildBody({ url: "", ...request }, { type: "object" }, { a }).chunks.join("");

test.each([
  [{ form: { a: "{a}" } }, []],
  [{ form: { a: "{a}" }, styles: { a: "deep" } }, {}],
  [{ multipart: { a: "{a}" } }, []],
])("%j refuses %j, which it would not send", (request, value) => {
  expect(() => build(request, value)).toThrow("a: is empty, which a form cannot say");
});

test.each([
  [{ form: { a: "{a}" } }, {}, "a=%7B%7D"],
  [{ multipart: { a: "{a}" } }, {}, "\r\n{}\r\n"],
  [{ multipart: { a: { content: "{a}", type: "application/json" } } }, [], "\r\n[]\r\n"],
])("%j sends %j as JSON", (request, value, sent) => {
  expect(build(request, value)).toContain(sent);
});
