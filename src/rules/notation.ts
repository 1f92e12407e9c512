// How numbers are written.

/** "+2" or "−2", with a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function stars(value: number): string {
  return `${signed(value)}✦`;
}

/** "10,000", whatever the device's language, since a history line must read the same everywhere. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "2" or "−2". */
export function withMinus(value: number): string {
  return grouped(value).replace('-', '−');
}

/** "+ 2" or "− 2", as part of a sum. */
export function term(value: number): string {
  return value < 0 ? `− ${-value}` : `+ ${value}`;
}
