// Redraws docs/chase.png: the page for the sample, as it opens.
import { join } from "node:path";
import { browser, open, root } from "./harness.js";

const { page } = await open("cases/sample/sample.in", { viewport: { width: 1200, height: 765 } });
await page.screenshot({ path: join(root, "docs/chase.png") });
await browser.close();
