import type { Reference } from "../model/references.ts";

interface Signature {
  parameters: string;
  /** The generated type, and where it goes: on the function, with or without the entry's name, or on its parameter. */
  type: string;
  place: "named" | "function" | "parameter";
}

/** How each kind of function that a file can name is written in TypeScript. */
export const SIGNATURES: Record<Reference["role"], Signature> = {
  tool: { parameters: "args, ctx", type: "Handler", place: "named" },
  prompt: { parameters: "args, ctx", type: "PromptHandler", place: "named" },
  resource: { parameters: "variables, ctx", type: "ResourceHandler", place: "named" },
  list: { parameters: "ctx", type: "ListHandler", place: "function" },
  complete: { parameters: "value, otherArguments, ctx", type: "CompleteHandler", place: "function" },
  credentials: { parameters: "caller, { config, state, signal }", type: "CredentialsHandler", place: "function" },
  setup: { parameters: "{ config, root, signal }", type: "SetupContext", place: "parameter" },
  teardown: { parameters: "state", type: "Teardown", place: "function" },
};
