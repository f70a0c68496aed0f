import { type Budget, Pattern } from "./patterns/pattern.ts";

type Format<T> = (value: T, budget: Budget) => boolean;

/** Matched as a schema's own pattern is, so in linear time. It is compiled on first use. */
function whole(source: string): Format<string> {
  let pattern: Pattern | undefined;
  return (text, budget) => {
    pattern ??= new Pattern(`^(?:${source})$`);
    return pattern.test(text, budget);
  };
}

/** For a grammar that ignores case, and names its letters one by one. */
function anyCase(word: string): string {
  return word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

const HEX = "[0-9a-fA-F]";
const ALNUM = "a-zA-Z0-9";
const ESCAPED = `%${HEX}{2}`;

// RFC 3986.
const OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const IPV4 = `${OCTET}(?:\\.${OCTET}){3}`;
const GROUP = `${HEX}{1,4}`;

function ipv6(ipv4: string): string {
  const tail = (groups: number): string => `(?:${GROUP}:){${groups}}(?:${GROUP}:${GROUP}|${ipv4})`;
  const afterGap = [...[5, 4, 3, 2, 1, 0].map(tail), GROUP, ""];
  const head = (most: number): string => (most === 0 ? "" : `(?:${GROUP}(?::${GROUP}){0,${most - 1}})?`);
  return [tail(6), ...afterGap.map((rest, most) => `${head(most)}::${rest}`)].join("|");
}

const SCHEME = `[a-zA-Z][${ALNUM}+.-]*:`;
const uriCharacter = (more: string): string => `(?:[${more}${ALNUM}._~!$&'()*+,;=-]|${ESCAPED})`;
const IP_LITERAL = `\\[(?:${ipv6(`(?:0\\d\\d?|${OCTET})(?:\\.(?:0\\d\\d?|${OCTET})){3}`)}|[vV]${HEX}+\\.[${ALNUM}._~!$&'()*+,;=:-]+)\\]`;

/** A path may hold all that an authority does but an IP literal, so only that needs a rule of its own. */
function afterScheme(more: string, pathLength: "+" | "*"): string {
  const path = uriCharacter(`:@/${more}`);
  const rest = uriCharacter(`:@/?${more}`);
  const literal = `//?(?:${uriCharacter(":")}*@)?${IP_LITERAL}(?::\\d*)?(?:/${path}*)?`;
  return `(?:${literal}|${path}${pathLength})(?:\\?${rest}*)?(?:#${rest}*)?`;
}

// A web address with a public host.
const LETTER = "a-zA-Z\\u00a1-\\uffff";
const WEB_LABEL = `[${LETTER}0-9]+(?:-[${LETTER}0-9]+)*`;
const PRIVATE_NETWORK = "(?:10|127|169\\.254|192\\.168|172\\.(?:1[6-9]|2\\d|3[01]))\\.";
const PUBLIC_IPV4 = `(?!${PRIVATE_NETWORK}|0|22[4-9]|2[3-5]\\d)${OCTET}(?:\\.(?:0\\d|${OCTET})){2}\\.(?!0|255)${OCTET}`;
const WEB_HOST = `(?:${PUBLIC_IPV4}|(?:${WEB_LABEL}\\.)+[${LETTER}]{2,})`;

const MAIL_WORD = `[${ALNUM}!#$%&'*+/=?^_\`{|}~-]+`;
const label = (inside: string): string => `[${ALNUM}](?:[${ALNUM}-]${inside}[${ALNUM}])?`;
const POINTER = "(?:/(?:[^~]|~[01])*)?";
// RFC 6570.
const VARIABLE = `(?:\\w|${ESCAPED})+(?::[1-9]\\d{0,3}|\\*)?`;
const BASE64_DIGIT = `[${ALNUM}+/]`;

/** The formats that are patterns with no lookaround. Generated Python checks with these too. */
export const FORMAT_GRAMMARS = {
  uri: SCHEME + afterScheme("", "+"),
  "uri-reference": `(?:${SCHEME})?${afterScheme('"', "*")}`,
  "uri-template": `(?:[^\\x00- "'<>%\\\\^\`{|}]|${ESCAPED}|\\{[+#./;?&=,!@|]?${VARIABLE}(?:,${VARIABLE})*\\})*`,
  email: `${MAIL_WORD}(?:\\.${MAIL_WORD})*@${label("*")}(?:\\.${label("*")})+`,
  uuid: `(?:${anyCase("urn:uuid:")})?${HEX}{8}(?:-${HEX}{4}){3}-${HEX}{12}`,
  "json-pointer": POINTER,
  "json-pointer-uri-fragment": `#(?:/(?:[${ALNUM}_.!$&'()*+,;:=@/-]|${ESCAPED}|~[01])*)?`,
  "relative-json-pointer": `(?:0|[1-9]\\d*)(?:#|${POINTER})`,
  hostname: `${label("{0,61}")}(?:\\.${label("{0,61}")})*\\.?`,
  byte: `(?:${BASE64_DIGIT}{4}|\\r?\\n)*(?:${BASE64_DIGIT}{2}==|${BASE64_DIGIT}{3}=)?(?:\\r?\\n)*`,
};

const isHostname = whole(FORMAT_GRAMMARS.hostname);
export const LONGEST_REGEX = 65_536;

function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year, month, day] = [Number(text.slice(0, 4)), Number(text.slice(5, 7)), Number(text.slice(8))];
  // The calendar repeats every 400 years, and `Date` reads years under 100 as 19xx.
  return new Date(Date.UTC(2000 + (year % 400), month - 1, day)).getUTCMonth() === month - 1;
}

const TIME = /^([01]\d|2[0-3]):([0-5]\d):([0-5]\d|60)(?:\.\d+)?(z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)?$/i;

function isTime(text: string, needsZone: boolean): boolean {
  const [, hour, minute, second, zone, sign, zoneHour = 0, zoneMinute = 0] = TIME.exec(text) ?? [];
  if (hour === undefined || (needsZone && zone === undefined)) return false;
  const offset = (Number(zoneHour) * 60 + Number(zoneMinute)) * (sign === "-" ? -1 : 1);
  // A leap second ends the last minute of a day in UTC.
  return second !== "60" || (Number(hour) * 60 + Number(minute) - offset + 1) % (24 * 60) === 0;
}

function isDateTime(text: string, needsZone: boolean): boolean {
  return isDate(text.slice(0, 10)) && /[t\s]/i.test(text.charAt(10)) && isTime(text.slice(11), needsZone);
}

function isRegex(text: string): boolean {
  try {
    return text.length <= LONGEST_REGEX && !/[^\\]\\Z/.test(text) && Boolean(new RegExp(text));
  } catch {
    return false;
  }
}

/** The formats that are enforced. They accept what ajv-formats does, since the official clients check with that. */
export const STRING_FORMATS: Readonly<Record<string, Format<string>>> = {
  ...Object.fromEntries(Object.entries(FORMAT_GRAMMARS).map(([name, grammar]) => [name, whole(grammar)])),
  date: isDate,
  time: (text) => isTime(text, true),
  "date-time": (text) => isDateTime(text, true),
  "iso-time": (text) => isTime(text, false),
  "iso-date-time": (text) => isDateTime(text, false),
  duration: whole("P(?:\\d+W|(?=.)(?:\\d+Y)?(?:\\d+M)?(?:\\d+D)?(?:T(?=.)(?:\\d+H)?(?:\\d+M)?(?:\\d+S)?)?)"),
  url: whole(`(?:${anyCase("https?|ftp")})://(?:\\S+@)?${WEB_HOST}(?::\\d{2,5})?(?:/\\S*)?`),
  hostname: (text, budget) => text.length <= (text.endsWith(".") ? 254 : 253) && isHostname(text, budget),
  ipv4: whole(IPV4),
  ipv6: whole(ipv6(IPV4)),
  regex: isRegex,
};

export const NUMBER_FORMATS: Readonly<Record<string, (value: number) => boolean>> = {
  int32: (value) => (value | 0) === value,
  int64: Number.isInteger,
};

export function isEnforcedFormat(name: string): boolean {
  return Object.hasOwn(STRING_FORMATS, name) || Object.hasOwn(NUMBER_FORMATS, name);
}
