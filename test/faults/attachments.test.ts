import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { download, isOnFileHost } from "../../src/host/discord/downloads.js";
import { BadInput } from "../../src/kit/interaction.js";
import { column, errorsLogged, party } from "./support.js";

const CSV = "name,pool\nOgre,6";

async function loopback(listener: RequestListener = (_, response) => response.end(CSV)) {
  const requests: string[] = [];
  const server = createServer(listener).on("request", ({ url = "" }) => requests.push(url));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

async function importing() {
  const made = await party();
  const { at, gm, general } = made;
  return {
    ...made,
    names: () => column(at.database, "SELECT name FROM characters"),
    upload: async (claims = {}) =>
      (await at.done(gm.command(general, "npc import", { file: { name: "npcs.csv", data: CSV, claims } }))).text,
  };
}

it("makes no request to a host that is not Discord's", async () => {
  const other = await loopback();
  const { upload, names } = await importing();
  expect(await upload({ url: `${other.origin}/attachments/1/2/npcs.csv` })).toContain("only when they are attached");
  expect([other.requests, names()]).toEqual([[], ["Ada"]]);
  expect(await upload()).toContain("gains 1 NPC");
});

it("follows no redirect", async () => {
  const other = await loopback();
  const host = await loopback((_, response) => response.writeHead(302, { location: `${other.origin}/a` }).end());
  await expect(download(`${host.origin}/a`, 100, `${host.origin}/api`)).rejects.toThrow("could not download");
  expect([host.requests, other.requests]).toEqual([["/a"], []]);
});

it("asks for the file again when it is cut off midway", async () => {
  const host = await loopback((_, response) => {
    response.writeHead(200, { "content-length": 100 }).write("name", () => response.destroy());
  });
  await expect(download(`${host.origin}/a`, 100, `${host.origin}/api`)).rejects.toThrow(BadInput);
});

it("refuses a file that is gone, too large, or larger than was said", async () => {
  const { at, discord, upload, names } = await importing();
  discord.fail("GET", /^\/attachments/, { status: 404 });
  expect(await upload()).toContain("Attach it again");
  expect(await upload({ size: 4 })).toContain("larger than Discord said");
  expect(await upload({ size: 11 * 1024 * 1024 })).toContain("at most 10 MiB");
  expect(discord.requests.filter(({ path }) => path.startsWith("/attachments"))).toHaveLength(2);
  expect([names(), errorsLogged(at)]).toEqual([["Ada"], []]);
});

it.each([
  ["https://cdn.discordapp.com/attachments/1/2/a.csv?ex=1&hm=2", true],
  ["https://media.discordapp.net/ephemeral-attachments/1/2/a.csv", true],
  ["https://CDN.discordapp.com:443/a", true],
  ["http://cdn.discordapp.com/a", false],
  ["https://cdn.discordapp.com:8443/a", false],
  ["https://cdn.discordapp.com.example.com/a", false],
  ["https://cdn.discordapp.com@example.com/a", false],
  ["https://example.com/https://cdn.discordapp.com/a", false],
  ["blob:https://cdn.discordapp.com/a", false],
  ["file:///a.csv", false],
  ["data:text/csv,name", false],
  ["http://127.0.0.1/a", false],
  ["cdn.discordapp.com/a", false],
  ["", false],
])("judges the address %j by its host, with no request", (url, allowed) => {
  expect(isOnFileHost(url, undefined)).toBe(allowed);
});
