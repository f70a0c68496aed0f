import { closeSync, fstatSync, openSync } from "node:fs";
import { Readable } from "node:stream";

interface Libc {
  dup(descriptor: number): number;
  dup2(from: number, to: number): number;
}

interface Ffi {
  dlopen(library: string, symbols: object): { symbols: Libc };
}

declare const Bun: { file(descriptor: number): { stream(): Parameters<typeof Readable.fromWeb>[0] } };

/** musl's loader answers to glibc's name too. */
const C_LIBRARIES: Partial<Record<string, string>> = { linux: "libc.so.6", darwin: "libSystem.B.dylib" };

/**
 * Takes a host's pipes off file descriptors 0 and 1, so that neither a child with `stdio: "inherit"` nor native code can
 * read a request or write among the replies. `process.stdin` and `process.stdout` go on through private copies.
 */
export function hideProtocolDescriptors(): void {
  const libc = loadLibc();
  if (!libc) return;
  // Bun makes the copy for `process.stdout` itself.
  if (isPipe(process.stdout.fd)) libc.dup2(2, 1);
  if (!isPipe(0)) return;
  const requests = Object.assign(Readable.fromWeb(Bun.file(libc.dup(0)).stream()), { fd: 0 });
  Object.defineProperty(process, "stdin", { value: requests });
  const nothing = openSync("/dev/null", "r");
  libc.dup2(nothing, 0);
  closeSync(nothing);
}

function isPipe(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return stats.isFIFO() || stats.isSocket();
}

function loadLibc(): Libc | undefined {
  const library = C_LIBRARIES[process.platform];
  if (!process.versions.bun || !library) return undefined;
  try {
    const { dlopen } = process.getBuiltinModule("bun:ffi") as Ffi;
    const symbols = { dup: { args: ["i32"], returns: "i32" }, dup2: { args: ["i32", "i32"], returns: "i32" } };
    return dlopen(library, symbols).symbols;
  } catch {
    // With another C library, the server still runs, and only this guard is missing.
    return undefined;
  }
}
