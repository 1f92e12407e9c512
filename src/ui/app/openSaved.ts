import { saveInBackground } from '../../store/backgroundSaving.ts';
import { store } from '../../store/store.ts';
import { homeAddress, readForAddress } from './home.ts';

saveInBackground(store);

// Deciding this before the first render saves rendering a redirect.
if (location.hash.length <= 2) history.replaceState(null, '', homeAddress());
readForAddress();
addEventListener('hashchange', readForAddress);
