/** When a thread or a turn was made: their ids are UUIDv7. `NaN` for any other id, so that no comparison holds. */
export function timeOf(id: string | undefined): number {
  const [, high, low] = /^([0-9a-f]{8})-([0-9a-f]{4})-7/.exec(id ?? '') ?? [];
  return Number.parseInt(`${high}${low}`, 16);
}
