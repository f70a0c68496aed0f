import { FORMAT_GRAMMARS } from "../../../schema/formats.ts";

const DAY_OF_ANY_YEAR = "(?:0[1-9]|1[0-2])-(?:0[1-9]|1\\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31";
const LEAP_YEAR = "\\d\\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00";
const DATE = `(?:\\d{4}-(?:${DAY_OF_ANY_YEAR})|(?:${LEAP_YEAR})-02-29)`;
const HOUR = "(?:[01]\\d|2[0-3])";
const TIME = `${HOUR}:[0-5]\\d:(?:[0-5]\\d|60)(?:\\.\\d+)?`;
const ZONE = `(?:[zZ]|[+-]${HOUR}(?::?[0-5]\\d)?)`;

/** One or more of a duration's three units, in their order. */
function units(first: string, second: string, third: string): string {
  return `(?:\\d+${first}(?:\\d+${second})?(?:\\d+${third})?|\\d+${second}(?:\\d+${third})?|\\d+${third})`;
}

const HOURS = `T${units("H", "M", "S")}`;

const GRAMMARS = {
  time: TIME + ZONE,
  "date-time": `${DATE}[tT ]${TIME}${ZONE}`,
  "iso-time": `${TIME}${ZONE}?`,
  "iso-date-time": `${DATE}[tT ]${TIME}${ZONE}?`,
  duration: `P(?:\\d+W|${units("Y", "M", "D")}(?:${HOURS})?|${HOURS})`,
  ...FORMAT_GRAMMARS,
};

/** For pydantic's engine, where `\d` and `\w` take every script. `jsonschema` passes any text as most of these formats. */
export const FORMAT_PATTERNS = Object.fromEntries(
  Object.entries(GRAMMARS).map(([name, grammar]) => [
    name,
    `^(?:${grammar.replaceAll("\\d", "[0-9]").replaceAll("\\w", "[0-9A-Z_a-z]")})$`,
  ]),
);
