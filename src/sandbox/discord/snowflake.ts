const DISCORD_EPOCH = 1_420_070_400_000;
const TIME_SHIFT = 22n;

export function snowflakeAt(time: number): bigint {
  return BigInt(Math.floor(time) - DISCORD_EPOCH) << TIME_SHIFT;
}

/** A source of ids that carry the time and always rise, even while the clock stands still. */
export function snowflakes(now: () => number): () => string {
  let last = 0n;
  return () => {
    const first = snowflakeAt(now());
    last = first > last ? first : last + 1n;
    return String(last);
  };
}

export function shardOf(guildId: string, shardCount: number): number {
  return Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shardCount));
}
