import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { download } from "../../src/files/download.ts";

async function host(answer) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { asked, link: { name: "party.csv", url: `http://127.0.0.1:${server.address().port}/party.csv` } };
}

test("a redirect is not followed", async () => {
  const { asked, link } = await host((response) => response.writeHead(302, { location: "/elsewhere" }).end());
  await expect(download(link)).rejects.toThrow("The download of party.csv from Discord failed");
  expect(asked).toEqual(["/party.csv"]);
});

test("a file larger than it was said to be is cut off", async () => {
  const { link } = await host((response) => response.write(Buffer.alloc(10 * 2 ** 20 + 1)));
  await expect(download(link)).rejects.toThrow("party.csv is over the limit of 10 MB.");
});

test("a download that stalls is given up", async () => {
  const { link } = await host((response) => response.write("Name"));
  await expect(download(link, 50)).rejects.toThrow("took too long");
});

test("an expired link is named", async () => {
  const { link } = await host((response) => response.writeHead(404).end());
  await expect(download(link)).rejects.toThrow("error 404");
});
