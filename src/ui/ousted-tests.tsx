import type { VNode } from 'preact';
import type { UrlTest } from '../core/site/url-tests';
import { saveTests } from '../platform/store/url-tests';
import { t } from '../platform/translate';
import { andCatchUp } from '../platform/watch-messages';
import { urlName } from '../words/readable';
import { nameOf } from '../words/verdict';
import { useAction } from './hooks';
import { Limited } from './limited';
import { Notice } from './notice';
import { rich } from './rich';

interface Props {
  tests: readonly UrlTest[];
  onRestored(): void;
}

/** Names the URL tests that have given way to their opposites, and offers to bring them back. */
export function OustedTests({ tests, onRestored }: Props): VNode {
  const { run, error } = useAction();
  // The notice goes with the write. Any later, it could take a newer one along.
  const restore = (): Promise<void> => andCatchUp(saveTests(tests).then(onRestored));
  return (
    <div role="alert">
      <Notice
        tone={error ? 'error' : 'warning'}
        action={
          <button type="button" onClick={() => run(restore)}>
            {t.plural('urlTests_restore', tests.length)}
          </button>
        }
      >
        {error ?? t.plural('urlTests_ousted', tests.length)}
        <Limited items={tests} first={5}>
          {({ origin, crawler, path, allowed }) => (
            <li key={`${crawler} ${origin}${path}`}>
              {rich(
                allowed ? 'urlTests_oustedAllowed' : 'urlTests_oustedBlocked',
                nameOf(t, crawler),
                urlName(origin + path),
              )}
            </li>
          )}
        </Limited>
      </Notice>
    </div>
  );
}
