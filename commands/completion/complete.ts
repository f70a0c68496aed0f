import { Command, type Option } from "commander";
import { getOwn } from "../../lib/base/json.ts";
import { clip } from "../../lib/base/wording.ts";
import { COMMANDS, defineOn } from "../shared/commands.ts";
import type { SelectionFlags } from "../shared/flags/flags.ts";

export interface Candidate {
  word: string;
  about?: string;
}

/** The shells know best how to complete a path. */
export type Answer = Candidate[] | "files" | "folders";

const PLACEHOLDERS: Record<string, Answer> = {
  dir: "folders",
  path: "files",
  file: "files",
  old: "files",
  from: "files",
  server: "files",
};

/** What may follow `toolkit`. The last word is the one being typed. */
export async function complete(words: readonly string[]): Promise<Answer> {
  const typed = words.at(-1) ?? "";
  // A line that is half typed, or a file that is half edited, is no occasion for an error.
  const answer = await answerFor(words.slice(0, -1), typed).catch(() => []);
  if (typeof answer === "string") return answer;
  return answer
    .filter(({ word }) => word.startsWith(typed) && !/\p{Cc}/u.test(word))
    .map(({ word, about = "" }) => ({ word, about: clip(about.replace(/[\p{Cc}\s]+/gu, " ").trim(), 80) }));
}

async function answerFor([name, ...before]: readonly string[], typed: string): Promise<Answer> {
  if (name === undefined && typed.startsWith("-")) return [{ word: "--help" }, { word: "--version" }];
  if (name === undefined || (name === "help" && before.length === 0))
    return Object.entries(COMMANDS).map(([word, { summary }]) => ({ word, about: summary }));
  const entry = getOwn(COMMANDS, name);
  if (!entry) return [];
  if (before.includes("--")) return "files";
  const command = new Command(name).exitOverride().configureOutput({ writeErr() {} });
  defineOn(command, await entry.load());
  const optionNamed = (flag = ""): Option | undefined =>
    command.options.find(({ long, required }) => required && long === flag);

  const awaited = optionNamed(before.at(-1));
  const { operands } = command.parseOptions(awaited ? before.slice(0, -1) : before);
  const flags = command.opts<SelectionFlags>();
  if (awaited) return valuesOf(awaited, typed, flags);
  const [flag = ""] = typed.split("=", 1);
  const joined = typed.includes("=") && optionNamed(flag);
  if (joined) return after(`${flag}=`, await valuesOf(joined, typed.slice(flag.length + 1), flags));

  const slots = command.registeredArguments;
  const slot = slots[operands.length] ?? slots.find(({ variadic }) => variadic);
  if (typed.startsWith("-") || !slot) {
    const options = command.createHelp().visibleOptions(command);
    return options.map(({ long = "", description }) => ({ word: long, about: description }));
  }
  if (slot.argChoices) return slot.argChoices.map((word) => ({ word }));
  if (name === "diff") return "files";
  if (name === "login") return (await import("./names.ts")).namesFor("source", flags);
  return getOwn(PLACEHOLDERS, slot.name()) ?? (await import("./names.ts")).operandsOf(name, operands, typed, flags);
}

async function valuesOf(option: Option, typed: string, flags: SelectionFlags): Promise<Answer> {
  if (option.argChoices) return option.argChoices.map((word) => ({ word }));
  const paths = getOwn(PLACEHOLDERS, /<(.*)>/.exec(option.flags)?.[1] ?? "");
  if (paths) return paths;
  const listed = typed.slice(0, typed.lastIndexOf(",") + 1);
  if (option.name() === "with")
    return (await import("../../lib/build/parts.ts")).EXTRAS.map((part) => ({ word: listed + part }));
  const names = await (await import("./names.ts")).namesFor(option.name(), flags);
  return option.name() === "features" ? after(listed, names) : names;
}

function after(prefix: string, answer: Answer): Answer {
  return typeof answer === "string" ? answer : answer.map(({ word, about }) => ({ word: prefix + word, about }));
}
