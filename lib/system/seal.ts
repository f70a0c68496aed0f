import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { ToolError } from "../base/errors.ts";
import { readVariable } from "./variables.ts";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** `why` says what needs it. */
export function requireSecret(why: string): string {
  const secret = readVariable("TOOLKIT_SECRET");
  if (secret !== undefined) return secret;
  const remedy = "Give every replica the same TOOLKIT_SECRET, such as the output of: openssl rand -base64 32";
  throw new ToolError("invalid_configuration", `${why}, and TOOLKIT_SECRET is not set. ${remedy}`);
}

/** Encrypts a text. It opens only with the same secret and the same `context`, which is not itself kept. */
export function seal(text: string, secret: string, context: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(secret), nonce).setAAD(Buffer.from(context));
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64url");
}

/** `undefined` if the secret or the context is another, or the text has been changed. */
export function unseal(sealed: string, secret: string, context: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64url");
  // The decoder skips stray characters, so many texts would pass for one.
  if (bytes.toString("base64url") !== sealed) return undefined;
  const bodyAt = NONCE_BYTES + TAG_BYTES;
  try {
    const cipher = createDecipheriv(CIPHER, keyOf(secret), bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    cipher.setAAD(Buffer.from(context)).setAuthTag(bytes.subarray(NONCE_BYTES, bodyAt));
    return Buffer.concat([cipher.update(bytes.subarray(bodyAt)), cipher.final()]).toString();
  } catch {
    return undefined;
  }
}

function keyOf(secret: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", "toolkit seal", 32));
}
