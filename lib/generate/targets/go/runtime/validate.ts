import { LONGEST_FAULT_TEXT } from "../../limits.ts";

/** `validate.go`, the same for every file. */
export const VALIDATE = String.raw`
import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
)

// maxFaultText is how many characters are spent on what is wrong with a value.
const maxFaultText = ${LONGEST_FAULT_TEXT}

// A validator is a compiled schema.
type validator struct {
	schema *jsonschema.Schema

	// For a schema with a recursive union, verdicts has what its references made
	// of each part of the value that is being checked. Otherwise it is nil.
	verdicts map[visit[*jsonschema.Schema]]bool
	mu       sync.Mutex
}

// checkOnce stands in for a reference that leads from a union's branch back to
// the union. Without it, each level of nesting would double the work.
type checkOnce struct {
	target *jsonschema.Schema
	owner  *validator
}

func (c checkOnce) Validate(ctx *jsonschema.ValidatorContext, value any) {
	key, isPart := visitOf(c.target, value)
	if valid, known := c.owner.verdicts[key]; known {
		if !valid {
			ctx.AddError(&kind.FalseSchema{})
		}
		return
	}
	err := ctx.Validate(c.target, value, nil)
	if isPart {
		c.owner.verdicts[key] = err == nil
	}
	if err != nil {
		ctx.AddErr(err)
	}
}

// compile reads a schema as 2020-12, or as draft-07 if it names that. Its
// rules are read instead, if it has any.
func compile(data []byte, rules string) (*validator, error) {
	if rules != "" {
		data = []byte(rules)
	}
	document, err := parse(data, maxDepth)
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	compiler.UseRegexpEngine(compilePattern)
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // No reference is fetched.
	compiler.DefaultDraft(jsonschema.Draft2020)
	root, _ := document.(map[string]any)
	if dialect, _ := root["$schema"].(string); strings.Contains(dialect, "draft-07") {
		compiler.DefaultDraft(jsonschema.Draft7)
	}
	delete(root, "$schema")
	allowNullable(document, "")
	const address = "schema://tool/"
	if err := compiler.AddResource(address, document); err != nil {
		return nil, err
	}
	v := &validator{}
	if v.schema, err = compiler.Compile(address); err != nil {
		return nil, err
	}
	places, _ := root["x-check-once"].([]any)
	for _, place := range places {
		part, err := compiler.Compile(fmt.Sprint(address, place))
		if err != nil {
			return nil, err
		}
		v.verdicts = map[visit[*jsonschema.Schema]]bool{}
		part.Extensions = append(part.Extensions, checkOnce{part.Ref, v})
		part.Ref = nil
	}
	return v, nil
}

// allowNullable adds null to each type that has OpenAPI's "nullable" beside
// it, which MCP's clients honour. The node stands under the key parent.
func allowNullable(node any, parent string) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			allowNullable(item, "")
		}
	case map[string]any:
		for key, item := range node {
			if parent == "properties" {
				allowNullable(item, "")
			} else if key != "const" && key != "enum" {
				allowNullable(item, key)
			}
		}
		types, _ := node["type"].([]any)
		if name, ok := node["type"].(string); ok {
			types = []any{name}
		}
		if node["nullable"] == true && types != nil && !slices.Contains(types, "null") {
			node["type"] = append(types, "null")
		}
	}
}

// validate returns the parsed value, if it is valid.
func validate(v *validator, data []byte, depth int) (any, error) {
	value, err := parse(data, depth)
	if err != nil {
		return nil, err
	}
	if v.verdicts != nil {
		v.mu.Lock()
		defer v.mu.Unlock()
		defer clear(v.verdicts)
	}
	if err := v.schema.Validate(value); err != nil {
		// The first line only gives the schema's address.
		_, faults, _ := strings.Cut(err.Error(), "\n")
		if strings.Contains(faults, "\n") {
			faults = "these checks failed:\n" + faults
		}
		return nil, fmt.Errorf("%.*s", maxFaultText, strings.TrimPrefix(faults, "- "))
	}
	return value, nil
}
`;
