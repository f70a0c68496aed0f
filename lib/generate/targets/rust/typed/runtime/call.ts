// What a call goes through. These modules are the same for every file.

import { MOST_FAULTS_NAMED } from "../../../limits.ts";

/** `call.rs` */
export const CALL = `
//! One call: decode the arguments, run the method, and encode what it returns.

use std::any::Any;
use std::future::{self, Future};
use std::panic::{self, AssertUnwindSafe};
use std::pin::Pin;
use std::task::Poll;

use serde::de::DeserializeOwned;
use serde::ser::Serialize;
use serde_json::Value;

use super::codec;

/// Any error. Its message becomes a result with \`isError\`.
pub type ToolError = Box<dyn std::error::Error + Send + Sync>;

/// What a method returns. Write \`Ok(output.into())\`.
pub type ToolResult<T> = Result<Reply<T>, ToolError>;

/// The answer of a method that did not fail.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply<T> {
    /// The tool's output, or its text if it has no output schema.
    Output(T),
    /// A result of \`tools/call\`, which is sent as it is.
    Whole(Value),
}

impl<T> Reply<T> {
    /// A whole result, from JSON or from an SDK's own type.
    pub fn whole(result: impl Serialize) -> ToolResult<T> {
        Ok(Self::Whole(serde_json::to_value(result)?))
    }
}

impl<T> From<T> for Reply<T> {
    fn from(output: T) -> Self {
        Self::Output(output)
    }
}

impl From<&str> for Reply<String> {
    fn from(text: &str) -> Self {
        Self::Output(text.to_owned())
    }
}

pub(super) type Call<'a> = Pin<Box<dyn Future<Output = ToolResult<Value>> + Send + 'a>>;

/// Gives every method one shape: JSON in, and JSON out.
pub(super) fn run<'a, A, T, F>(args: Value, method: impl FnOnce(A) -> F + Send + 'a) -> Call<'a>
where
    A: DeserializeOwned,
    T: Serialize,
    F: Future<Output = ToolResult<T>> + Send,
{
    Box::pin(async move {
        let running = match codec::decode(args) {
            Ok(args) => method(args),
            Err(error) => return Err(format!("Invalid arguments: {error}").into()),
        };
        Ok(match running.await? {
            Reply::Output(output) => Reply::Output(codec::encode(&output)?),
            Reply::Whole(result) => Reply::Whole(result),
        })
    })
}

/// Makes a panic an error. It would otherwise leave the caller waiting for an answer.
pub(super) async fn catch_panic(mut call: Call<'_>) -> ToolResult<Value> {
    let polled = future::poll_fn(|task| {
        let poll = AssertUnwindSafe(|| call.as_mut().poll(task));
        panic::catch_unwind(poll).unwrap_or_else(|panic| Poll::Ready(Err(panic_error(&*panic))))
    });
    polled.await
}

fn panic_error(panic: &(dyn Any + Send)) -> ToolError {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(panic.downcast_ref::<&str>().copied());
    format!("The tool panicked: {}", message.unwrap_or("no message")).into()
}

pub(super) fn text_result(text: &str) -> Value {
    serde_json::json!({ "content": [{ "type": "text", "text": text }] })
}

pub(super) fn error_result(text: &str) -> Value {
    serde_json::json!({ "content": [{ "type": "text", "text": text }], "isError": true })
}
`;

/** `validation.rs` */
export const VALIDATION = String.raw`
//! JSON Schema validation, with messages of a bounded length.

use jsonschema::error::ValidationErrorKind::{AnyOf, FalseSchema, OneOfNotValid};
use jsonschema::{ValidationError, Validator};
use serde_json::Value;

const MOST_FAULTS: usize = ${MOST_FAULTS_NAMED};
const MOST_BRANCHES: usize = 5;
const LONGEST_FAULT: usize = 400;

pub(super) fn compile(schema: &Value) -> Result<Validator, String> {
    let options = jsonschema::options().should_validate_formats(true);
    options.build(schema).map_err(|error| error.to_string())
}

/// Fails with a list of what is wrong.
pub(super) fn check(validator: &Validator, json: &Value) -> Result<(), String> {
    if validator.is_valid(json) {
        return Ok(());
    }
    let faults = validator.iter_errors(json).take(MOST_FAULTS);
    Err(faults.map(|fault| line_of(&fault)).collect())
}

fn line_of(fault: &ValidationError<'_>) -> String {
    let mut line = format!("\n- {}", describe(fault));
    if let AnyOf { context } | OneOfNotValid { context } = fault.kind() {
        let firsts = context.iter().filter_map(|branch| branch.first());
        let reasons: Vec<_> = firsts.take(MOST_BRANCHES).map(describe).collect();
        line += &format!(" ({})", reasons.join("; "));
    }
    line
}

fn describe(fault: &ValidationError<'_>) -> String {
    let reason = match fault.kind() {
        FalseSchema => String::from("value is not valid here"),
        _ => fault.masked().to_string(),
    };
    let text = match fault.instance_path().as_str().strip_prefix('/') {
        Some(path) => format!("{path}: {reason}"),
        None => reason,
    };
    text.chars().take(LONGEST_FAULT).collect()
}
`;
