import type { CompiledCheck } from "./issues.ts";

export const check: CompiledCheck;
