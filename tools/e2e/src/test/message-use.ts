import ts from 'typescript';

/** Stands for a `${…}` in a template literal. */
const HOLE = '\0';

export interface MessageUse {
  /** Ids, and templates of ids, that are handed straight to FormatJS. */
  requested: string[];
  /** Whether any string or template in the source could be this id. */
  mentions: (id: string) => boolean;
  /** Whether a requested id or template could be this id. */
  matches: (requested: string, id: string) => boolean;
}

/** Reads from a frontend's source files, by path, which messages they can show. */
export function findMessageUse(sources: Record<string, string>): MessageUse {
  const texts = new Set<string>();
  const requested = new Set<string>();

  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      texts.add(textOf(node));
      if (isRequestedId(node)) requested.add(textOf(node));
    }
    ts.forEachChild(node, visit);
  }
  for (const [path, source] of Object.entries(sources)) {
    visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  }

  // A hole holds one part of an id, or a longer run that the source spells out.
  function matches(template: string, id: string): boolean {
    const pattern = template.split(HOLE).map(escape).join('(.+)');
    const holes = new RegExp(`^${pattern}$`).exec(id)?.slice(1);
    return holes?.every((hole) => !hole.includes('.') || texts.has(hole)) ?? false;
  }

  // A template such as `${a}.${b}` says nothing about which ids it means.
  const telling = [...texts].filter((text) => /[a-z]/i.test(text) && text.includes('.'));
  return {
    requested: [...requested],
    mentions: (id) => texts.has(id) || telling.some((text) => text.includes(HOLE) && matches(text, id)),
    matches,
  };
}

export function readable(requested: string): string {
  return requested.replaceAll(HOLE, '*');
}

function textOf(node: ts.StringLiteralLike | ts.TemplateExpression): string {
  if (ts.isStringLiteralLike(node)) return node.text;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(HOLE);
}

/** In `formatMessage({ id })` or `<FormattedMessage id>`, directly or as a branch of a condition. */
function isRequestedId(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return parent.condition !== node && isRequestedId(parent);
  if (ts.isJsxExpression(parent) || ts.isParenthesizedExpression(parent)) return isRequestedId(parent);
  if (ts.isJsxAttribute(parent)) {
    return parent.name.getText() === 'id' && parent.parent.parent.tagName.getText() === 'FormattedMessage';
  }
  if (!ts.isPropertyAssignment(parent) || parent.name.getText() !== 'id') return false;
  const call = parent.parent.parent;
  return (
    ts.isCallExpression(call) &&
    call.arguments[0] === parent.parent &&
    call.expression.getText().endsWith('formatMessage')
  );
}

function escape(text: string): string {
  return text.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
}
