// Makes pages with the program that HOUNDED names, and opens them in the Chromium on PATH.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "hounded-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const hounded = process.env.HOUNDED ?? join(root, "target/debug/hounded");
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath });

/** The page for `file`, with its JSON report and a list that collects errors and requests. */
export async function open(file, options = {}) {
  const html = join(mkdtempSync(join(scratch, "page-")), "page.html");
  const json = execFileSync(hounded, ["explain", file, "--json", "--html", html], {
    cwd: root,
    stdio: "pipe",
    maxBuffer: Infinity,
  });
  const page = await browser.newPage(options);
  const url = pathToFileURL(html).href;
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  return { page, problems, mazes: JSON.parse(json).mazes };
}
