import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { typedSite } from '../core/typed-url';
import { t } from '../platform/translate';
import { Dialog } from '../ui/dialog';
import { EntryForm } from '../ui/entry-form';
import { FileButton } from '../ui/file-button';
import { Icon } from '../ui/icon';
import { Notice } from '../ui/notice';
import { fetchTyped, fileSource, type Source } from './source';
import { useOpening } from './use-opening';

interface Props {
  label: string;
  submit: string;
  onOpen(source: Source): unknown;
}

/** Takes a robots.txt from a site, a file or the clipboard. */
export function SourceOpener({ label, submit, onOpen }: Props): VNode {
  const { open, busy, error } = useOpening();
  const [isPasting, setPasting] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const clipped = useRef('');

  /** A text field turns every line break into LF, so a whole paste is taken from the clipboard. */
  function pastedText(): string {
    const text = field.current?.value ?? '';
    return clipped.current.replace(/\r\n?/g, '\n') === text ? clipped.current : text;
  }

  function openBlob(title: string, blob: Blob): Promise<void> {
    return open(() => fileSource(title, blob), onOpen);
  }

  return (
    <div class="opener">
      <EntryForm
        label={label}
        hidesLabel
        placeholder={label}
        submit={busy ? t('fetching') : submit}
        read={(address) => typedSite(address) && address}
        refusal={t('notASite')}
        onSubmit={(address) => open(() => fetchTyped(address), onOpen)}
      />
      <FileButton label={t('open_file')} onFile={(file) => openBlob(file.name, file)} />
      <button type="button" onClick={() => setPasting(true)}>
        <Icon name="copy" />
        {t('open_paste')}
      </button>
      {error && <Notice tone="error">{error}</Notice>}
      {isPasting && (
        <Dialog
          title={t('open_pasteTitle')}
          answers={[
            {
              label: submit,
              class: 'primary',
              choose: () => openBlob(t('open_pasted'), new Blob([pastedText()])),
            },
          ]}
          onClose={() => setPasting(false)}
        >
          <textarea
            ref={field}
            onPaste={({ clipboardData }) => {
              clipped.current = clipboardData?.getData('text/plain') ?? '';
            }}
            rows={12}
            spellcheck={false}
            aria-label="robots.txt"
            placeholder={'User-agent: *\nDisallow: /cart'}
          />
        </Dialog>
      )}
    </div>
  );
}
