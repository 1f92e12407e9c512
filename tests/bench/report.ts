export function percentile(samples: number[], share: number): number {
  return samples.toSorted((one, other) => one - other)[
    Math.min(samples.length - 1, Math.floor(samples.length * share))
  ];
}

export function median(samples: number[]): number {
  return percentile(samples, 0.5);
}

/** Prints one figure against its target. A miss is reported, and doesn't stop the run. */
export function report(what: string, value: number, unit: string, target?: number, detail = ''): void {
  const verdict =
    target === undefined ? '' : `${value <= target ? 'ok  ' : 'MISS'} (target ${Math.round(target * 100) / 100})`;
  const figure = `${value.toFixed(unit === '×' ? 2 : 1)} ${unit}`;
  console.log(`${what.padEnd(58)} ${figure.padStart(11)}  ${verdict}  ${detail}`);
}

export function reportRatio(what: string, ours: number[], bare: number[], target?: number): void {
  const detail = `${median(ours).toFixed(2)} ms against ${median(bare).toFixed(2)} ms`;
  report(what, median(ours) / median(bare), '×', target, detail);
}

/** In milliseconds, with the CPU slowed 4×. */
export const PLAY_MS = 50;
export const SCREEN_MS = 100;

/** The first time after a load must meet the target too, so the figure is that or the median, whichever is worse. */
export function reportResponse(what: string, samples: number[], target?: number): void {
  const [first, usual] = [samples[0], median(samples)];
  report(
    what,
    Math.max(first, usual),
    'ms',
    target,
    `first time ${first.toFixed(0)} ms, median ${usual.toFixed(0)} ms`,
  );
}
