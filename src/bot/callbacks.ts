import { STATUS_CODES } from "node:http";
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from "discord.js";
import { type Dispatcher, getGlobalDispatcher, Response, type ResponseInit } from "undici";

const CALLBACK = /^(\w+:\/\/[^/]+)(.*\/callback)$/;
const RECEIPT = new Response(null, { status: 204 });

function headOf(status: number, raw: Buffer[]): ResponseInit {
  const headers = raw.flatMap((name, place): [string, string][] =>
    place % 2 ? [] : [[`${name}`, `${raw[place + 1]}`]],
  );
  return { status, statusText: STATUS_CODES[status], headers };
}

/**
 * Makes one attempt at a request for discord.js, which does the retrying and waits out rate limits. Nearly all are
 * first responses, which Discord answers with nothing, so those skip the streams and header tables of a general reply.
 */
export const makeRequest: RESTOptions["makeRequest"] = (url, init) => {
  const { body, headers, signal } = init;
  const [, origin, path] = CALLBACK.exec(url) ?? [];
  if (!path || typeof body !== "string") return DefaultRestOptions.makeRequest(url, init);
  const request = { origin, path, method: "POST", headers, body };
  return new Promise<ResponseLike>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head: ResponseInit | undefined;
    getGlobalDispatcher().dispatch(request as Dispatcher.DispatchOptions, {
      // discord.js gives up on a silent attempt through the signal, and then tries again.
      onConnect: (abort) => signal?.addEventListener("abort", () => abort(signal.reason)),
      onHeaders(status, raw) {
        head = status === RECEIPT.status ? undefined : headOf(status, raw);
        return true;
      },
      onData(chunk) {
        chunks.push(chunk);
        return true;
      },
      onComplete: () => resolve(head ? new Response(Buffer.concat(chunks), head) : RECEIPT),
      onError: reject,
    });
  });
};
