import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const ADDRESS = "http://127.0.0.1:4173/";

/** The headless shell needs much less processor time than the whole browser. */
const FIND_CHROMIUM = "command -v chromium-headless-shell || command -v chromium";

export default defineConfig({
  testDir: "test",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL: ADDRESS,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync(FIND_CHROMIUM).toString().trim(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  projects: [
    { name: "desktop", use: { viewport: { width: 1366, height: 768 } } },
    {
      name: "phone",
      testMatch: /(games|screens)\.spec/,
      use: {
        viewport: { width: 360, height: 740 },
        hasTouch: true,
        isMobile: true,
        colorScheme: "dark",
      },
    },
  ],
  webServer: { command: "vite preview --port 4173 --strictPort", url: ADDRESS },
});
