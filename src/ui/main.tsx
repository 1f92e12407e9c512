import { createRoot } from 'react-dom/client';
import { store } from '../store/store.ts';
import { saveInBackground } from '../store/backgroundSaving.ts';
import { App } from './app/App.tsx';
import { followFocus } from './app/focus.ts';
import { homeAddress, readForAddress } from './app/home.ts';
import { guardTaps } from './controls/tapGuard.ts';
import { followTheme } from './app/theme.ts';
import { surviveTranslation } from './app/translation.ts';
import './theme.css';

saveInBackground(store);
followTheme();
followFocus();
guardTaps();
surviveTranslation();
// Deciding this before the first render saves rendering a redirect.
if (location.hash.length <= 2) history.replaceState(null, '', homeAddress());
readForAddress();
addEventListener('hashchange', readForAddress);

createRoot(document.getElementById('root') ?? document.body).render(<App />);
