// The packed package is installed outside the repository, and loaded in each way that it offers.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { expect, test, type Page } from "@playwright/test";
import { build, createServer, preview, type InlineConfig, type PreviewServer } from "vite";

import { Site } from "./site";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const local = { host: "127.0.0.1", port: 0 };

let root = "";
const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd: root, encoding: "utf8" }).trim();
const config = (): InlineConfig => ({
  root,
  configFile: false,
  logLevel: "error",
  server: local,
  preview: local,
});

/** A server that sends the files of a folder as they are. */
const serve = (outDir: string): Promise<PreviewServer> =>
  preview({ ...config(), build: { outDir }, preview: { ...local, cors: true } });

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "philos-"));
  cpSync(here("user"), root, { recursive: true });
  const tarball = run(
    "npm",
    "pack",
    "--silent",
    "--ignore-scripts",
    here("../../../crates/philos-wasm"),
  );
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);
  cpSync(join(root, "node_modules/philos/dist"), join(root, "plain/philos"), { recursive: true });
});

test.afterAll(() => rmSync(root, { recursive: true }));

async function expectToWork(page: Page, address = ""): Promise<void> {
  await page.goto(address);
  await expect(page.locator("output")).toHaveText(["20", "400"]);
  const site = new Site(page);
  await site.settled();
  await site.click("roll");
  await expect(site.log.filter({ hasText: "Blue rolls" })).not.toHaveCount(0);
}

test("in Node, with its types", () => {
  const tsc = here("../node_modules/typescript/bin/tsc");
  run(process.execPath, tsc, "--strict", "--module", "nodenext", "--outDir", "node", "count.ts");
  expect(run(process.execPath, "node/count.js")).toBe("20");
});

test("in Vite's server", async ({ page }) => {
  const server = await (await createServer(config())).listen();
  await expectToWork(page, server.resolvedUrls?.local[0]).finally(() => server.close());
});

test("in a site that Vite has built", async ({ page }) => {
  await build(config());
  const server = await serve("dist");
  await expectToWork(page, server.resolvedUrls?.local[0]).finally(() => server.close());
});

test("from a plain script, also when the package is on another site", async ({ page }) => {
  const servers = [await serve("plain"), await serve("plain")];
  const [own = "", other = ""] = servers.map((server) => server.resolvedUrls?.local[0]);
  try {
    await expectToWork(page, own);
    const text = readFileSync(join(root, "plain/index.html"), "utf8");
    writeFileSync(join(root, "plain/far.html"), text.replaceAll("./philos/", `${other}philos/`));
    await expectToWork(page, `${own}far.html`);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
});

test("the element names what is wrong with it, follows its attributes, and survives a move", async ({
  page,
}) => {
  const server = await serve("plain");
  const site = new Site(page);
  const set = (attributes: Record<string, string>): Promise<void> =>
    site.table.evaluate(
      (table, all) =>
        Object.entries(all).forEach(([name, value]) => table.setAttribute(name, value)),
      attributes,
    );
  try {
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await set({ game: "chess" });
    await expect(site.table.locator(".failure")).toContainText("4 seats are named");
    await set({ game: "maumau", seats: "human, casual", names: "Anna", lang: "hu" });
    await expect(site.table.locator(".failure")).toBeEmpty();
    await expect(site.log.first()).toContainText("Anna");
    await expect(site.table.getByRole("button", { name: "Tipp" })).toBeVisible();
    await site.settled();

    const log = await site.log.allTextContents();
    const table = await site.table.elementHandle();
    await table.evaluate((element) => element.remove());
    await expect.poll(() => page.workers().length).toBe(1);
    await table.evaluate((element) => document.body.append(element));
    await expect.poll(() => page.workers().length).toBe(2);
    await site.settled();
    await expect(site.log).toHaveText(log);
  } finally {
    await server.close();
  }
});
