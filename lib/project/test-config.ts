import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Config, mapItems, pathOf, type SettingDef } from "../model/config.ts";

const FRESH_FOLDER = "${TOOLKIT_TMP}";

/** Runs `work` with the settings' `test` values. They go before the environment's, so that no test meets real data. */
export async function withTestConfig<T>(
  settings: Readonly<Record<string, SettingDef>>,
  base: string,
  work: (config: Config) => Promise<T>,
): Promise<T> {
  let folder: string | undefined;
  const freshFolder = (): string => {
    folder ??= realpathSync(mkdtempSync(join(tmpdir(), "toolkit-")));
    return folder;
  };
  const values = Object.entries(settings).flatMap(([name, { test, type }]) => {
    if (test === undefined) return [];
    const value = mapItems(test, (item) => {
      if (typeof item !== "string") return item;
      const text = item.replaceAll(FRESH_FOLDER, freshFolder);
      return type === "path" ? pathOf(text, base) : text;
    });
    return [[name, value]];
  });
  try {
    return await work(Object.fromEntries(values));
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
