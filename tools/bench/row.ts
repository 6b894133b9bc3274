/** One line of the benchmark's table. Each file in `suites/` exports a function that measures some. */
export interface Row {
  what: string;
  baseline: string;
  dirigo: string;
  target: string;
  met: boolean;
}

export function percentile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values: number[]) => percentile(values, 0.5);
