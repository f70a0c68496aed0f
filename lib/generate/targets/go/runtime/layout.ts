/** `layout.go`, the same for every file. */
export const LAYOUT = `
import (
	"encoding/json"
	"reflect"
	"strings"
	"sync"
)

// The generated types have a codec of their own, because encoding/json matches
// keys in any letter case, drops undeclared keys, takes null for absent, and
// writes null for a nil slice.

// Optional is a value that may be absent, where nil already stands for null.
// The zero Optional is absent.
type Optional[T any] struct {
	Value   T
	Present bool
}

func (Optional[T]) isOptional() {}

// These are how a generated type tells the codec what its fields cannot.
type (
	optional     interface{ isOptional() }
	union        interface{ isUnion() }
	enum         interface{ IsValid() bool }
	hasConstants interface{ constants() string }
	hasDefaults  interface{ defaults() string }
)

// A layout says how a struct stands for a JSON object.
type layout struct {
	fields    []*field
	byKey     map[string]*field
	others    []int // the index of AdditionalProperties, or nil
	constants map[string]any
	defaults  map[string]json.RawMessage
}

type field struct {
	key       string
	index     int
	omittable bool
	wrapped   bool // in an Optional
}

var layouts sync.Map // of reflect.Type to *layout

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{byKey: map[string]*field{}}
	for i := range t.NumField() {
		member := t.Field(i)
		key, option, _ := strings.Cut(member.Tag.Get("json"), ",")
		if key == "-" {
			l.others = member.Index
			continue
		}
		if key == "" {
			key = member.Tag.Get("key")
		}
		wrapped := member.Type.Implements(reflect.TypeFor[optional]())
		l.byKey[key] = &field{key: key, index: i, omittable: option == "omitzero", wrapped: wrapped}
		l.fields = append(l.fields, l.byKey[key])
	}
	zero := reflect.Zero(t).Interface()
	if v, ok := zero.(hasConstants); ok {
		must(unmarshal([]byte(v.constants()), &l.constants))
	}
	if v, ok := zero.(hasDefaults); ok {
		must(json.Unmarshal([]byte(v.defaults()), &l.defaults))
	}
	layouts.Store(t, l)
	return l
}

func (l *layout) declares(key string) bool {
	_, isConstant := l.constants[key]
	return isConstant || l.byKey[key] != nil
}

func isUnion(t reflect.Type) bool {
	return t.Implements(reflect.TypeFor[union]())
}

// must is for reading JSON that was generated with this package.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
`;
