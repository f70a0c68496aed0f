/** `hostname` is as `URL` gives it. */
export function isLoopback(hostname: string): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d+){3}$/.test(hostname);
}

/** The ways to write one address. An empty path is the same as `/` (RFC 3986, section 6.2.3); any other is exact. */
export function spellingsOfAddress(address: string): string[] {
  const origin = /^(https?:\/\/[^/?#]+)\/?$/i.exec(address)?.[1];
  return origin === undefined ? [address] : [origin, `${origin}/`];
}
