// Retakes the README's pictures: `cargo xtask web && npm run screenshots`.

import { join } from "node:path";
import { launch } from "./support/browser.mjs";
import { root, siteFolder } from "./support/project.mjs";
import { host } from "./support/server.mjs";

const site = await host(siteFolder);
const browser = await launch();

async function shoot(mode, width, height, colorScheme) {
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme,
    serviceWorkers: "block",
  });
  await page.goto(`${site.url}?mode=${mode}`);
  await page.locator(".figures").first().waitFor();
  const picture = await page.screenshot();
  await page.close();
  return `<img src="data:image/png;base64,${picture.toString("base64")}">`;
}

async function arrange(name, pictures) {
  const page = await browser.newPage();
  await page.setContent(
    `<style>div { display: flex; gap: 24px; width: max-content } img { border: 1px solid #8884; border-radius: 14px }</style><div>${pictures.join("")}</div>`,
  );
  await page
    .locator("div")
    .screenshot({ path: join(root, "docs/images", name), omitBackground: true });
}

await arrange("overview.png", [
  await shoot("combat", 1180, 844, "light"),
  await shoot("legion", 390, 844, "dark"),
]);
await arrange("draw-steel.png", [
  await shoot("draw-steel", 1180, 844, "dark"),
  await shoot("encounter", 390, 844, "light"),
]);

await browser.close();
await site.close();
