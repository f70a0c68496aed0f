import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { getOwn } from "../../base/json.ts";
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from "../../base/limits.ts";
import { isTemplate } from "../../model/prompts-and-resources.ts";
import { parseTemplate } from "../../model/slots.ts";
import { UriTemplate, type Variables } from "../../model/uri-template.ts";
import { fileError, plainText } from "../../system/files.ts";
import { resolvePath } from "../../system/paths.ts";
import type { OperationRunner, RunnerContext } from "../runner.ts";

// Prompts and resources that need no code: a `text` in the file, or a `file` beside it.

const utf8 = new TextDecoder("utf-8", { fatal: true });

export const getPrompt: OperationRunner["getPrompt"] = async (prompt, args, _call, context) => {
  const { text, file = "", arguments: declared = [] } = prompt;
  const values = Object.fromEntries(declared.map(({ name }) => [name, getOwn(args, name) ?? ""]));
  return fill(text ?? plainText(utf8.decode(await bytesOf(file, context))), values);
};

export const readResource: OperationRunner["readResource"] = async (resource, _uri, variables, _call, context) => {
  const { text, file = "", mime_type } = resource;
  if (text !== undefined) {
    if (!isTemplate(resource)) return text;
    const gaps = new UriTemplate(resource.uri).variables.map((name) => [name, ""]);
    return fill(text, { ...Object.fromEntries(gaps), ...variables });
  }
  const bytes = await bytesOf(file, context);
  const mayBeText = !/^(image|audio|video|font)\/(?!svg)|^application\/(octet-stream|pdf|zip)/.test(mime_type ?? "");
  return mayBeText && isUtf8(bytes) ? utf8.decode(bytes) : bytes;
};

/** One pass, so that a value's own braces stay text. So do braces around a name that has no value. */
function fill(template: string, values: Variables): string {
  return parseTemplate(template)
    .map((part) => (part.kind === "text" ? part.text : String(getOwn(values, part.name) ?? asWritten(part))))
    .join("");
}

function asWritten({ name, isSwitch }: { name: string; isSwitch?: boolean }): string {
  return `{${name}${isSwitch ? "?" : ""}}`;
}

/** Read at each use, so that an edit needs no restart. Errors give the path as the file does, not this machine's. */
async function bytesOf(file: string, { folders, declarations }: RunnerContext): Promise<Uint8Array> {
  const builtIn = getOwn(declarations.builtInFiles, file);
  if (builtIn !== undefined) return Buffer.from(builtIn, "base64");
  const path = resolvePath(folders.base, file);
  try {
    if ((await stat(path)).size > MAX_MESSAGE_BYTES) throw new Error(`it is over ${MESSAGE_LIMIT}`);
    return await readFile(path);
  } catch (error) {
    throw fileError("read", file, error);
  }
}
