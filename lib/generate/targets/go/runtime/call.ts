import { MAX_DEPTH } from "../../../../schema/bounds.ts";

/** `call.go`, the same for every file. */
export const CALL = `
import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"reflect"
	"runtime/debug"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxArgumentDepth is how deeply a caller may nest its arguments.
const maxArgumentDepth = ${MAX_DEPTH}

// TextResult returns a result that is one text.
func TextResult(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

// A method is one of [Tools], with its types hidden.
type method struct {
	name string
	call func(context.Context, *mcp.CallToolRequest, *tool) (*mcp.CallToolResult, error)
}

// A tool is a method that is ready to be served.
type tool struct {
	method
	Definition
	listed *mcp.Tool
	input  *validator
	output *validator // nil without an output schema
}

func withoutOutput[In any](name string, run func(context.Context, *mcp.CallToolRequest, In) (*mcp.CallToolResult, error)) method {
	return method{name, func(ctx context.Context, req *mcp.CallToolRequest, t *tool) (*mcp.CallToolResult, error) {
		var args In
		if err := t.readArguments(req.Params.Arguments, &args); err != nil {
			return nil, err
		}
		return run(ctx, req, args)
	}}
}

func withOutput[In, Out any](name string, run mcp.ToolHandlerFor[In, Out]) method {
	return method{name, func(ctx context.Context, req *mcp.CallToolRequest, t *tool) (*mcp.CallToolResult, error) {
		var args In
		if err := t.readArguments(req.Params.Arguments, &args); err != nil {
			return nil, err
		}
		result, output, err := run(ctx, req, args)
		if err != nil || isWhole(result) {
			return result, err
		}
		data, err := marshal(&output)
		if err != nil {
			return nil, fmt.Errorf("the output of %s is not JSON: %w", name, err)
		}
		return t.addOutput(result, data)
	}}
}

// isWhole reports whether a result has no place for a method's typed output.
func isWhole(result *mcp.CallToolResult) bool {
	return result != nil && (result.IsError || result.StructuredContent != nil || asksForInput(result))
}

// handle treats errors as mcp.AddTool does. A panic ends the call, not the server.
func (t *tool) handle(ctx context.Context, req *mcp.CallToolRequest) (result *mcp.CallToolResult, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.ErrorContext(ctx, "tool panicked", "tool", t.name, "cause", cause, "stack", string(debug.Stack()))
			result, err = errorResult(fmt.Errorf("%s failed unexpectedly", t.name)), nil
		}
	}()
	result, err = t.call(ctx, req, t)
	if _, isProtocolError := err.(*jsonrpc.Error); err != nil && !isProtocolError {
		return errorResult(err), nil
	}
	return cmp.Or(result, &mcp.CallToolResult{}), err
}

func errorResult(err error) *mcp.CallToolResult {
	var result mcp.CallToolResult
	result.SetError(err)
	return &result
}

func (t *tool) readArguments(data json.RawMessage, args any) error {
	if len(data) == 0 || string(data) == "null" {
		data = json.RawMessage("{}")
	}
	value, err := validate(t.input, data, maxArgumentDepth)
	if err == nil {
		err = decode(value, reflect.ValueOf(args).Elem(), newDecoding())
	}
	if err != nil {
		return fmt.Errorf("invalid arguments for %s: %w", t.name, err)
	}
	return nil
}

// addOutput returns a copy of result, which may be nil, with output as its
// structured content. Unless it has content, the output is its text too.
func (t *tool) addOutput(result *mcp.CallToolResult, output []byte) (*mcp.CallToolResult, error) {
	var filled mcp.CallToolResult
	if result != nil {
		filled = *result
	}
	if filled.Content == nil {
		text := string(output)
		if output[0] == '"' {
			_ = json.Unmarshal(output, &text) // A string is its own text.
		}
		filled.Content = TextResult(text).Content
	}
	if t.output == nil && string(output) == "null" {
		return result, nil
	}
	if t.WrapsOutput || (t.output == nil && output[0] != '{') {
		output = fmt.Appendf(nil, "{%q:%s}", "result", output)
	}
	if t.output != nil {
		if _, err := validate(t.output, output, maxDepth); err != nil {
			return nil, fmt.Errorf("the output of %s breaks its schema: %w", t.name, err)
		}
	}
	filled.StructuredContent = json.RawMessage(output)
	return &filled, nil
}
`;
