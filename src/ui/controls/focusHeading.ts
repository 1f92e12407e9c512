let arrived = false;

/** Every screen but a visit's first takes the focus to its heading, which a screen reader then says. */
export function focusHeading(main: HTMLElement | null): void {
  const heading = main?.querySelector('h1') ?? main;
  if (!heading) return;
  if (arrived) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
  arrived = true;
}
