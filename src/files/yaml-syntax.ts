import { type Document, type ErrorCode, isNode, visit } from "yaml";

const QUOTE_IT = "Text that begins with punctuation must be in quotes.";
const NO_COLON = "Write each line like name: value, with a space after the colon. Indent text that runs on.";

/** The parser's own messages are for programmers. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  BAD_INDENT: "This line does not line up with the one above it. Check their indents, and any dash and its space.",
  MISSING_CHAR: NO_COLON,
  MULTILINE_IMPLICIT_KEY: NO_COLON,
  BLOCK_AS_IMPLICIT_KEY: "Text with a colon in it must be in quotes. If it has none, check the indents around it.",
  BLOCK_IN_FLOW:
    "Between { and }, put a comma between pairs, no space after a minus, and quotes round text with a colon.",
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  UNEXPECTED_TOKEN: "There is a stray bracket, comma or quote. Text with quotes in it needs the other kind round it.",
  MULTIPLE_DOCS: "A second document begins here. Keep one to a file.",
};

/** The bracket or quote with which a node begins, if nothing closes it. */
function leftOpen(node: unknown): { offset: number; mark: string } | undefined {
  const token = isNode(node) ? node.srcToken : undefined;
  if (token?.type === "flow-collection") {
    return /^[\]}]$/.test(token.end[0]?.source ?? "") ? undefined : { offset: token.offset, mark: token.start.source };
  }
  if (token?.type !== "single-quoted-scalar" && token?.type !== "double-quoted-scalar") return undefined;
  const mark = token.source.charAt(0);
  return token.source.endsWith(mark) ? undefined : { offset: token.offset, mark };
}

/**
 * Where and why a file is not YAML, if it is not. The parser misses a closing mark only lines later, so that is traced
 * to its opening, for which the document must have kept its source tokens.
 */
export function syntaxFlaw(document: Document): { offset: number; cause: string } | undefined {
  const flaw = document.errors[0] ?? document.warnings[0];
  if (!flaw) return undefined;
  const [noticedAt] = flaw.pos;
  let found = { offset: noticedAt, cause: CAUSES[flaw.code] ?? `This is not valid YAML. ${QUOTE_IT}` };
  if (flaw.code !== "BAD_INDENT" && flaw.code !== "MISSING_CHAR") return found;
  visit(document, (_, node) => {
    const open = leftOpen(node);
    if (!open || open.offset > noticedAt) return;
    found = { offset: open.offset, cause: `The ${open.mark} that opens here is never closed.` };
  });
  return found;
}
