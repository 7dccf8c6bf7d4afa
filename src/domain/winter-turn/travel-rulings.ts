export const RULINGS: readonly { topic: string; text: string }[] = [
  {
    topic: "The save on the road",
    text: "Every unprotected traveller saves after each leg. A total of 20 passes, 15 to 19 costs a level of exhaustion, and 14 or less stops the party. Disadvantage applies to journey checks, and never to this save.",
  },
  {
    topic: "When the party is stopped",
    text: "The party stays together, the protected included. It turns back on the first leg, and is stranded on any later one, even the last. Those who missed by 1 to 5 on that leg are still exhausted; those who missed by more are not.",
  },
  {
    topic: "Exhaustion from travel",
    text: "It adds up from leg to leg and lasts until the GM clears it. Travellers arrive with it, so it does not worsen the saves on the way. The bot counts to six levels and leaves what follows to the GM.",
  },
  {
    topic: "Protection and rations",
    text: "The GM says who is protected, and may change that between legs. Everyone eats two extra rations for each leg attempted, protected or not. The bot gives the total and charges no gold.",
  },
  {
    topic: "Travel and the Winter Turn",
    text: "A journey costs you nothing of your turn unless it strands you. Then you skip lifestyle and activity, but still roll income and pay for dependents. Whatever you had already played stands, and an activity that you had paid for is still rolled.",
  },
  {
    topic: "Setting out again",
    text: "A second journey in one winter, or one after a traveller's turn has begun, needs the GM to confirm it. The stranded cannot set out at all unless the GM ends that with /character edit.",
  },
  {
    topic: "Cutting a journey short",
    text: "The GM may end a journey between legs, and the end of the winter ends any that is under way. Nobody is stranded by either.",
  },
];
