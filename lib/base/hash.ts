import { createHash } from "node:crypto";

/** In hexadecimal. */
export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** The same, but short enough for a key or an id. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
