/** `hostname` is as `URL` gives it. */
export function isLoopback(hostname: string): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d+){3}$/.test(hostname);
}

/** The ways to write one address. An empty path is the same as `/` (RFC 3986, section 6.2.3); any other is exact. */
export function spellingsOfAddress(address: string): string[] {
  const origin = /^(https?:\/\/[^/?#]+)\/?$/i.exec(address)?.[1];
  return origin === undefined ? [address] : [origin, `${origin}/`];
}

export function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** What goes over plain HTTP to another machine, anyone could read or change. */
export function isSecure({ protocol, hostname }: URL): boolean {
  return protocol === "https:" || (protocol === "http:" && isLoopback(hostname));
}

/** A URL has an IPv6 address in brackets, and a socket without. */
export function unbracketed(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, "");
}
