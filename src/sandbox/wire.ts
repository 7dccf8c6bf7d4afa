import * as z from "zod";
import type { Choice, ValueOption } from "./discord/schema/commands.ts";
import type { Contents } from "./discord/schema/message.ts";
import type { ModalBody } from "./discord/schema/modal.ts";

/** What passes between the demo's page and its server. */

const pageFile = z.object({ name: z.string().min(1), base64: z.base64() });
const options = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), pageFile]));
const fields = z.record(z.string(), z.array(z.union([z.string(), z.boolean(), pageFile])));
const control = { message: z.string(), customId: z.string() };

export const pageAction = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("command"), name: z.string(), options }),
  z.object({ kind: z.literal("autocomplete"), name: z.string(), option: z.string(), typed: z.string(), options }),
  z.object({ kind: z.literal("press"), ...control }),
  z.object({ kind: z.literal("select"), ...control, values: z.array(z.string()) }),
  z.object({ kind: z.literal("submit"), fields }),
  z.object({ kind: z.literal("dismiss"), message: z.string() }),
  z.object({ kind: z.literal("skip"), hours: z.int().min(1).max(24) }),
]);

export type PageFile = z.infer<typeof pageFile>;
export type PageOptions = z.infer<typeof options>;
export type PageFields = z.infer<typeof fields>;
export type PageAction = z.infer<typeof pageAction>;

export interface ActionResult {
  readonly problem?: string;
  readonly modal?: ModalBody;
  readonly choices?: readonly Choice[];
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Person extends Named {
  readonly gm: boolean;
}

export interface CommandView {
  readonly name: string;
  readonly description: string;
  readonly options: readonly ValueOption[];
}

export interface FileView {
  readonly name: string;
  readonly size: number;
  readonly description: string | undefined;
  readonly isImage: boolean;
  readonly url: string;
}

export interface MessageView extends Contents {
  readonly id: string;
  readonly files: readonly FileView[];
  readonly createdAt: number;
  readonly edited: boolean;
  readonly pingsMe: boolean;
  readonly used?: { readonly user: Named; readonly command: string };
}

/** All that one person sees in one channel. */
export interface View {
  /** The time in the demo, which is ahead of the browser's once any has been skipped. */
  readonly now: number;
  readonly server: string;
  readonly bot: Named;
  readonly me: Person;
  readonly channel: Named;
  readonly people: readonly Person[];
  readonly roles: readonly Named[];
  readonly channels: readonly (Named & { readonly type: number })[];
  readonly commands: readonly CommandView[];
  readonly messages: readonly MessageView[];
}
