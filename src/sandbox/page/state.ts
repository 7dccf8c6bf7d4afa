import type { ModalBody } from "../discord/schema/modal.ts";
import type { ActionResult, PageAction, PageFields, PageFile, View } from "../wire.ts";

const UNREACHABLE = "The demo has stopped. Start it again, and open the address it prints.";

interface State {
  view?: View;
  problem?: string;
  form?: { readonly body: ModalBody; readonly fields: PageFields; problem?: string };
  /** The one select that is open, with what is ticked in it so far. */
  menu?: { readonly key: string; picked: string[] };
  /** How many requests of the user's are on their way. */
  busy: number;
}

export const state: State = { busy: 0 };

export function redraw(): void {
  dispatchEvent(new Event("redraw"));
}

export function update(change: Partial<State>): void {
  Object.assign(state, change);
  redraw();
}

let refreshes = 0;
let shownRefresh = 0;

/** The address says who is playing and where, so that each tab can be a different person. */
export async function refresh(): Promise<void> {
  const mine = ++refreshes;
  const response = await fetch(`/view${location.search}`).catch(() => undefined);
  const view: View | undefined = await response?.json();
  if (mine < shownRefresh) return;
  shownRefresh = mine;
  update(view ? { view } : { problem: UNREACHABLE });
}

export async function whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
  update({ busy: state.busy + 1 });
  try {
    return await work();
  } finally {
    update({ busy: state.busy - 1 });
  }
}

export function moveTo(key: "as" | "in", name: string): Promise<void> {
  const query = new URLSearchParams(location.search);
  query.set(key, name);
  history.replaceState(null, "", `?${query}`);
  update({ problem: undefined, menu: undefined });
  return whileBusy(refresh);
}

export async function ask(action: PageAction): Promise<ActionResult> {
  try {
    return await (await fetch(`/act${location.search}`, { method: "POST", body: JSON.stringify(action) })).json();
  } catch {
    return { problem: UNREACHABLE };
  }
}

/** Does something as the current person and shows what came of it. Says whether it went through. */
export function act(action: PageAction): Promise<boolean> {
  update({ problem: undefined, menu: undefined });
  return whileBusy(async () => {
    const { problem, modal } = await ask(action);
    await refresh();
    if (problem && state.form) state.form.problem = problem;
    else update({ problem, form: modal && { body: modal, fields: {} } });
    return problem === undefined;
  });
}

export function readFiles(input: HTMLInputElement): Promise<PageFile[]> {
  const read = (file: File) =>
    new Promise<PageFile>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(";base64,")[1] ?? "" });
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(file);
    });
  return Promise.all([...(input.files ?? [])].map(read));
}
