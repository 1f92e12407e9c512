import type { Page, Venue } from './venue.ts';

/** Moves a few messages: mostly the next, but some are overtaken, lost or left to arrive again. */
function shuffleAlong({ chance }: Venue, queue: string[], arrive: (text: string) => void): void {
  for (let left = 1 + chance.below(5); left > 0 && queue.length > 0; left--) {
    const index = chance.below(4) === 0 ? chance.below(queue.length) : 0;
    const fate = chance.below(10);
    const [text] = queue.splice(index, 1);
    if (fate === 0) queue.push(text);
    if (fate !== 1) arrive(text);
  }
}

/** One thing, at random, that a network, a browser or a server does to a page. */
export function mishap(venue: Venue, page: Page): void {
  const event = venue.chance.below(100);
  if (event < 28) shuffleAlong(venue, page.up, (text) => page.toServer(text));
  else if (event < 62) shuffleAlong(venue, page.down, (text) => page.toPage(text));
  else if (event < 74) page.hearOtherTabs(1 + venue.chance.below(8));
  else if (event < 78) venue.deliver();
  else if (event < 82) page.tick();
  else if (event < 88) page.resync();
  else if (event < 93) page.compact();
  else if (event < 96) page.disconnect();
  else if (event < 99) page.reload();
  else venue.restart();
}
