import { unescapeText } from '../xlsx-notation.ts';

/** Gathers a cell's content: a value, or text in several runs, but not a formula or a phonetic guide. */
export class CellContent {
  private gathered = '';
  private isInside = false;
  private isPhonetic = false;

  open(tag: string): void {
    if (tag === 'rPh') this.isPhonetic = true;
    this.isInside = (tag === 't' || tag === 'v') && !this.isPhonetic;
  }

  text(text: string): void {
    if (this.isInside) this.gathered += text;
  }

  close(tag: string): void {
    if (tag === 'rPh') this.isPhonetic = false;
    this.isInside = false;
  }

  take(): string {
    const content = unescapeText(this.gathered);
    this.gathered = '';
    return content;
  }
}
