import { PLATFORMS } from "./exe/platforms.ts";
import type { Form } from "./form.ts";

/** Each form of build, by the flag that asks for it. Its code is in the folder of that name. */
export const FORMS: Record<string, Form> = {
  package: { load: () => import("./package/form.ts") },
  exe: {
    load: () => import("./exe/form.ts"),
    help: "write one executable, in place of an npm package",
    flags: {
      target: { value: "platform", choices: PLATFORMS, help: "build for another platform" },
      aot: { help: "compile ahead, for a smaller file that starts sooner" },
    },
  },
  mcpb: { load: () => import("./mcpb/form.ts"), help: "write a desktop bundle, in place of an npm package" },
  worker: {
    load: () => import("./worker/form.ts"),
    help: "write a Cloudflare Worker, in place of an npm package",
    flags: {
      public: { help: "answer anyone, with no sign-in or token" },
      origins: { value: "list", help: "the origins that browsers may call from (comma-separated)" },
    },
    main: "lib/project/worker/main",
  },
};

export const DEFAULT_FORM = "package";
