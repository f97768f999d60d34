// Plays whatever game is served at an address in Chromium, taking choices at random, and prints the last screen.
// Usage: node play-to-the-end.js CHROMIUM URL
import { chromium } from "playwright-core";

const [executablePath, address] = process.argv.slice(2);
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const browser = await chromium.launch({ executablePath, args });
try {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(address);
  await page.getByRole("button", { name: "Start the game" }).click();
  const result = page.getByRole("region", { name: "Result" });
  const choices = page.locator("button[data-action]").and(page.getByRole("button", { disabled: false }));
  const confirmation = page.getByRole("button", { name: "Yes, go ahead" });
  const next = result.or(choices).or(confirmation).first();
  for (await next.waitFor(); !(await result.isVisible()); await next.waitFor()) {
    // Always taking the first choice would walk to and fro on a map for ever.
    const any = choices.nth(Math.floor(Math.random() * (await choices.count())));
    // The choice may be gone by the time of the click, and the next round then finds what has come.
    await ((await confirmation.isVisible()) ? confirmation : any).click({ timeout: 2000 }).catch(() => {});
  }
  console.log(await page.locator("main").textContent());
} finally {
  await browser.close();
}
