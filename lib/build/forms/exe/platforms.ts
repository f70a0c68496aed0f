import { existsSync } from "node:fs";

export const PLATFORMS = [
  "linux-x64",
  "linux-arm64",
  "linux-x64-musl",
  "linux-arm64-musl",
  "darwin-x64",
  "darwin-arm64",
  "windows-x64",
  "windows-arm64",
];

const isMusl = process.platform === "linux" && existsSync("/etc/alpine-release");

export const HOST_PLATFORM = `${process.platform.replace("win32", "windows")}-${process.arch}${isMusl ? "-musl" : ""}`;
