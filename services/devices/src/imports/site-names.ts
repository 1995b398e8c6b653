import { foldText } from '@valvur/kit/spreadsheets';

export interface NamedSite {
  id: string;
  name: string;
}

/** The sites that a caller reaches, found by what somebody typed. */
export class SiteNames {
  private readonly byFoldedName: Map<string, NamedSite[]>;

  constructor(sites: readonly NamedSite[]) {
    this.byFoldedName = Map.groupBy(sites, ({ name }) => foldText(name));
  }

  /** The exact spelling decides between sites whose names differ only in case or accents. */
  matching(typed: string): NamedSite[] {
    const alike = this.byFoldedName.get(foldText(typed)) ?? [];
    const exact = alike.filter(({ name }) => name.normalize() === typed);
    return exact.length > 0 ? exact : alike;
  }
}
