import { createInterface, type Interface } from "node:readline";
import { isObject } from "../../../lib/base/json.ts";
import { formatIssues, toIssues } from "../../../lib/schema/issues.ts";
import { Place } from "../../../lib/schema/place.ts";
import { type JsonSchema, listOf, propertiesOf, requiredOf } from "../../../lib/schema/structure.ts";
import { compileValidator } from "../../../lib/schema/validator.ts";
import { confirmAnswer, type InteractionAnswer, type InteractionRequest } from "../../../lib/toolset/interaction.ts";
import { typedValue } from "../flags/arguments.ts";
import { printable, printError } from "./output.ts";

class EndOfInput extends Error {}

/** Puts a tool's questions to the person at the terminal, on stderr. Ctrl-D declines. */
export class TerminalQuestions {
  #terminal?: Interface;
  #lines?: AsyncIterator<string>;

  async ask(request: InteractionRequest): Promise<InteractionAnswer> {
    await printError(printable(request.message));
    try {
      if (request.confirmation) return confirmAnswer(/^y(es)?$/i.test((await this.#line("Run it? [y/N] ")).trim()));
      if (request.kind === "form") return { action: "submit", content: await this.#form(request.schema ?? {}) };
      return { action: "submit", content: request.multiline ? await this.#paragraph() : await this.#line("> ") };
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
      await printError("");
      return { action: "decline" };
    }
  }

  close(): void {
    this.#terminal?.close();
    this.#terminal = undefined;
  }

  async #line(prompt: string): Promise<string> {
    if (!this.#terminal || !this.#lines) {
      // The terminal's own line editing is enough, and leaves Ctrl-C a signal.
      this.#terminal = createInterface({ input: process.stdin, terminal: false });
      this.#lines = this.#terminal[Symbol.asyncIterator]();
    }
    process.stderr.write(prompt);
    const { value, done } = await this.#lines.next();
    if (done) throw new EndOfInput();
    return value;
  }

  async #paragraph(): Promise<string> {
    await printError("End with a line that holds only a dot.");
    const lines: string[] = [];
    for (let line = await this.#line("> "); line !== "."; line = await this.#line("> ")) lines.push(line);
    return lines.join("\n");
  }

  async #form(schema: JsonSchema): Promise<object> {
    const answers: [string, unknown][] = [];
    for (const [key, field] of Object.entries(propertiesOf(schema))) {
      if (isObject(field)) answers.push([key, await this.#field(key, field, requiredOf(schema).includes(key))]);
    }
    return Object.fromEntries(answers.filter(([, value]) => value !== undefined));
  }

  async #field(key: string, field: JsonSchema, isRequired: boolean): Promise<unknown> {
    const validate = compileValidator(field);
    const options = isObject(field.items) ? field.items : field;
    const choices = [
      ...listOf(options.enum),
      ...listOf(options.oneOf ?? options.anyOf).map((option) => (isObject(option) ? option.const : option)),
    ];
    const hints = [
      field.description,
      field.type === "boolean" ? "y/n" : choices.join(field.type === "array" ? ", " : "/"),
      field.default === undefined ? !isRequired && "optional" : `default ${field.default}`,
    ].filter(Boolean);
    for (;;) {
      const text = await this.#line(
        printable(`${field.title ?? key}${hints.length > 0 ? ` (${hints.join("; ")})` : ""}: `),
      );
      if (text === "" && (field.default !== undefined || !isRequired)) return field.default;
      const value = fieldValue(text, field);
      const faults = validate(value).map((fault) => ({ ...fault, path: [key, ...fault.path] }));
      if (faults.length === 0) return value;
      await printError(printable(formatIssues(toIssues(faults))));
    }
  }
}

function fieldValue(text: string, field: JsonSchema): unknown {
  if (field.type === "array")
    return text
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  if (field.type === "boolean" && /^(y|yes|n|no)$/i.test(text)) return /^y/i.test(text);
  return typedValue(text, new Place(field));
}
