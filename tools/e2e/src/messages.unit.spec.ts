import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { type Frontend, messageFaults } from './test/message-faults.ts';

const FRONTENDS = join(import.meta.dirname, '../../../frontends');

const names = [
  ...new Set(globSync('*/src/locale/**/{en,tr}.json', { cwd: FRONTENDS }).map((path) => path.split(sep)[0]!)),
];

function readFrontend(name: string): Frontend {
  const root = join(FRONTENDS, name, 'src');
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  const paths = globSync('**/*.{ts,tsx}', { cwd: root }).filter((path) => !path.includes('.spec.'));
  const messagesIn = (language: string) => {
    const files = globSync(`locale/**/${language}.json`, { cwd: root });
    const entries = files.flatMap((path) => Object.entries<string>(JSON.parse(read(path))));
    const messages = Object.fromEntries(entries);
    expect(Object.keys(messages), 'each id is in one file').toEqual(entries.map(([id]) => id));
    return messages;
  };
  return {
    en: messagesIn('en'),
    tr: messagesIn('tr'),
    sources: Object.fromEntries(paths.map((path) => [path, read(path)])),
  };
}

describe("every frontend's messages", () => {
  const designSystemIds = Object.keys(readFrontend('ui').en);
  const panelIds = Object.keys(readFrontend('sdk').en);

  it('are found', () => {
    expect(names).toEqual(expect.arrayContaining(['ui', 'shell', 'dashboard']));
  });

  it.each(names)('are complete, well-formed and all used in %s', { timeout: 30_000 }, (name) => {
    const frontend = readFrontend(name);
    const usesPanel = frontend.sources['locale/en.ts']?.includes('@valvur/sdk/panel/en.json');
    expect(messageFaults(frontend, [...designSystemIds, ...(usesPanel ? panelIds : [])])).toEqual([]);
  });
});

describe('the check itself', () => {
  const SOUND = {
    en: { 'list.size': '{count, plural, one {# row} other {# rows}}', 'state.on': 'On' },
    tr: { 'list.size': '{count, number} satır', 'state.on': 'Açık' },
    sources: {
      'List.tsx': 'export const size = <FormattedMessage id="list.size" />;',
      'state.ts': 'intl.formatMessage({ id: `state.${state}` });',
    },
  };
  const withSource = (source: string) => ({ sources: { ...SOUND.sources, 'More.tsx': source } });
  const withMessage = (id: string) => ({ en: { ...SOUND.en, [id]: 'a' }, tr: { ...SOUND.tr, [id]: 'a' } });

  it('passes a sound frontend', () => {
    expect(messageFaults(SOUND)).toEqual([]);
  });

  it.each([
    ['state.on is missing in tr', { tr: { 'list.size': SOUND.tr['list.size'] } }],
    ['state.on is missing in en', { en: { ...SOUND.en, 'state.on': '' } }],
    ['list.size does not parse in tr', { tr: { ...SOUND.tr, 'list.size': '{count satır' } }],
    [
      'list.size takes different arguments in each language',
      { tr: { ...SOUND.tr, 'list.size': '{adet} satır' } },
    ],
    ['list.old is unused', { ...withMessage('list.old'), ...withSource("// 'list.old'") }],
    ['state.on.old is unused', withMessage('state.on.old')],
    [
      'list.new is used but not defined',
      withSource("<FormattedMessage id={a ? 'list.size' : 'list.new'} />"),
    ],
    ['mode.* is used but not defined', withSource('intl.formatMessage({ id: `mode.${mode}` })')],
  ])('reports that %s', (fault, change) => {
    expect(messageFaults({ ...SOUND, ...change })).toEqual([fault]);
  });
});
