import { render } from "lit";
import { layout } from "./layout.ts";
import { refresh, state, update } from "./state.ts";

let shown: { newest?: string; menu?: string } = {};

function draw(): void {
  const { view, menu } = state;
  if (!view) return;
  render(layout(view), document.body);
  document.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  const newest = view.messages.at(-1)?.id;
  // The list is laid out from the bottom up, so 0 is its end.
  if (newest !== shown.newest) document.querySelector(".scroller")?.scrollTo({ top: 0 });
  if (menu?.key !== shown.menu) document.querySelector(".menu")?.scrollIntoView({ block: "nearest" });
  shown = { newest, menu: menu?.key };
}

addEventListener("redraw", draw);
addEventListener("click", (event) => {
  const isInSelect = event.composedPath().some((it) => it instanceof Element && it.matches(".select"));
  if (state.menu && !isInSelect) update({ menu: undefined });
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && state.menu) {
    event.preventDefault();
    update({ menu: undefined });
  }
  if (event.key === "/" && !state.form) document.querySelector<HTMLElement>("#line")?.focus();
});

const changes = new EventSource("/changes");
changes.onmessage = refresh;
changes.onerror = refresh;
