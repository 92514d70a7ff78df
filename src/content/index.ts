import { withoutFragment } from '../core/web-url';
import { type Handlers, serve } from '../platform/messages';
import type { ContentApi, IndicatorView } from '../platform/tab-messages';
import { markRead, noteChange, watchChanges } from './changes';
import { hideIndicator, removeLeftovers, showIndicator } from './indicator';
import { readInventory } from './inventory';
import { beginLife, isConnected, tellBackground } from './life';
import { watchLoads } from './loads';
import { nextTask } from './next-task';
import { outline } from './outline';
import { markFirstPage, navigationEntry } from './route';
import { watchServedTags } from './served-tags';
import { readSignals } from './signals';

let subject = '';

function show(view: IndicatorView): void {
  // Without an address, site access is gone, and so is the pill.
  if (view.pill && view.url !== withoutFragment(location.href)) return;
  // Outlines hold for one crawler on one page.
  if (subject !== `${view.crawler} ${view.url}`) void outline(null);
  subject = `${view.crawler} ${view.url}`;
  showIndicator(view);
}

function announce(reloaded = false): Promise<void> {
  return tellBackground('pageChanged', reloaded);
}

function run(life: AbortSignal): void {
  let isWatching = false;
  /** Begins after `load`, or when the background has tired of waiting for it. */
  function watch(): void {
    if (isWatching) return;
    isWatching = true;
    removeLeftovers();
    watchChanges(life);
    watchLoads(noteChange, life);
    addEventListener('pageshow', ({ persisted }) => persisted && announce(), { signal: life });
    document.addEventListener('prerenderingchange', () => announce(), { signal: life });
  }

  async function onLoad(): Promise<void> {
    // The load event would otherwise wait for us.
    await nextTask();
    watch();
    await announce(navigationEntry()?.type === 'reload');
  }

  const handlers: Handlers<ContentApi> = {
    readSignals(): ReturnType<typeof readSignals> {
      watch();
      markRead();
      return readSignals();
    },
    readInventory,
    outline,
    show,
  };
  const stopServing = serve(() => handlers);
  life.addEventListener('abort', () => {
    hideIndicator();
    void outline(null);
    if (isConnected()) stopServing();
  });

  // Until the page has loaded, only what would be gone by then is noted.
  markFirstPage();
  watchServedTags((content) => tellBackground('pageRefreshes', content, document.baseURI));
  if (document.readyState === 'complete') void onLoad();
  else addEventListener('load', onLoad, { once: true, signal: life });
}

const life = beginLife();
if (life) run(life);
