import { fstatSync } from "node:fs";

interface Ffi {
  dlopen(library: string, symbols: object): { symbols: { dup2(from: number, to: number): number } };
}

const C_LIBRARIES: Partial<Record<string, string>> = { linux: "libc.so.6", darwin: "libSystem.B.dylib" };

/**
 * Points file descriptor 1 at stderr, so that neither a child with `stdio: "inherit"` nor native code can write into a
 * host's pipe. `process.stdout` still reaches the pipe: Bun gives it a private copy of the descriptor.
 */
export function redirectDescriptorOne(): void {
  const library = C_LIBRARIES[process.platform];
  if (!process.versions.bun || !library) return;
  const target = fstatSync(process.stdout.fd);
  if (!target.isFIFO() && !target.isSocket()) return;
  try {
    const { dlopen } = process.getBuiltinModule("bun:ffi") as Ffi;
    dlopen(library, { dup2: { args: ["i32", "i32"], returns: "i32" } }).symbols.dup2(2, 1);
  } catch {
    // With another C library, the server still runs, and only this guard is missing.
  }
}
