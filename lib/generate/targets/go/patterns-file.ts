import { patternsIn } from "../../../schema/structure.ts";
import type { Method } from "../methods.ts";
import { type Engine, isLinear, portablePattern } from "../patterns.ts";
import { string } from "./syntax.ts";

const REGEXP: Engine = { end: "$", boundary: (source) => source, hasCategories: true };
const REGEXP2: Engine = { end: "$", hasCategories: true };
/** The limit of `regexp`, for repeats within repeats too. */
const MOST_COPIES = 1000;

const STANDARD = `
import (
	"cmp"
	"regexp"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

func compilePattern(source string) (jsonschema.Regexp, error) {
	linear, err := regexp.Compile(cmp.Or(translations[source], source))
	return pattern{source, linear}, err
}
`;

const WITH_BACKTRACKING = `
import (
	"cmp"
	"regexp"
	"time"

	"github.com/dlclark/regexp2"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// matchTimeout ends a backtracking match, which then counts as no match.
const matchTimeout = time.Second

// compilePattern prefers regexp, which takes linear time but lacks syntax that
// a schema of this package uses, such as lookahead.
func compilePattern(source string) (jsonschema.Regexp, error) {
	translated := cmp.Or(translations[source], source)
	if linear, err := regexp.Compile(translated); err == nil {
		return pattern{source, linear}, nil
	}
	compiled, err := regexp2.Compile(translated, regexp2.ECMAScript|regexp2.Unicode)
	if err != nil {
		return nil, err
	}
	compiled.MatchTimeout = matchTimeout
	return pattern{source, backtracking{compiled}}, nil
}

type backtracking struct{ *regexp2.Regexp }

func (b backtracking) MatchString(text string) bool {
	matched, err := b.Regexp.MatchString(text)
	return matched && err == nil
}
`;

const PATTERN = `
// A pattern is quoted in a fault as the schema has it.
type pattern struct {
	source string
	jsonschema.Regexp
}

func (p pattern) String() string { return p.source }

// translations has the patterns, which are JavaScript's, that Go would misread.
var translations = map[string]string`;

/** The body of `patterns.go`. A module depends on a second engine only if one of its patterns needs that. */
export function patternsFile(methods: readonly Method[]): string {
  const schemas = methods.flatMap(({ tool }) => [tool.input_schema, tool.output_schema ?? {}]);
  const sources = [...new Set(schemas.flatMap(patternsIn).map(([source]) => source))];
  const entries = sources.flatMap((source) => {
    const translated = portablePattern(source, isLinear(source, MOST_COPIES) ? REGEXP : REGEXP2);
    return translated === source ? [] : [`\n\t${string(source)}: ${string(translated)},\n`];
  });
  const engines = sources.every((source) => isLinear(source, MOST_COPIES)) ? STANDARD : WITH_BACKTRACKING;
  // With blank lines between the entries, gofmt aligns none of them.
  return `${engines}${PATTERN}{${entries.join("")}}`;
}
