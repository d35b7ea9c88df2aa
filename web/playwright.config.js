import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** The build with no windows is the same browser, and takes far less work to start. */
function findChromium() {
  return execSync("command -v chromium-headless-shell || command -v chromium").toString().trim();
}

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // A test runs against the server. Where the way to the engine matters, its title has @both to run
  // against queens.html as well, or @file to run only there.
  projects: [
    { name: "server", testIgnore: /notebook\.spec/, grepInvert: /@file/ },
    { name: "file", grep: /@(file|both)/ },
    { name: "notebook", testMatch: /notebook\.spec/ },
  ],
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? findChromium(),
    },
  },
});
