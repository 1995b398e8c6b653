/** A formula, quotes, markup, and what SQL, NATS, a template and `String.replace` each take for their own. */
const AWKWARD = String.raw`=1+1 "a" 'b'; <img src=x> &amp; %_\ *.> {c} $& 🧊`;

/** Ends in what it names, so that one name in a page cannot pass for another. */
const named = <Thing extends string>(...things: Thing[]) =>
  Object.fromEntries(things.map((thing) => [thing, `${AWKWARD} ${thing}`])) as Record<Thing, string>;

export const NAMES = named(
  'company',
  'site',
  'gateway',
  'sensor',
  'rule',
  'window',
  'scenario',
  'contact',
  'webhook',
  'person',
  'key',
  'report',
  'screen',
  'ticket',
  'file',
  'note',
  'buyer',
);

/** No name may hold these. */
export const UNPRINTABLE_NAMES = ['a\0b', 'a\nb', 'a\r\nBcc: x@clinic.example', 'a\tb', 'a\u0085b'];
