import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import type * as z from "zod";

/** Discord's answer to a request that it will not carry out. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  /** True when no bot could have known better: the message was deleted, say, or a permission taken away. */
  readonly blameless: boolean;

  constructor(status: number, code: number, message: string, { blameless = false } = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.blameless = blameless;
  }
}

/** Something that Discord's own app would not let a user do. The bot never hears of it. */
export class ImpossibleAction extends Error {
  override readonly name = "ImpossibleAction";
}

/** The user saw no result: the bot was offline, died, took too long, or sent what Discord refuses. */
export class NoAnswer extends Error {
  override readonly name = "NoAnswer";
}

export function invalidBody(problem: string): Refusal {
  return new Refusal(400, Code.InvalidFormBodyOrContentType, `Invalid Form Body: ${problem}`);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw invalidBody(result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
}
