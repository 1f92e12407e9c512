import { createRoot } from 'react-dom/client';
import { desk } from '../store/store.ts';
import { keepUp } from '../store/upkeep.ts';
import { App } from './app/App.tsx';
import { homePath, readForAddress } from './app/paths.ts';
import { followTheme } from './app/theme.ts';
import './theme.css';

keepUp(desk);
followTheme();
// Deciding this before the first render saves rendering a redirect.
if (location.hash.length <= 2) history.replaceState(null, '', `#${homePath()}`);
readForAddress();
addEventListener('hashchange', readForAddress);

createRoot(document.getElementById('root') ?? document.body).render(<App />);
