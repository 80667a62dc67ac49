// Makes pages with the program that HOUNDED names, and opens them in the Chromium on PATH.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "hounded-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const hounded = process.env.HOUNDED ?? join(root, "target/debug/hounded");
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath });

/** What `hounded` prints when it is run with `args`. */
function run(...args) {
  return execFileSync(hounded, args, { cwd: root, stdio: "pipe", maxBuffer: Infinity });
}

function written(name, text) {
  const file = join(mkdtempSync(join(scratch, "input-")), name);
  writeFileSync(file, text);
  return file;
}

/** A file that holds one maze. */
export const saved = (name, rows) => written(name, `${rows[0].length} ${rows.length}\n${rows.join("\n")}\n`);

/** A file of what `hounded gen` makes with `flags`. */
export const generated = (flags) => written("generated.in", run("gen", ...flags.split(" ")));

/** The address of a page that `hounded audit` saves for `command`, which must be a wrong solution. */
export function counterexamplePage(command) {
  const out = mkdtempSync(join(scratch, "audit-"));
  spawnSync(hounded, ["audit", "--cmd", command, "--no-fuzz", "--out", out]);
  return pathToFileURL(join(out, readdirSync(out).find((name) => name.endsWith(".html")))).href;
}

/**
 * The page for `file`, with its JSON report and a list that collects errors and requests. `flags` go
 * to `explain`, `address` is added to the page's, and the other options are Playwright's.
 */
export async function open(file, { flags = [], address = "", ...options } = {}) {
  const html = join(mkdtempSync(join(scratch, "page-")), "page.html");
  const json = run("explain", file, "--json", "--html", html, ...flags);
  const page = await browser.newPage(options);
  const url = pathToFileURL(html).href;
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  await page.goto(url + address);
  return { page, problems, mazes: JSON.parse(json).mazes };
}
