import { rolledMove } from "./move.ts";

export const REPUTATION = rolledMove({
  id: "reputation",
  title: "Reputation",
  gist: "On meeting an outsider, find out whether they have heard of you",
  needs: "reputation",
  minor: true,
  stat: "fortunes",
  strongHit: {
    title: "Renowned",
    gist: "Say what they have heard, and the next move that you make on them has advantage.",
  },
  weakHit: { title: "Heard of", gist: "Say what they have heard." },
  miss: { title: "Talked about", gist: "The GM says what they have heard.", forGm: "Say what the outsider has heard." },
});
