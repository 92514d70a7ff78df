import { expect, it } from 'vitest';
import { typedSite, typedUrl } from '../../src/core/typed-url';
import { webUrl, withoutFragment, withoutLogins } from '../../src/core/web-url';

it.each([
  ['HTTPS://Example.com:443', 'https://example.com/'],
  ['http://bücher.example/ü', 'http://xn--bcher-kva.example/%C3%BC'],
  ['javascript:alert(1)', undefined],
  [' java\nscript:alert(1)', undefined],
  ['data:text/html,a', undefined],
  ['ftp://example.com/', undefined],
  ['https://', undefined],
  ['/a', undefined],
])('webUrl(%j) is %s', (address, href) => {
  expect(webUrl(address)?.href).toBe(href);
});

it('resolves an address against a base', () => {
  expect(webUrl('../b', 'https://example.com/a/c')?.href).toBe('https://example.com/b');
});

it('drops a fragment and nothing else', () => {
  expect(withoutFragment('https://example.com/a?#b#c')).toBe('https://example.com/a?');
  expect(withoutFragment('https://example.com/a%23')).toBe('https://example.com/a%23');
});

it.each([
  [' example.com ', 'https://example.com'],
  ['localhost:8080/a', 'https://localhost:8080'],
  ['http://example.com/a', 'http://example.com'],
  ['mailto:a@example.com', undefined],
  ['//example.com/a', 'https://example.com'],
  ['[::1]:8080', 'https://[::1]:8080'],
  ['two words', undefined],
  ['*.example.com', undefined],
  ['.example.com', undefined],
  ['a.com,b.com', undefined],
  ['"example.com"', undefined],
  ['name@example.com', undefined],
  ['/a', undefined],
  ['', undefined],
])('the typed site %j is %s', (text, origin) => {
  expect(typedSite(text)?.origin).toBe(origin);
});

it.each([
  ['/a b', 'http://example.com/a%20b'],
  ['a.html', 'http://example.com/a.html'],
  ['?q=1', 'http://example.com/?q=1'],
  ['//a', 'http://example.com//a'],
  ['Example.com/a', 'http://example.com/a'],
  ['//example.com/a', 'http://example.com/a'],
  ['example.com:8080/a', 'http://example.com:8080/a'],
  ['shop.example.com', 'http://shop.example.com/'],
  ['other.shop/a', 'http://other.shop/a'],
  ['other.org', 'http://other.org/'],
  ['bücher.example/a', 'http://xn--bcher-kva.example/a'],
  ['127.0.0.1/a', 'http://127.0.0.1/a'],
  ['index.php/a', 'http://example.com/index.php/a'],
  ['v1.2/a', 'http://example.com/v1.2/a'],
  ['.well-known/a', 'http://example.com/.well-known/a'],
  ['backup.sql', 'http://example.com/backup.sql'],
  ['/other.org/a', 'http://example.com/other.org/a'],
  ['www.other.test/a', 'http://www.other.test/a'],
  ['https://other.test/a', 'https://other.test/a'],
  ['ftp://other.test/a', undefined],
  ['javascript:alert(1)', undefined],
  [' ', undefined],
])('the typed URL %j is %s', (text, href) => {
  expect(typedUrl(text, 'http://example.com')?.href).toBe(href);
});

it('takes the password out of a URL that is not valid too', () => {
  const texts = [
    'u:secret@host/b',
    'http://u:sec/ret@host/e',
    'http://host:80/@me',
    'https://host/a:b@c',
  ];
  expect(texts.map(withoutLogins)).toEqual(['host/b', 'http://host/e', ...texts.slice(2)]);
});
