// Starts the system's Chromium, for the page's tests and its benchmark.
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "playwright-core";

export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(existsSync);
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
}
