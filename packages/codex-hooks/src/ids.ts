/** Gives the time in a thread's or a turn's id, which is a UUIDv7. Any other id gives `NaN`, so no comparison holds. */
export function timeOf(id: string | undefined): number {
  const [, high, low] = /^([0-9a-f]{8})-([0-9a-f]{4})-7/.exec(id ?? '') ?? [];
  return Number.parseInt(`${high}${low}`, 16);
}
