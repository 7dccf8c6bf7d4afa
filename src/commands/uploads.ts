import { createHash } from "node:crypto";
import type { Preview } from "../db/previews.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Reading, Source } from "../files/upload.ts";
import { type Proposal, uploadControls, uploadPreview } from "../views/upload-preview.ts";
import { type Handler, OUT_OF_DATE, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { type Content, defer, inPlace, type Reply, type Shown } from "./framework/reply.ts";
import { holdPreview, previewed, takePreview } from "./previews.ts";

/** One kind of upload. `Asked` is what its command was told, and like `Pending` it is kept as JSON. */
interface UploadKind<Asked, Read, Pending> {
  /** Stored with its previews, and the key of their controls. */
  readonly kind: Preview["kind"];
  /** Starts nothing: the slow work that it gives runs once the first response has gone. */
  reader(ctx: Context, asked: Asked): (source: Source) => Promise<Reading<Read>>;
  /** What is kept until the uploader answers. */
  pending(ctx: Context, read: Read, asked: Asked): Pending;
  /** Changes nothing. */
  propose(ctx: Context, pending: Pending): Proposal;
  apply(ctx: Context, pending: Pending): Reply;
}

interface Held<Asked, Pending> {
  readonly source: Source;
  readonly asked: Asked;
  readonly pending: Pending;
  readonly doubts: Reading<unknown>["doubts"];
  /** A digest of the proposal that the uploader was shown. */
  readonly seen: string;
}

const AGED = "Things have changed since that preview, so nothing was saved. Here is what it would do now.";

const digestOf = (proposal: Proposal): string => createHash("sha256").update(JSON.stringify(proposal)).digest("base64");

/** An upload that is read, shown in private, and saved only while it would still do just what was shown. */
export function previewedUpload<Asked, Read, Pending>(upload: UploadKind<Asked, Read, Pending>) {
  const { kind } = upload;
  const controls = uploadControls(kind);

  function hold(ctx: Context, held: Omit<Held<Asked, Pending>, "seen">): Content {
    const proposal = upload.propose(ctx, held.pending);
    const id = holdPreview(ctx, kind, { ...held, seen: digestOf(proposal) });
    return { message: uploadPreview(kind, id, proposal, held.doubts, 0) };
  }

  function heldAs(contents: unknown): Held<Asked, Pending> {
    const held = contents as Held<Asked, Pending>;
    if (held.seen === undefined) throw new Refusal(OUT_OF_DATE);
    return held;
  }

  /** `replacing` is the preview that gives way once this one can be shown. */
  function open(ctx: Context, source: Source, asked: Asked, replacing?: string): Shown {
    const read = upload.reader(ctx, asked);
    return defer(replacing ? "in-place" : "private", async (again) => {
      const { value, doubts } = await read(source);
      return again((ctx) => {
        if (replacing) takePreview(ctx, kind, replacing);
        return hold(ctx, { source, asked, doubts, pending: upload.pending(ctx, value, asked) });
      });
    });
  }

  const handlers: Handler[] = [
    on(controls.turn, (ctx, id, page) => {
      const { pending, doubts } = heldAs(previewed(ctx, kind, id));
      return inPlace(uploadPreview(kind, id, upload.propose(ctx, pending), doubts, page));
    }),

    on(controls.pick, (ctx, id, guessed) => {
      const { source, asked } = heldAs(previewed(ctx, kind, id));
      return open(ctx, { ...source, picks: { ...source.picks, [guessed]: ctx.picked()[0] } }, asked, id);
    }),

    on(controls.confirm, (ctx, id) => {
      const held = heldAs(takePreview(ctx, kind, id));
      if (digestOf(upload.propose(ctx, held.pending)) === held.seen) return upload.apply(ctx, held.pending);
      return { ...hold(ctx, held), where: "in-place", notice: { text: AGED } };
    }),
  ];

  return { open, handlers };
}
