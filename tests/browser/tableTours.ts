import { STARS } from '../../src/rules/ruleSet.ts';
import { STARS_WITH_DEATH_ROLL } from '../support/characters.ts';
import { MARA } from '../support/party.ts';
import { seeDialogs, type Tours } from './guide.ts';
import { codeIn } from './tablePage.ts';

/** Every screen, dialog and state of a live table, and the way to it. */
export const TABLE_TOURS: Tours = {
  async 'sitting down at a table'({ sheet: gm, see, anotherDevice }) {
    await gm.open(MARA, { name: 'Bram', rules: STARS, stress: 8 });
    await gm.link('Party').tap();
    await gm.tap('Start a table');
    await see('invite', gm.field('Join link'));
    await gm.tap('Can’t connect?');
    await see('help with connecting', gm.page.getByText('firewall'));
    const code = codeIn(await gm.field('Join link').inputValue());

    const player = await anotherDevice();
    await player.page.goto('./#/join/AAAA-AAAA');
    await see('a wrong code', player.alert);
    await player.tap('Type a code');
    await see('joining', player.field('Table code'));
    await player.field('Table code').fill(code);
    await player.tap('Join', 'Bram');
    await see('lobby', player.page.getByText('Waiting for the GM'));
    await see('a claim', gm.button('Review'));
    await seeDialogs({ sheet: gm, see }, { 'Who is asking': ['Review'] });
    await gm.tap('Approve all');
    await see('a seated sheet', player.button('See the difference'));
    await seeDialogs({ sheet: player, see }, { 'This table plays by': ['See the difference'] });
    await player.link('Party').tap();
    await see('a player’s party', player.button('Back to my sheet'));
    await seeDialogs({ sheet: player, see }, { 'Leave this table?': ['Leave the table…'] });
    await seeDialogs(
      { sheet: gm, see },
      {
        'Your table': ['Table…'],
        'The table’s rules': ['Table…', 'Change the rules'],
        'Be the GM on another device': ['Table…', 'Open on a second device'],
        'Remove Player 1': ['Table…', /^Remove Player 1/],
        'Close the table on this device?': ['Table…', 'Close it here…'],
        'Delete this table?': ['Table…', 'Delete the table…'],
      },
    );
  },

  async 'questions across a table'({ see, anotherDevice }) {
    const [gm, player] = await Promise.all([anotherDevice(), anotherDevice()]);
    await gm.holds({ name: 'Odo', rules: STARS_WITH_DEATH_ROLL });
    await player.joinWith(await gm.startTable(), { name: 'Mara', rules: STARS_WITH_DEATH_ROLL, stress: 2 });
    await gm.tick('Mara');
    await Promise.all([gm.tap('Take 3 stress'), player.tap('Take 3 stress')]);
    await see('the same hit, on a sheet', player.button('Same hit? Count once'));
    await see('the same hit, on a card', gm.card('Mara'));

    await player.tap('Choose death…', 'Ask the GM');
    await seeDialogs({ sheet: player, see }, { 'Waiting for the GM': ['Last task…'] });
    await gm.showCharacters();
    await see('a question for the GM', gm.button('Answer'));
    await gm.tap('Answer', 'The GM refuses');
    await gm.showParty();
    await gm.tap('Table…', 'Hand over Odo');
    await see('handing over', gm.button('To Player 1 (Mara)'));
    await gm.tap('To Player 1 (Mara)');
    await see('a character handed over', player.button('Open the sheet'));

    await player.tap('Later');
    await player.showParty();
    await gm.tap('Done', 'Death roll…', 'The GM calls for it');
    await seeDialogs({ sheet: gm, see }, { 'Waiting for the player': ['Death roll…'] });
    await see('a question for the player', player.button('Answer'));
  },

  async 'trouble at a table'({ see, anotherDevice }) {
    const [gm, player, visitor] = await Promise.all([anotherDevice(), anotherDevice(), anotherDevice()]);
    await player.joinWith(await gm.startTable(), { name: 'Mara', stress: 6 });
    await player.goOffline();
    await player.tap('Boon: recover 1 stress');
    await see('offline', player.connection);
    await gm.tick('Mara');
    await gm.tap('Take 2 stress');
    await player.goOnline();
    await see('an action that didn’t count', player.alert);

    await gm.goOffline();
    await see('the GM offline', gm.connection);
    await gm.goOnline();
    await player.page.goto('./#/join/AAAA-AAAA');
    await see('already at a table', player.button('Stay where I am'));
    await player.tap('Stay where I am');
    await gm.tap('Table…', 'Delete the table…', 'Delete the table');
    await see('the table deleted', player.alert.filter({ hasText: 'deleted' }));

    await visitor.page.route('**/brink.json', (request) => request.fulfill({ path: 'public/brink.json' }));
    await visitor.page.goto('./#/join/AAAA-AAAA');
    await see('a join link on a static host', visitor.alert);
    await visitor.showCharacters();
    await seeDialogs({ sheet: visitor, see }, { 'A live table needs a laptop': ['Run a table'] });
  },
};
