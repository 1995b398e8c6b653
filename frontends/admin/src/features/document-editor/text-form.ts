import type { DocumentContent, DocumentKind, DocumentText, Language } from '@valvur/contracts';
import type { DraftForm } from '@valvur/sdk/panel';
import type { DocumentDraft } from './document-draft.ts';

export interface EditorFieldsProps {
  kind: DocumentKind;
  language: Language;
  form: DraftForm<DocumentDraft, DocumentContent>;
}

interface TextForm {
  text: DocumentText;
  errorOf: (field: keyof DocumentText) => string | undefined;
  change: (fields: Partial<DocumentText>) => void;
}

/** The part of the form that is in one language. */
export function textFormOf({ form, language }: EditorFieldsProps): TextForm {
  return {
    text: form.draft.texts[language],
    errorOf: (field) => form.errorAt(`texts.${language}.${field}`),
    // An upload ends long after the render that started it, so this must build on the draft as it is by then.
    change: (fields) =>
      form.update((draft) => ({
        ...draft,
        texts: { ...draft.texts, [language]: { ...draft.texts[language], ...fields } },
      })),
  };
}
