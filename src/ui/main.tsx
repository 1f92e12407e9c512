// The first two are sent ahead of the rest, and run while it arrives. See build/inlineEntry.ts.
import './app/openSaved.ts';
import { root } from './app/root.ts';
import { App } from './app/App.tsx';
import { followFocus } from './app/focus.ts';
import { guardTaps } from './controls/tapGuard.ts';
import { followTheme } from './app/theme.ts';
import { surviveTranslation } from './app/translation.ts';
import './theme.css';

followTheme();
followFocus();
guardTaps();
surviveTranslation();

root.render(<App />);
