const names = (...lines: string[]): ReadonlySet<string> => new Set(lines.flatMap((line) => line.split(" ")));

/**
 * The keys that no custom key can take over. Any other key gives way to a `[fields]` table of its name, so that a new
 * key breaks no file. For that reason these lists never grow.
 */
export const RESERVED_KEYS = {
  top: names("schema_version server generate docs lint profiles presets schemas annotations fields sources tool"),
  tool: names(
    "name description title icons meta extra category namespace tier input_schema output_schema strict annotations",
    "presets preset_tags profiles execution_class risk cost_hint concurrency_safe feature_gate deprecated aliases",
    "max_response_tokens timeout_ms confirm interactions search_hint always_load handler command env stdin cwd",
    "ok_exit_codes http source remote_name example allow",
  ),
};
