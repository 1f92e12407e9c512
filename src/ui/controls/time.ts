const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function dateAndTime(at: number): string {
  return calendar.format(at);
}

/** Just the time, for today. */
export function when(at: number): string {
  return new Date(at).toDateString() === new Date().toDateString() ? clock.format(at) : calendar.format(at);
}
