/** GSM 03.38's default alphabet, and the signs of its extension, which count twice. */
const GSM_SINGLE = new Set(
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà',
);
const GSM_DOUBLE = new Set('^{}\\[~]|€');
const TURKISH_DOUBLE = new Set('çğışĞİŞ');

/** What taking accents off does not mend. One `°` would otherwise cut a segment from 160 characters to 70. */
const STAND_INS: Record<string, string> = {
  '°': '',
  ı: 'i',
  µ: 'u',
  '₺': 'TL',
  '−': '-',
  '–': '-',
  '—': '-',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
};

/** The room in a whole message, and in each part of a longer one. */
const ROOM = { gsm: [160, 153], turkish: [155, 148], unicode: [70, 66] } as const;

/** Netgsm takes these from the text for a named sender. */
const SENDER_ROOM = 5;

/** Names give way, step by step; the value, the limit and the time never do. */
const NAME_LENGTHS = [100, 40, 28, 20, 14];
const NAME_LENGTH_IN_SEVERAL_SEGMENTS = 28;

export interface SmsText {
  text: string;
  alphabet: keyof typeof ROOM;
  segments: number;
}

/** The fullest wording that fits one segment. In Turkey it keeps Turkish letters if there is room for them. */
export function fitSms(brief: (nameLength: number) => string, isTurkish: boolean): SmsText {
  const spell = (nameLength: number, keepsTurkish: boolean): SmsText =>
    measure(simplify(brief(nameLength), keepsTurkish), isTurkish);
  for (const nameLength of NAME_LENGTHS) {
    const fitting = [spell(nameLength, isTurkish), spell(nameLength, false)].find(
      ({ segments }) => segments === 1,
    );
    if (fitting) return fitting;
  }
  return spell(NAME_LENGTH_IN_SEVERAL_SEGMENTS, isTurkish);
}

function isGsm(character: string): boolean {
  return GSM_SINGLE.has(character) || GSM_DOUBLE.has(character);
}

function simplify(text: string, keepsTurkish: boolean): string {
  return Array.from(text.normalize(), (character) => {
    if (isGsm(character) || (keepsTurkish && TURKISH_DOUBLE.has(character))) return character;
    const plain = STAND_INS[character] ?? character.normalize('NFKD').replaceAll(/[\u0300-\u036f]/g, '');
    return Array.from(plain).every(isGsm) ? plain : character;
  }).join('');
}

function measure(text: string, isTurkish: boolean): SmsText {
  const characters = Array.from(text);
  const others = characters.filter((character) => !isGsm(character));
  let alphabet: SmsText['alphabet'] = others.length === 0 ? 'gsm' : 'unicode';
  if (isTurkish && others.length > 0 && others.every((character) => TURKISH_DOUBLE.has(character)))
    alphabet = 'turkish';

  const doubles =
    alphabet === 'unicode' ? 0 : characters.filter((character) => !GSM_SINGLE.has(character)).length;
  const length = text.length + doubles + (isTurkish ? SENDER_ROOM : 0);
  const [whole, part] = ROOM[alphabet];
  return { text, alphabet, segments: length <= whole ? 1 : Math.ceil(length / part) };
}
